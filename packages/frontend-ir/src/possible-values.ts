import type { FunctionGraph } from "./function-graph.ts";
import type { Instruction } from "./instructions.ts";
import { foldInteger } from "./integer-folding.ts";
import type { Program } from "./program.ts";
import { findUnderlyingObjects } from "./underlying-objects.ts";
import { stripBitcasts, type Operand, type Value } from "./values.ts";

/** The result of constant propagation for one value. */
export interface PossibleValues<Constant> {
  /** Every constant that the value can be, or `undefined` if that set is unknown. */
  readonly values: Constant[] | undefined;
  /** True if LLVM may find a smaller set, since it also propagates through memory and null checks. */
  readonly isUncertain: boolean;
}

/** A value, with the function that defines it if it is local. */
interface ScopedValue {
  readonly graph: FunctionGraph;
  readonly value: Value;
}

/** LLVM treats a value with more possible constants as unknown. */
const MAX_CONSTANT_COUNT = 6;
/** The number of values that one query may visit, which bounds both its time and its recursion depth. */
const MAX_STEP_COUNT = 1000;
const MAX_FOLDED_BITS = 128;

const getConstantKey = (value: Value): unknown =>
  "name" in value ? value.name : "value" in value ? value.value : value;

function isNullCheck(graph: FunctionGraph, condition: Value | undefined): boolean {
  const definition = condition?.kind === "local" ? graph.definitions.get(condition.name) : undefined;
  return definition?.opcode === "icmp" && definition.operands.some(({ value }) => value.kind === "zero");
}

/** One query of interprocedural constant propagation, which searches backward from a value to its definitions. */
class ConstantQuery {
  isUncertain = false;
  readonly #program: Program;
  #stepCount = 0;

  constructor(program: Program) {
    this.#program = program;
  }

  /** Like LLVM, this folds arithmetic only in `start` itself, and only if `foldsStart` is true. */
  findConstants(start: ScopedValue, foldsStart: boolean): Value[] | undefined {
    const constants = new Map<unknown, Value>();
    const visitedKeys = new Set<string>();
    const worklist = [start];
    for (const item of worklist) {
      if (!this.#takeStep()) return undefined;
      const { graph } = item;
      const value = stripBitcasts(item.value);
      if (value.kind !== "local") {
        constants.set(getConstantKey(value), value);
        continue;
      }
      const origin = graph.definitions.get(value.name) ?? graph.fn.parameters.find(({ name }) => name === value.name);
      if (!origin) return undefined;
      // Functions with the same signature share their parameter objects, so `origin` cannot be the key.
      const key = `${graph.fn.location.offset} ${value.name}`;
      if (visitedKeys.has(key)) continue;
      visitedKeys.add(key);
      const sources =
        "opcode" in origin
          ? this.#findSources(graph, origin, foldsStart && item === start)
          : this.#findArguments(graph, graph.fn.parameters.indexOf(origin));
      if (!sources || sources.length > MAX_STEP_COUNT) return undefined;
      worklist.push(...sources);
    }
    return constants.size > MAX_CONSTANT_COUNT ? undefined : [...constants.values()];
  }

  findIntegers(graph: FunctionGraph, { type, value }: Operand, foldsStart: boolean): bigint[] | undefined {
    if (type.kind !== "integer" || type.bits > MAX_FOLDED_BITS) return undefined;
    const constants = this.findConstants({ graph, value }, foldsStart)?.filter(({ kind }) => kind !== "undefined");
    if (!constants?.every((constant) => constant.kind === "integer")) return undefined;
    return constants.length > 0 ? constants.map((constant) => BigInt.asIntN(type.bits, constant.value)) : undefined;
  }

  #takeStep(): boolean {
    const isAllowed = ++this.#stepCount <= MAX_STEP_COUNT && this.#program.consumeStep();
    if (!isAllowed) this.isUncertain = true;
    return isAllowed;
  }

