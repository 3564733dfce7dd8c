// The wait counters of each processor family, and the instructions that wait for them.

import type { Processor, ProcessorFamily } from "@hsaco/core";
import { type DecodedInstruction, LEGACY_COUNTERS } from "@hsaco/instructions";
import { maxWaitCounts } from "@hsaco/isa-info";

/** The counters as gfx12 splits them. On earlier processors, `LEGACY_COUNTERS` maps several of them to one. */
const SPLIT_MAX_COUNTS = {
  loadcnt: 63,
  storecnt: 63,
  samplecnt: 63,
  bvhcnt: 7,
  expcnt: 7,
  dscnt: 63,
  kmcnt: 31,
  xcnt: 63,
  asynccnt: 63,
  tensorcnt: 63,
  depctr_va_vdst: 15,
  depctr_vm_vsrc: 7,
} as const;

export type SplitCounter = keyof typeof SPLIT_MAX_COUNTS;
export type Counter = SplitCounter | "vmcnt" | "vscnt" | "lgkmcnt";

/** The number of operations that may remain outstanding after a wait, for each counter that it waits for. */
export type WaitCounts = ReadonlyMap<Counter, number>;

export interface FamilyCounters {
  /** Each counter has a wait instruction of its own, and loads may write their VGPRs out of order. */
  readonly hasSplitCounters: boolean;
  /**
   * - `global`: flat instructions are the only ones for 64-bit global addresses, so most of them never access LDS.
   * - `unordered`: a flat instruction decrements both of its counters out of order.
   * - `ordered`: it decrements each in order.
   */
  readonly flatCounting: "global" | "unordered" | "ordered";
  /** A 16-bit load may write its whole VGPR, so that an access to the other half must wait too. */
  readonly hasWholeRegisterD16: boolean;
  /** The counters for which a function waits on entry under LLVM's calling convention, if they can guard a register. */
  readonly entryCounters: readonly Counter[];
}

const gfx7: FamilyCounters = {
  hasSplitCounters: false,
  flatCounting: "global",
  hasWholeRegisterD16: false,
  entryCounters: ["vmcnt", "lgkmcnt"],
};
const gfx9: FamilyCounters = { ...gfx7, flatCounting: "unordered" };
const gfx90a: FamilyCounters = { ...gfx9, hasWholeRegisterD16: true };
const gfx10: FamilyCounters = { ...gfx7, flatCounting: "ordered" };
const gfx11: FamilyCounters = { ...gfx10, hasWholeRegisterD16: true };
const gfx125: FamilyCounters = { ...gfx11, hasSplitCounters: true, entryCounters: ["loadcnt", "dscnt", "kmcnt"] };

export const FAMILY_COUNTERS: Readonly<Record<ProcessorFamily, FamilyCounters>> = {
  gfx6: { ...gfx7, entryCounters: ["vmcnt", "expcnt", "lgkmcnt"] },
  gfx7,
  gfx8: gfx7,
  gfx9,
  gfx90a,
  gfx94: gfx90a,
  "gfx10.1": gfx10,
  "gfx10.3": gfx10,
  gfx11,
  gfx12: { ...gfx125, entryCounters: [...gfx125.entryCounters, "samplecnt", "bvhcnt"] },
  "gfx12.5": gfx125,
  gfx13: gfx125,
};

/** Returns the counter of `processor` that counts the operations of `counter`. */
export function resolveCounter({ family }: Processor, counter: SplitCounter): Counter {
  return FAMILY_COUNTERS[family].hasSplitCounters ? counter : (LEGACY_COUNTERS[counter] ?? counter);
}

/** Returns the value at which `counter` saturates. A wait for this count is encoded as no wait. */
export function getMaxCount(processor: Processor, counter: SplitCounter): number {
  const name = resolveCounter(processor, counter);
  return name === "vmcnt" || name === "lgkmcnt" ? maxWaitCounts(processor)[name] : SPLIT_MAX_COUNTS[counter];
}

/** The modifiers that hold a count: those of wait instructions, and those that interpolation instructions embed. */
const COUNT_MODIFIERS: readonly (readonly [modifier: string, Counter])[] = [
  ...(["vmcnt", "expcnt", "lgkmcnt", "depctr_va_vdst", "depctr_vm_vsrc"] as const).map((name) => [name, name] as const),
  ["wait_exp", "expcnt"],
  ["wait_va_vdst", "depctr_va_vdst"],
];

/** The bit position of the first count in the operand of a wait for two counters, such as `s_wait_loadcnt_dscnt`. */
const FIRST_COUNT_SHIFT = 8;
const COUNT_MASK = 0x3f;

export function decodeWaitCounts({ desc, operands, modifiers }: DecodedInstruction, processor: Processor): WaitCounts {
  const counters = desc.awaitedCounters;
  if (FAMILY_COUNTERS[processor.family].hasSplitCounters && counters.length > 2)
    return new Map(counters.map((counter) => [counter, 0]));
  const operand = operands.at(-1);
  const immediate = operand?.kind === "immediate" ? operand.value : 0;
  if (counters.length === 1) return new Map([[counters[0]!, immediate & COUNT_MASK]]);
  if (counters.length === 2)
    return new Map([
      [counters[0]!, (immediate >> FIRST_COUNT_SHIFT) & COUNT_MASK],
      [counters[1]!, immediate & COUNT_MASK],
    ]);
  const counts = new Map<Counter, number>();
  for (const [modifier, counter] of COUNT_MODIFIERS) {
    const count = modifiers[modifier];
    if (count !== undefined) counts.set(counter, count);
  }
  return counts;
}

/** The instructions that name each of several counters in their operand. */
const COMBINED_WAITS = {
  s_waitcnt: ["vmcnt", "expcnt", "lgkmcnt"],
  s_wait_alu: ["depctr_va_vdst", "depctr_vm_vsrc"],
} as const;

/** Returns the fewest statements that wait for `counts`. */
export function formatWaits(counts: WaitCounts, { family }: Processor): string[] {
  const remainingCounts = new Map(counts);
  const takeCount = (counter: Counter): number => {
    remainingCounts.delete(counter);
    return counts.get(counter)!;
  };
  const mnemonic = FAMILY_COUNTERS[family].hasSplitCounters ? "s_wait_alu" : "s_waitcnt";
  const fields = COMBINED_WAITS[mnemonic]
    .filter((counter) => counts.has(counter))
    .map((counter) => `${counter}(${takeCount(counter)})`);
  const statements = fields.length > 0 ? [`${mnemonic} ${fields.join(" ")}`] : [];
  if (counts.has("loadcnt") && counts.has("dscnt")) {
    const immediate = (takeCount("loadcnt") << FIRST_COUNT_SHIFT) | takeCount("dscnt");
    statements.push(`s_wait_loadcnt_dscnt 0x${immediate.toString(16)}`);
  }
  return [...statements, ...Array.from(remainingCounts, ([counter, count]) => `s_wait_${counter} ${count}`)];
}
