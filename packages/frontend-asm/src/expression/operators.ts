import { getCharCode, isOperator } from "@hsaco/instructions/lexical";

/** A signed 64-bit integer. It is a `number` if it is a safe integer, and a `bigint` otherwise. */
export type Integer = number | bigint;

/** Wraps `value` to 64 bits. */
export function toInteger(value: bigint): Integer {
  const wrappedValue = BigInt.asIntN(64, value);
  const numberValue = Number(wrappedValue);
  return Number.isSafeInteger(numberValue) ? numberValue : wrappedValue;
}

export interface Operator {
  readonly name: string;
  /** Returns `undefined` for a division by zero. */
  compute(operands: readonly bigint[]): bigint | undefined;
}

export interface BinaryOperator extends Operator {
  /** An operator with a higher precedence binds more tightly. */
  readonly precedence: number;
  /** The fast path for `number` operands. Its result is valid only if it is a safe integer. */
  computeNumber(left: number, right: number): number;
}

const SHIFT_COUNT_MASK = 63n;
const areInt32 = (left: number, right: number): boolean => (left | 0) === left && (right | 0) === right;

function defineOperator(
  name: string,
  precedence: number,
  computeNumber: BinaryOperator["computeNumber"],
  computeBigInt: (left: bigint, right: bigint) => bigint | undefined,
): BinaryOperator {
  return { name, precedence, computeNumber, compute: (operands) => computeBigInt(operands[0]!, operands[1]!) };
}

/** Defines an operator whose result is `trueValue` or 0. */
function definePredicate(
  name: string,
  precedence: number,
  trueValue: number,
  predicate: (left: Integer, right: Integer) => boolean,
): BinaryOperator {
  return defineOperator(
    name,
    precedence,
    (left, right) => (predicate(left, right) ? trueValue : 0),
    (left, right) => BigInt(predicate(left, right) ? trueValue : 0),
  );
}

// oxfmt-ignore
export const ADD = defineOperator("+", 4, (a, b) => a + b, (a, b) => a + b);
// oxfmt-ignore
export const SUBTRACT = defineOperator("-", 4, (a, b) => a - b, (a, b) => a - b);

/** The precedences are those of GNU as, not of C. A true comparison is -1, and `>>` is a logical shift. */
// oxfmt-ignore
const BINARY_OPERATORS: readonly BinaryOperator[] = [
  definePredicate("||", 1, 1, (a, b) => Boolean(a || b)),
  definePredicate("&&", 2, 1, (a, b) => Boolean(a && b)),
  definePredicate("==", 3, -1, (a, b) => a === b),
  definePredicate("!=", 3, -1, (a, b) => a !== b),
  definePredicate("<>", 3, -1, (a, b) => a !== b),
  definePredicate("<=", 3, -1, (a, b) => a <= b),
  definePredicate(">=", 3, -1, (a, b) => a >= b),
  definePredicate("<", 3, -1, (a, b) => a < b),
  definePredicate(">", 3, -1, (a, b) => a > b),
  ADD,
  SUBTRACT,
  defineOperator("|", 5, (a, b) => (areInt32(a, b) ? a | b : NaN), (a, b) => a | b),
  defineOperator("^", 5, (a, b) => (areInt32(a, b) ? a ^ b : NaN), (a, b) => a ^ b),
  defineOperator("&", 5, (a, b) => (areInt32(a, b) ? a & b : NaN), (a, b) => a & b),
  defineOperator("!", 5, (a, b) => (areInt32(a, b) ? a | ~b : NaN), (a, b) => a | ~b),
  defineOperator("*", 6, (a, b) => a * b, (a, b) => a * b),
  defineOperator("/", 6, (a, b) => (a - (a % b)) / b, (a, b) => (b === 0n ? undefined : a / b)),
  defineOperator("%", 6, (a, b) => a % b, (a, b) => (b === 0n ? undefined : a % b)),
  defineOperator("<<", 6, (a, b) => (b >= 0 && b < 31 ? a * (1 << b) : NaN), (a, b) => a << (b & SHIFT_COUNT_MASK)),
  defineOperator(">>", 6, (a, b) => (a >= 0 && b >= 0 && b < 31 ? Math.floor(a / (1 << b)) : NaN),
    (a, b) => BigInt.asUintN(64, a) >> (b & SHIFT_COUNT_MASK)),
];

/** The binary operators by their first character code, with the longest names first. */
const OPERATORS_BY_FIRST_CODE: ReadonlyMap<number, readonly BinaryOperator[]> = Map.groupBy(
  BINARY_OPERATORS.toSorted((a, b) => b.name.length - a.name.length),
  ({ name }) => name.charCodeAt(0),
);

/** Returns the binary operator that starts at `text[index]`, if any. */
export function findBinaryOperator(text: string, index: number): BinaryOperator | undefined {
  const code = getCharCode(text, index);
  if (!isOperator(code)) return undefined;
  for (const operator of OPERATORS_BY_FIRST_CODE.get(code)!) {
    if (operator.name.length === 1 || getCharCode(text, index + 1) === operator.name.charCodeAt(1)) return operator;
  }
  return undefined;
}

/** The unary operators by their character code. Each is applied as a binary operator whose left operand is 0. */
// oxfmt-ignore
export const UNARY_OPERATORS: ReadonlyMap<number, BinaryOperator> = new Map([
  defineOperator("+", 0, (_, b) => b, (_, b) => b),
  defineOperator("-", 0, (_, b) => -b, (_, b) => -b),
  defineOperator("~", 0, (_, b) => -b - 1, (_, b) => ~b),
  definePredicate("!", 0, 1, (_, b) => !b),
].map((operator) => [operator.name.charCodeAt(0), operator]));