  /** Finds the argument of every call for the parameter at `index`. */
  #findArguments({ fn }: FunctionGraph, index: number): ScopedValue[] | undefined {
    const callSites = this.#program.isAnalyzable(fn) ? this.#program.findAllCallSites(fn) : undefined;
    if (!callSites) return undefined;
    const sources: ScopedValue[] = [];
    for (const { caller, offset } of callSites) {
      if (sources.length >= MAX_STEP_COUNT || !this.#program.consumeStep()) {
        this.isUncertain = true;
        return undefined;
      }
      const graph = this.#program.getGraph(caller);
      const argument = graph.instructionsByOffset.get(offset)?.call?.args[index];
      if (!argument || (argument.value.kind === "local" && caller.attributes.has("optnone"))) return undefined;
      sources.push({ graph, value: argument.value });
    }
    return sources;
  }

  /** Finds the callee's return values. A returned parameter is replaced by the argument of `instruction`. */
  #findReturnValues(graph: FunctionGraph, instruction: Instruction): ScopedValue[] | undefined {
    const callee = this.#program.findCallee(instruction);
    if (!callee || !this.#program.isAnalyzable(callee) || !this.#program.rules.propagatesReturnValues) return undefined;
    const calleeGraph = this.#program.getGraph(callee);
    return calleeGraph.returnValues.map((value) => {
      const index = callee.parameters.findIndex(({ name }) => value.kind === "local" && name === value.name);
      const argument = instruction.call!.args[index];
      return argument ? { graph, value: argument.value } : { graph: calleeGraph, value };
    });
  }

  /** Finds the values that `instruction` can yield. `foldsArithmetic` allows evaluating integer operations. */
  #findSources(graph: FunctionGraph, instruction: Instruction, foldsArithmetic: boolean): ScopedValue[] | undefined {
    const { opcode, operands } = instruction;
    const addScope = (selected: readonly Operand[]): ScopedValue[] => selected.map(({ value }) => ({ graph, value }));
    if (instruction.call) return this.#findReturnValues(graph, instruction);
    if (opcode === "phi" || opcode === "bitcast") return addScope(operands);
    if (opcode === "load") {
      if (findUnderlyingObjects(this.#program, graph, operands[0]) !== "external") this.isUncertain = true;
      return undefined;
    }
    if (opcode !== "select") {
      const results = foldsArithmetic ? this.#foldInstruction(graph, instruction) : undefined;
      return results?.map((value) => ({ graph, value: { kind: "integer", value } }));
    }
    if (isNullCheck(graph, operands[0]?.value)) this.isUncertain = true;
    const conditions = new Set(operands[0] && this.findIntegers(graph, operands[0], true));
    if (conditions.size !== 1) return addScope(operands.slice(1));
    return addScope(conditions.has(0n) ? operands.slice(2) : operands.slice(1, 2));
  }

  #foldInstruction(
    graph: FunctionGraph,
    { opcode, flags, operands: [left, right], type }: Instruction,
  ): bigint[] | undefined {
    if (left?.type.kind !== "integer") return undefined;
    const leftValues = this.findIntegers(graph, left, false);
    const rightValues = leftValues && (right ? this.findIntegers(graph, right, false) : [0n]);
    if (!leftValues || !rightValues) return undefined;
    const { bits } = left.type;
    const operation = opcode === "icmp" ? (flags.at(-1) ?? "") : opcode;
    const resultBits = opcode === "icmp" ? 1 : type?.kind === "integer" ? Math.min(type.bits, MAX_FOLDED_BITS) : bits;
    const results = leftValues.flatMap((leftValue) =>
      rightValues.map((rightValue) => foldInteger(operation, leftValue, rightValue, bits)),
    );
    return results.every((result) => result !== undefined)
      ? results.map((result) => BigInt.asIntN(resultBits, result))
      : undefined;
  }
}

/** Finds the constants that `value` can be, through selects, phis, arguments and return values. */
export function findPossibleConstants(program: Program, graph: FunctionGraph, value: Value): PossibleValues<Value> {
  const query = new ConstantQuery(program);
  return { values: query.findConstants({ graph, value }, false), isUncertain: query.isUncertain };
}

/** Finds the signed integers that `operand` can be, as `findPossibleConstants` does, and folds its own operation. */
export function findPossibleIntegers(program: Program, graph: FunctionGraph, operand: Operand): PossibleValues<bigint> {
  const query = new ConstantQuery(program);
  return { values: query.findIntegers(graph, operand, true), isUncertain: query.isUncertain };
}
