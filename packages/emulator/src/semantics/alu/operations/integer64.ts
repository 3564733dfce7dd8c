// Operations with a 64-bit integer source or result. Such a source is two arguments: see `decodeInteger`.

import { countSetBits, findLowestSetBit, funnelShiftRight, getBit } from "../bits.ts";
import { call, type LaneFunction } from "../expression.ts";
import { selectWords } from "../float-values.ts";
import { decodeInteger, defineInteger, defineInteger64, getIntegerRange, isSigned } from "../integer-values.ts";
import { applyOperation, type Operation, type OperationTable } from "../operation.ts";
import { computeQuadMask, getFieldWidth, reverseBits, selectBySignedness } from "./bitwise.ts";
import { isOutside, multiplyAddHigh } from "./integer.ts";

const getCarry = (lowA: number, lowB: number): number => +(lowA + lowB > 0xffffffff);

const add = defineInteger64(
  (lowA, _highA, lowB) => lowA + lowB,
  (lowA, highA, lowB, highB) => highA + highB + getCarry(lowA, lowB),
);

const shiftLeft = defineInteger64(
  (low, _high, count) => (count & 32 ? 0 : low << count),
  (low, high, count) => (count & 32 ? low << count : (high << count) | ((low >>> 1) >>> ~count)),
);

const multiplyAddLow = (a: number, b: number, lowC: number): number => Math.imul(a, b) + lowC;
const addWords = (a: number, b: number): number => a + b;
const isNegative = (value: number): boolean => value < 0;

/** The flag is bit 64 of the exact result. */
const multiplyAdd: Operation = (sources, { modifiers, resultType }) => {
  const [a, b, lowC, highC] = sources.flatMap(decodeInteger);
  const high = call(addWords, call(multiplyAddHigh, a!, b!, lowC!), highC!);
  const words = [call(multiplyAddLow, a!, b!, lowC!), high];
  const flag = call(isOutside, high, ...getIntegerRange("u32"));
  if (!modifiers["clamp"]) return { words, flag };
  const [min, max] = getIntegerRange(isSigned(resultType) ? "i32" : "u32");
  const bound = selectWords(call(isNegative, high), [0, min], [-1, max]);
  return { words: selectWords(call(isOutside, high, min, max), bound, words), flag };
};

/** Defines a rare operation on `bigint`. `compute` gets a 64-bit source, then a 32-bit one. */
function defineWithBigInt(compute: (value: bigint, operand: number) => bigint): Operation {
  const createWordFunction =
    (shift: bigint): LaneFunction =>
    (low, high, operand) =>
      Number(BigInt.asIntN(32, compute((BigInt(high) << 32n) + BigInt(low), operand) >> shift));
  return defineInteger64(createWordFunction(0n), createWordFunction(32n));
}

/** Returns one word of a mask of `width` bits from bit `offset` on. */
function computeMaskWord(width: number, offset: number, shift: bigint): number {
  return Number(BigInt.asIntN(32, (((1n << BigInt(width & 63)) - 1n) << BigInt(offset & 63)) >> shift));
}

function replicateBits(half: number): number {
  let result = 0;
  for (let index = 0; index < 16; index++) result |= (getBit(half, index) * 3) << (2 * index);
  return result;
}

const findLowestSetBit64 = (low: number, high: number): number =>
  (low | 0) !== 0 ? findLowestSetBit(low) : high === 0 ? -1 : 32 + findLowestSetBit(high);
const countLeadingZeros64 = (low: number, high: number): number =>
  high !== 0 ? Math.clz32(high) : low === 0 ? -1 : 32 + Math.clz32(low);

const keepLowThreeBits = defineInteger((count) => count & 7);

export const INTEGER64_OPERATIONS: OperationTable = {
  add_nc: add,
  sub_nc: defineInteger64(
    (lowA, _highA, lowB) => lowA - lowB,
    (lowA, highA, lowB, highB) => highA - highB - +(lowA < lowB),
  ),
  mul: defineInteger64(
    (lowA, _highA, lowB) => Math.imul(lowA, lowB),
    (lowA, highA, lowB, highB) => multiplyAddHigh(lowA, lowB, 0) + Math.imul(lowA, highB) + Math.imul(highA, lowB),
  ),
  "mad mad_co": multiplyAdd,
  "lshl lshlrev": shiftLeft,
  "lshr lshrrev": defineInteger64(
    (low, high, count) => (count & 32 ? high >>> count : funnelShiftRight(low, high, count)),
    (_low, high, count) => (count & 32 ? 0 : high >>> count),
  ),
  "ashr ashrrev": defineInteger64(
    (low, high, count) => (count & 32 ? high >> count : funnelShiftRight(low, high, count)),
    (_low, high, count) => high >> (count & 32 ? 31 : count),
  ),
  lshl_add: ([value, count, addend], context) => {
    const maskedCount = applyOperation(keepLowThreeBits, [count!], { ...context, resultType: "b32" });
    return add([applyOperation(shiftLeft, [value!, maskedCount], context), addend!], context);
  },
  bfe: selectBySignedness(
    defineWithBigInt((value, field) => BigInt.asUintN(getFieldWidth(field), value >> BigInt(field & 63))),
    defineWithBigInt((value, field) => BigInt.asIntN(getFieldWidth(field), value >> BigInt(field & 63))),
  ),
  bfm: defineInteger64(
    (width, offset) => computeMaskWord(width, offset, 0n),
    (width, offset) => computeMaskWord(width, offset, 32n),
  ),
  brev: defineInteger64((_low, high) => reverseBits(high), reverseBits),
  bitreplicate: defineInteger64(replicateBits, (word) => replicateBits(word >>> 16)),
  quadmask: defineInteger64(
    (low, high) => computeQuadMask(low) | (computeQuadMask(high) << 8),
    () => 0,
  ),
  bcnt0: defineInteger((low, high) => countSetBits(~low) + countSetBits(~high)),
  bcnt1: defineInteger((low, high) => countSetBits(low) + countSetBits(high)),
  ff0: defineInteger((low, high) => findLowestSetBit64(~low, ~high)),
  "ff1 ctz": defineInteger(findLowestSetBit64),
  "flbit clz cls": selectBySignedness(
    defineInteger(countLeadingZeros64),
    defineInteger((low, high) => countLeadingZeros64(low ^ (high >> 31), high ^ (high >> 31))),
  ),
};
