// The movement of data between the lanes of vector registers and a memory whose offsets are already checked.

import type { MemoryOperation, ValueType } from "@hsaco/instructions";
import type { LaneBatch } from "../../memory/lane-batch.ts";
import type { Access } from "../../sanitizers/bounds.ts";
import type { Wave } from "../wave.ts";
import { createWordLayout, type WordLayout } from "./word-access.ts";

export interface Transfer extends Access {
  /** True for an atomic operation that returns the previous value. */
  readonly returnsValue: boolean;
  /** Present if the transfer is a plain load or store of whole registers. */
  readonly wordLayout: WordLayout | undefined;
  apply(this: void, wave: Wave, view: DataView, batch: LaneBatch): void;
}

export function createTransfer(
  kind: Access["kind"],
  size: number,
  apply: Transfer["apply"],
  returnsValue = false,
): Transfer {
  return { kind, size, returnsValue, wordLayout: undefined, apply };
}

function createRegisterTransfer(
  kind: Access["kind"],
  index: number,
  wordCount: number,
  apply: Transfer["apply"],
): Transfer {
  const wordLayout = createWordLayout(
    index,
    Array.from({ length: wordCount }, (_, word) => 4 * word),
  );
  return { kind, size: 4 * wordCount, returnsValue: false, wordLayout, apply };
}

/** Loads `wordCount` words into consecutive registers. `index` is that of lane 0 of the first. */
export function createWordLoad(index: number, wordCount: number): Transfer {
  return createRegisterTransfer("load", index, wordCount, ({ words, laneCount }, view, { lanes, offsets, count }) => {
    for (let word = 0; word < wordCount; word++) {
      const registerIndex = index + word * laneCount;
      const byteOffset = 4 * word;
      for (let position = 0; position < count; position++) {
        const lane = lanes[position]!;
        words[(registerIndex + lane) | 0] = view.getInt32((offsets[lane]! + byteOffset) | 0, true);
      }
    }
  });
}

export function createWordStore(index: number, wordCount: number): Transfer {
  return createRegisterTransfer("store", index, wordCount, ({ words, laneCount }, view, { lanes, offsets, count }) => {
    for (let word = 0; word < wordCount; word++) {
      const registerIndex = index + word * laneCount;
      const byteOffset = 4 * word;
      for (let position = 0; position < count; position++) {
        const lane = lanes[position]!;
        view.setInt32((offsets[lane]! + byteOffset) | 0, words[(registerIndex + lane) | 0]!, true);
      }
    }
  });
}

/** The size in bytes of the types that are narrower than a word. */
export const NARROW_SIZES: Readonly<Partial<Record<ValueType, 1 | 2>>> = {
  b8: 1,
  u8: 1,
  i8: 1,
  b16: 2,
  u16: 2,
  i16: 2,
};

/** Returns the number of bits by which a value of `type` is shifted left and back to extend its sign. */
export function getSignShift(type: ValueType): number {
  return type === "i8" ? 24 : type === "i16" ? 16 : 0;
}

/** With `preservesOtherHalf`, a load into one half of a register keeps the other half. Otherwise it clears it. */
export function createNarrowLoad(
  index: number,
  { type, half }: Pick<MemoryOperation, "type" | "half">,
  preservesOtherHalf: boolean,
): Transfer {
  const size = NARROW_SIZES[type]!;
  const signShift = getSignShift(type);
  const shift = half === "high" ? 16 : 0;
  const writtenBits = half ? 0xffff << shift : -1;
  const preservedBits = preservesOtherHalf ? ~writtenBits : 0;
  return createTransfer("load", size, ({ words }, view, { lanes, offsets, count }) => {
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const bits = size === 1 ? view.getUint8(offsets[lane]!) : view.getUint16(offsets[lane]!, true);
      const value = (bits << signShift) >> signShift;
      words[index + lane] = (words[index + lane]! & preservedBits) | ((value << shift) & writtenBits);
    }
  });
}

export function createNarrowStore(index: number, { type, half }: MemoryOperation): Transfer {
  const size = NARROW_SIZES[type]!;
  const shift = half === "high" ? 16 : 0;
  return createTransfer("store", size, ({ words }, view, { lanes, offsets, count }) => {
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const value = words[index + lane]! >> shift;
      if (size === 1) view.setUint8(offsets[lane]!, value);
      else view.setUint16(offsets[lane]!, value, true);
    }
  });
}
