import type { Argument } from "@hsaco/core";
import { v5 } from "@hsaco/hsa-metadata-v5";
import { getScratchPath } from "@hsaco/testing/scratch";
import { createAbiContext, createKernelFunction, createKernelPlan } from "@hsaco/hsa-metadata/testing/metadata";
import {
  formatMilliseconds,
  measureInterleaved,
  createCommandAction,
  createSpeedupRow,
  type Benchmark,
} from "./harness.ts";

const ARGUMENTS: readonly Argument[] = [
  { size: 8, align: 8, valueKind: "global_buffer", addressSpace: "global" },
  { size: 4, align: 4, valueKind: "by_value" },
];

const runBenchmark: Benchmark = async function* () {
  const { metadata } = v5;
  const context = createAbiContext(v5);
  const plans = Array.from({ length: 10_000 }, (_, kernel) => {
    const args = Array.from({ length: 20 }, (_, index) => ({ ...ARGUMENTS[index % 2]!, name: `argument${index}` }));
    return createKernelPlan(createKernelFunction({ name: `kernel${kernel}`, args }), context);
  });
  const [createMs] = await measureInterleaved(5, () => metadata.encode(metadata.create(plans, context)));
  yield {
    name: "Create and encode metadata, 10,000 kernels of 20 arguments",
    hsaco: formatMilliseconds(createMs),
    peer: "",
    result: "",
  };

  const text = metadata.print(metadata.create(plans.slice(0, 2000), context));
  const source = getScratchPath("metadata.s", `.amdgpu_metadata\n${text}.end_amdgpu_metadata\n`);
  const object = getScratchPath("metadata.o");
  const runLlvmMc = createCommandAction([
    "llvm-mc-22",
    "-triple=amdgcn-amd-amdhsa",
    "-mcpu=gfx900",
    "-filetype=obj",
    source,
    "-o",
    object,
  ]);
  const [parseMs, llvmMcMs] = await measureInterleaved(3, () => metadata.encode(metadata.parse(text)), runLlvmMc);
  yield createSpeedupRow(
    `Assemble ${Math.round(text.length / 1e6)} MB of metadata, in process (llvm-mc)`,
    parseMs,
    llvmMcMs,
  );

  const payload = metadata.encode(metadata.parse(text));
  const runReadelf = createCommandAction(["llvm-readelf-22", "--notes", object]);
  const [printMs, readelfMs] = await measureInterleaved(
    3,
    () => metadata.print(metadata.decode(payload), "note"),
    runReadelf,
  );
  yield createSpeedupRow("Decode and print that note, in process (llvm-readelf)", printMs, readelfMs);
};

export default runBenchmark;
