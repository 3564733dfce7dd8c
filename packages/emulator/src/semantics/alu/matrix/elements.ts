// Reads and writes the elements of matrix operands.

import { memoizeByIdentity, type Processor } from "@hsaco/core";
import type { Operand, ValueType } from "@hsaco/instructions";
import { compileScalarRead, getVectorIndex, isVectorRegister } from "../../operands.ts";
import type { Wave } from "../../wave.ts";
import { funnelShiftRight, insertBits, signExtend, zeroExtend } from "../bits.ts";
import { decodeBf16, decodeF16, decodeF32 } from "../float-formats.ts";
import { getFloatCodec, isIeeeFloat } from "../float-values.ts";
import { isSigned } from "../integer-values.ts";
import { getElementWidth } from "../operation.ts";
import { decodeSmallFloat, findSmallFloatFormat } from "../small-floats.ts";
import type { ElementLocation } from "./layouts.ts";

/** Converts the low bits of one or two words to a number. */
export type ElementDecoder = (low: number, high: number) => number;

/** Returns one number for each of the locations for which it was compiled. The next call may reuse the array. */
export type MatrixReader = (wave: Wave) => Float64Array;

export function getElementDecoder(type: ValueType, processor: Processor): ElementDecoder {
  if (isIeeeFloat(type)) return getFloatCodec(type).decode;
  const format = findSmallFloatFormat(type, processor);
  if (format) return (word) => decodeSmallFloat(format, word);
  const width = getElementWidth(type);
  return isSigned(type) ? (word) => signExtend(word, width) : (word) => zeroExtend(word, width);
}

/** Returns the address of each element in bits: 32 times the index of its word from lane 0 on, plus its shift. */
export function computeBitAddresses(
  locations: readonly ElementLocation[],
  width: number,
  laneCount: number,
): Int32Array {
  return Int32Array.from(locations, ([lane, element]) => {
    const offset = element * width;
    return 32 * ((offset >> 5) * laneCount + lane) + (offset & 31);
  });
}

/** The value of each bit pattern of a 16-bit float. */
const getDecodingTable = memoizeByIdentity((decode: ElementDecoder) =>
  new Float32Array(2 ** 16).map((_, bits) => decode(bits, 0)),
);

/** A scalar or a constant has the same value in every element. `bitAddresses` are those of a vector operand. */
export function compileMatrixRead(
  operand: Operand,
  bitAddresses: Int32Array,
  decode: ElementDecoder,
  laneCount: number,
): MatrixReader {
  const values = new Float64Array(bitAddresses.length);
  if (!isVectorRegister(operand)) {
    const [readLow, readHigh] = [compileScalarRead(operand, 0), compileScalarRead(operand, 1)];
    return (wave) => values.fill(decode(readLow(wave), readHigh(wave)));
  }
  const base = getVectorIndex(operand, laneCount);
  if (decode === decodeF32) {
    return ({ floats }) => {
      for (let index = 0; index < values.length; index++) values[index] = floats[base + (bitAddresses[index]! >> 5)]!;
      return values;
    };
  }
  if (decode === decodeF16 || decode === decodeBf16) {
    const table = getDecodingTable(decode);
    return ({ words }) => {
      for (let index = 0; index < values.length; index++) {
        const bitAddress = bitAddresses[index]!;
        values[index] = table[(words[base + (bitAddress >> 5)]! >> bitAddress) & 0xffff]!;
      }
      return values;
    };
  }
  return ({ words }) => {
    for (let index = 0; index < values.length; index++) {
      const wordIndex = base + (bitAddresses[index]! >> 5);
      // The last AGPR has no successor.
      const high = words[wordIndex + laneCount] ?? 0;
      values[index] = decode(funnelShiftRight(words[wordIndex]!, high, bitAddresses[index]!), high);
    }
    return values;
  };
}

/** Compiles a write of one number for each of `bitAddresses`, in all lanes. */
export function compileMatrixWrite(
  operand: Operand,
  bitAddresses: Int32Array,
  laneCount: number,
): (wave: Wave, values: Float64Array) => void {
  const { type } = operand.desc;
  const base = getVectorIndex(operand, laneCount);
  const width = Math.min(getElementWidth(type), 32);
  const encoders = isIeeeFloat(type) ? getFloatCodec(type).encoders : [(value: number) => value | 0];
  // The sign of a NaN that the host computes depends on its processor.
  const nanWords = isIeeeFloat(type) ? getFloatCodec(type).defaultNaN : [];
  if (type === "f32") {
    return ({ words, floats }, values) => {
      for (let index = 0; index < values.length; index++) {
        const wordIndex = base + (bitAddresses[index]! >> 5);
        if (Number.isNaN(values[index])) words[wordIndex] = nanWords[0]!;
        else floats[wordIndex] = values[index]!;
      }
    };
  }
  return ({ words }, values) => {
    for (const [part, encode] of encoders.entries())
      for (let index = 0; index < values.length; index++) {
        const wordIndex = base + (bitAddresses[index]! >> 5) + part * laneCount;
        const bits = Number.isNaN(values[index]) ? nanWords[part]! : encode(values[index]!);
        words[wordIndex] = insertBits(words[wordIndex]!, bits, bitAddresses[index]! & 31, width);
      }
  };
}
