import type { Processor } from "@hsaco/core";
import { type Counter, FAMILY_COUNTERS, type WaitCounts } from "./counters.ts";
import { getQueueCounters, Queue, toQueueMask } from "./queues.ts";
import { type Entry, getKeyCompletionQueue, getKeyQueue, type Scoreboard } from "./scoreboard.ts";

const hasOwnCompletion = ({ key }: Entry): boolean => getKeyQueue(key) === getKeyCompletionQueue(key);

/** Returns the highest counts that complete `entries`, which are pending in `scoreboard`. */
export function computeWeakestWait(
  entries: readonly Entry[],
  scoreboard: Scoreboard,
  processor: Processor,
): WaitCounts {
  const { counters, maxCounts } = getQueueCounters(processor);
  const counts = new Map<Counter, number>();
  // Results come first, since the wait for an operation makes that for its sources redundant.
  for (const entry of entries.toSorted(
    (left, right) => Number(hasOwnCompletion(right)) - Number(hasOwnCompletion(left)),
  )) {
    const queue = getKeyQueue(entry.key);
    const counter = counters[queue]!;
    if ((counts.get(counters[getKeyCompletionQueue(entry.key)]!) ?? Infinity) <= entry.completionAge) continue;
    counts.set(counter, Math.min(counts.get(counter) ?? maxCounts[queue]! - 1, entry.age));
  }
  // The scoreboard trusts a wait that treats a flat address as global, but a new wait must suit any address.
  const isFlatPending =
    FAMILY_COUNTERS[processor.family].flatCounting === "global" &&
    scoreboard.listEntries(toQueueMask(Queue.flatMemory)).length > 0;
  if (isFlatPending && counts.has("vmcnt")) counts.set("vmcnt", 0).set("lgkmcnt", 0);
  return counts;
}
