import { v5 } from "@hsaco/hsa-metadata-v5";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { registerAllocator } from "@hsaco/user-sgpr";
import { createAbiContext, createKernelFunction, createKernelPlan } from "@hsaco/hsa-metadata/testing/metadata";
import { formatMilliseconds, measureInterleaved, type Benchmark } from "./harness.ts";

const TARGET_MILLISECONDS = 100;

const runBenchmark: Benchmark = async function* () {
  const context = createAbiContext(v5);
  const format = descriptorCodec.formatFor(v5, context.target);
  const commonResources = { agprs: 0, usesVcc: true, usesFlatScratch: false, lds: 0, scratch: 0, dynamicStack: false };
  const kernels = Array.from({ length: 10_000 }, (_, index) => {
    const plan = createKernelPlan(createKernelFunction({ name: `kernel${index}` }), context);
    const kernel = { ...plan, wavesPerEU: { min: 4, max: 10 }, initial: registerAllocator.allocate(plan, context) };
    return { kernel, resources: { ...commonResources, vgprs: index % 64, sgprs: index % 96 } };
  });
  const [elapsedMs] = await measureInterleaved(5, () =>
    kernels.map(({ kernel, resources }) => format.generate(kernel, resources, context)),
  );
  yield {
    name: "Generate 10,000 descriptors",
    hsaco: formatMilliseconds(elapsedMs),
    peer: "",
    result: "",
    target: formatMilliseconds(TARGET_MILLISECONDS),
    isTargetMet: elapsedMs <= TARGET_MILLISECONDS,
  };
};

export default runBenchmark;
