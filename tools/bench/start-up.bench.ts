// Every command on the README's example, as the time that it adds to the start-up of Node.
import { runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import {
  createCommandAction,
  createHsacoCommand,
  createSpeedupRow,
  formatMilliseconds,
  type Measurement,
  measureInterleaved,
} from "./harness.ts";
import { createLlvmBuildCommands, MC_FLAGS, SAXPY_PATH } from "./small-kernel.ts";

const ROUND_COUNT = 7;

const [OBJECT, ASSEMBLY, BUNDLE] = ["saxpy.hsaco", "saxpy.s", "saxpy.hipfb"].map((name) => getScratchPath(name)) as [
  string,
  string,
  string,
];
const getOutputFlags = (name: string): string[] => ["-o", getScratchPath(name)];

/** Each command line, with the most milliseconds that it may add. The first is also compared with LLVM. */
const COMMAND_LINES: readonly (readonly [args: string[], targetMs?: number])[] = [
  [["build", SAXPY_PATH, ...getOutputFlags("output.hsaco")], 60],
  [["inspect", OBJECT], 35],
  [["isa", "gfx942"], 35],
  [["occupancy", "--target", "gfx942", "--vgprs", "64"]],
  [["mc", ...MC_FLAGS, ASSEMBLY, ...getOutputFlags("output.o")]],
  [["cc", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx942", ASSEMBLY, ...getOutputFlags("output.hsaco")]],
  [["serve"]],
  [["abi", SAXPY_PATH]],
  [["check", OBJECT]],
  [["analyze", OBJECT]],
  [["run", OBJECT, "--grid", "4", ...["y=1,2,3,4", "x=1,2,3,4", "a=2", "n=4"].flatMap((value) => ["--arg", value])]],
  [["metadata", OBJECT]],
  [["disassemble", OBJECT]],
  [["diff", OBJECT, OBJECT]],
  [["report", OBJECT, ...getOutputFlags("output.html")]],
  [["bundle", OBJECT, ...getOutputFlags("output.hipfb")]],
  [["extract", BUNDLE, ...getOutputFlags("extracted")]],
  [["replace", BUNDLE, OBJECT, ...getOutputFlags("output.hipfb")]],
];

function createStartUpRow(name: string, hsacoMs: number, bareNodeMs: number, targetMs?: number): Measurement {
  const overheadMs = hsacoMs - bareNodeMs;
  return {
    name,
    hsaco: formatMilliseconds(hsacoMs),
    peer: `${formatMilliseconds(bareNodeMs)} (bare Node)`,
    result: `+${formatMilliseconds(overheadMs)}`,
    ...(targetMs !== undefined && { target: `+${targetMs} ms`, isTargetMet: overheadMs <= targetMs }),
  };
}

export default async function* runBenchmark(): AsyncIterable<Measurement> {
  runCli(["build", SAXPY_PATH, ...[OBJECT, ASSEMBLY, BUNDLE].flatMap((path) => ["-o", path])]);
  const [bareNodeMs, llvmMs, ...commandTimes] = await measureInterleaved(
    ROUND_COUNT,
    createCommandAction([process.execPath, getScratchPath("empty.js", "")]),
    createCommandAction(...createLlvmBuildCommands(ASSEMBLY)),
    ...COMMAND_LINES.map(([args]) => createCommandAction(createHsacoCommand(...args))),
  );
  yield createSpeedupRow("build the README's kernel, CLI (llvm-mc, ld.lld)", commandTimes[0]!, llvmMs);
  for (const [index, [args, targetMs]] of COMMAND_LINES.entries())
    yield createStartUpRow(`Start-up of \`hsaco ${args[0]}\``, commandTimes[index]!, bareNodeMs, targetMs);
}
