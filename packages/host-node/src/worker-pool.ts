import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { type SharedWork, WORKER_READY_MESSAGE } from "@hsaco/core";

/** Each thread has its own heap, and beyond this count the output limits the speed. */
const MAX_THREAD_COUNT = 8;
/** The CPU time that a thread must take over to make up for its start-up. */
const MIN_MS_PER_THREAD = 200;
/** In a shorter run, the JIT compiler keeps one core busy, and each further thread adds to its work. */
const JIT_WARM_UP_MS = 1200;
/** The tasks queued at each worker, so that it does not idle while the calling thread runs a task. */
const MAX_QUEUE_DEPTH = 4;
/** How many tasks may run ahead of the next result to yield. This bounds the results held in memory. */
const MAX_LOOKAHEAD_COUNT = 128;

/** By default V8 lets the young generation of each worker grow to several times this size, which is no faster. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 24 };

interface PoolWorker {
  readonly thread: Worker;
  /** The indices of the tasks that were sent to the thread and have no result yet, oldest first. */
  readonly pendingIndices: number[];
  isReady: boolean;
}

export function chooseThreadCount(estimatedMs: number, coreCount: number, maxCount: number = MAX_THREAD_COUNT): number {
  const freeCoreCount = estimatedMs < JIT_WARM_UP_MS ? coreCount - 1 : coreCount;
  return Math.max(1, Math.min(freeCoreCount, maxCount, Math.floor(estimatedMs / MIN_MS_PER_THREAD)));
}

/**
 * Runs the tasks of `work` on the calling thread and on workers started from `entry`, and yields the results in order.
 * If a worker exits, the calling thread takes over its tasks, so that any error is thrown where it can be caught.
 */
export async function* shareWork<Task, Result>(work: SharedWork<Task, Result>, entry: URL): AsyncGenerator<Result> {
  const { tasks } = work;
  const threadCount = work.threads || chooseThreadCount(work.estimatedMs, availableParallelism(), work.maxThreadCount);
  const results = new Map<number, Result>();
  const callerIndices: number[] = [];
  let nextTaskIndex = 0;
  let nextResultIndex = 0;
  let wakeCaller = (): void => {};
  const canStartTask = (): boolean => nextTaskIndex < Math.min(tasks.length, nextResultIndex + MAX_LOOKAHEAD_COUNT);

  const fillQueue = (worker: PoolWorker): void => {
    // Near the end, a deep queue would leave the other threads idle.
    const queueDepth = Math.min(MAX_QUEUE_DEPTH, Math.ceil((tasks.length - nextTaskIndex) / threadCount));
    while (worker.isReady && worker.pendingIndices.length < queueDepth && canStartTask()) {
      const task = tasks[nextTaskIndex]!;
      const canShare = work.canShare(task);
      if (canShare) worker.thread.postMessage(task);
      (canShare ? worker.pendingIndices : callerIndices).push(nextTaskIndex++);
    }
  };

  const startWorker = (): PoolWorker => {
    // Loading this module takes 1 ms, and a small scan starts no worker.
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const thread = new Worker(entry, { workerData: work.setup, resourceLimits: WORKER_LIMITS });
    const worker: PoolWorker = { thread, pendingIndices: [], isReady: false };
    thread.on("message", (message: Result | typeof WORKER_READY_MESSAGE) => {
      if (message === WORKER_READY_MESSAGE) worker.isReady = true;
      else results.set(worker.pendingIndices.shift()!, message);
      fillQueue(worker);
      wakeCaller();
    });
    thread.on("error", () => {});
    thread.on("exit", () => {
      worker.isReady = false;
      callerIndices.push(...worker.pendingIndices.splice(0));
      wakeCaller();
    });
    return worker;
  };

  const workers = Array.from({ length: Math.min(threadCount, tasks.length) - 1 }, startWorker);
  try {
    while (nextResultIndex < tasks.length) {
      if (results.has(nextResultIndex)) {
        const result = results.get(nextResultIndex)!;
        results.delete(nextResultIndex++);
        yield result;
        continue;
      }
      workers.forEach(fillQueue);
      const index = callerIndices.shift() ?? (canStartTask() ? nextTaskIndex++ : undefined);
      if (index === undefined) await new Promise<void>((resolve) => (wakeCaller = resolve));
      else {
        results.set(index, await work.run(tasks[index]!));
        if (workers.length > 0) await new Promise((resolve) => setImmediate(resolve));
      }
    }
  } finally {
    for (const { thread } of workers) void thread.terminate();
  }
}
