// The live memory of a process that makes many API calls with varying inputs, as `hsaco serve` does.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type * as Api from "@hsaco/preset";
import { Random } from "@hsaco/testing/random";
import { API_PATH, type Measurement } from "./harness.ts";

const CALL_COUNT = 100_000;
const SAMPLE_COUNT = 10;
/** The bounded caches fill and are emptied, so the halves of the run are compared by their largest samples. */
const MAX_GROWTH_MEGABYTES = 5;
const TARGETS = ["gfx90a", "gfx942", "gfx1030", "gfx1100"];
const ARGUMENT_TYPES = ["global float*", "int", "ulong", "float4"];

function measureLiveMegabytes(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc(); gc();");
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

function generateManifest(random: Random, kernelIndex: number, mnemonic: string): Api.Manifest {
  const name = `kernel${kernelIndex}`;
  const asm = `${mnemonic} v${random.nextInteger(1, 63)}, ${random.nextInteger(0, 2 ** 30)}\ns_endpgm`;
  const args = random.generateList(0, 4, (index) => ({ name: `${name}_${index}`, type: random.pick(ARGUMENT_TYPES) }));
  return { target: random.pick(TARGETS), kernels: [{ name: `_Z${name.length}${name}v`, args, code: { asm } }] };
}

/** Yields once for each call. Every kernel is new; most calls are the cheap ones, to keep the run short. */
async function* callEndlessly(api: typeof Api): AsyncGenerator {
  const random = new Random(1);
  for (let kernelIndex = 0; ; kernelIndex++) {
    const object = await api.build(generateManifest(random, kernelIndex, "v_mov_b32"));
    yield object;
    yield await api.check(object);
    for (let count = 0; count < 7; count++) yield await api.inspect(object, { demangle: true, dynamicLds: count });
    if (kernelIndex % 2 === 0) yield await api.disassemble(object);
    else yield await api.build(generateManifest(random, kernelIndex, `v_unknown${kernelIndex}`)).catch(String);
  }
}

export default async function* runBenchmark(): AsyncIterable<Measurement> {
  const calls = callEndlessly((await import(API_PATH)) as typeof Api);
  const samples: number[] = [];
  while (samples.length < SAMPLE_COUNT) {
    for (let count = 0; count < CALL_COUNT / SAMPLE_COUNT; count++) await calls.next();
    samples.push(measureLiveMegabytes());
  }
  const firstHalfPeak = Math.max(...samples.slice(0, SAMPLE_COUNT / 2));
  const secondHalfPeak = Math.max(...samples.slice(SAMPLE_COUNT / 2));
  const growth = secondHalfPeak - firstHalfPeak;
  yield {
    name: "Live memory over 100,000 API calls with varying inputs",
    hsaco: `${secondHalfPeak.toFixed(1)} MB`,
    peer: "",
    result: `${growth.toFixed(1)} MB more than in the first half`,
    target: `under ${MAX_GROWTH_MEGABYTES} MB`,
    isTargetMet: growth < MAX_GROWTH_MEGABYTES,
  };
}
