import { type BinaryHost, WORKER_READY_MESSAGE } from "@hsaco/core";
import type { ScanPipeline } from "./job.ts";
import { createTaskRunner, type ScanTask, type WorkerSetup } from "./task.ts";

/** The part of a `MessagePort` that a scan worker uses. */
export interface WorkerPort {
  on(event: "message", listener: (task: ScanTask) => void): unknown;
  postMessage(message: unknown): void;
}

/** The worker's side of a scan: posts `WORKER_READY_MESSAGE`, then the outcomes of each received task, in order. */
export async function serveTasks(
  port: WorkerPort,
  setup: WorkerSetup,
  pipeline: ScanPipeline,
  host: BinaryHost,
): Promise<void> {
  const runTask = await createTaskRunner(setup, pipeline, host);
  let previousTask = Promise.resolve();
  port.on("message", (task) => {
    previousTask = previousTask.then(async () => port.postMessage(await runTask(task)));
  });
  port.postMessage(WORKER_READY_MESSAGE);
}
