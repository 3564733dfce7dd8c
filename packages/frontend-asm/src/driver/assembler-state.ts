import type { Source } from "@hsaco/core";
import type { InstructionSet } from "@hsaco/instructions";
import { DebugInfo } from "../debug/debug-info.ts";
import type { MetadataBlock } from "../directives/metadata.ts";
import { createBuiltinFunctions } from "../expression/functions.ts";
import { OperandParser } from "../expression/operand-parser.ts";
import { toInteger } from "../expression/operators.ts";
import { ConditionalStack } from "../input/conditional-stack.ts";
import { ExpansionBudget } from "../input/expansion-budget.ts";
import type { IncludeResolver } from "../input/include-resolver.ts";
import { InputStack } from "../input/input-stack.ts";
import { type InsertedStatements, StatementInserter } from "../insertion/statement-inserter.ts";
import { InstructionEmitter } from "../instructions/instruction-emitter.ts";
import { MacroExpander } from "../macros/macro-expander.ts";
import type { AddressSignificanceTable } from "../object/object-builder.ts";
import { RelaxationState, type LayoutEstimates } from "../object/relaxation.ts";
import { SectionTable } from "../object/section-table.ts";
import { SectionWriter } from "../object/section-writer.ts";
import type { AssemblyContext } from "../options.ts";
import { Reporter } from "../reporter.ts";
import { predefineSymbols, type RegisterCounter } from "../symbols/predefined-symbols.ts";
import { SymbolTable } from "../symbols/symbol-table.ts";
import { Configuration } from "./configuration.ts";
import { usesKernelCode, type Settings } from "./settings.ts";

/** A `listing` prints each label and instruction, and produces no object. */
export type OutputKind = "object" | "listing";

/** The inputs that all passes over one source share. */
export interface AssemblyJob {
  readonly source: Source;
  readonly context: AssemblyContext;
  readonly outputKind: OutputKind;
  /** True if the source is one function of a manifest. */
  readonly isEmbedded?: boolean;
  readonly includeResolver: IncludeResolver;
  /** The keys of the settings that a restart has requested. */
  readonly attemptedSettings: Set<string>;
  /** Present if waits are being inserted. */
  readonly insertedStatements?: InsertedStatements;
  /** The expansion cost of earlier sources that share the limit with this one. Default: 0. */
  readonly initialExpansionCost?: number;
  /** Present if the lines of the source are to be described, with the checksum of its text. */
  readonly sourceLines?: { readonly md5: Uint8Array | undefined };
}

/** The components of one pass. Only the driver sees all of them: a directive declares the ones that it needs. */
export interface AssemblerState {
  readonly job: AssemblyJob;
  readonly config: Configuration;
  readonly input: InputStack;
  readonly includeResolver: IncludeResolver;
  readonly conditionals: ConditionalStack;
  readonly macros: MacroExpander;
  readonly operands: OperandParser;
  readonly reporter: Reporter;
  readonly symbols: SymbolTable;
  readonly registerCounter: RegisterCounter;
  readonly sections: SectionTable;
  readonly writer: SectionWriter;
  readonly relaxation: RelaxationState;
  /** `undefined` while the target is unknown, when instructions are skipped, and if it has no instruction tables. */
  readonly emitter: InstructionEmitter | undefined;
  /** Present if the job has `insertedStatements`, and there is an emitter. */
  readonly inserter: StatementInserter | undefined;
  /** Actions that run at the end of the last pass, when every symbol has its final value. */
  readonly deferredActions: (() => void)[];
  readonly metadataBlocks: MetadataBlock[];
  readonly typeIdOffsets: Map<string, number>;
  readonly addressSignificance: AddressSignificanceTable;
  readonly debugInfo: DebugInfo;
}

export function createAssemblerState(
  job: AssemblyJob,
  settings: Settings,
  instructionSet: InstructionSet | undefined,
  estimates: LayoutEstimates | undefined,
): AssemblerState {
  const config = new Configuration(settings, job.context, job.attemptedSettings);
  const { options, rules } = config;
  const { processor } = config.target;
  const input = new InputStack(job.source, new ExpansionBudget(job.initialExpansionCost));
  const reporter = new Reporter(input);
  const writer = new SectionWriter(input);
  const symbols = new SymbolTable(input, writer, rules.forwardReferenceValue === "last");
  const registerCounter = predefineSymbols(symbols, processor, usesKernelCode(settings.version));
  for (const [name, value] of options.definitions ?? []) {
    symbols.assignVariable(symbols.internName(name), toInteger(value), true);
  }
  const operands = new OperandParser(symbols, createBuiltinFunctions(processor), input);
  const conditionals = new ConditionalStack();
  const supportsBareParameters = rules.altmacroBareParameters && !settings.disablesBareParameters;
  const relaxation = new RelaxationState(estimates);
  const emitterContext = { input, operands, reporter, writer, relaxation, registerCounter };
  const emitterOptions = {
    printsListing: job.outputKind === "listing",
    listsWholeRegisters: options.listsWholeRegisters,
    relaxesBranches: options.branchOffset3fBug ?? processor.features.has("branchOffset3fBug"),
    nopWord: processor.opcodes.nop,
  };
  const sections = new SectionTable(writer, symbols, relaxation, input);
  const emitter = instructionSet && new InstructionEmitter(instructionSet, emitterContext, emitterOptions);
  const debugInfo = new DebugInfo({ input, sections, symbols, writer }, job.context);
  if (job.sourceLines && emitter) {
    debugInfo.recordSourceLines(job.source, job.sourceLines.md5);
    emitter.onInstruction = () => debugInfo.recordInstruction();
    symbols.onLabel = (label) => debugInfo.recordLabel(label);
  }
  return {
    job,
    config,
    input,
    includeResolver: job.includeResolver,
    conditionals,
    macros: new MacroExpander(input, operands, conditionals, supportsBareParameters),
    operands,
    reporter,
    symbols,
    registerCounter,
    sections,
    writer,
    relaxation,
    emitter,
    debugInfo,
    inserter:
      job.insertedStatements && emitter && new StatementInserter(job.insertedStatements, { input, writer, emitter }),
    deferredActions: [],
    metadataBlocks: [],
    typeIdOffsets: new Map(),
    addressSignificance: { isEnabled: false, symbols: [] },
  };
}
