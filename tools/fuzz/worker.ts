// Runs the batches that main.ts sends. It is a separate process, so that the run survives a hang or a full heap.

import { mkdirSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { Fuzzer, type Outcome } from "./fuzzer.ts";

export interface Batch {
  readonly target: string;
  readonly seed: number;
  readonly first: number;
  readonly count: number;
  /** The directory in which failing inputs are saved. */
  readonly directory: string;
}

export interface BatchResult {
  rejectedCount: number;
  readonly failures: { readonly file: string; readonly description: string }[];
}

/** main.ts passes a file as this descriptor, and reads from it which input is running. */
const PROGRESS_DESCRIPTOR = 4;
const MAX_CPU_SECONDS = 2;
const BASE_MEMORY_ALLOWANCE_BYTES = 2 ** 26;
const BYTES_PER_OUTPUT_BYTE = 8;

// Most inputs are rejected, and long stack traces are slow to capture.
Error.stackTraceLimit = 4;

function getResourceUsage(): { seconds: number; bytes: number } {
  const { user, system } = process.cpuUsage();
  return { seconds: (user + system) / 1e6, bytes: process.memoryUsage().arrayBuffers };
}

function describeFailure({ kind, error, outputBytes }: Outcome, seconds: number, bytes: number): string | undefined {
  if (kind === "crash") return error instanceof Error ? error.stack! : String(error);
  if (bytes > BASE_MEMORY_ALLOWANCE_BYTES + BYTES_PER_OUTPUT_BYTE * outputBytes)
    return `allocated ${bytes} bytes and wrote ${outputBytes}`;
  return seconds > MAX_CPU_SECONDS && outputBytes < BASE_MEMORY_ALLOWANCE_BYTES
    ? `took ${seconds.toFixed(1)} s`
    : undefined;
}

const fuzzers = new Map<string, Fuzzer>();

async function runBatch({ target, seed, first, count, directory }: Batch): Promise<BatchResult> {
  const fuzzer = fuzzers.get(target) ?? (await Fuzzer.create(target, seed));
  fuzzers.set(target, fuzzer);
  const result: BatchResult = { rejectedCount: 0, failures: [] };
  let previousUsage = getResourceUsage();
  for (let index = first; index < first + count; index++) {
    writeSync(PROGRESS_DESCRIPTOR, Uint32Array.of(index), 0, 4, 0);
    const input = fuzzer.createInput(index);
    const outcome = await fuzzer.run(input);
    const currentUsage = getResourceUsage();
    const description = describeFailure(
      outcome,
      currentUsage.seconds - previousUsage.seconds,
      currentUsage.bytes - previousUsage.bytes,
    );
    previousUsage = currentUsage;
    if (outcome.kind === "rejected") result.rejectedCount++;
    if (description === undefined) continue;
    const file = join(directory, `${target}-${seed}-${index}-${input.file.name}`);
    mkdirSync(directory, { recursive: true });
    writeFileSync(file, input.file.content);
    result.failures.push({ file, description: `${outcome.command}: ${description}` });
  }
  return result;
}

process.on("message", (batch: Batch) => void runBatch(batch).then((result) => process.send!(result)));
