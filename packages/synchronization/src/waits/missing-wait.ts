// Turns what the analysis has recorded into violations. It may visit a block several times, and only the last counts.

import { formatRegisters } from "@hsaco/instructions";
import type { SynchronizationViolation } from "../violation.ts";
import type { Conflict } from "./conflicts.ts";
import { formatWaits, type WaitCounts } from "./counters.ts";
import type { FunctionEffects } from "./function-effects.ts";
import { QUEUES } from "./queues.ts";
import { type Entry, getKeyQueue } from "./scoreboard.ts";

export interface MissingWait extends SynchronizationViolation {
  /** True if `consumer` is a barrier at which a write to LDS is pending. */
  readonly isAtBarrier: boolean;
}

export interface EntryConflict {
  readonly consumerIndex: number;
  readonly entry: Entry;
  readonly conflict: Conflict;
}

export interface MissingWaitRecord {
  readonly cause: EntryConflict;
  readonly isCertain: boolean;
  /** The weakest wait, which goes before the instruction at `insertionIndex`. */
  readonly counts: WaitCounts;
  readonly insertionIndex: number;
}

/** Returns the rest of a sentence about a kernel. */
function describeConflict({ entry, conflict }: EntryConflict, isCertain: boolean): string {
  const { kind, firstRegister, registerCount } = conflict;
  const { noun, pendingAccess } = QUEUES[getKeyQueue(entry.key)]!;
  const operation = `an earlier ${noun}`;
  if (kind === "barrier") return `reaches a barrier while the write to LDS by ${operation} may be pending`;
  if (kind === "transfer") return `continues in code that does not wait for it while ${operation} may be pending`;
  const location = kind === "lds" ? "LDS" : formatRegisters(firstRegister, registerCount);
  const verb = { read: "reads", overwrite: "overwrites", lds: "accesses" }[kind];
  return `${verb} ${location} while its ${pendingAccess} by ${operation} ${isCertain ? "is" : "may be"} pending`;
}

export function createMissingWait(
  { instructionList, processor }: FunctionEffects,
  { cause, isCertain, counts, insertionIndex }: MissingWaitRecord,
): MissingWait {
  return {
    consumer: instructionList.decode(cause.consumerIndex),
    producer: instructionList.decode(cause.entry.producerIndex),
    isCertain,
    isAtBarrier: cause.conflict.kind === "barrier",
    description: describeConflict(cause, isCertain),
    fix: formatWaits(counts, processor),
    insertionOffset: instructionList.getOffset(insertionIndex),
  };
}
