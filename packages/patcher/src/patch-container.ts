import {
  areBytesEqual,
  type BundleCodec,
  type ByteRange,
  type CodeObject,
  createFileError,
  type Diagnostic,
  formatCount,
  HsacoError,
  type InputFile,
  quoteName,
  tryOrUndefined,
} from "@hsaco/core";
import {
  describeUnfollowedReference,
  type Enclosure,
  findCodeObjects,
  type FoundEntry,
  openCodeObject,
  readCodeObject,
  type ReadingServices,
} from "@hsaco/frontend-elf";
import { portableCodec } from "@hsaco/offload-bundle";
import { formatTargetId } from "@hsaco/isa-info";
import type { Content } from "./content.ts";
import { isUncompressedBundle, listEnclosures, rewriteContainers } from "./rewrite-containers.ts";
import { ShortfallError } from "./rewrite-options.ts";
import {
  type Candidate,
  formatShortList,
  listExportedNames,
  type ObjectSummary,
  selectCandidate,
} from "./select-object.ts";
import { stripDebugSections } from "./strip-debug.ts";

export interface PatchOptions {
  /** The code object to replace, as `extract` numbers it. Default: the one with the same target and symbols. */
  readonly index?: number;
  /** Compresses the bundle that holds the object, so that a larger object fits a host library. */
  readonly compress?: boolean;
  /** Removes the debug information of the new object. */
  readonly stripDebug?: boolean;
  /** Allows an object in a host library to lose kernels or variables. */
  readonly force?: boolean;
  readonly onWarning?: (warning: Diagnostic) => void;
}

export interface PatchServices extends ReadingServices {
  readonly codec?: BundleCodec;
  /** Returns what disassembling and building `object` gives, or `undefined` if either fails. */
  readonly rebuild?: (object: Uint8Array) => Promise<Uint8Array | undefined>;
}

interface Summary extends ObjectSummary {
  readonly isLinked: boolean;
}

function summarizeObject(object: CodeObject): Summary {
  const { target, header, isLinked } = object;
  return {
    target: target ? formatTargetId(target) : `unknown-0x${header.flags.toString(16)}`,
    symbolNames: listExportedNames(object),
    isLinked,
  };
}

/** Yields all device code of `container` with its index. Any part that cannot be read is an error. */
async function* listEntries(container: ByteRange, codec: BundleCodec): AsyncGenerator<[number, FoundEntry]> {
  let index = 0;
  for await (const result of findCodeObjects(container, { codec, mustRecognize: true })) {
    if (result.kind === "kpack-reference") {
      if (result.path.length > 1) continue;
      throw new HsacoError(
        describeUnfollowedReference(result, "replace the object in one of those", "error").diagnostics,
      );
    }
    if (result.kind !== "damage") yield [index++, result];
    else if (result.diagnostics.some(({ severity }) => severity === "error")) throw new HsacoError(result.diagnostics);
  }
}

async function listCandidates(
  container: ByteRange,
  services: ReadingServices,
  codec: BundleCodec,
): Promise<(Candidate & Summary)[]> {
  const candidates: (Candidate & Summary)[] = [];
  for await (const [index, { kind, range, path, enclosure }] of listEntries(container, codec)) {
    if (!enclosure)
      throw createFileError(
        container.source.name,
        "this is device code itself, not a container of it; the container comes first",
      );
    if (kind !== "code-object") continue;
    const object = await openCodeObject(range, services);
    await object.load("kernels");
    candidates.push({ ...summarizeObject(object), index, path });
  }
  return candidates;
}

/** Says how to create the container again that cannot grow. */
function describeRelink(enclosures: readonly Enclosure[]): string {
  if (!enclosures.some(({ kind }) => kind === "fixed"))
    return enclosures.some(({ kind }) => kind === "archive")
      ? "create the archive again"
      : "create the container again";
  const isBundled = enclosures.some(({ kind }) => kind === "bundle");
  return `link the host binary again, with ${isBundled ? 'a bundle from "hsaco bundle"' : "the new object"}`;
}

