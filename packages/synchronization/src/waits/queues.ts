// A queue is a class of operations that share a counter. Queues of one counter complete in any order relative to each
// other, so only the younger operations of its own queue prove that an operation has completed.

import { memoizeByIdentity, type Processor } from "@hsaco/core";
import { type Counter, getMaxCount, resolveCounter, type SplitCounter, type WaitCounts } from "./counters.ts";

interface QueueRow {
  readonly counter: SplitCounter;
  /** Whether a pending operation has yet to write its registers, or has yet to read them. */
  readonly pendingAccess: "write" | "read";
  /** The operation, for messages. */
  readonly noun: string;
}

const writes = (counter: SplitCounter, noun: string): QueueRow => ({ counter, pendingAccess: "write", noun });
const createReadRow = (counter: SplitCounter, noun: string): QueueRow => ({ counter, pendingAccess: "read", noun });

const ROWS = {
  /** Before gfx10, stores are in this queue too. */
  vectorLoad: writes("loadcnt", "vector memory load"),
  vectorStore: writes("storecnt", "vector memory store"),
  sample: writes("samplecnt", "image sample"),
  rayIntersection: writes("bvhcnt", "ray intersection"),
  // A flat instruction is in both of these, since its address decides which one applies.
  flatMemory: writes("loadcnt", "flat access"),
  flatLds: writes("dscnt", "flat access"),
  lds: writes("dscnt", "LDS access"),
  gds: writes("dscnt", "GDS access"),
  scalarLoad: writes("kmcnt", "scalar load"),
  message: writes("kmcnt", "message"),
  barrierSignal: writes("kmcnt", "barrier signal"),
  ldsParameter: writes("expcnt", "LDS parameter load"),
  asyncLoad: writes("asynccnt", "asynchronous load"),
  asyncStore: createReadRow("asynccnt", "asynchronous store"),
  tensorLoad: writes("tensorcnt", "tensor load"),
  tensorStore: createReadRow("tensorcnt", "tensor store"),
  storeData: createReadRow("expcnt", "vector memory store"),
  gdsData: createReadRow("expcnt", "GDS access"),
  exportData: createReadRow("expcnt", "export"),
  // An access is replayed, and reads its operands again, if its address translation fails.
  vectorTranslation: createReadRow("xcnt", "vector memory access that may be replayed"),
  scalarTranslation: createReadRow("xcnt", "scalar load that may be replayed"),
  // In expert scheduling mode, the hardware does not interlock memory instructions with the vector ALU.
  vectorMemorySource: createReadRow("depctr_vm_vsrc", "vector memory access"),
  ldsSource: createReadRow("depctr_vm_vsrc", "LDS access"),
  flatSource: createReadRow("depctr_vm_vsrc", "flat access"),
  vectorAlu: writes("depctr_va_vdst", "VALU instruction"),
  doublePrecision: writes("depctr_va_vdst", "double-precision instruction"),
  transcendental: writes("depctr_va_vdst", "transcendental instruction"),
  matrix: writes("depctr_va_vdst", "matrix instruction"),
} as const;

/** An index into `QUEUES`. */
export type Queue = number;

/** A set of queues, with the bit `1 << queue` for each. */
export type QueueMask = number;

export const QUEUES: readonly QueueRow[] = Object.values(ROWS);

export const Queue = Object.fromEntries(Object.keys(ROWS).map((name, index) => [name, index])) as Readonly<
  Record<keyof typeof ROWS, Queue>
>;

export const toQueueMask = (...queues: Queue[]): QueueMask => queues.reduce((mask, queue) => mask | (1 << queue), 0);

export const hasQueue = (mask: QueueMask, queue: Queue): boolean => ((mask >> queue) & 1) !== 0;

export function selectQueues(predicate: (row: QueueRow, queue: Queue) => boolean): QueueMask {
  return QUEUES.reduce((mask, row, queue) => (predicate(row, queue) ? mask | (1 << queue) : mask), 0);
}

export const ALL_QUEUES: QueueMask = selectQueues(() => true);
export const FLAT_QUEUES: QueueMask = toQueueMask(Queue.flatMemory, Queue.flatLds);
export const TRANSLATION_QUEUES: QueueMask = selectQueues(({ counter }) => counter === "xcnt");
export const VECTOR_ALU_QUEUES: QueueMask = selectQueues(({ counter }) => counter === "depctr_va_vdst");
export const MEMORY_SOURCE_QUEUES: QueueMask = selectQueues(({ counter }) => counter === "depctr_vm_vsrc");
export const EXPERT_MODE_QUEUES: QueueMask = VECTOR_ALU_QUEUES | MEMORY_SOURCE_QUEUES;

/** The queues whose operations count as complete once their counter has saturated. For the others, LLVM still waits. */
export const SELF_LIMITING_QUEUES: QueueMask = EXPERT_MODE_QUEUES | selectQueues(({ counter }) => counter === "expcnt");

/** The counter of each queue on one processor, and the value at which it saturates. */
export interface QueueCounters {
  readonly counters: readonly Counter[];
  readonly maxCounts: Uint8Array;
}

export const getQueueCounters: (processor: Processor) => QueueCounters = memoizeByIdentity((processor: Processor) => ({
  counters: QUEUES.map(({ counter }) => resolveCounter(processor, counter)),
  maxCounts: Uint8Array.from(QUEUES, ({ counter }) => getMaxCount(processor, counter)),
}));

/** A wait, as the age from which it completes the operations of each queue. An age is a count of younger operations. */
export type CompletedAges = Uint8Array;

/** Exceeds the maximum count of every counter. */
const NEVER_COMPLETED = 0xff;

export function toCompletedAges(counts: WaitCounts, processor: Processor): CompletedAges {
  return new Uint8Array(getQueueCounters(processor).counters.map((counter) => counts.get(counter) ?? NEVER_COMPLETED));
}
