import {
  type CodeObjectParts,
  type DescriptorCodec,
  type OperatingSystem,
  OsAbi,
  type WavefrontSize,
  type ElfHeader,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { loadInstructionSet } from "@hsaco/instructions";
import { findTripleText, formatTargetId, createTarget, isFeatureFixed } from "@hsaco/isa-info";
import { decodeSections, type InstructionSetSelector } from "./code/decode-sections.ts";
import { findFixedDebugSections, removeSections } from "./debug/debug-sections.ts";
import { recoverDebugInfo } from "./debug/recover-debug-info.ts";
import { isExecutable } from "./elf-properties.ts";
import type { InstructionAnnotator, Listing, Statement } from "./listing.ts";
import { KernelSelection } from "./select/kernel-selection.ts";
import { findHsaVersion, ListingBuilder } from "./symbolize/listing-builder.ts";
import { findMetadataDocument } from "./symbolize/notes.ts";
import { type DecodedObject, unlinkObject } from "./unlink/unlink.ts";
import { createWave64Predicate, readWavefrontSizes } from "./wavefront-sizes.ts";

export interface ListingOptions {
  /** Lists only the kernels with these descriptor symbols, and the functions and data that they need. */
  readonly descriptors?: ReadonlySet<string>;
  /** Supplies comments on each instruction. */
  readonly annotate?: InstructionAnnotator;
  /** The lines of a comment at the start. */
  readonly heading?: readonly string[];
  /** Called for each offset from the program counter that could not be made symbolic. */
  readonly onFixedDistance?: () => void;
  /** Receives a message for each kind of debug information that the listing omits. */
  readonly onWarning?: (message: string) => void;
}

/** Returns whether `e_flags` differs from what the target ID gives: in a fixed feature, or in the generic version. */
function hasUndeclaredFlags(header: ElfHeader, target: Target, version: VersionPlugin): boolean {
  const [xnack, sramecc] = [target.xnack, target.sramecc].map((setting) =>
    setting === "unsupported" ? "any" : setting,
  );
  const { processor } = target;
  const declaredTarget = createTarget(processor, {
    xnack: isFeatureFixed(processor, "xnack") ? "any" : xnack,
    sramecc,
  });
  return header.flags !== version.encodeFlags(declaredTarget);
}

/** Creates the first statement, which has the settings that the assembler needs and that no directive states. */
function createHeading(object: CodeObjectParts, wavefrontSizes: ReadonlySet<WavefrontSize>): Statement {
  const { target, header } = object;
  if (!target) return { kind: "comment", lines: ["The processor is unknown, so its code is printed as data."] };
  const version = findHsaVersion(object);
  const hasDirective = (name: string): boolean =>
    version?.identity(target).some(({ directive }) => directive.startsWith(name)) ?? false;
  const os = (Object.keys(OsAbi) as OperatingSystem[]).find((name) => OsAbi[name] === header.osAbi);
  const hasOnlyDefaultSize = wavefrontSizes.values().every((size) => size === target.processor.wavefrontSizes[0]);
  const settings = {
    target: hasDirective(".amdgcn_target") ? undefined : formatTargetId(target),
    "code-object-version": hasDirective(".amdhsa_code_object_version") ? undefined : version?.name,
    "wavefront-size": hasOnlyDefaultSize ? undefined : [...wavefrontSizes].sort((a, b) => a - b).join(),
    os: os === "amdhsa" ? undefined : os,
    "elf-flags": version && hasUndeclaredFlags(header, target, version) ? `0x${header.flags.toString(16)}` : undefined,
  };
  return { kind: "settings", settings };
}

/** Unlinks `input` if it is linked, and decodes its code. Without `selectInstructionSet`, no section is decoded. */
function unlinkAndDecode(input: CodeObjectParts, selectInstructionSet?: InstructionSetSelector): DecodedObject {
  const decodeCode = (object: CodeObjectParts): DecodedObject["decodedSections"] =>
    selectInstructionSet ? decodeSections(object, selectInstructionSet) : new Map();
  return input.isLinked ? unlinkObject(input, decodeCode) : { object: input, decodedSections: decodeCode(input) };
}

/** Only gfx12 has such pairs that LLVM 22 rejects. A listing with the triple of that release must assemble with it. */
function mayShareDualSources(object: CodeObjectParts): boolean {
  const { target, sections } = object;
  const version = findHsaVersion(object);
  if (!version || target?.processor.isaVersion.major !== 12) return false;
  return findTripleText(findMetadataDocument(sections, version)?.["amdhsa.target"], target.processor) !== undefined;
}

/** Decodes the code of each kernel in its own wavefront size. */
async function decodeObject(
  input: CodeObjectParts,
  sizesByDescriptor: ReadonlyMap<string, WavefrontSize>,
): Promise<DecodedObject> {
  const tableName = input.target?.processor.instructionSet;
  if (!tableName || !input.sections.some(isExecutable)) return unlinkAndDecode(input);
  const sizes = [...new Set(sizesByDescriptor.values())].sort((a, b) => a - b);
  const acceptsSharedDualSources = mayShareDualSources(input);
  const instructionSet = await loadInstructionSet(tableName, { wavefrontSize: sizes[0], acceptsSharedDualSources });
  const decodedObject = unlinkAndDecode(input, () => instructionSet);
  if (sizes.length < 2) return decodedObject;
  // The first pass, in wave32, shows which functions each kernel reaches.
  const isWave64 = createWave64Predicate(decodedObject, sizesByDescriptor);
  const wave64Set = await loadInstructionSet(tableName, { wavefrontSize: 64, acceptsSharedDualSources });
  return unlinkAndDecode(input, (sectionIndex, offset) =>
    isWave64(sectionIndex, offset) ? wave64Set : instructionSet,
  );
}

/**
 * Disassembles `input` into statements that assemble to the same object. If `input` is linked, they assemble to an
 * object that links to an equivalent one. Of its debug information, they keep the line and frame tables.
 * `input` is not modified.
 */
export async function createListing(
  input: CodeObjectParts,
  codec: DescriptorCodec,
  options: ListingOptions = {},
): Promise<Listing> {
  const { descriptors, annotate, onFixedDistance = () => {} } = options;
  const sizesByDescriptor = readWavefrontSizes(input, codec, descriptors);
  const decodedObject = await decodeObject(input, sizesByDescriptor);
  const { decodedSections } = decodedObject;
  const debugSections = findFixedDebugSections(decodedObject.object, input.isLinked);
  const debugInfo =
    debugSections.size > 0 ? recoverDebugInfo(decodedObject.object, debugSections, input.isLinked) : undefined;
  for (const message of debugInfo?.warnings ?? []) options.onWarning?.(message);
  const object = debugInfo ? removeSections(decodedObject.object, debugInfo.replacedSections) : decodedObject.object;
  const selection = descriptors && new KernelSelection({ object, decodedSections }, descriptors);
  const builder = new ListingBuilder(
    object,
    codec,
    { decodedSections, selection, onFixedDistance, annotate },
    debugInfo,
  );
  builder.emit(createHeading(input, new Set(sizesByDescriptor.values())));
  if (options.heading) builder.emit({ kind: "comment", lines: options.heading });
  return {
    statements: builder.buildStatements(),
    contentBytes: object.sections.reduce((total, { bytes }) => total + bytes.length, 0),
  };
}
