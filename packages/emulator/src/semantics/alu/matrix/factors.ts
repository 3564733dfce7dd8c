// Reads the factors A and B of a matrix instruction as dense matrices, indexed by block, line and k.

import { FLOAT16, getMinNormalExponent } from "@hsaco/core";
import type { DecodedInstruction, Operand, ValueType } from "@hsaco/instructions";
import { type ExecutionTarget, UnsupportedError } from "../../step.ts";
import { extractBits } from "../bits.ts";
import { getAluFamily } from "../families.ts";
import { decodeF32 } from "../float-formats.ts";
import { flushBelow, getFloatFormat } from "../float-values.ts";
import { isSigned } from "../integer-values.ts";
import { getElementWidth } from "../operation.ts";
import { decodeScale } from "../small-floats.ts";
import { hasModifierBit } from "../sources.ts";
import {
  compileMatrixRead,
  computeBitAddresses,
  type ElementDecoder,
  getElementDecoder,
  type MatrixReader,
} from "./elements.ts";
import { type ElementLocation, LANE_GROUP_PATTERNS, type MatrixLayout, type MatrixShape } from "./layouts.ts";

export interface MatrixInstruction extends Pick<DecodedInstruction, "desc" | "modifiers"> {
  readonly destination: Operand;
  /** A and B, then the accumulator or the sparsity indices, then any scales of A and B. */
  readonly sources: readonly Operand[];
  readonly shape: MatrixShape;
  readonly layout: MatrixLayout;
  readonly target: ExecutionTarget;
}

/** 0 for A, and 1 for B. */
type FactorIndex = 0 | 1;

/** By the value of `cbsz` for A and `blgp` for B, in an `f8f6f4` instruction. */
const SELECTABLE_TYPES: readonly ValueType[] = ["fp8", "bf8", "fp6", "bf6", "fp4"];

/** The number of elements that share a scale. */
const SCALE_BLOCK_LENGTH = 32;

/** A sparse instruction accumulates in its destination. */
export const isSparse = ({ destination }: MatrixInstruction): boolean => destination.desc.isUse;

/** The factors without a type in the description are `f8f6f4`, with 32 elements in each lane, and `xf32`. */
function hasSelectableTypes({ sources, shape }: MatrixInstruction): boolean {
  return sources[0]!.desc.type === "untyped" && shape.size * shape.depth === 32 * shape.laneCount;
}

function getFactorType(instruction: MatrixInstruction, factor: FactorIndex): ValueType {
  const { sources, modifiers } = instruction;
  const { type } = sources[factor]!.desc;
  if (hasSelectableTypes(instruction)) {
    const selector = modifiers[factor === 0 ? "cbsz" : "blgp"]!;
    if (selector >= SELECTABLE_TYPES.length) throw new UnsupportedError(`the matrix format ${selector}`);
    return SELECTABLE_TYPES[selector]!;
  }
  // In an integer WMMA instruction, neg_lo tells which factors are signed.
  const isUnsigned = isSigned(type) && "neg_lo" in modifiers && !hasModifierBit(modifiers, "neg_lo", factor);
  return isUnsigned ? (type === "i8" ? "u8" : "u4") : type;
}

/** An `xf32` factor is a float32 of which the fraction bits of a float16 are used. */
const decodeReducedSingle: ElementDecoder = (word) => decodeF32(word & (-1 << (23 - FLOAT16.fractionBits)));

function getFactorDecoder(type: ValueType, { processor }: ExecutionTarget): ElementDecoder {
  if (type === "untyped") return decodeReducedSingle;
  const decode = getElementDecoder(type, processor);
  if ((type !== "f16" && type !== "bf16") || !getAluFamily(processor).flushesHalfFactors) return decode;
  const minNormal = 2 ** getMinNormalExponent(getFloatFormat(type));
  return (low, high) => flushBelow(decode(low, high), minNormal);
}

/** Calls `locate` for each element of `shape.blockCount` matrices with `shape.size` lines of `length` elements. */
export function listLocations(
  { size, blockCount }: MatrixShape,
  length: number,
  locate: (block: number, line: number, index: number) => ElementLocation,
): ElementLocation[] {
  return Array.from({ length: blockCount * size * length }, (_, index) => {
    const line = Math.floor(index / length);
    return locate(Math.floor(line / size), line % size, index % length);
  });
}

