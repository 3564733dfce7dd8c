import {
  getIntrinsicInfo,
  isIntrinsic,
  type BodyConstruct,
  type Call,
  type FunctionBody,
  type HiddenRead,
  type Location,
  type TextLocation,
} from "@hsaco/core";
import { countAssemblyAgprs, countRegisterAccessAgprs } from "./agprs.ts";
import { classifyCast, findVariableConstructs } from "./body-constructs.ts";
import type { GlobalUse } from "./body-outline.ts";
import { hasMismatchedCaller, isTailCall, listLeadingCallers } from "./call-sites.ts";
import { consumeLabel } from "./function-graph.ts";
import { findHiddenReads } from "./hidden-reads.ts";
import type { Instruction } from "./instructions.ts";
import { findPossibleConstants } from "./possible-values.ts";
import type { Program } from "./program.ts";
import { findStackObjects, type StackObject } from "./stack-objects.ts";
import type { IrFunction } from "./syntax.ts";
import { isVoid } from "./types.ts";
import { stripBitcasts, type Value } from "./values.ts";

type LocatedCall = Call & { readonly location: TextLocation };

/** The function attributes that put data before a function's code, even if its body is empty. */
const CODE_DATA_ATTRIBUTES = ["prefix", "prologue"];
/** The greatest distance from the start of a call instruction to its `call` keyword. */
const MAX_TAIL_MARKER_LENGTH = "notail ".length;

/** Most bodies have no construct or no intrinsic. They share this map, which is never mutated. */
const NO_LOCATIONS: ReadonlyMap<never, Location> = new Map<never, Location>();

/** Returns `locations`, or a new map in place of `NO_LOCATIONS`, with the first `location` of `key` recorded. */
function addFirstLocation<Key>(
  locations: ReadonlyMap<Key, Location>,
  key: Key,
  location: Location,
): ReadonlyMap<Key, Location> {
  const result = locations === NO_LOCATIONS ? new Map<Key, Location>() : (locations as Map<Key, Location>);
  result.getOrInsert(key, location);
  return result;
}

/** Creates the summaries of a module's function bodies, and holds the analyses that they share. */
export class BodySummarizer {
  readonly program: Program;
  readonly constructsByVariable: ReadonlyMap<string, ReadonlySet<BodyConstruct>>;

  constructor(program: Program) {
    this.program = program;
    this.constructsByVariable = findVariableConstructs(program);
  }

  summarizeBody(fn: IrFunction): FunctionBody & { readonly calls: readonly Call[] } {
    return new BodySummary(this, fn);
  }
}

class BodySummary implements FunctionBody {
  readonly onlyReturns: boolean;
  constructs: FunctionBody["constructs"] = NO_LOCATIONS;
  intrinsics: FunctionBody["intrinsics"] = NO_LOCATIONS;
  hiddenReads: HiddenRead[] = [];
  readonly references: readonly string[];
  readonly calls: LocatedCall[] = [];
  agprs = 0;
  lds: number | undefined;
  readonly #summarizer: BodySummarizer;
  readonly #program: Program;
  readonly #fn: IrFunction;

