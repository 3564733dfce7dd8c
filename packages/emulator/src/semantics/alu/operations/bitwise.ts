// Moves and logical operations of any width, and shifts and bit counts of up to 32 bits.

import { Register } from "@hsaco/instructions";
import {
  and,
  countSetBits,
  extractBits,
  findLowestSetBit,
  funnelShiftRight,
  getBit,
  or,
  shiftLeft,
  shiftRight,
  shiftRightSigned,
  signExtend,
  xor,
} from "../bits.ts";
import { call, createParameter, LANE_INDEX, type LaneFunction, loadScalar } from "../expression.ts";
import { decodeInteger, defineBitwise, defineInteger, isSigned } from "../integer-values.ts";
import { getElementWidth, type Operation, type OperationTable } from "../operation.ts";

/** These also exist as `s_*_saveexec` and `s_*_wrexec`, whose second source is EXEC. */
const LOGICAL_OPERATIONS: OperationTable = {
  and: defineBitwise(and),
  or: defineBitwise(or),
  xor: defineBitwise(xor),
  nand: defineBitwise((a, b) => ~(a & b)),
  nor: defineBitwise((a, b) => ~(a | b)),
  xnor: defineBitwise((a, b) => ~(a ^ b)),
  "andn1 and_not0": defineBitwise((a, b) => ~a & b),
  "andn2 and_not1": defineBitwise((a, b) => a & ~b),
  "orn1 or_not0": defineBitwise((a, b) => ~a | b),
  "orn2 or_not1": defineBitwise((a, b) => a | ~b),
};

/** Combines the source with EXEC into EXEC. The destination gets the previous or the new mask. */
function defineExecUpdate(operation: Operation, result: "previous" | "new"): Operation {
  return ([source], context) => {
    const previous = source!.words.map((_, index) => loadScalar(Register.execLo + index));
    const exec = operation([source!, { type: source!.type, words: previous }], context).words;
    return { words: result === "previous" ? previous : exec, exec };
  };
}

const selectByMask = (mask: number, ifSet: number, ifClear: number): number => ifClear ^ ((ifSet ^ ifClear) & mask);
const selectFirstIfSet = defineBitwise((a, b, condition) => selectByMask(~condition + 1, a, b));

/** Bit `4 * a + 2 * b + c` of `truthTable` is the result for the bits `a`, `b` and `c`. */
function applyTruthTable(a: number, b: number, c: number, truthTable: number): number {
  let result = 0;
  for (let row = 0; row < 8; row++)
    if (getBit(truthTable, row)) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}

/** Selectors 0 to 7 are the bytes of `high:low`, 8 to 11 the signs of its halves, 12 is zero and the rest are ones. */
function selectByte(high: number, low: number, selector: number): number {
  if (selector < 8) return extractBits(selector < 4 ? low : high, 8 * selector, 8);
  if (selector < 12) return getBit(selector < 10 ? low : high, 16 * selector + 15) * 0xff;
  return selector === 12 ? 0 : 0xff;
}

function permuteBytes(high: number, low: number, selectors: number): number {
  let result = 0;
  for (let shift = 0; shift < 32; shift += 8) result |= selectByte(high, low, (selectors >>> shift) & 0xff) << shift;
  return result;
}

export function reverseBits(word: number): number {
  let result = 0;
  for (let index = 0; index < 32; index++) result |= getBit(word, index) << (31 - index);
  return result;
}

/** Sets the lowest bit of each group of four bits that has a set bit, and clears the others. */
const findActiveQuads = (word: number): number => (word | (word >>> 1) | (word >>> 2) | (word >>> 3)) & 0x11111111;

export function computeQuadMask(word: number): number {
  let result = 0;
  for (let quad = 0; quad < 8; quad++) result |= getBit(findActiveQuads(word), 4 * quad) << quad;
  return result;
}

/** The count is taken modulo the width of the result. */
function defineShift(shift: LaneFunction): Operation {
  return ([value, count], { resultType }) => ({
    words: [call(shift, ...decodeInteger(value!), call(and, count!.words[0]!, getElementWidth(resultType) - 1))],
  });
}

/** Selects between two definitions by the type of the first source. */
export function selectBySignedness(unsigned: Operation, signed: Operation): Operation {
  return (sources, context) => (isSigned(sources[0]!.type) ? signed : unsigned)(sources, context);
}

const extractUnsigned = (word: number, offset: number, width: number): number =>
  width === 0 ? 0 : extractBits(word, offset, width);
const extractSigned = (word: number, offset: number, width: number): number =>
  width === 0 ? 0 : signExtend(word >> offset, width);

/** A scalar bit field has its offset in the low bits of `field`, and its width in bits 16 to 22. */
export const getFieldWidth = (field: number): number => extractBits(field, 16, 7);

const countLeadingZeros = (word: number): number => (word === 0 ? -1 : Math.clz32(word));

/** `firstLane` is the lane of bit 0 of `mask`. */
function countLowerLanes(mask: number, addend: number, lane: number, firstLane: number): number {
  const bitCount = lane - firstLane;
  return addend + (bitCount <= 0 ? 0 : countSetBits(bitCount >= 32 ? mask : mask & ~(-1 << bitCount)));
}

