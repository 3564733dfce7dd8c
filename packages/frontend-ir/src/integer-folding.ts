type FoldFunction = (left: bigint, right: bigint, bits: number) => bigint | boolean | undefined;

const toUnsigned = (value: bigint, bits: number): bigint => BigInt.asUintN(bits, value);
const createUnsignedFold =
  (fold: FoldFunction): FoldFunction =>
  (left, right, bits) =>
    fold(toUnsigned(left, bits), toUnsigned(right, bits), bits);
const createShiftFold =
  (fold: FoldFunction): FoldFunction =>
  (left, right, bits) =>
    right < 0n || right >= bits ? undefined : fold(left, right, bits);

const foldDivision: FoldFunction = (left, right) => (right === 0n ? undefined : left / right);
const foldRemainder: FoldFunction = (left, right) => (right === 0n ? undefined : left % right);

const ORDERINGS: Readonly<Record<string, FoldFunction>> = {
  lt: (left, right) => left < right,
  le: (left, right) => left <= right,
  gt: (left, right) => left > right,
  ge: (left, right) => left >= right,
};

/** The fold of each opcode and of each `icmp` predicate. Operands are signed, and a cast uses only the left one. */
const FOLD_FUNCTIONS: ReadonlyMap<string, FoldFunction> = new Map([
  ...Object.entries<FoldFunction>({
    add: (left, right) => left + right,
    sub: (left, right) => left - right,
    mul: (left, right) => left * right,
    sdiv: foldDivision,
    udiv: createUnsignedFold(foldDivision),
    srem: foldRemainder,
    urem: createUnsignedFold(foldRemainder),
    and: (left, right) => left & right,
    or: (left, right) => left | right,
    xor: (left, right) => left ^ right,
    shl: createShiftFold((left, right) => left << right),
    ashr: createShiftFold((left, right) => left >> right),
    lshr: createShiftFold((left, right, bits) => toUnsigned(left, bits) >> right),
    eq: (left, right) => left === right,
    ne: (left, right) => left !== right,
    trunc: (left) => left,
    sext: (left) => left,
    zext: (left, _, bits) => toUnsigned(left, bits),
  }),
  ...Object.entries(ORDERINGS).flatMap(([name, fold]) => [
    [`s${name}`, fold] as const,
    [`u${name}`, createUnsignedFold(fold)] as const,
  ]),
]);

/**
 * Evaluates `operation` on operands of `bits` bits. Returns `undefined` if it is unknown or its result is undefined.
 */
export function foldInteger(operation: string, left: bigint, right: bigint, bits: number): bigint | undefined {
  const result = FOLD_FUNCTIONS.get(operation)?.(BigInt.asIntN(bits, left), BigInt.asIntN(bits, right), bits);
  return result === undefined ? undefined : BigInt(result);
}
