import { LIMITS } from "@hsaco/core";
import { decompressBase64 } from "../src/compression.ts";
import { getElement } from "./dom.ts";
import type { Jobs, Reply } from "./messages.ts";

/** A cancellable operation that shows its progress. */
export interface Task {
  readonly signal: AbortSignal;
  onProgress(fraction: number): void;
}

let workerUrl: string | undefined;

/** Runs one job in a new worker, which is terminated afterwards. */
export async function runJob<Job extends keyof Jobs>(
  job: Job,
  input: Jobs[Job]["input"],
  task: Task,
  onName?: (name: string) => void,
): Promise<Jobs[Job]["result"]> {
  const { signal } = task;
  workerUrl ??= URL.createObjectURL(
    new Blob([await decompressBase64(getElement("reader").textContent).blob()], { type: "text/javascript" }),
  );
  signal.throwIfAborted();
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.addEventListener("error", ({ message }) => reject(new Error(message ?? "the reader could not start")));
      worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
        if (signal.aborted) return;
        if (data.kind === "progress") task.onProgress(data.fraction);
        else if (data.kind === "demangled") onName?.(data.name);
        else if (data.kind === "result") resolve(data.value as Jobs[Job]["result"]);
        else reject(new Error(data.message));
      });
      worker.postMessage({ job, input });
    });
  } finally {
    worker.terminate();
  }
}

/** Demangles `names`. After a timeout, the name stays mangled, and a new worker continues with the next one. */
export async function demangleNames(names: readonly string[], task: Task): Promise<string[]> {
  const moduleBytes = new Uint8Array(await decompressBase64(getElement("demangler").textContent).arrayBuffer());
  const results: string[] = [];
  while (results.length < names.length) {
    const timeoutController = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restartTimer = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => timeoutController.abort(), LIMITS.demanglingMs);
    };
    const timedTask = { signal: AbortSignal.any([task.signal, timeoutController.signal]), onProgress: restartTimer };
    try {
      await runJob("demangle", { names: names.slice(results.length), moduleBytes }, timedTask, (name) => {
        task.onProgress(results.push(name) / names.length);
        restartTimer();
      });
    } catch (error) {
      if (!timeoutController.signal.aborted) throw error;
      results.push(...names.slice(results.length, results.length + 1));
    } finally {
      clearTimeout(timer);
    }
  }
  return results;
}
