import {
  createDiagnostic,
  encodeUtf8,
  findVersion,
  HsacoError,
  LLVM_DEFAULT_VERSION,
  type CodeObject,
  type Source,
} from "@hsaco/core";
import { getDirectiveMap } from "../directives/index.ts";
import { IncludeResolver } from "../input/include-resolver.ts";
import type { AssemblyContext, AssemblyOptions } from "../options.ts";
import { applyLineMarkers } from "../text/line-markers.ts";
import { createAssemblerState, type AssemblyJob, type OutputKind } from "./assembler-state.ts";
import { loadInstructions } from "./load-instructions.ts";
import { assembleToFixedPoint, type AssemblyResult } from "./passes.ts";
import { applySettingsComment } from "./settings-comment.ts";
import { getAssemblerRules, RestartRequest, usesKernelCode, type Settings } from "./settings.ts";

const countErrors = ({ diagnostics }: AssemblyResult): number =>
  diagnostics.filter(({ severity }) => severity === "error").length;

/** Assembles the source, and restarts whenever a directive selects another target, version or operating system. */
async function assembleWithInference(job: AssemblyJob, initialSettings: Settings): Promise<AssemblyResult> {
  const { versions, options } = job.context;
  const directives = getDirectiveMap(versions);
  let settings = initialSettings;
  for (;;) {
    if (settings.os !== "amdhsa")
      settings = { ...settings, version: versions.find(usesKernelCode) ?? settings.version };
    const instructionSet = await loadInstructions(settings, options);
    try {
      return assembleToFixedPoint(
        (estimates) => createAssemblerState(job, settings, instructionSet, estimates),
        directives,
      );
    } catch (error) {
      if (!(error instanceof RestartRequest)) throw error;
      ({ settings } = error);
    }
  }
}

/** Alternative settings with which a source that has errors is assembled again. */
interface Fallback {
  /** The fallback is attempted only if the source or an included file matches this. */
  readonly triggerPattern: RegExp;
  readonly isApplicable: (settings: Settings, options: AssemblyOptions) => boolean;
  readonly changes: Partial<Settings>;
  /** Whether the fallback's result replaces the previous one. */
  readonly isAccepted: (errorCount: number, previousErrorCount: number) => boolean;
}

const FALLBACKS: readonly Fallback[] = [
  // LLVM needs a flag for wave64 code on a processor that defaults to wave32. Without one, the descriptor decides.
  {
    triggerPattern: /\.amdhsa_wavefront_size32\s+0\b|\bwavefront_size\s*=\s*6\b/,
    isApplicable: ({ target, wavefrontSize }, { acceptsBothWavefrontSizes }) =>
      !wavefrontSize && !acceptsBothWavefrontSizes && (target?.processor.wavefrontSizes.indexOf(64) ?? 0) > 0,
    changes: { wavefrontSize: 64 },
    isAccepted: (errorCount, previousErrorCount) => errorCount < previousErrorCount,
  },
  // MIOpen's kernels have `vmcnt(\vmcnt)` in a macro, where bare parameters would replace both names.
  {
    triggerPattern: /\.altmacro\b/,
    isApplicable: (settings) => getAssemblerRules(settings).altmacroBareParameters,
    changes: { disablesBareParameters: true },
    isAccepted: (errorCount) => errorCount === 0,
  },
];

async function applyFallbacks(job: AssemblyJob, initialResult: AssemblyResult): Promise<AssemblyResult> {
  let result = initialResult;
  for (const { triggerPattern, isApplicable, changes, isAccepted } of FALLBACKS) {
    const errorCount = countErrors(result);
    const { settings, options } = result.state.config;
    if (errorCount === 0 || result.wasAborted || !isApplicable(settings, options)) continue;
    if (![job.source, ...job.includeResolver.includedSources].some(({ text }) => triggerPattern.test(text))) continue;
    const fallbackResult = await assembleWithInference(job, { ...settings, ...changes });
    if (isAccepted(countErrors(fallbackResult), errorCount)) result = fallbackResult;
  }
  return result;
}

/** Assembles the source again with the settings of `result`, and with the waits that it lacks. */
async function insertWaits(job: AssemblyJob, result: AssemblyResult): Promise<AssemblyResult> {
  const { settings, options, target } = result.state.config;
  const instructionSet = await loadInstructions(settings, options);
  if (!instructionSet || !result.object || countErrors(result) > 0) return result;
  const { assembleWithWaits, SourceFunctionDecoder } = await import("./insert-waits.ts");
  // A descriptor may select another wavefront size than the one that the source was assembled for.
  const otherSizes = target.processor.wavefrontSizes.filter((size) => size !== instructionSet.wavefrontSize);
  const otherSets = await Promise.all(otherSizes.map((wavefrontSize) => loadInstructions({ target, wavefrontSize })));
  const decoder = new SourceFunctionDecoder(
    [instructionSet, ...otherSets.filter((set) => set !== undefined)],
    job.context,
  );
  const directives = getDirectiveMap(job.context.versions);
  return assembleWithWaits({
    assemble: (insertedStatements) =>
      assembleToFixedPoint(
        (estimates) => createAssemblerState({ ...job, insertedStatements }, settings, instructionSet, estimates),
        directives,
      ),
    decodeFunctions: (commands) => decoder.decodeFunctions(commands),
  });
}

/** Returns the request for the line table of `-g`. Only DWARF 5 has a checksum. */
async function requestSourceLines({ text }: Source, options: AssemblyOptions): Promise<AssemblyJob["sourceLines"]> {
  if (!options.debugInfo) return undefined;
  if (options.dwarfVersion !== 5) return { md5: undefined };
  const { md5 } = await import("hash-wasm");
  return { md5: Uint8Array.fromHex(await md5(encodeUtf8(text))) };
}

/** Assembles a whole source file, and delivers its printed lines and warnings. Returns no object for a listing. */
export async function assembleSource(
  source: Source,
  callerContext: AssemblyContext,
  outputKind: OutputKind,
): Promise<CodeObject | undefined> {
  const options = applySettingsComment(source, callerContext);
  const context = { ...callerContext, options };
  const includeResolver = new IncludeResolver(context);
  const job: AssemblyJob = {
    source: applyLineMarkers(source),
    context,
    outputKind,
    includeResolver,
    attemptedSettings: new Set(),
    sourceLines: await requestSourceLines(source, options),
  };
  const initialResult = await assembleWithInference(job, {
    target: options.target,
    os: options.os ?? "amdhsa",
    version: findVersion(context.versions, options.codeObjectVersion ?? LLVM_DEFAULT_VERSION),
    versionOrigin: options.codeObjectVersion === undefined ? "default" : "option",
    wavefrontSize: options.wavefrontSize,
  });
  const resultAsWritten = await applyFallbacks(job, initialResult);
  const result = options.insertWaits ? await insertWaits(job, resultAsWritten) : resultAsWritten;
  const { print } = context;
  const { printedLines } = result.state.reporter;
  if (print) for (const line of printedLines) print(line);
  const notes = print ? [] : printedLines.map((line) => createDiagnostic("note", line));
  const diagnostics = [...notes, ...result.diagnostics];
  if (countErrors(result) > 0) throw new HsacoError(diagnostics);
  for (const noteOrWarning of diagnostics) context.diagnostics?.add(noteOrWarning);
  return result.object;
}
