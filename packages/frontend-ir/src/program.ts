import { appendToList, fail, quoteName, type Rules, type TextLocation } from "@hsaco/core";
import type { BodyOutline } from "./body-outline.ts";
import type { DataLayout } from "./data-layout.ts";
import { FunctionGraph, parseNextInstruction } from "./function-graph.ts";
import type { Instruction } from "./instructions.ts";
import { Lexer } from "./lexer.ts";
import type { MetadataReader } from "./metadata.ts";
import type { IrFunction, IrModule, IrVariable } from "./syntax.ts";
import { listSubconstants, stripBitcasts } from "./values.ts";

export interface CallSite {
  readonly caller: IrFunction;
  readonly offset: number;
}

const EXACT_LINKAGES = new Set(["", "external", "internal", "private"]);
const BASE_STEP_COUNT = 200_000;
const CHARACTERS_PER_STEP = 16;

/** A parsed module, with the queries that span its functions. */
export class Program {
  readonly module: IrModule;
  readonly layout: DataLayout;
  readonly metadata: MetadataReader;
  readonly rules: Rules;
  /** For each global, the source offsets of its uses other than direct calls. */
  readonly #referenceOffsets = new Map<IrFunction | IrVariable, number[]>();
  readonly #graphs = new Map<IrFunction, FunctionGraph>();
  #remainingStepCount: number;
  #callSites: Map<string | undefined, CallSite[]> | undefined;

  constructor(module: IrModule, layout: DataLayout, metadata: MetadataReader, rules: Rules) {
    this.module = module;
    this.layout = layout;
    this.metadata = metadata;
    this.rules = rules;
    this.#remainingStepCount = BASE_STEP_COUNT + module.source.text.length / CHARACTERS_PER_STEP;
    for (const { outline } of module.functions.filter((fn) => fn.outline?.references.length)) {
      this.#resolveBitcastCallees(outline!);
      for (const { name, offset } of outline!.references)
        appendToList(this.#referenceOffsets, this.getGlobal(name!, offset), offset);
    }
    for (const { initializer, location } of module.variables) {
      for (const constant of initializer ? listSubconstants(initializer) : []) {
        if (constant.kind === "global")
          appendToList(this.#referenceOffsets, this.getGlobal(constant.name, location.offset), location.offset);
      }
    }
  }

  /** With typed pointers a direct call may go through a bitcast, which the outline records as an indirect call. */
  #resolveBitcastCallees(outline: BodyOutline): void {
    const { calls, references } = outline;
    const calleeReferenceIndexes = new Set<number>();
    let referenceIndex = 0;
    for (const call of calls) {
      const { name, offset } = call;
      const callee = name === undefined && this.parseInstructionAtOffset(offset).call?.callee;
      const target = callee && stripBitcasts(callee);
      if (!target || target.kind !== "global") continue;
      call.name = target.name;
      while (references[referenceIndex] && references[referenceIndex]!.offset < offset) referenceIndex++;
      calleeReferenceIndexes.add(referenceIndex);
    }
    if (calleeReferenceIndexes.size > 0)
      outline.references = references.filter((_, index) => !calleeReferenceIndexes.has(index));
  }

  /**
   * Consumes one step of the budget that keeps all analyses of the module linear in time. Returns false if it is
   * exhausted.
   */
  consumeStep(): boolean {
    return this.#remainingStepCount-- > 0;
  }

  getLocation(offset: number): TextLocation {
    return { source: this.module.source, offset };
  }

  createLexer(offset: number): Lexer {
    return new Lexer(this.module.source, offset);
  }

  parseInstructionAtOffset(offset: number): Instruction {
    return parseNextInstruction(this.createLexer(offset));
  }

  getGlobal(name: string, offset: number): IrFunction | IrVariable {
    return (
      this.module.globals.get(name) ??
      fail(`${quoteName(`@${name}`)} is neither defined nor declared`, this.getLocation(offset))
    );
  }

  findFunction(name: string): IrFunction | undefined {
    const global = this.module.globals.get(name);
    return global?.kind === "function" ? global : undefined;
  }

  /** Returns the callee of a direct call, and `undefined` for any other instruction. */
  findCallee({ call }: Instruction): IrFunction | undefined {
    const callee = call?.callee && stripBitcasts(call.callee);
    return callee?.kind === "global" ? this.findFunction(callee.name) : undefined;
  }

  /** Parses the body of `fn` on first use. Analyses compare its instructions by identity. */
  getGraph(fn: IrFunction): FunctionGraph {
    return this.#graphs.getOrInsertComputed(fn, () => new FunctionGraph(fn, this.module.source));
  }

  /**
   * Returns true if LLVM analyzes the body of `fn`: it is not `optnone` or `naked`, and the linker cannot replace it.
   */
  isAnalyzable({ outline, attributes, qualifiers }: IrFunction): boolean {
    if (!outline || attributes.has("optnone") || attributes.has("naked")) return false;
    return (
      this.rules.analyzesInterposableFunctions ||
      (EXACT_LINKAGES.has(qualifiers.linkage) && !attributes.has("nobuiltin"))
    );
  }

  isAddressTaken(fn: IrFunction): boolean {
    return this.#referenceOffsets.has(fn);
  }

  getReferenceOffsets(fn: IrFunction): readonly number[] {
    return this.#referenceOffsets.get(fn) ?? [];
  }

  /** Returns every call of `fn`, or `undefined` if it may have other callers. */
  findAllCallSites(fn: IrFunction): readonly CallSite[] | undefined {
    if (!["internal", "private"].includes(fn.qualifiers.linkage) || this.isAddressTaken(fn)) return undefined;
    return this.getCallSites(fn);
  }

  /** Returns the direct calls of `fn` in source order. */
  getCallSites(fn: IrFunction): readonly CallSite[] {
    if (!this.#callSites) {
      this.#callSites = new Map();
      for (const caller of this.module.functions) {
        for (const { name, offset } of caller.outline?.calls ?? [])
          appendToList(this.#callSites, name, { caller, offset });
      }
    }
    return this.#callSites.get(fn.name) ?? [];
  }
}
