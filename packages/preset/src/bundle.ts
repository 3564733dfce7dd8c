import {
  concatBytes,
  createFileError,
  fail,
  type OptionSchema,
  quoteName,
  validateOptions,
  decodeMetadata,
  formatUnknownName,
  type Services,
  tryOrUndefined,
} from "@hsaco/core";
import {
  type BundleInput,
  compressBundle,
  type CompressedBundleVersion,
  layOutBundle,
  writeBundle,
  type CompressionName,
} from "@hsaco/offload-bundle";
import { type BinaryInputs, type DeviceCode, SPIRV_TARGET } from "@hsaco/scanner";
import { readCodeObject } from "@hsaco/frontend-elf";
import { DEFAULT_TRIPLE, findTripleText } from "@hsaco/isa-info";
import { type ReadOptions, scanBinaries, SCAN_OPTION_SCHEMA } from "./scan.ts";
import { loadScanPipeline } from "./scan-pipeline.ts";

export interface BundleOptions extends ReadOptions {
  /** The offload kind of the entries: `hipv4` (default), `hip` or `openmp`. */
  readonly kind?: string;
  /** The triple of the empty host entry that HIP expects. Default: `x86_64-unknown-linux-gnu`. */
  readonly hostTriple?: string;
  /** Payload alignment in bytes. Default: 4096, as in HIP. */
  readonly alignment?: number;
  /** Compresses the bundle in this format version. `true` selects version 2. */
  readonly compress?: boolean | CompressedBundleVersion;
  /** The compression method, which implies `compress`. Default: `zstd`, or `zlib` without the `host` option. */
  readonly compression?: CompressionName;
}

const BUNDLE_OPTION_SCHEMA: OptionSchema<BundleOptions> = {
  ...SCAN_OPTION_SCHEMA,
  kind: "string",
  hostTriple: "string",
  alignment: "count",
  compress: ["boolean", "count"],
  compression: "string",
};

const COMPRESSION_NAMES: readonly CompressionName[] = ["zstd", "zlib"];
const SPIRV_ENTRY_ID = `hip-spirv64-amd-amdhsa--${SPIRV_TARGET}`;

/** Returns the triple as the metadata of a code object spells it, or else as the entry that held it does. */
function getTriple({ kind, bytes, target }: DeviceCode, entryId: string | undefined, services: Services): string {
  const processor = tryOrUndefined(() => services.isa.parseTarget(target).processor);
  const readMetadataTarget = (): unknown => {
    const object = readCodeObject(bytes, services);
    return object.version && decodeMetadata(object, object.version, { omitsKernels: true })?.["amdhsa.target"];
  };
  const targetNames = [kind === "code-object" && tryOrUndefined(readMetadataTarget), entryId?.replace(/^[^-]*-/, "")];
  return targetNames.map((name) => processor && findTripleText(name, processor)).find(Boolean) ?? DEFAULT_TRIPLE;
}

/** A runtime loads the first compatible entry, so entries for one processor must set the same features differently. */
function areTargetsConflicting(first: string, second: string): boolean {
  const getProcessor = (target: string): string => target.split(":", 1)[0]!;
  const getFeatureNames = (target: string): string => target.replace(/[+-](?=:|$)/g, "");
  return (
    first === second ||
    (getProcessor(first) === getProcessor(second) && getFeatureNames(first) !== getFeatureNames(second))
  );
}

/** Returns an offload bundle of every code object in `inputs`, each under the target in its ELF header. */
export async function bundle(inputs: BinaryInputs, options: BundleOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  return concatBytes(await createBundleChunks(inputs, options));
}

/** Returns the result of `bundle` as consecutive chunks, which saves a copy if they are written to a file. */
export async function createBundleChunks(inputs: BinaryInputs, options: BundleOptions): Promise<Uint8Array[]> {
  validateOptions(options, BUNDLE_OPTION_SCHEMA);
  const { kind = "hipv4", hostTriple = "x86_64-unknown-linux-gnu", alignment, compression } = options;
  const { compress = compression !== undefined } = options;
  if (compression !== undefined && !COMPRESSION_NAMES.includes(compression))
    fail(formatUnknownName("compression method", compression, COMPRESSION_NAMES));
  if (!/^[a-z0-9]+$/.test(kind) || kind === "host")
    fail(`${quoteName(kind)} is not an offload kind; try hipv4, hip or openmp`);
  // An entry ID has the offload kind, four triple components and the target ID, even if some are empty.
  const hostId = ["host", ...hostTriple.split("-"), "", "", "", ""].slice(0, 6).join("-");
  const entries: BundleInput[] = [{ id: hostId, bytes: new Uint8Array() }];
  const filesByTarget = new Map<string, string>();
  const { services } = await loadScanPipeline(options);
  for await (const { origin, value } of scanBinaries(inputs, "extract", { ...options, threads: 1 })) {
    const [{ file, entryId }, { target, bytes }] = [origin, value];
    const isSpirv = target === SPIRV_TARGET || (entryId?.endsWith(SPIRV_TARGET) ?? false);
    if (value.kind === "data")
      throw createFileError(file, `the entry ${quoteName(origin.path.join(" > "))} is not a code object`);
    if (!isSpirv && !target.startsWith("gfx"))
      throw createFileError(file, "this code object does not identify its processor");
    for (const [otherTarget, otherFile] of filesByTarget) {
      if (!areTargetsConflicting(target, otherTarget)) continue;
      const hint = target === otherTarget ? 'link them with "hsaco build" first' : "set the same features in both";
      throw createFileError(
        file,
        `a bundle cannot hold this ${target} object beside the ${otherTarget} one of ${otherFile}; ${hint}`,
      );
    }
    filesByTarget.set(target, file);
    entries.push({ id: isSpirv ? SPIRV_ENTRY_ID : `${kind}-${getTriple(value, entryId, services)}-${target}`, bytes });
  }
  if (filesByTarget.size === 0) fail("there is no code object to bundle");
  if (!compress) return layOutBundle(entries, alignment);
  const version = compress === true ? undefined : compress;
  const codec = (await options.host?.binaries?.())?.codec;
  return [await compressBundle(writeBundle(entries, alignment), version, codec, { method: compression })];
}
