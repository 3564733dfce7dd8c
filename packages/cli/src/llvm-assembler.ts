// The steps that `mc` and `cc` share, since both stand in for LLVM's assembler.

import type { Command } from "commander";
import { summarizeFindings } from "@hsaco/analysis";
import {
  type CodeObject,
  createFileError,
  decodeSource,
  type Diagnostic,
  type DiagnosticList,
  HsacoError,
  type IsaTable,
  quoteName,
  type Source,
  type Target,
} from "@hsaco/core";
import type { AssemblyOptions } from "@hsaco/frontend-asm";
import { createTarget, findTripleProcessor, parseTriple, type Triple, validateTriple } from "@hsaco/isa-info";
import type { pipelineFor } from "@hsaco/preset";
import type { AssemblyFlags } from "./assembly-flags.ts";
import { type DebugFlags, getDebugOptions } from "./debug-flags.ts";
import { host, toApiInput } from "./files.ts";
import { type FeatureName, parseFeatures } from "./mc-features.ts";
import { printDiagnostics } from "./output.ts";

export interface AssemblerFlags extends AssemblyFlags, DebugFlags {
  readonly triple?: string;
  readonly arch?: string;
  readonly mcpu?: string;
  readonly mattr?: string[];
  readonly amdhsaCodeObjectVersion?: string;
  readonly warn: boolean;
  readonly fatalWarnings?: boolean;
  readonly plugin?: string[];
}

type CheckStage = ReturnType<typeof pipelineFor>["checker"];

function parseTripleFlag({ triple, arch }: AssemblerFlags, command: Command): Triple | undefined {
  const text = triple ?? arch;
  if (text === undefined) return undefined;
  const architecture = quoteName(text.split("-", 1)[0]!);
  return parseTriple(text) ?? command.error(`error: hsaco assembles for amdgcn and amdgpu, not for ${architecture}`);
}

/** Returns the target of `-mcpu`, or else the one that the triple names. */
function selectTarget({ mcpu }: AssemblerFlags, triple: Triple | undefined, isa: IsaTable): Target | undefined {
  const tripleProcessor = triple && findTripleProcessor(triple, isa.processors);
  const target = mcpu ? isa.parseTarget(mcpu) : tripleProcessor && createTarget(tripleProcessor);
  if (target && triple) validateTriple(triple, target.processor, isa.processors);
  return target;
}

/** As in LLVM, a removed wavefront size feature selects nothing, and with both features descriptors default to wave32. */
function getWavefrontOptions(features: ReadonlyMap<FeatureName, boolean>): AssemblyOptions {
  const [hasWave32, hasWave64] = [features.get("wavefrontsize32"), features.get("wavefrontsize64")];
  if (hasWave32 && hasWave64) return { acceptsBothWavefrontSizes: true };
  return {
    wavefrontSize: hasWave64 ? 64 : hasWave32 ? 32 : undefined,
    acceptsBothWavefrontSizes: features.get("assembler-permissive-wavesize"),
  };
}

export function createAssemblyOptions(
  command: Command,
  flags: AssemblerFlags,
  isa: IsaTable,
  diagnostics: DiagnosticList,
): AssemblyOptions {
  const triple = parseTripleFlag(flags, command);
  const baseTarget = selectTarget(flags, triple, isa);
  const features = parseFeatures(flags.mattr ?? [], baseTarget?.processor, diagnostics);
  const selectByFeature = <Value>(name: FeatureName, enabledValue: Value, disabledValue: Value): Value | undefined =>
    features.has(name) ? (features.get(name) ? enabledValue : disabledValue) : undefined;
  const [xnack, sramecc] = (["xnack", "sramecc"] as const).map(
    (name) => selectByFeature(name, "on", "off") ?? baseTarget?.[name],
  );
  if (!baseTarget && (xnack || sramecc)) command.error("error: xnack and sramecc need -mcpu");
  return {
    os: triple?.os,
    target: baseTarget && createTarget(baseTarget.processor, { xnack, sramecc }),
    codeObjectVersion: flags.amdhsaCodeObjectVersion ?? selectByFeature("code-object-v3", "3", "2"),
    ...getWavefrontOptions(features),
    cuMode: features.get("cumode"),
    threadgroupSplit: features.get("tgsplit"),
    branchOffset3fBug: features.get("offset-3f-bug"),
    // Only a triple that LLVM 22 writes selects the syntax of that release.
    true16: features.get("real-true16") ?? triple?.sourceText !== undefined,
    listsWholeRegisters: features.get("real-true16") === false,
    acceptsSharedDualSources: !triple || triple.sourceText !== undefined,
    definitions: new Map(Object.entries(flags.defsym ?? {})),
    includeDirectories: flags.includeDirectory,
    ...getDebugOptions(flags),
  };
}

export function readInputFile(path: string): Uint8Array {
  const bytes = host.readFile(path);
  if (!bytes) throw createFileError(path, "there is no such file");
  return bytes;
}

export function readSource(path: string): Source {
  const input = toApiInput(path);
  return typeof input === "string" ? decodeSource(path, readInputFile(path)) : decodeSource(input.name, input.content);
}

export function reportAssemblerWarnings(
  warnings: readonly Diagnostic[],
  { warn, fatalWarnings }: AssemblerFlags,
): void {
  if (!warn || warnings.length === 0) return;
  if (fatalWarnings) throw new HsacoError(warnings.map((warning) => ({ ...warning, severity: "error" })));
  printDiagnostics(warnings);
}

/** Returns the findings of the checks as warnings, since llvm-mc accepts an object that has them. */
export async function collectCheckWarnings(object: CodeObject, checker: CheckStage): Promise<Diagnostic[]> {
  let diagnostics: readonly Diagnostic[];
  try {
    diagnostics = summarizeFindings(await checker.checkObject(object, { isLinkerInput: true, isSummarized: true }));
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    ({ diagnostics } = error);
  }
  return diagnostics.map((diagnostic) => ({ ...diagnostic, severity: "warning" }));
}
