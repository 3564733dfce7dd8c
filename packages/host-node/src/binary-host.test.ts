import { closeSync, mkdirSync, openSync, symlinkSync, writeFileSync, writeSync } from "node:fs";
import { relative } from "node:path";
import { getScratchPath } from "@hsaco/testing/scratch";
import { expect, test } from "vitest";
import { binaryHost } from "./binary-host.ts";
import { shareWork, chooseThreadCount } from "./worker-pool.ts";

test("a file is read at any offset, past 4 GB too", async () => {
  const [path, farOffset] = [getScratchPath("sparse"), 2 ** 32 + 5];
  const descriptor = openSync(path, "w");
  writeSync(descriptor, "near", 4094);
  writeSync(descriptor, "far", farOffset);
  closeSync(descriptor);
  const file = binaryHost.openFile(path);
  const readText = async (offset: number, length: number) => Buffer.from(await file.read(offset, length)).toString();
  expect([file.size, await readText(0, 1), await readText(4094, 4), await readText(farOffset, 3)]).toEqual([
    farOffset + 3,
    "\0",
    "near",
    "far",
  ]);
  file.close();
  expect(() => binaryHost.openFile(getScratchPath("missing"))).toThrow("cannot read this file: no such file");
});

test("a directory lists each file once, in order, and skips circular links", () => {
  const root = getScratchPath("tree");
  mkdirSync(`${root}/sub`, { recursive: true });
  for (const name of ["z.so.1", "sub/b", "c"]) writeFileSync(`${root}/${name}`, "");
  const links = {
    "a.so": "z.so.1",
    outside: getScratchPath("outside", ""),
    dangling: "none",
    self: "self",
    "sub/up": "..",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, `${root}/${name}`);
  const files = binaryHost.listFiles(root, { isRequired: () => false, onError: () => expect.unreachable() });
  expect(files.map((file) => relative(root, file))).toEqual(["c", "outside", "sub/b", "z.so.1"]);
  expect([root, `${root}/c`].map((path) => binaryHost.isDirectory(path))).toEqual([true, false]);
});

test("only mangled names are demangled", async () => {
  const demangle = await binaryHost.loadDemangler();
  expect(demangle("_Z5saxpyPfPKffj")).toBe("saxpy(float*, float const*, float, unsigned int)");
  const unchangedNames = ["f", "i", "saxpy", "_Z", "_Zbroken", "é", "?x@@YAXXZ", `_Z1f${"P".repeat(100_000)}i`];
  expect(demangle("_ZN6核心7größeEPi")).toBe("核心::größe(int*)");
  expect(unchangedNames.map(demangle)).toEqual(unchangedNames);
});

test("a name that would grow without bound stays as it is, and the next is still demangled", async () => {
  const demangle = await binaryHost.loadDemangler();
  const formatReference = (level: number) => `S${level ? (2 * level - 1).toString(36).toUpperCase() : ""}_`;
  const name = `_Z1f1A${Array.from({ length: 40 }, (_, level) => `1BI${formatReference(level).repeat(2)}E`).join("")}`;
  expect([demangle(name), demangle("_Z1kv.intern.12ab")]).toEqual([name, "k() (.intern.12ab)"]);
});

async function runSharedTasks(firstFailingTask: number) {
  const program = `import { parentPort, workerData } from "node:worker_threads";
    parentPort.on("message", (task) => {
      if (task >= workerData) throw new Error("worker failure");
      parentPort.postMessage([task, "worker"]);
    });
    parentPort.postMessage("ready");`;
  const tasks = Array.from({ length: 400 }, (_, index) => index);
  // The first task lasts until a worker has been sent a task.
  let isWorkerBusy = false;
  const canShare = (task: number) => {
    isWorkerBusy = true;
    return task % 7 !== 0;
  };
  const runTask = async (task: number) => {
    while (!isWorkerBusy) await new Promise((resolve) => setTimeout(resolve, 1));
    return [task, "caller"] as const;
  };
  const results = [];
  const entry = new URL(`data:text/javascript,${encodeURIComponent(program)}`);
  for await (const result of shareWork(
    { tasks, run: runTask, canShare, setup: firstFailingTask, estimatedMs: 0, threads: 3 },
    entry,
  ))
    results.push(result);
  expect(results.map(([task]) => task)).toEqual(tasks);
  return results.filter(([, thread]) => thread !== "caller").map(([task]) => task);
}

test("results come in order, and workers get only what can be shared", async () => {
  const workerTasks = await runSharedTasks(Infinity);
  expect(workerTasks).not.toEqual([]);
  expect(workerTasks.filter((task) => task % 7 === 0)).toEqual([]);
});

test("the caller takes over from a worker that exits", async () => {
  expect(await runSharedTasks(0)).toEqual([]);
});

test("small inputs start no worker, and large ones use every core", () => {
  expect([
    chooseThreadCount(50, 64),
    chooseThreadCount(700, 2),
    chooseThreadCount(700, 4),
    chooseThreadCount(5000, 2),
    chooseThreadCount(5000, 1),
  ]).toEqual([1, 1, 3, 2, 1]);
});

test("the maximum of a job limits the thread count", () => {
  expect([2, 64].map((coreCount) => chooseThreadCount(5000, coreCount, 3))).toEqual([2, 3]);
});
