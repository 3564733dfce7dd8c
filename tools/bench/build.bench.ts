import { stringify } from "yaml";
import type * as Api from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { Random } from "@hsaco/testing/random";
import {
  API_PATH,
  createHsacoCommand,
  formatMilliseconds,
  measureInterleaved,
  createCommandAction,
  createSpeedupRow,
  type Measurement,
} from "./harness.ts";
import { createLlvmBuildCommands } from "./small-kernel.ts";

const TARGET = "gfx942";
const TYPES = ["global float*", "global const half*", "int", "uint", "float", "ulong", "float4"];
const SERIALIZERS = { json: JSON.stringify, yaml: stringify } satisfies Record<
  string,
  (manifest: Api.Manifest) => string
>;
const V_MOV_B32 = "8002007e";
const S_ENDPGM = "000081bf";

function generateManifest(kernelCount: number): Api.Manifest {
  const random = new Random(kernelCount);
  const generateKernel = (_: unknown, index: number): Api.ManifestKernel => ({
    name: `kernel_${index}`,
    args: random.generateList(2, 8, (position) => ({ name: `argument${position}`, type: random.pick(TYPES) })),
    uses: random.pickSubset(["workgroup-id-y", "workitem-id-y", "dispatch-ptr", "implicitarg-ptr"] as const),
    maxWorkgroupSize: 256,
    resources: {
      vgprs: random.nextInteger(1, 128),
      sgprs: random.nextInteger(8, 96),
      lds: 256 * random.nextInteger(0, 64),
    },
    code: { hex: V_MOV_B32.repeat(random.nextInteger(8, 64)) + S_ENDPGM },
  });
  return { target: TARGET, kernels: Array.from({ length: kernelCount }, generateKernel) };
}

/** Returns an action that runs llvm-mc and ld.lld on the assembly that hsaco prints for `manifest`. */
async function createLlvmAction({ build }: typeof Api, manifest: Api.Manifest): Promise<() => void> {
  const source = getScratchPath("peer.s", await build(manifest, { emit: "asm" }));
  return createCommandAction(...createLlvmBuildCommands(source));
}

function createBuildAction(manifest: Api.Manifest, format: keyof typeof SERIALIZERS): () => void {
  return createCommandAction(
    createHsacoCommand(
      "build",
      getScratchPath(`bench.${format}`, SERIALIZERS[format](manifest)),
      "-o",
      getScratchPath("bench.hsaco"),
    ),
  );
}

export default async function* runBenchmark(): AsyncIterable<Measurement> {
  const api = (await import(API_PATH)) as typeof Api;

  const smallManifest = generateManifest(1);
  const repeatCount = 200;
  const buildRepeatedly = async (): Promise<void> => {
    for (let count = 0; count < repeatCount; count++) await api.build(smallManifest);
  };
  const [repeatedApiMs, smallPeerMs] = await measureInterleaved(
    21,
    buildRepeatedly,
    await createLlvmAction(api, smallManifest),
  );
  yield createSpeedupRow("Build 1 kernel of machine code, API", repeatedApiMs / repeatCount, smallPeerMs, 100);

  const largeManifest = generateManifest(10_000);
  const [largeApiMs, jsonCommandMs, yamlCommandMs, largePeerMs] = await measureInterleaved(
    3,
    () => api.build(largeManifest),
    createBuildAction(largeManifest, "json"),
    createBuildAction(largeManifest, "yaml"),
    await createLlvmAction(api, largeManifest),
  );
  yield createSpeedupRow("Build 10,000 kernels, API", largeApiMs, largePeerMs, 3);
  yield createSpeedupRow("Build 10,000 kernels, CLI from JSON", jsonCommandMs, largePeerMs, 3);
  yield createSpeedupRow("Build 10,000 kernels, CLI from YAML", yamlCommandMs, largePeerMs);

  const maxManifest = generateManifest(100_000);
  const [maxApiMs] = await measureInterleaved(1, () => api.build(maxManifest));
  const growthFactor = maxApiMs / largeApiMs;
  yield {
    name: "Build 100,000 kernels, API",
    hsaco: formatMilliseconds(maxApiMs),
    peer: "",
    result: `${growthFactor.toFixed(1)}x the time of 10,000`,
    target: "under 15x",
    isTargetMet: growthFactor < 15,
  };
}
