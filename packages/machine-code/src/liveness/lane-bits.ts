// What is known about one lane's bit in each scalar register. A state packs 16 locations into each integer.

import { FIRST_SOURCE, Register, type TruthTable } from "@hsaco/instructions";

/** The set of values that a bit may have. The join of two is their bitwise OR. */
export const LaneBit = Object.freeze({ clear: 1, set: 2, unknown: 3 } as const);

/** A location is the ID of a scalar register up to EXEC, a constant, or a lane of a VGPR. */
export const Location = Object.freeze({
  zeros: Register.execHi + 1,
  ones: Register.execHi + 2,
  unknown: Register.execHi + 3,
  firstSlot: Register.execHi + 4,
  end: 512,
} as const);

export const getStateLength = (locationCount: number): number => (locationCount + 15) >> 4;

export const readBit = (state: Int32Array, location: number): number => (state[location >> 4]! >> (location << 1)) & 3;

export function writeBit(state: Int32Array, location: number, bit: number): void {
  state[location >> 4] = (state[location >> 4]! & ~(3 << (location << 1))) | (bit << (location << 1));
}

/** `destination = truthTable(first, second)`, packed into an integer. */
export type MaskOperation = number;

export const packOperation = (destination: number, table: TruthTable, first: number, second: number): MaskOperation =>
  destination | (first << 9) | (second << 18) | (table << 27);

export const packMove = (destination: number, source: number): MaskOperation =>
  packOperation(destination, FIRST_SOURCE, source, Location.zeros);

export const getDestination = (operation: MaskOperation): number => operation & 511;
const getFirstSource = (operation: MaskOperation): number => (operation >> 9) & 511;
const getSecondSource = (operation: MaskOperation): number => (operation >> 18) & 511;

/** The possible results, by a truth table and the possible values of its two sources. */
const RESULTS = Uint8Array.from({ length: 256 }, (_, key) => {
  let result = 0;
  for (let row = 0; row < 4; row++) {
    const isPossible = (key >> (2 + (row >> 1))) & (key >> (row & 1)) & 1;
    if (isPossible) result |= 1 << ((key >> (4 + row)) & 1);
  }
  return result;
});

const applyTable = (operation: MaskOperation, first: number, second: number): number =>
  RESULTS[((operation >> 27) << 4) | (first << 2) | second]!;

export const evaluateOperation = (state: Int32Array, operation: MaskOperation): number =>
  applyTable(operation, readBit(state, getFirstSource(operation)), readBit(state, getSecondSource(operation)));

function narrowSource(state: Int32Array, location: number, mayBeClear: number, mayBeSet: number): void {
  if (location !== Location.unknown && !mayBeClear !== !mayBeSet)
    writeBit(state, location, mayBeSet ? LaneBit.set : LaneBit.clear);
}

/** Executes `operation` for the lanes in which it gives `result`, and infers their sources from that. */
export function assumeResult(state: Int32Array, operation: MaskOperation, result: number): void {
  const first = readBit(state, getFirstSource(operation));
  const second = readBit(state, getSecondSource(operation));
  const { clear, set } = LaneBit;
  narrowSource(
    state,
    getFirstSource(operation),
    applyTable(operation, first & clear, second) & result,
    applyTable(operation, first & set, second) & result,
  );
  narrowSource(
    state,
    getSecondSource(operation),
    applyTable(operation, first, second & clear) & result,
    applyTable(operation, first, second & set) & result,
  );
  writeBit(state, getDestination(operation), result);
}
