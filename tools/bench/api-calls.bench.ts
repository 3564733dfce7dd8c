// Every function of the API, on the README's example.
import { parse } from "yaml";
import type * as Preset from "@hsaco/preset";
import type * as Viewer from "@hsaco/viewer";
import { getScratchPath } from "@hsaco/testing/scratch";
import {
  API_PATH,
  type Command,
  createCommandAction,
  createSpeedupRow,
  formatMilliseconds,
  type Measurement,
  measureInterleaved,
} from "./harness.ts";
import { createLlvmBuildCommands, SAXPY_YAML, varySaxpy } from "./small-kernel.ts";

type Api = typeof Preset & Pick<typeof Viewer, "report">;

interface ApiJob {
  readonly name: string;
  /** Makes one call. `variant` selects the input. */
  readonly call: (variant: number) => unknown;
  readonly peer?: readonly Command[];
  /** The minimum speed-up over the peer. */
  readonly target?: number;
}

/** The calls in one timed round, and the round counts of a job with a target and of any other job. */
const CALL_COUNT = 100;
const TARGET_ROUND_COUNT = 31;
const OTHER_ROUND_COUNT = 5;
const BUILD_SPEED_TARGET = 50;

async function listBuildJobs({ build, abi, explainAbi }: Api): Promise<ApiJob[]> {
  const manifest = parse(SAXPY_YAML) as Preset.Manifest;
  const manifestJson = JSON.stringify(manifest);
  const assembly = new TextDecoder().decode(await build(manifest, { emit: "asm" }));
  const createManifest = (variant: number): Preset.Manifest =>
    JSON.parse(varySaxpy(manifestJson, variant)) as Preset.Manifest;
  const comparison = { peer: createLlvmBuildCommands(getScratchPath("saxpy.s", assembly)), target: BUILD_SPEED_TARGET };
  const createFileBuild = (name: string, text: string) => (variant: number) =>
    build({ name, content: varySaxpy(text, variant) });
  return [
    {
      name: "build the README's kernel from an object, API (llvm-mc, ld.lld)",
      call: (variant) => build(createManifest(variant)),
      ...comparison,
    },
    { name: "build it from YAML text, API", call: createFileBuild("saxpy.yaml", SAXPY_YAML), ...comparison },
    { name: "build it from assembly text, API", call: createFileBuild("saxpy.s", assembly), ...comparison },
    { name: "abi of 1 kernel, API", call: (variant) => abi(createManifest(variant)) },
    { name: "explainAbi of 1 kernel, API", call: (variant) => explainAbi(createManifest(variant), `saxpy${variant}`) },
  ];
}

/** Builds `CALL_COUNT` variants of the example, and returns a function that selects one. */
async function buildVariants({ build }: Api, emit: string): Promise<(variant: number) => Uint8Array> {
  const binaries = await Array.fromAsync({ length: CALL_COUNT }, (_, variant) =>
    build({ name: "saxpy.yaml", content: varySaxpy(SAXPY_YAML, variant) }, { emit }),
  );
  return (variant) => binaries[variant % CALL_COUNT]!;
}

async function listBinaryJobs(api: Api): Promise<ApiJob[]> {
  const [getObject, getRelocatable] = [await buildVariants(api, "loadable"), await buildVariants(api, "relocatable")];
  const objectPath = getScratchPath("saxpy.hsaco", getObject(0));
  const relocatablePaths = [0, 1].map((variant) => getScratchPath(`saxpy${variant}.o`, getRelocatable(variant)));
  const readNotes: Command[] = [["llvm-readelf-22", "--notes", objectPath]];
  const objdump: Command[] = [["llvm-objdump-22", "-d", objectPath]];
  const container = await api.bundle(getObject(0));
  const args = { y: new Float32Array(256), x: new Float32Array(256), a: 2, n: 256 };
  const [
    {
      kernels: [kernel],
    },
  ] = (await api.read(getObject(0))) as [Preset.FoundCodeObject];
  const { processor } = api.parseTarget("gfx942");
  return [
    {
      name: "link 2 objects of 1 kernel, API (ld.lld)",
      call: (variant) =>
        api.build([variant, variant + 1].map((index) => ({ name: `${index}.o`, content: getRelocatable(index) }))),
      peer: [["ld.lld-22", "-shared", ...relocatablePaths, "-o", getScratchPath("peer.hsaco")]],
    },
    {
      name: "inspect 1 kernel, API (llvm-readelf --notes)",
      call: (variant) => api.inspect(getObject(variant)),
      peer: readNotes,
    },
    {
      name: "readMetadata of 1 kernel, API (llvm-readelf --notes)",
      call: (variant) => Array.fromAsync(api.readMetadata(getObject(variant))),
      peer: readNotes,
    },
    {
      name: "disassemble 1 kernel, API (llvm-objdump)",
      call: (variant) => api.disassemble(getObject(variant)),
      peer: objdump,
    },
    { name: "read 1 kernel, API", call: (variant) => api.read(getObject(variant)) },
    { name: "check 1 kernel, API", call: (variant) => api.check(getObject(variant)) },
    { name: "analyzeKernels of 1 kernel, API", call: (variant) => api.analyzeKernels(getObject(variant)) },
    { name: "diff of 1 kernel, API", call: (variant) => api.diff(getObject(variant), getObject(variant + 1)) },
    { name: "bundle 1 kernel, API", call: (variant) => api.bundle(getObject(variant)) },
    { name: "extract 1 kernel, API", call: () => Array.fromAsync(api.extract(container)) },
    { name: "replaceCodeObject of 1 kernel, API", call: () => api.replaceCodeObject(container, getObject(0)) },
    { name: "report of 1 kernel, API", call: (variant) => api.report(getObject(variant)) },
    {
      name: "runKernel on 256 work-items, API",
      call: (variant) => api.runKernel(getObject(variant), { args, grid: 256 }),
    },
    { name: "packKernarg, API", call: (variant) => api.packKernarg(kernel!, { y: 0n, x: 0n, a: 2, n: variant }) },
    {
      name: "occupancy, API",
      call: (variant) => api.occupancy(processor, api.executionMode(processor), { vgprs: 1 + (variant % 256) }),
    },
  ];
}

async function measureJob({ name, call, peer, target }: ApiJob): Promise<Measurement> {
  let variant = 0;
  const callRepeatedly = async (): Promise<void> => {
    for (let count = 0; count < CALL_COUNT; count++) await call(variant++);
  };
  const roundCount = target ? TARGET_ROUND_COUNT : OTHER_ROUND_COUNT;
  const [roundMs, peerMs] = await measureInterleaved(roundCount, callRepeatedly, createCommandAction(...(peer ?? [])));
  const callMs = roundMs / CALL_COUNT;
  return peer
    ? createSpeedupRow(name, callMs, peerMs, target)
    : { name, hsaco: formatMilliseconds(callMs), peer: "", result: "" };
}

export default async function* runBenchmark(): AsyncIterable<Measurement> {
  const api = (await import(API_PATH)) as Api;
  for (const listJobs of [listBuildJobs, listBinaryJobs])
    for (const job of await listJobs(api)) yield await measureJob(job);
}
