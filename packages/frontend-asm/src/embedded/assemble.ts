import {
  type AssembledFunction,
  type AssemblyRequest,
  DESCRIPTOR_KINDS,
  DiagnosticList,
  fail,
  type FunctionAssembler,
  KERNEL_ENTRY_ALIGNMENT,
  LIMITS,
  memoize,
  memoizeByIdentity,
  type Module,
  quoteName,
  type Section,
  SectionType,
  type SymbolReference,
  WORD_SIZE,
} from "@hsaco/core";
import { InstructionFlag, loadInstructionSet, type InstructionSet } from "@hsaco/instructions";
import {
  buildMachineFunction,
  iterateInstructions,
  SummaryCache,
  toWords,
  type CodeRelocation,
  type MachineFunction,
} from "@hsaco/machine-code";
import { formatUnknownInstructions } from "@hsaco/isa-info";
import type { DirectiveMap } from "../directives/directive.ts";
import { getDirectiveMap } from "../directives/index.ts";
import { createAssemblerState, type AssemblerState, type AssemblyJob } from "../driver/assembler-state.ts";
import { assembleToFixedPoint, type AssemblyResult } from "../driver/passes.ts";
import type { Settings } from "../driver/settings.ts";
import { IncludeResolver } from "../input/include-resolver.ts";
import type { InsertedStatements } from "../insertion/statement-inserter.ts";
import type { AssemblyContext } from "../options.ts";
import { applyLineMarkers } from "../text/line-markers.ts";
import { collectCalls } from "./calls.ts";
import { createFunctionDirectives, type FunctionDirectiveContext } from "./directives.ts";
import { checkOverwrittenInputs } from "./overwritten-inputs.ts";
import { checkPackedAliases } from "./packed-aliases.ts";
import { defineBranchTargets, resolveReferences, type ModuleSymbols } from "./references.ts";
import { RegisterNameEncoder } from "./register-names.ts";

type DataRanges = FunctionDirectiveContext["dataRanges"];
type FunctionState = AssemblerState & FunctionDirectiveContext & { readonly nameEncoder: RegisterNameEncoder };

const getFunctionDirectives = memoizeByIdentity(createFunctionDirectives<AssemblerState>);

/** All functions of a target are decoded with the same options, so they share their instruction summaries. */
const getSummaryCache = memoize((_targetKey: string) => new SummaryCache());

/** Returns the error message if the assembled section cannot be the code of a function. */
function findLayoutError({ size, alignment }: Section, dataRanges: DataRanges): string | undefined {
  if (size === 0) return "there are no instructions here";
  if (alignment > KERNEL_ENTRY_ALIGNMENT)
    return `code can be aligned to ${KERNEL_ENTRY_ALIGNMENT} bytes, not to ${alignment}`;
  const hasPartialWord = dataRanges.values().some((end) => end % WORD_SIZE !== 0 && !dataRanges.has(end));
  return hasPartialWord
    ? `data among instructions must fill whole words; follow it with ${quoteName(".p2align 2")}`
    : undefined;
}

/** Decodes all instructions of `code`, and the words of its data directives that control flow reaches. */
function decodeFunction(
  code: Section,
  references: readonly SymbolReference[],
  dataRanges: DataRanges,
  { decoder, processor, wavefrontSize }: InstructionSet,
): MachineFunction {
  const relocations = new Map<number, CodeRelocation>();
  for (const { offset, type, symbol, addend } of references) {
    relocations.set(offset, { type, symbol: { base: symbol, offset: 0 }, addend: Number(addend) });
  }
  const words = toWords(code.bytes);
  return buildMachineFunction({
    section: code,
    words,
    decoder,
    summaryCache: getSummaryCache(`${processor} ${wavefrontSize}`),
    entryOffset: 0,
    endOffset: WORD_SIZE * words.length,
    dataRanges,
    findRelocation: (offset) => relocations.get(offset),
  });
}