function describeShortfall(
  { shortfall }: ShortfallError,
  enclosure: Enclosure,
  object: InputFile,
  options: PatchOptions,
): string {
  const enclosures = listEnclosures(enclosure);
  const isCompressed = options.compress || enclosures.some(({ kind }) => kind === "compressed-bundle");
  const strippedCount = options.stripDebug
    ? 0
    : object.bytes.length - (tryOrUndefined(() => stripDebugSections(object.bytes).length) ?? Infinity);
  const remedies = [
    ...(strippedCount >= shortfall ? [`pass --strip-debug (which removes ${formatCount(strippedCount, "byte")})`] : []),
    ...(!isCompressed && enclosures.some(isUncompressedBundle)
      ? ["pass --compress (if the HIP runtime reads compressed bundles)"]
      : []),
    "make the object smaller",
    `or ${describeRelink(enclosures)}`,
  ];
  const excess = `${formatCount(shortfall, "byte")} too large${isCompressed ? " after compression" : ""}`;
  return `${quoteName(object.name)} is ${excess} for its slot, which cannot grow; ${remedies.join(", ")}`;
}

/** Rewrites the containers of `entry`. If the object is an unedited rebuild that does not fit, the original stays. */
async function replaceEntry(
  container: ByteRange,
  entry: FoundEntry,
  object: InputFile,
  services: PatchServices,
  options: PatchOptions,
): Promise<Content> {
  const { codec = portableCodec, rebuild } = services;
  const bytes = options.stripDebug ? stripDebugSections(object.bytes, object.name) : object.bytes;
  try {
    return await rewriteContainers(entry.enclosure!, bytes, { codec, compress: options.compress });
  } catch (error) {
    if (!(error instanceof ShortfallError)) throw error;
    const original = await entry.range.read();
    if (areBytesEqual(original, object.bytes) || areBytesEqual((await rebuild?.(original)) ?? original, object.bytes))
      return [container];
    throw createFileError(container.source.name, describeShortfall(error, entry.enclosure!, object, options));
  }
}

/** A host binary registers each of its kernels and variables by name, and fails at run time if one is missing. */
function checkLostSymbols(
  original: Summary,
  replacement: Summary,
  { enclosure }: FoundEntry,
  file: string,
  options: PatchOptions,
): void {
  const lostNames = [...original.symbolNames.difference(replacement.symbolNames)];
  if (lostNames.length === 0) return;
  const message = `the new object lacks ${formatCount(lostNames.length, "symbol")} of the old one: ${formatShortList(lostNames.map(quoteName))}`;
  if (!options.force && listEnclosures(enclosure).some(({ kind }) => kind === "fixed"))
    throw createFileError(file, `${message}; rebuild the whole object, without --kernel, or pass --force`);
  options.onWarning?.({ severity: "warning", file, message });
}

/**
 * Returns the content of `container` with the code object `object` in place of the one that it was made from. The
 * result refers to `container`, which must stay readable.
 */
export async function patchContainer(
  container: ByteRange,
  object: InputFile,
  services: PatchServices,
  options: PatchOptions = {},
): Promise<Content> {
  const { codec = portableCodec } = services;
  const file = container.source.name;
  const replacement = summarizeObject(readCodeObject(object.bytes, services, object.name));
  const original = selectCandidate(await listCandidates(container, services, codec), replacement, file, options.index);
  if (original.isLinked && !replacement.isLinked)
    throw createFileError(
      object.name,
      'this object is relocatable, but the one that it replaces is linked; link it with "hsaco build"',
    );
  // Decompressed content lasts only while the search is inside it, so the search is repeated.
  for await (const [index, entry] of listEntries(container, codec)) {
    if (index !== original.index) continue;
    const content = await replaceEntry(container, entry, object, services, options);
    checkLostSymbols(original, replacement, entry, file, options);
    return content;
  }
  throw createFileError(file, "this file changed while it was being read");
}
