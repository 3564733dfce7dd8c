// npm run fuzz -- [TARGET...] [--count N] [--seed S] [--first INDEX]

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { fail, formatUnknownName } from "@hsaco/core";
import { TARGETS } from "./targets.ts";
import type { Batch, BatchResult } from "./worker.ts";

const BATCH_SIZE = 1000;
const HANG_TIMEOUT_MS = 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "50000" },
    seed: { type: "string", default: "1" },
    first: { type: "string", default: "0" },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
for (const name of names) if (!TARGETS[name]) fail(formatUnknownName("target", name, Object.keys(TARGETS)));
const [seed, first, countPerTarget] = [
  Number(values.seed),
  Number(values.first),
  Math.ceil(Number(values.count) / names.length),
];

const directory = mkdtempSync(join(tmpdir(), "hsaco-fuzz-"));
const progressFile = join(directory, "progress");
const progressDescriptor = openSync(progressFile, "w");
const readCurrentInputIndex = (): number => Buffer.concat([readFileSync(progressFile)], 4).readUInt32LE();

const startWorker = (): ChildProcess =>
  fork(new URL("worker.ts", import.meta.url), {
    execArgv: [...process.execArgv, "--max-old-space-size=512"],
    stdio: ["ignore", "inherit", "inherit", "ipc", progressDescriptor],
  });

let worker = startWorker();

/** Returns `undefined` if the worker exited, or was killed after a timeout. */
async function runBatch(batch: Batch): Promise<BatchResult | undefined> {
  let previousIndex = -1;
  const watchdog = setInterval(
    () => (previousIndex === (previousIndex = readCurrentInputIndex()) ? worker.kill("SIGKILL") : 0),
    HANG_TIMEOUT_MS,
  );
  const abortController = new AbortController();
  worker.send(batch);
  const [reply] = (await Promise.race(
    ["message", "exit"].map((event) => once(worker, event, abortController)),
  )) as unknown[];
  abortController.abort();
  clearInterval(watchdog);
  return reply instanceof Object ? (reply as BatchResult) : undefined;
}

const totals = Object.fromEntries(
  names.map((name) => [name, { inputCount: 0, rejectedCount: 0, failureCount: 0, milliseconds: 0 }]),
);

async function fuzzRange(target: string, start: number, count: number): Promise<void> {
  if (count <= 0) return;
  const [total, startMs] = [totals[target]!, performance.now()];
  const result = await runBatch({ target, seed, first: start, count, directory });
  if (result) {
    for (const { file, description } of result.failures) console.log(`${file}: ${description}`);
    total.inputCount += count;
    total.rejectedCount += result.rejectedCount;
    total.failureCount += result.failures.length;
    total.milliseconds += Math.round(performance.now() - startMs);
    return;
  }
  const index = readCurrentInputIndex();
  if (index < start || index >= start + count) fail(`the samples of ${target} cannot be built`);
  console.log(`npm run fuzz -- ${target} --seed ${seed} --first ${index} --count 1: hung, or ended the process`);
  total.inputCount++;
  total.failureCount++;
  worker = startWorker();
  await fuzzRange(target, start, index - start);
  await fuzzRange(target, index + 1, start + count - index - 1);
}

function printTotals(): void {
  console.table(totals);
  process.exitCode = Number(Object.values(totals).some(({ failureCount }) => failureCount > 0));
}

process.on("SIGINT", () => {
  worker.kill();
  printTotals();
  process.exit();
});

for (let completedCount = 0; completedCount < countPerTarget; completedCount += BATCH_SIZE) {
  for (const name of names)
    await fuzzRange(name, first + completedCount, Math.min(BATCH_SIZE, countPerTarget - completedCount));
}
worker.disconnect();
printTotals();