const INDEXING_FLAGS = [
  ["vgprs", InstructionFlag.indexesVgprs],
  ["sgprs", InstructionFlag.indexesSgprs],
] as const;

/** Returns the register counts that are only lower bounds, each with the reason. */
function findUncountedRegisters(machineFunction: MachineFunction): AssembledFunction["lowerBoundReasons"] {
  const reasons = new Map<"vgprs" | "sgprs", string>();
  const hasInvalidInstruction = machineFunction.exits.some(({ kind }) => kind === "invalidInstruction");
  for (const [countName, flag] of INDEXING_FLAGS) {
    if (hasInvalidInstruction) reasons.set(countName, "executes words that are not a known instruction");
    else if (machineFunction.flags & flag) {
      const { desc } = iterateInstructions(machineFunction).find((instruction) => instruction.desc.flags & flag)!;
      reasons.set(countName, `accesses registers indirectly through ${desc.mnemonic}`);
    }
  }
  return reasons;
}

/** Stands for the code of a function whose assembly was aborted. */
const createEmptySection = (): Section => ({
  name: ".text",
  type: SectionType.progbits,
  flags: 0,
  alignment: WORD_SIZE,
  size: 0,
  bytes: new Uint8Array(),
  relocations: [],
});

/** Assembles the functions of one module, each as a separate source. They share one limit on expansion. */
class ModuleAssembler {
  readonly #context: AssemblyContext;
  readonly #moduleSymbols: ModuleSymbols;
  readonly #directives: DirectiveMap<FunctionState>;
  readonly #includeResolver: IncludeResolver;
  #totalExpansionCost = 0;

  constructor({ functions, variables }: Module, context: AssemblyContext) {
    const descriptors = functions
      .filter(({ callingConvention }) => callingConvention === "kernel")
      .map(({ name }) => ({ name: name + DESCRIPTOR_KINDS["kernel-descriptor"].symbolSuffix }));
    this.#context = context;
    this.#moduleSymbols = new Map([...descriptors, ...variables, ...functions].map((symbol) => [symbol.name, symbol]));
    this.#directives = getFunctionDirectives(getDirectiveMap(context.versions));
    this.#includeResolver = new IncludeResolver(context);
  }