  constructor(summarizer: BodySummarizer, fn: IrFunction) {
    this.#summarizer = summarizer;
    this.#program = summarizer.program;
    this.#fn = fn;
    this.lds = fn.qualifiers.convention === "kernel" ? undefined : 0;
    const { calls, castOffsets, references, firstAllocaOffset } = fn.outline!;
    if (firstAllocaOffset !== undefined) this.#addConstruct("stackObject", firstAllocaOffset);
    castOffsets.forEach((offset) => this.#addConstruct(classifyCast(this.#program, offset), offset));
    this.references = references.map(({ name, offset }) => {
      summarizer.constructsByVariable.get(name!)?.forEach((construct) => this.#addConstruct(construct, offset));
      return name!;
    });
    calls.forEach((call) => this.#addCall(call));
    this.onlyReturns =
      isVoid(fn.result) && this.#hasNoEffect() && !CODE_DATA_ATTRIBUTES.some((name) => fn.attributes.has(name));
  }

  findDeadCalls(): ReadonlySet<Call> {
    if (this.calls.length === 0) return new Set();
    const liveOffsets = new Set(
      this.#program
        .getGraph(this.#fn)
        .findLiveBlocks()
        .values()
        .flatMap(({ instructions }) => instructions.map(({ offset }) => offset)),
    );
    return new Set(this.calls.filter(({ location }) => !liveOffsets.has(location.offset)));
  }

  isTailCall({ location }: Call): boolean {
    return location !== undefined && "offset" in location && isTailCall(this.#program, this.#fn, location.offset);
  }

  hasMismatchedCaller(): boolean {
    return hasMismatchedCaller(this.#program, this.#fn);
  }

  listLeadingCallers(): readonly string[] {
    return listLeadingCallers(this.#program, this.#fn);
  }

  hasDynamicAlloca(): boolean {
    if (!this.constructs.has("stackObject")) return false;
    return [...this.#program.getGraph(this.#fn).findLiveBlocks()].some(({ instructions }, index) =>
      instructions.some(
        ({ opcode, operands: [count] }) => opcode === "alloca" && (index > 0 || count?.value.kind === "local"),
      ),
    );
  }

  removeUncertainReads(): FunctionBody {
    const copy = new BodySummary(this.#summarizer, this.#fn);
    copy.hiddenReads = this.hiddenReads.filter(({ isUncertain }) => !isUncertain);
    return copy;
  }

  removeOptimizableCode(): FunctionBody {
    const copy = new BodySummary(this.#summarizer, this.#fn);
    const graph = this.#program.getGraph(this.#fn);
    // Address-space inference can remove any cast, and scalar replacement any stack object that does not escape.
    const stackObjects = findStackObjects(this.#program, this.#fn);
    const isRetained = ({ useKind, instruction }: StackObject): boolean =>
      useKind === "pinned" && graph.users.has(instruction.result!);
    const retainedConstructs = ["ldsVariable", ...(stackObjects.some(isRetained) ? ["stackObject"] : [])];
    copy.constructs = new Map(
      this.constructs.entries().filter(([construct]) => retainedConstructs.includes(construct)),
    );
    const usedInstructions = graph.findUsedInstructions();
    const liveCallees = new Set(
      usedInstructions.values().flatMap(({ call }) => (call?.callee?.kind === "global" ? [call.callee.name] : [])),
    );
    copy.intrinsics = new Map(this.intrinsics.entries().filter(([name]) => liveCallees.has(name)));
    const usedOffsets = new Set(usedInstructions.values().map(({ offset }) => offset));
    copy.hiddenReads = this.hiddenReads.filter(
      ({ location }) => stackObjects.length === 0 && "offset" in location && usedOffsets.has(location.offset),
    );
    return copy;
  }

  #addConstruct(construct: BodyConstruct | undefined, offset: number): void {
    if (construct) this.constructs = addFirstLocation(this.constructs, construct, this.#program.getLocation(offset));
  }

  /** A call of an alias or of a variable counts as an indirect call. */
  #addCall(location: GlobalUse): void {
    const { name, offset } = location;
    if (name === undefined) return this.#addIndirectCallOrAssembly(location);
    if (isIntrinsic(name)) return this.#addIntrinsic(name, location);
    const target = this.#program.getGlobal(name, offset);
    this.calls.push({ callee: target.kind === "function" ? target.name : undefined, location });
  }

  #addIndirectCallOrAssembly(location: TextLocation): void {
    const instruction = this.#program.parseInstructionAtOffset(location.offset);
    const callee = instruction.call?.callee;
    if (callee) this.calls.push({ ...this.#resolveIndirectCall(callee, instruction), location });
    else this.agprs = Math.max(this.agprs, countAssemblyAgprs(this.#program, instruction));
  }

  /** Returns the names of the functions in `values`, or `undefined` if one of them is not a function. */
  #getFunctionNames(values: readonly Value[] | undefined): string[] | undefined {
    const program = this.#program;
    const isIgnored = ({ kind }: Value): boolean =>
      program.rules.ignoresUndefinedCallees && (kind === "zero" || kind === "undefined");
    const names = values
      ?.filter((value) => !isIgnored(value))
      .map((value) => (value.kind === "global" ? program.findFunction(value.name)?.name : undefined));
    return names?.every((name) => name !== undefined) ? names : undefined;
  }

  /** Finds the targets of an indirect call from its `!callees` metadata and by constant propagation. */
  #resolveIndirectCall(
    callee: Value,
    { calleeListOffset }: Instruction,
  ): Pick<Call, "possibleCallees" | "isUncertain"> {
    const program = this.#program;
    const isInferred = calleeListOffset === undefined ? callee.kind === "local" : program.rules.refinesCalleesMetadata;
    const { values, isUncertain } = isInferred
      ? findPossibleConstants(program, program.getGraph(this.#fn), callee)
      : {};
    const inferredNames = this.#getFunctionNames(values);
    if (calleeListOffset === undefined) return { possibleCallees: inferredNames, isUncertain };
    const listedNames = this.#getFunctionNames(
      program.metadata
        .getNode(calleeListOffset)
        .flatMap((item) => (typeof item === "object" ? [stripBitcasts(item.value)] : [])),
    );
    return { possibleCallees: listedNames?.filter((name) => inferredNames?.includes(name) ?? true), isUncertain };
  }

  #addIntrinsic(name: string, location: TextLocation): void {
    const { offset } = location;
    const program = this.#program;
    const { input, role } = getIntrinsicInfo(name);
    this.intrinsics = addFirstLocation(this.intrinsics, name, location);
    if (role === "register")
      this.agprs = Math.max(this.agprs, countRegisterAccessAgprs(program, program.parseInstructionAtOffset(offset)));
    if (input === "implicitarg-ptr")
      for (const read of findHiddenReads(program, this.#fn, offset)) this.hiddenReads.push(read);
  }

  /** Returns true if the only path from the entry block reaches `ret` without generating any code. */
  #hasNoEffect(): boolean {
    const isMarker = (name: string): boolean => isIntrinsic(name) && getIntrinsicInfo(name).role === "marker";
    const { start, calls } = this.#fn.outline!;
    // The first instruction decides the result for almost every body, which then needs no parsing.
    const lexer = this.#program.createLexer(start);
    consumeLabel(lexer);
    if (lexer.accept("ret") && lexer.accept("void") && lexer.isAt("}")) return true;
    const [firstCall] = calls;
    const startsWithMarker =
      firstCall?.name !== undefined &&
      firstCall.offset <= lexer.start + MAX_TAIL_MARKER_LENGTH &&
      isMarker(firstCall.name);
    if (lexer.isKind("%") || lexer.isAt("store") || (["call", "tail"].includes(lexer.text) && !startsWithMarker))
      return false;

    const graph = this.#program.getGraph(this.#fn);
    const blocks = [...graph.findLiveBlocks()];
    const generatesNoCode = ({ opcode, call }: Instruction): boolean =>
      ["br", "switch", "ret"].includes(opcode) || (call?.callee?.kind === "global" && isMarker(call.callee.name));
    const isStraightLine = blocks.every(
      (block) => block.instructions.every(generatesNoCode) && graph.getSuccessors(block).length <= 1,
    );
    return isStraightLine && blocks.at(-1)!.instructions.at(-1)!.opcode === "ret";
  }
}
