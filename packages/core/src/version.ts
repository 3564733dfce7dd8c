import type { Argument } from "./argument.ts";
import type { ElfHeader, Note } from "./code-object.ts";
import type { DescriptorSpec } from "./descriptor.ts";
import { fail } from "./diagnostics.ts";
import {
  type ImplicitInput,
  IMPLICIT_INPUT_NAMES,
  IMPLICIT_INPUTS,
  type ImplicitInputSpec,
  type InputName,
} from "./implicit-inputs.ts";
import type { AbiContext } from "./kernel-plan.ts";
import type { Location } from "./location.ts";
import type { MetadataFormat } from "./metadata.ts";
import type { ModuleFunction } from "./module.ts";
import type { Rules } from "./rules.ts";
import type { IsaTable, Processor, Target } from "./target.ts";
import { quoteName } from "./text.ts";
import type { PluginBase } from "./plugin-base.ts";

/** One row of a version's hidden-argument table. Where rows share an offset, the first that applies is used. */
export interface HiddenArgument extends Pick<Argument, "valueKind" | "size" | "addressSpace" | "valueType"> {
  /** The offset in bytes from the implicit-argument pointer. */
  readonly offset: number;
  /** The implicit input that this argument provides. A kernel that declines the input does not get the argument. */
  readonly input?: InputName;
  /** An additional condition for including the argument. */
  readonly when?: (fn: ModuleFunction, context: AbiContext, hiddenSize: number) => boolean;
}

/** The limits of a version's reference release, which replace those of the processor table. */
export interface VersionLimits {
  readonly maxWorkgroupSize: number;
  /** Returns the minimum SGPR count that limits an execution unit to `waves` waves. */
  minSgprs(processor: Processor, waves: number): number;
  /** Returns the maximum SGPR count, including reserved SGPRs, that allows `waves` waves. */
  maxSgprs(processor: Processor, waves: number): number;
}

/**
 * - `dynamicStack`: the descriptor and metadata can flag an unbounded stack; without it a size is assumed.
 * - `hiddenQueuePointer`: the queue pointer and apertures are hidden arguments.
 * - `genericTargets`: generic processors are allowed.
 */
export type Capability = "dynamicStack" | "hiddenQueuePointer" | "genericTargets" | (string & {});

/** Everything that differs between code-object versions. */
export interface VersionPlugin extends PluginBase<"version"> {
  /** The value of `--code-object-version` that selects this version. */
  readonly name: string;
  /** The value of `EI_ABIVERSION` in the ELF header. */
  readonly abiVersion: number;
  readonly capabilities: ReadonlySet<Capability>;
  /** The rules of the LLVM release that this version is checked against. */
  readonly rules: Rules;
  readonly descriptor: DescriptorSpec;
  /** The implicit inputs that the version adds to the built-in ones, by name. */
  readonly implicitInputs?: Readonly<Record<string, ImplicitInputSpec>>;
  /** The hidden arguments, sorted by offset. */
  readonly hiddenArguments: readonly HiddenArgument[];
  /**
   * The size of the hidden-argument block, if it is fixed. Otherwise a kernel gets the arguments that fit its requested
   * size.
   */
  readonly hiddenBlockSize?: number;
  /** Returns the size of the hidden arguments in bytes, if the version overrides the kernel's attributes. */
  hiddenSize?(context: AbiContext): number | undefined;
  readonly limits?: VersionLimits;
  readonly metadata: MetadataFormat;
  /** Returns the reason why this version cannot describe `target`, or `undefined` if it can. */
  whyUnsupported(target: Target): string | undefined;
  /** Formats the target ID in this version's syntax, without a triple. */
  formatTarget(target: Target): string;
  /** Returns the value of `e_flags` for `target`. */
  encodeFlags(target: Target): number;
  /** Distinguishes versions that share `abiVersion`. Without it, `abiVersion` alone identifies the version. */
  recognizes?(notes: readonly Note[]): boolean;
  /** Returns the target of an object, or `undefined` if its processor is not in `isa`. */
  decodeTarget(header: ElfHeader, notes: readonly Note[], isa: IsaTable): Target | undefined;
  /** Returns the target that the loader assumes for an object, if that differs from the target in its header. */
  loadsAs?(target: Target): Target;
  /**
   * Returns the directives and notes that identify the target and version. They precede the metadata, in this order.
   */
  identity(target: Target): readonly IdentityRecord[];
}

/** An assembly directive, with the note that it emits, if any. */
export interface IdentityRecord {
  readonly directive: string;
  readonly note?: Note;
  /** Encodes the note's payload from the directive's 32-bit operands. Without it, the operands must be as written. */
  readonly createPayload?: (operands: readonly number[]) => Uint8Array;
  /** Creates the record again for a derived version, if the record depends on the members of its version. */
  readonly createForVersion?: (version: VersionPlugin) => IdentityRecord;
}

/** Returns the built-in implicit inputs, followed by those that `version` adds. */
export function listImplicitInputs({ implicitInputs = {} }: Pick<VersionPlugin, "implicitInputs">): InputName[] {
  return [...IMPLICIT_INPUT_NAMES, ...Object.keys(implicitInputs)];
}

/** True if code reads `input` through the implicit-argument pointer. */
export function isHiddenInput(input: InputName, version?: Pick<VersionPlugin, "hiddenArguments">): boolean {
  if (Object.hasOwn(IMPLICIT_INPUTS, input)) return "hidden" in IMPLICIT_INPUTS[input as ImplicitInput];
  return version?.hiddenArguments.some((row) => row.input === input) ?? false;
}

export function getIdentityNotes(version: VersionPlugin, target: Target): Note[] {
  return version.identity(target).flatMap((record) => record.note ?? []);
}

/** The version that LLVM 22 uses for IR or assembly that specifies none. */
export const LLVM_DEFAULT_VERSION = "6";

export function findVersion(versions: readonly VersionPlugin[], name: string, location?: Location): VersionPlugin {
  const version = versions.find((candidate) => candidate.name === name);
  if (version) return version;
  const names = versions.map((candidate) => candidate.name);
  return fail(`unknown code object version ${quoteName(name)}; expected one of ${names.join(", ")}`, location);
}

/** Returns the version of a file that was read, or `undefined` if no plugin recognizes it. */
export function detectVersion(
  versions: readonly VersionPlugin[],
  header: ElfHeader,
  notes: readonly Note[],
): VersionPlugin | undefined {
  const candidates = versions.filter((version) => version.abiVersion === header.abiVersion);
  return candidates.find((version) => version.recognizes?.(notes)) ?? candidates.find((version) => !version.recognizes);
}
