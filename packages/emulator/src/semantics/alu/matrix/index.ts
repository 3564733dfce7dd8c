// The matrix instructions: MFMA, SMFMAC, WMMA and SWMMAC. They compute D = A * B + C, and ignore EXEC.

import { type DecodedInstruction, getMatrixDimensions, type ValueType } from "@hsaco/instructions";
import type { ExecutionTarget, Step } from "../../step.ts";
import { clamp } from "../bits.ts";
import { computeDoubleFma, computeNarrowFma } from "../exact-arithmetic.ts";
import { getAluFamily } from "../families.ts";
import { getIntegerRange, isSigned } from "../integer-values.ts";
import { getElementWidth } from "../operation.ts";
import { hasModifierBit } from "../sources.ts";
import {
  compileMatrixRead,
  compileMatrixWrite,
  computeBitAddresses,
  type ElementDecoder,
  getElementDecoder,
} from "./elements.ts";
import { compileFactorRead, isSparse, listLocations, type MatrixInstruction } from "./factors.ts";
import { MATRIX_LAYOUTS, type MatrixShape } from "./layouts.ts";

/** Adds the products of the lines of `a` and `b` to `sums`. Each has `shape.blockCount` matrices, line by line. */
type MatrixProduct = (sums: Float64Array, a: Float64Array, b: Float64Array, shape: MatrixShape) => void;

/**
 * This is exact for integers. For narrow floats the hardware's intermediate precision is not documented. Four columns
 * are summed at a time, so that the host overlaps their additions.
 */
const sumInDouble: MatrixProduct = (sums, a, b, { size, depth }) => {
  for (let index = 0; index < sums.length; index += 4) {
    const row = (index / size) | 0;
    const firstA = row * depth;
    const firstB = (row - (row % size) + (index % size)) * depth;
    let sum0 = sums[index]!;
    let sum1 = sums[index + 1]!;
    let sum2 = sums[index + 2]!;
    let sum3 = sums[index + 3]!;
    for (let k = 0; k < depth; k++) {
      const factor = a[(firstA + k) | 0]!;
      const indexB = (firstB + k) | 0;
      sum0 += factor * b[indexB]!;
      sum1 += factor * b[(indexB + depth) | 0]!;
      sum2 += factor * b[(indexB + 2 * depth) | 0]!;
      sum3 += factor * b[(indexB + 3 * depth) | 0]!;
    }
    sums[index] = sum0;
    sums[index + 1] = sum1;
    sums[index + 2] = sum2;
    sums[index + 3] = sum3;
  }
};

function defineFmaChain(fma: (a: number, b: number, c: number) => number): MatrixProduct {
  return (sums, a, b, { size, depth }) => {
    for (let index = 0; index < sums.length; index++) {
      const row = (index / size) | 0;
      const column = row - (row % size) + (index % size);
      for (let k = 0; k < depth; k++) sums[index] = fma(a[row * depth + k]!, b[column * depth + k]!, sums[index]!);
    }
  };
}

/** By the type of the factors. */
const FMA_CHAINS: Readonly<Partial<Record<ValueType, MatrixProduct>>> = {
  f32: defineFmaChain((a, b, c) => Math.fround(computeNarrowFma(a, b, c))),
  f64: defineFmaChain(computeDoubleFma),
};

function describeMatrixInstruction(
  { desc, operands, modifiers }: DecodedInstruction,
  target: ExecutionTarget,
): MatrixInstruction {
  const { processor, laneCount } = target;
  const [destination, ...sources] = operands;
  const [size, , depth] = getMatrixDimensions(desc.mnemonic)!;
  const layoutName = getAluFamily(processor).matrixLayout!;
  const blockCount = layoutName === "cdna" ? (destination!.desc.elementCount * laneCount) / size ** 2 : 1;
  const shape = { size, depth, blockCount, laneCount };
  return { desc, modifiers, destination: destination!, sources, shape, layout: MATRIX_LAYOUTS[layoutName], target };
}

/** For a float accumulator, `neg_hi` takes the absolute value, and `neg_lo` or `neg` negates. */
function getAccumulatorDecoder({ destination, modifiers, target }: MatrixInstruction): ElementDecoder {
  const { type } = destination.desc;
  const decode = getElementDecoder(type, target.processor);
  const sign = hasModifierBit(modifiers, "neg_lo", 2) || hasModifierBit(modifiers, "neg", 2) ? -1 : 1;
  if (hasModifierBit(modifiers, "neg_hi", 2)) return (low, high) => sign * Math.abs(decode(low, high));
  return sign < 0 ? (low, high) => -decode(low, high) : decode;
}

function computeResultAddresses({ destination, modifiers, shape, layout }: MatrixInstruction): Int32Array {
  const width = getElementWidth(destination.desc.type);
  // Only the 16-bit results of RDNA 3 have op_sel, which selects their half of each register.
  const half = Number(width === 16 && hasModifierBit(modifiers, "op_sel", 2));
  const locations = listLocations(shape, shape.size, (block, row, column) => {
    const [lane, element] = layout.locateResult(shape, width, block, row, column);
    return [lane, element + half];
  });
  return computeBitAddresses(locations, width, shape.laneCount);
}

export function compileMatrixInstruction(decoded: DecodedInstruction, target: ExecutionTarget): Step {
  const instruction = describeMatrixInstruction(decoded, target);
  const { destination, sources, modifiers, shape } = instruction;
  const { laneCount } = shape;
  const [readA, readB] = [compileFactorRead(instruction, 0), compileFactorRead(instruction, 1)];
  const bitAddresses = computeResultAddresses(instruction);
  const accumulator = isSparse(instruction) ? destination : sources[2]!;
  const readAccumulator = compileMatrixRead(accumulator, bitAddresses, getAccumulatorDecoder(instruction), laneCount);
  const write = compileMatrixWrite(destination, bitAddresses, laneCount);
  const addProduct = FMA_CHAINS[sources[0]!.desc.type] ?? sumInDouble;
  const range = modifiers["clamp"] && isSigned(destination.desc.type) && getIntegerRange(destination.desc.type);
  return (wave) => {
    const sums = readAccumulator(wave);
    addProduct(sums, readA(wave), readB(wave), shape);
    write(wave, range ? sums.map((sum) => clamp(sum, ...range)) : sums);
  };
}