function defineLaneCount(firstLane: number): Operation {
  return ([mask, addend]) => ({
    words: [call(countLowerLanes, mask!.words[0]!, addend!.words[0]!, LANE_INDEX, firstLane)],
  });
}

/** `firstBit` is the index of bit 0 of `word` in a value of `width` bits. */
function replaceBit(word: number, index: number, bit: number, firstBit: number, width: number): number {
  return (index & (width - 1) & 32) === firstBit ? (word & ~(1 << index)) | (bit << index) : word;
}

function defineBitSet(bit: number): Operation {
  return ([index], { previousWords }) => ({
    words: previousWords.map((word, wordIndex) =>
      call(replaceBit, word, index!.words[0]!, bit, 32 * wordIndex, 32 * previousWords.length),
    ),
  });
}

/** One step of the linear feedback shift register of `v_prng_b32`. */
export const advanceRandomState = (state: number): number => (state << 1) ^ (state < 0 ? 197 : 0);

const move: Operation = ([source]) => ({ words: source!.words });

/** These apply to 64-bit operands too. */
export const BITWISE_OPERATIONS: OperationTable = {
  ...Object.fromEntries(
    Object.entries(LOGICAL_OPERATIONS).flatMap(([stems, operation]) => [
      [stems, operation],
      [stems.replaceAll(/\w+/g, "$&_saveexec"), defineExecUpdate(operation, "previous")],
      [stems.replaceAll(/\w+/g, "$&_wrexec"), defineExecUpdate(operation, "new")],
    ]),
  ),
  "mov movk accvgpr_mov accvgpr_read accvgpr_write movrels movreld movrelsd movrelsd_2": move,
  v_pk_mov_b32: ([low, _unused, high]) => ({ words: [...low!.words, ...high!.words] }),
  "cmov cmovk": ([source, condition], context) =>
    selectFirstIfSet([source!, { type: context.resultType, words: context.previousWords }, condition!], context),
  cselect: selectFirstIfSet,
  cndmask: ([ifClear, ifSet, condition], context) => selectFirstIfSet([ifSet!, ifClear!, condition!], context),
  not: defineBitwise((a) => ~a),
  or3: defineBitwise((a, b, c) => a | b | c),
  xor3: defineBitwise((a, b, c) => a ^ b ^ c),
  and_or: defineBitwise((a, b, c) => (a & b) | c),
  bfi: defineBitwise(selectByMask),
  bitop3: ([a, b, c], { modifiers }) => ({
    words: [call(applyTruthTable, a!.words[0]!, b!.words[0]!, c!.words[0]!, createParameter(modifiers["bitop3"]!))],
  }),
  wqm: defineBitwise((a) => Math.imul(findActiveQuads(a), 0xf)),
  bitset0: defineBitSet(0),
  bitset1: defineBitSet(1),
};

export const BIT_FIELD_OPERATIONS: OperationTable = {
  "lshl lshlrev": defineShift(shiftLeft),
  "lshr lshrrev": defineShift(shiftRight),
  "ashr ashrrev": defineShift(shiftRightSigned),
  lshl_or: defineBitwise((a, count, c) => (a << count) | c),
  alignbit: defineBitwise((high, low, count) => funnelShiftRight(low, high, count)),
  alignbyte: defineBitwise((high, low, count) => funnelShiftRight(low, high, count << 3)),
  perm: defineBitwise(permuteBytes),
  bfm: defineBitwise((width, offset) => ~(-1 << width) << offset),
  bfe: selectBySignedness(
    defineBitwise((a, offset, width) => extractUnsigned(a, offset, width & 31)),
    defineBitwise((a, offset, width) => extractSigned(a, offset, width & 31)),
  ),
  s_bfe: selectBySignedness(
    defineBitwise((a, field) => extractUnsigned(a, field, Math.min(getFieldWidth(field), 32))),
    defineBitwise((a, field) => extractSigned(a, field, Math.min(getFieldWidth(field), 32))),
  ),
  "brev bfrev": defineBitwise(reverseBits),
  bcnt: defineInteger((a, addend) => (countSetBits(a) + addend) >>> 0),
  bcnt0: defineBitwise((a) => countSetBits(~a)),
  bcnt1: defineBitwise(countSetBits),
  mbcnt_lo: defineLaneCount(0),
  mbcnt_hi: defineLaneCount(32),
  ff0: defineBitwise((a) => findLowestSetBit(~a)),
  "ff1 ffbl ctz": defineBitwise(findLowestSetBit),
  "flbit ffbh clz cls": selectBySignedness(
    defineBitwise(countLeadingZeros),
    defineBitwise((a) => countLeadingZeros(a ^ (a >> 31))),
  ),
  quadmask: defineBitwise(computeQuadMask),
  pack_ll: defineBitwise((a, b) => (a & 0xffff) | (b << 16)),
  pack_lh: defineBitwise((a, b) => (a & 0xffff) | (b & ~0xffff)),
  pack_hl: defineBitwise((a, b) => (a >>> 16) | (b << 16)),
  pack_hh: defineBitwise((a, b) => (a >>> 16) | (b & ~0xffff)),
  prng: defineBitwise(advanceRandomState),
};
