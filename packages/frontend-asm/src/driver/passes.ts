import { createCodeObject, createDiagnostic, HsacoError, LIMITS, type CodeObject, type Diagnostic } from "@hsaco/core";
import type { DirectiveMap } from "../directives/directive.ts";
import { abortAssembly, FatalError } from "../fatal-error.ts";
import { buildSectionsAndSymbols } from "../object/object-builder.ts";
import type { LayoutEstimates } from "../object/relaxation.ts";
import { KERNEL_CODE_SYMBOL_PATTERN } from "../symbols/predefined-symbols.ts";
import type { AssemblerState } from "./assembler-state.ts";
import { addInstructionLocators } from "./instruction-locations.ts";
import { usesKernelCode } from "./settings.ts";
import { executeStatements } from "./statement-loop.ts";
import { createHeader } from "./elf-header.ts";

/** The total cost of all passes is limited to three passes that each exhaust the expansion budget. */
const MAX_TOTAL_COST = 3 * LIMITS.expandedLines;

export interface AssemblyResult<State extends AssemblerState = AssemblerState> {
  /** The state at the end of the last pass. */
  readonly state: State;
  /** Absent for a listing, and after some errors. With errors, it holds only the statements that were valid. */
  readonly object: CodeObject | undefined;
  readonly diagnostics: readonly Diagnostic[];
  /** True after a fatal error, which other settings would not avoid. */
  readonly wasAborted: boolean;
}

/** Infers v2 for a source that reads symbols such as `.option.machine_version_major` without defining them. */
function inferVersionFromSymbols({ config, symbols }: AssemblerState): void {
  if (usesKernelCode(config.settings.version) || config.listInferableVersions().length === 0) return;
  const usesKernelCodeSymbol = symbols
    .listSymbols()
    .some((symbol) => !symbol.isDefined && KERNEL_CODE_SYMBOL_PATTERN.test(symbol.name));
  if (usesKernelCodeSymbol) config.inferVersion(usesKernelCode);
}

function validateTarget({ config, reporter, job }: AssemblerState): void {
  const { version, os, target } = config.settings;
  const location = { source: job.source, offset: 0 };
  if (!target)
    abortAssembly(
      "the target is not known: pass --target (-mcpu for mc and cc), or add .amdgcn_target to the source",
      location,
    );
  const { name, features, instructionSet } = target.processor;
  if (features.has("instructionSubset")) {
    const message = `instructions are assembled as for ${instructionSet}; whether ${name} has each one is not verified`;
    reporter.warn("source-warning", message, location);
  }
  const unsupportedReason = os === "amdhsa" ? version.whyUnsupported(target) : undefined;
  if (!unsupportedReason) return;
  // LLVM 16 assembles v2 for any processor, as long as no directive needs the processor's v2 name.
  if (usesKernelCode(version)) reporter.warn("source-warning", unsupportedReason, location);
  else reporter.diagnostics.error(unsupportedReason, location);
}

function createObject(state: AssemblerState): CodeObject {
  const { config, sections, symbols, writer, addressSignificance, metadataBlocks } = state;
  const { diagnostics } = state.reporter;
  const { version, os } = config.settings;
  const isHsa = os === "amdhsa";
  for (const action of state.deferredActions) diagnostics.runAndRecord(undefined, action);
  diagnostics.runAndRecord(undefined, () => state.debugInfo.writeSections());
  const contents = buildSectionsAndSymbols(
    {
      sections: sections.entries,
      symbols: symbols.listSymbols(),
      fixups: writer.fixups,
      addressSignificance,
      hasImplicitAddends: !isHsa,
    },
    diagnostics,
  );
  // With a single metadata block, the object reuses the parsed document instead of decoding the note.
  const metadataBlock = metadataBlocks.length === 1 ? metadataBlocks[0] : undefined;
  return createCodeObject(
    {
      ...createHeader(config),
      version: isHsa ? version : undefined,
      isLinked: false,
      ...contents,
      location: { source: state.job.source, offset: 0 },
      metadataLocation: metadataBlock?.location,
    },
    metadataBlock?.document,
  );
}

/** Branch relaxation always terminates, so only the cost limits it. Sizes may oscillate, so their passes are counted. */
function allowsAnotherPass({ input, job }: AssemblerState, estimates: LayoutEstimates, passCount: number): boolean {
  // The first passes are allowed for a source of any length. Later ones also cost one unit for each of its characters.
  const passCost = input.budget.totalCost + (passCount < LIMITS.assemblyPasses ? 0 : job.source.text.length);
  return estimates.sizeRevisionCount < LIMITS.assemblyPasses && (passCount + 1) * passCost <= MAX_TOTAL_COST;
}

/** Runs pass number `passCount`. Returns the result, or the estimates for the next pass. */
function runPass<State extends AssemblerState>(
  state: State,
  directives: DirectiveMap<State>,
  passCount: number,
): AssemblyResult<State> | LayoutEstimates {
  const { job, config, input } = state;
  const { diagnostics } = state.reporter;
  try {
    executeStatements(state, directives);
    inferVersionFromSymbols(state);
    validateTarget(state);
    const estimates = state.relaxation.reviseEstimates();
    if (estimates && allowsAnotherPass(state, estimates, passCount)) return estimates;
    if (estimates) {
      const message = `sizes that depend on later labels did not converge in ${passCount} passes`;
      diagnostics.error(message, { source: job.source, offset: 0 });
    }
    const hasObject = job.outputKind === "object" && !(input.isTerminated && diagnostics.hasErrors);
    return {
      state,
      object: hasObject ? createObject(state) : undefined,
      diagnostics: diagnostics.items,
      wasAborted: false,
    };
  } catch (error) {
    if (error instanceof HsacoError)
      return { state, object: undefined, diagnostics: error.diagnostics, wasAborted: false };
    if (!(error instanceof FatalError)) throw error;
    // Diagnostics for the placeholder target would be misleading.
    const earlierDiagnostics = config.settings.target ? diagnostics.items : [];
    const fatalDiagnostic = createDiagnostic("error", error.message, error.location);
    return { state, object: undefined, diagnostics: [...earlierDiagnostics, fatalDiagnostic], wasAborted: true };
  }
}

/** Repeats passes until the layout converges. Throws a `RestartRequest` if the source needs other settings. */
export function assembleToFixedPoint<State extends AssemblerState>(
  createState: (estimates: LayoutEstimates | undefined) => State,
  directives: DirectiveMap<State>,
): AssemblyResult<State> {
  let estimates: LayoutEstimates | undefined;
  for (let passCount = 1; ; passCount++) {
    const result = runPass(createState(estimates), directives, passCount);
    if ("state" in result) {
      if (result.object) addInstructionLocators(result.object, result.state, () => createState(estimates), directives);
      return result;
    }
    estimates = result;
  }
}