/** Locates the stored elements of a factor. A sparse A stores half of its elements. */
function locateFactor(instruction: MatrixInstruction, factor: FactorIndex, width: number): ElementLocation[] {
  const { layout, modifiers, sources } = instruction;
  const depth = instruction.shape.depth / (factor === 0 && isSparse(instruction) ? 2 : 1);
  const shape = { ...instruction.shape, depth };
  const isSelectable = hasSelectableTypes(instruction);
  // A lane's 32 elements of 6 bits are one run.
  const runLength =
    width === 6 ? 32 : (32 * Math.min(sources[factor]!.registerCount, layout.maxRunRegisterCount)) / width;
  const broadcasts = !isSelectable && !isSparse(instruction) && width < 64;
  const { cbsz: broadcastBitCount = 0, abid: broadcastBlock = 0, blgp: pattern = 0 } = broadcasts ? modifiers : {};
  const blockMask = factor === 0 ? (1 << broadcastBitCount) - 1 : 0;
  if (blockMask >= shape.blockCount)
    throw new UnsupportedError(`cbsz:${broadcastBitCount} with ${shape.blockCount} blocks`);
  return listLocations(shape, depth, (block, line, k) => {
    const sourceBlock = (block & ~blockMask) | (broadcastBlock & blockMask);
    const [lane, element] = layout.locateFactor(shape, runLength, sourceBlock, line, k);
    return [factor === 1 ? LANE_GROUP_PATTERNS[pattern]!(lane) : lane, element];
  });
}

/** Each stored element of A has a 2-bit index, which is its position in a group of four. */
function expandSparse(
  readStored: MatrixReader,
  locations: readonly ElementLocation[],
  instruction: MatrixInstruction,
): MatrixReader {
  const { sources, modifiers, shape } = instruction;
  const indexCount = sources[0]!.desc.elementCount;
  const indexSet = modifiers["index_key"] ?? (modifiers["cbsz"] ? 0 : modifiers["abid"]) ?? 0;
  const indexLocations = locations.map(([lane, element]) => [lane, (indexSet * indexCount + element) % 16] as const);
  const bitAddresses = computeBitAddresses(indexLocations, 2, shape.laneCount);
  const readIndices = compileMatrixRead(sources[2]!, bitAddresses, (word) => word & 3, shape.laneCount);
  return (wave) => {
    const [stored, indices] = [readStored(wave), readIndices(wave)];
    const dense = new Float64Array(2 * stored.length);
    for (let index = 0; index < stored.length; index++) dense[4 * (index >> 1) + indices[index]!]! += stored[index]!;
    return dense;
  };
}

/** Group `n` of the lanes has the scales of the block `n` of each line, in the byte that `op_sel` and `op_sel_hi` select. */
function applyScales(readValues: MatrixReader, factor: FactorIndex, instruction: MatrixInstruction): MatrixReader {
  const { sources, modifiers, shape } = instruction;
  const byte =
    Number(hasModifierBit(modifiers, "op_sel", factor)) + 2 * Number(hasModifierBit(modifiers, "op_sel_hi", factor));
  const locations = listLocations(shape, shape.depth / SCALE_BLOCK_LENGTH, (_, line, index) => [
    index * shape.size + line,
    0,
  ]);
  const decode: ElementDecoder = (word) => decodeScale(extractBits(word, 8 * byte, 8));
  const bitAddresses = computeBitAddresses(locations, 32, shape.laneCount);
  const readScales = compileMatrixRead(sources[3 + factor]!, bitAddresses, decode, shape.laneCount);
  return (wave) => {
    const scales = readScales(wave);
    return readValues(wave).map((value, index) => value * scales[Math.floor(index / SCALE_BLOCK_LENGTH)]!);
  };
}

/** `neg_lo` negates the even elements of a 16-bit float factor and `neg_hi` the odd ones. `neg` negates all. */
function applyNegation(
  readValues: MatrixReader,
  factor: FactorIndex,
  { modifiers, sources }: MatrixInstruction,
): MatrixReader {
  if (isSigned(sources[factor]!.desc.type)) return readValues;
  const signs = ["neg_lo", "neg_hi"].map((name) =>
    hasModifierBit(modifiers, name, factor) || hasModifierBit(modifiers, "neg", factor) ? -1 : 1,
  );
  return signs.includes(-1) ? (wave) => readValues(wave).map((value, index) => value * signs[index & 1]!) : readValues;
}

export function compileFactorRead(instruction: MatrixInstruction, factor: FactorIndex): MatrixReader {
  const { sources, target } = instruction;
  const type = getFactorType(instruction, factor);
  const width = getElementWidth(type);
  const locations = locateFactor(instruction, factor, width);
  const bitAddresses = computeBitAddresses(locations, width, target.laneCount);
  const readStored = compileMatrixRead(
    sources[factor]!,
    bitAddresses,
    getFactorDecoder(type, target),
    target.laneCount,
  );
  const read = applyNegation(readStored, factor, instruction);
  if (factor === 0 && isSparse(instruction)) return expandSparse(read, locations, instruction);
  return sources.length > 3 ? applyScales(read, factor, instruction) : read;
}
