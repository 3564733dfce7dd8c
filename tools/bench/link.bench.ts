import { readFileSync } from "node:fs";
import type * as Api from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { compileKernels } from "./assembly-sources.ts";
import {
  API_PATH,
  type Command,
  createHsacoCommand,
  formatMilliseconds,
  measureInterleaved,
  createCommandAction,
  createSpeedupRow,
  type Measurement,
} from "./harness.ts";

const COMMAND_TARGET_MS = 240;

const createLinkerCommand = (...paths: string[]): Command => [
  "ld.lld-22",
  "-shared",
  ...paths,
  "-o",
  getScratchPath("linked.hsaco"),
];

function createManifest(prefix: string, kernelCount: number): Api.Manifest {
  const createKernel = (_: unknown, index: number): Api.ManifestKernel => ({
    name: `${prefix}_${index}`,
    args: [{ name: "out", type: "global float*" }],
    resources: { vgprs: 4, sgprs: 16 },
    code: { hex: "000081bf" },
  });
  return { target: "gfx942", kernels: Array.from({ length: kernelCount }, createKernel) };
}

async function* measureCompiledObject({ build }: typeof Api): AsyncIterable<Measurement> {
  const path = getScratchPath("compiled.o");
  createCommandAction(createHsacoCommand("build", compileKernels(1000), "--no-check", "-o", path))();
  const command = createHsacoCommand("build", path, "-o", getScratchPath("output.hsaco"));
  const [commandMs, uncheckedCommandMs, peerMs] = await measureInterleaved(
    5,
    createCommandAction(command),
    createCommandAction([...command, "--no-check"]),
    createCommandAction(createLinkerCommand(path)),
  );
  const name = "Link 1,000 compiled kernels from .o";
  for (const [mode, elapsedMs] of [
    ["CLI", commandMs],
    ["CLI, --no-check", uncheckedCommandMs],
  ] as const) {
    const target = { target: formatMilliseconds(COMMAND_TARGET_MS), isTargetMet: elapsedMs <= COMMAND_TARGET_MS };
    yield { ...createSpeedupRow(`${name}, ${mode}`, elapsedMs, peerMs), ...target };
  }
  const [apiMs, apiPeerMs] = await measureInterleaved(
    21,
    () => build(path, { check: false }),
    createCommandAction(createLinkerCommand(path)),
  );
  yield createSpeedupRow(`${name}, API, unchecked`, apiMs, apiPeerMs, 1);
}

export default async function* runBenchmark(): AsyncIterable<Measurement> {
  const api = (await import(API_PATH)) as typeof Api;
  const { build } = api;
  yield* measureCompiledObject(api);
  for (const [fileCount, kernelCount] of [
    [1, 1],
    [1, 10_000],
    [2, 10_000],
    [100, 10],
  ] as const) {
    const paths: string[] = [];
    for (let index = 0; index < fileCount; index++) {
      const object = await build(createManifest(`file${index}`, kernelCount), { emit: "relocatable" });
      paths.push(getScratchPath(`part${index}.o`, object));
    }
    const linkObjects = (check: boolean): Promise<Uint8Array> =>
      build(
        paths.map((name) => ({ name, content: readFileSync(name) })),
        { check },
      );
    const [hsacoMs, uncheckedMs, peerMs] = await measureInterleaved(
      5,
      () => linkObjects(true),
      () => linkObjects(false),
      createCommandAction(createLinkerCommand(...paths)),
    );
    yield createSpeedupRow(`Link ${fileCount} × ${kernelCount} kernels from .o, API`, hsacoMs, peerMs);
    yield createSpeedupRow(`Link ${fileCount} × ${kernelCount} kernels from .o, API, unchecked`, uncheckedMs, peerMs);
  }
}
