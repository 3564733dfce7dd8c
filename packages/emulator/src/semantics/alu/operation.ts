import type { Processor } from "@hsaco/core";
import { getBitWidth, type Modifiers, type ValueType } from "@hsaco/instructions";
import type { Expression } from "./expression.ts";

/** One element of a source in one lane, after its modifiers. */
export interface Value {
  readonly type: ValueType;
  /** Two words for a 64-bit type. A type of less than 32 bits is in the low bits, and the others are not cleared. */
  readonly words: readonly Expression[];
  /** The float that `words` represent, if there is a cheaper way to get it than from `words`. */
  readonly number?: Expression;
}

export interface OperationContext {
  readonly processor: Processor;
  /** The value of the MODE register. */
  readonly mode: number;
  readonly modifiers: Modifiers;
  readonly resultType: ValueType;
  /** The number of elements of the result. */
  readonly resultCount: number;
  /** The words of the destination before the instruction. */
  readonly previousWords: readonly Expression[];
}

export interface Outcome {
  /** The elements of the result, each as in `Value.words`. */
  readonly words: readonly Expression[];
  /** The carry, the result of a comparison or SCC. Default: whether the result is nonzero. */
  readonly flag?: Expression;
  /** The new words of EXEC, if a scalar instruction writes it implicitly. */
  readonly exec?: readonly Expression[];
}

/**
 * The semantics of an operation, for all types, units and encodings. `sources` has the elements of each explicit
 * source, then those of the destination if it is an accumulator, then the carry or condition bit.
 */
export type Operation = (sources: readonly Value[], context: OperationContext) => Outcome;

/** Each key lists the stems of mnemonics, such as `add_co`, or whole mnemonics, separated by spaces. */
export type OperationTable = Readonly<Record<string, Operation>>;

/** The size of one element in bits. A carry or condition bit, and any untyped content, takes a word. */
export const getElementWidth = (type: ValueType): number => getBitWidth(type) ?? 32;

/** Applies `operation` as a step of another operation. The result has the type of `context.resultType`. */
export function applyOperation(operation: Operation, sources: readonly Value[], context: OperationContext): Value {
  return { type: context.resultType, words: operation(sources, context).words };
}

/** Defines `outer(inner(a, b), c)`. */
export function compose(outer: Operation, inner: Operation): Operation {
  return (sources, context) => outer([applyOperation(inner, sources.slice(0, 2), context), sources[2]!], context);
}
