import { getScratchPath } from "@hsaco/testing/scratch";
import {
  compileKernels,
  generateComputedMacroSource,
  generateMacroHeavySource,
  PROCESSOR,
} from "./assembly-sources.ts";
import {
  type Benchmark,
  type Command,
  createCommandAction,
  createHsacoCommand,
  createSpeedupRow,
  type Measurement,
  measureInterleaved,
  measurePeakMegabytes,
} from "./harness.ts";
import { disassembleLibraryKernels } from "./library-code.ts";

const SPEED_TARGET = 3;
const UNCHECKED_SPEED_TARGET = 5;
const MEMORY_TARGET = 2;

function createPeerCommands(path: string, flags: readonly string[] = [`-mcpu=${PROCESSOR}`]): Command[] {
  const object = getScratchPath("assembled.o");
  return [
    ["llvm-mc-22", "-triple=amdgcn-amd-amdhsa", ...flags, "-filetype=obj", path, "-o", object],
    ["ld.lld-22", "-shared", object, "-o", getScratchPath("peer.hsaco")],
  ];
}

const createBuildCommand = (path: string): Command =>
  createHsacoCommand("build", path, "-o", getScratchPath("output.hsaco"));

interface Workload {
  readonly name: string;
  readonly path: string;
  readonly roundCount: number;
  readonly peerFlags?: readonly string[];
  readonly uncheckedTarget?: number;
}

async function* measureWorkload(workload: Workload): AsyncIterable<Measurement> {
  const { name, path, roundCount, peerFlags, uncheckedTarget } = workload;
  let [hsacoPeak, peerPeak] = [0, 0];
  const [hsacoMs, uncheckedMs, peerMs] = await measureInterleaved(
    roundCount,
    () => (hsacoPeak = measurePeakMegabytes(createBuildCommand(path))),
    createCommandAction([...createBuildCommand(path), "--no-check"]),
    () => (peerPeak = measurePeakMegabytes(...createPeerCommands(path, peerFlags))),
  );
  yield createSpeedupRow(`Assemble and link ${name}`, hsacoMs, peerMs, SPEED_TARGET);
  yield createSpeedupRow(`Assemble and link ${name}, --no-check`, uncheckedMs, peerMs, uncheckedTarget);
  yield {
    name: `Peak memory, ${name}`,
    hsaco: `${hsacoPeak} MB`,
    peer: `${peerPeak} MB`,
    result: `${(hsacoPeak / peerPeak).toFixed(1)}x`,
    target: `at most ${MEMORY_TARGET}x`,
    isTargetMet: hsacoPeak <= MEMORY_TARGET * peerPeak,
  };
}

const runBenchmark: Benchmark = async function* () {
  const [hsacoMs, peerMs] = await measureInterleaved(
    5,
    createCommandAction(createBuildCommand(compileKernels(1))),
    createCommandAction(...createPeerCommands(compileKernels(1))),
  );
  yield createSpeedupRow("Assemble and link 1 compiled kernel", hsacoMs, peerMs);
  yield* measureWorkload({
    name: "1,000 compiled kernels",
    path: compileKernels(1000),
    roundCount: 3,
    uncheckedTarget: UNCHECKED_SPEED_TARGET,
  });
  yield* measureWorkload({
    name: "the kernels of rocSPARSE's largest object",
    path: await disassembleLibraryKernels(),
    roundCount: 3,
    peerFlags: ["-mcpu=gfx90a", "-mattr=-xnack"],
  });
  yield* measureWorkload({
    name: "250 macro-heavy kernels",
    path: getScratchPath("macros.s", generateMacroHeavySource(250)),
    roundCount: 1,
  });
  yield* measureWorkload({
    name: "60,000 macro calls with computed arguments",
    path: getScratchPath("computed.s", generateComputedMacroSource(60_000)),
    roundCount: 1,
  });
};

export default runBenchmark;