  #runPasses(
    request: AssemblyRequest,
    instructionSet: InstructionSet,
    insertedStatements?: InsertedStatements,
  ): AssemblyResult<FunctionState> {
    const { source, symbols: abiSymbols, mode, prologueWords } = request;
    const { target, os, version } = request.context;
    const settings: Settings = { target, os, version, versionOrigin: "option", wavefrontSize: mode.wavefrontSize };
    const job: AssemblyJob = {
      source: applyLineMarkers(source),
      context: this.#context,
      outputKind: "object",
      isEmbedded: true,
      includeResolver: this.#includeResolver,
      attemptedSettings: new Set(),
      insertedStatements,
      initialExpansionCost: this.#totalExpansionCost,
    };
    return assembleToFixedPoint((estimates): FunctionState => {
      const state = createAssemblerState(job, settings, instructionSet, estimates);
      const nameEncoder = new RegisterNameEncoder(abiSymbols, instructionSet, state);
      state.emitter!.customEncoder = (text, start, evaluate) => nameEncoder.encode(text, start, evaluate);
      if (prologueWords) state.writer.writeWords(Uint32Array.from(prologueWords), 0, prologueWords.length);
      state.deferredActions.push(() => defineBranchTargets(state.writer.fixups, state.sections, this.#moduleSymbols));
      return Object.assign(state, { abiSymbols, dataRanges: new Map(), nameEncoder });
    }, this.#directives);
  }

  async #runPassesWithWaits(
    request: AssemblyRequest,
    instructionSet: InstructionSet,
  ): Promise<AssemblyResult<FunctionState>> {
    const { assembleWithWaits } = await import("../driver/insert-waits.ts");
    return assembleWithWaits({
      assemble: (insertedStatements) => this.#runPasses(request, instructionSet, insertedStatements),
      decodeFunctions: ({ object }, { dataRanges }) => {
        const code = object.sections[0]!;
        const references = resolveReferences(code, this.#moduleSymbols, request.symbols, new DiagnosticList());
        const machineFunction = decodeFunction(code, references, dataRanges, instructionSet);
        return [{ machineFunction, kind: request.isKernel ? "kernel" : "function" }];
      },
    });
  }

  async assembleFunction(request: AssemblyRequest, instructionSet: InstructionSet): Promise<AssembledFunction> {
    const { source, symbols: abiSymbols } = request;
    const location = { source, offset: 0 };
    const result =
      (request.insertWaits ?? this.#context.options?.insertWaits)
        ? await this.#runPassesWithWaits(request, instructionSet)
        : this.#runPasses(request, instructionSet);
    this.#totalExpansionCost = result.state.input.budget.totalCost;
    const { reporter, dataRanges, nameEncoder } = result.state;
    const code = result.object?.sections[0] ?? createEmptySection();
    if (code.size > LIMITS.functionBytes) {
      fail(`a function's code is limited to ${LIMITS.functionBytes} bytes; list large tables under "data"`, location);
    }
    const diagnostics = new DiagnosticList();
    for (const message of reporter.printedLines) diagnostics.add({ severity: "note", message });
    const references = resolveReferences(code, this.#moduleSymbols, abiSymbols, diagnostics);
    const machineFunction = decodeFunction(code, references, dataRanges, instructionSet);
    const findConvention = (name: string): string | undefined => this.#moduleSymbols.get(name)?.callingConvention;
    const functionReferences = references.filter(({ symbol }) => findConvention(symbol));
    const calls = collectCalls(machineFunction, functionReferences);
    for (const call of calls) {
      if (call.callee === undefined || findConvention(call.callee) !== "kernel") continue;
      diagnostics.error(`${quoteName(call.callee)} is a kernel, which cannot be called`, call.location);
    }
    if (!diagnostics.hasErrors && !result.diagnostics.some(({ severity }) => severity === "error")) {
      const layoutError = findLayoutError(code, dataRanges);
      if (layoutError) diagnostics.error(layoutError, location);
      const { words } = machineFunction.range;
      const formatInstruction = (offset: number): string =>
        instructionSet.decoder.decode(words, offset / WORD_SIZE, words.length)!.text;
      const warnings = [
        ...checkOverwrittenInputs(machineFunction, nameEncoder.references, formatInstruction),
        ...checkPackedAliases(source, abiSymbols, machineFunction),
      ];
      for (const warning of warnings) diagnostics.add(warning);
    }
    return {
      code: {
        bytes: code.bytes,
        relocations: references,
        alignment: code.alignment,
        locate: code.locate,
        annotations: code.annotations,
      },
      registers: machineFunction.registerUsage,
      lowerBoundReasons: findUncountedRegisters(machineFunction),
      calls,
      diagnostics: [...result.diagnostics, ...diagnostics.items],
    };
  }
}

/** Creates the assembler for the functions of `module` whose code is assembly text. */
export function createFunctionAssembler(module: Module, context: AssemblyContext): FunctionAssembler {
  const assembler = new ModuleAssembler(module, context);
  const instructionSets = new Map<string, Promise<InstructionSet>>();
  return async (request) => {
    const { processor } = request.context.target;
    const name =
      processor.instructionSet ?? fail(formatUnknownInstructions(processor), { source: request.source, offset: 0 });
    const { wavefrontSize } = request.mode;
    const instructionSet = await instructionSets.getOrInsertComputed(`${name} ${wavefrontSize}`, () =>
      loadInstructionSet(name, { wavefrontSize, true16: true, acceptsSharedDualSources: true }),
    );
    return await assembler.assembleFunction(request, instructionSet);
  };
}
