import { getLibraryPath } from "../reference/libraries.ts";
import { runTool } from "../reference/run.ts";
import { getScratchPath } from "@hsaco/testing/scratch";
import {
  createHsacoCommand,
  formatMilliseconds,
  measureInterleaved,
  createCommandAction,
  createSpeedupRow,
  type Command,
  type Measurement,
} from "./harness.ts";

const SPEED_TARGET = 1;
const CHAIN_DEPTH = 100_000;
/** The maximum time factor for four times the depth. Quadratic time would give 16. */
const GROWTH_TARGET = 5;

const createOptCommand = (path: string): Command => ["opt-22", "-passes=amdgpu-attributor", path, "-o", "/dev/null"];

function writeCallChain(depth: number): string {
  const definitions = Array.from({ length: depth }, (_, index) => {
    const call = index + 1 < depth ? `void @f${index + 1}()` : "i32 @llvm.amdgcn.workitem.id.y()";
    return `define internal void @f${index}() {\n  call ${call}\n  ret void\n}\n`;
  });
  const kernel =
    'define amdgpu_kernel void @k() "uniform-work-group-size"="true" {\n  call void @f0()\n  ret void\n}\n';
  return getScratchPath(`chain-${depth}.ll`, kernel + definitions.join(""));
}

export default async function* runBenchmark(): AsyncIterable<Measurement> {
  for (const library of ["opencl", "ockl"] as const) {
    const path = getScratchPath(`${library}.ll`, runTool("llvm-dis-22", [getLibraryPath(library), "-o", "-"]));
    const [hsacoMs, peerMs] = await measureInterleaved(
      3,
      createCommandAction(createHsacoCommand("abi", path, "--target", "gfx700", "--json")),
      createCommandAction(createOptCommand(path)),
    );
    yield createSpeedupRow(
      `Infer the attributes of ${library}.bc, as text`,
      hsacoMs,
      peerMs,
      library === "opencl" ? SPEED_TARGET : undefined,
    );
  }
  const createInferAction = (depth: number): (() => void) =>
    createCommandAction(createHsacoCommand("abi", writeCallChain(depth), "--target", "gfx700", "--json"));
  const [fullDepthMs, quarterDepthMs] = await measureInterleaved(
    3,
    createInferAction(CHAIN_DEPTH),
    createInferAction(CHAIN_DEPTH / 4),
  );
  yield {
    name: "A call chain 100,000 deep, against one of 25,000",
    hsaco: formatMilliseconds(fullDepthMs),
    peer: formatMilliseconds(quarterDepthMs),
    result: `${(fullDepthMs / quarterDepthMs).toFixed(1)}x as long`,
    target: `at most ${GROWTH_TARGET}x`,
    isTargetMet: fullDepthMs / quarterDepthMs <= GROWTH_TARGET,
  };
}
