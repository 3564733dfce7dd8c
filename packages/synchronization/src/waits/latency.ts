// The latencies of the vector ALU and of LDS are bounded, unlike that of memory, and tuned code relies on them.

import type { InstructionDesc } from "@hsaco/instructions";
import type { InstructionList } from "@hsaco/machine-code";
import { hasQueue, Queue, VECTOR_ALU_QUEUES } from "./queues.ts";
import { type Entry, getKeyQueue } from "./scoreboard.ts";

/** How long the result of an operation cannot be expected, in the time that a wave takes to issue one ALU instruction. */
interface Latency {
  readonly minDuration: number;
  getIssueTime(desc: InstructionDesc): number;
}

/** A memory instruction may take several cycles to issue. */
const VECTOR_ALU_LATENCY: Latency = {
  minDuration: 4,
  getIssueTime: ({ memoryAccess }) => (memoryAccess ? Infinity : 1),
};

/** Most matrix instructions take at least four passes. */
const LDS_LATENCY: Latency = { minDuration: 64, getIssueTime: ({ unit }) => (unit === "matrix" ? 4 : 1) };

function findLatency(queue: Queue): Latency | undefined {
  if (hasQueue(VECTOR_ALU_QUEUES, queue)) return VECTOR_ALU_LATENCY;
  return queue === Queue.lds ? LDS_LATENCY : undefined;
}

/** True if the operation of `entry` may complete while the instructions between it and the consumer are issued. */
export function mayBeCoveredByLatency(instructionList: InstructionList, entry: Entry, consumerIndex: number): boolean {
  const latency = findLatency(getKeyQueue(entry.key));
  if (!latency) return false;
  if (entry.producerIndex > consumerIndex) return latency === VECTOR_ALU_LATENCY;
  let duration = 0;
  for (let index = entry.producerIndex + 1; index < consumerIndex && duration < latency.minDuration; index++)
    duration += latency.getIssueTime(instructionList.getDesc(index));
  return duration >= latency.minDuration;
}
