// Finds where the values that are live at one instruction are written and last read, in the order of the code.

import type { RegisterId } from "@hsaco/instructions";
import { Effect, EFFECT_BIT_COUNT, type EffectList, Halves } from "./effect-list.ts";

export interface LiveRange {
  readonly register: RegisterId;
  /** The nearest earlier instruction that writes the register without reading it, or -1. */
  readonly definitionIndex: number;
  /** The last instruction that reads the value before a later one replaces it, or -1. */
  readonly lastUseIndex: number;
}

/** Returns the bits of `word` that the effects from `start` to `end` read. */
function getReadBits({ codes, masks }: EffectList, start: number, end: number, word: number): number {
  let bits = 0;
  for (let index = start; index < end; index++)
    if (codes[index]! >> EFFECT_BIT_COUNT === word && !(codes[index]! & Effect.write)) bits |= masks[index]!;
  return bits;
}

const widenToRegisters = (bits: number): number => Math.imul((bits | (bits >>> 1)) & Halves.low, 3);

/**
 * Visits the instructions from `firstIndex` on, in steps of `step`, until each of `registers` has been written by one
 * that does not also read it. Returns, by register, that instruction when going backwards, and else the last read.
 */
function scanEffects(
  effects: EffectList,
  registers: readonly RegisterId[],
  firstIndex: number,
  step: 1 | -1,
): Map<RegisterId, number> {
  const { codes, masks, starts } = effects;
  const pending = effects.createSet(registers);
  const indices = new Map<RegisterId, number>();
  const hits: RegisterId[] = [];
  let pendingCount = registers.length;
  for (let index = firstIndex; pendingCount > 0 && index >= 0 && index < starts.length - 1; index += step) {
    for (let effect = starts[index]!; effect < starts[index + 1]!; effect++) {
      const word = codes[effect]! >> EFFECT_BIT_COUNT;
      let bits = widenToRegisters(masks[effect]! & pending[word]!);
      if (bits === 0) continue;
      const isWrite = (codes[effect]! & Effect.write) !== 0;
      if (isWrite && !(codes[effect]! & Effect.kill)) continue;
      if (isWrite) bits &= ~widenToRegisters(getReadBits(effects, starts[index]!, effect, word));
      else if (step < 0) continue;
      hits.length = 0;
      effects.appendRegisters(hits, word, bits);
      // A write before any read is on another path, or in other lanes.
      const endedRegisters = step < 0 ? hits : isWrite ? hits.filter((register) => indices.has(register)) : [];
      if (isWrite === step < 0) for (const register of hits) indices.set(register, index);
      if (endedRegisters.length > 0) pending[word]! &= ~effects.createSet(endedRegisters)[word]!;
      pendingCount -= endedRegisters.length;
    }
  }
  return indices;
}

/** `registers` must be live before the instruction at `index`. */
export function findLiveRanges(effects: EffectList, registers: readonly RegisterId[], index: number): LiveRange[] {
  const definitions = scanEffects(effects, registers, index - 1, -1);
  const lastUses = scanEffects(effects, registers, index, 1);
  return registers.map((register) => ({
    register,
    definitionIndex: definitions.get(register) ?? -1,
    lastUseIndex: lastUses.get(register) ?? -1,
  }));
}
