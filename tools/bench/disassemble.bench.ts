import type * as Api from "@hsaco/preset";
import { buildCompiledObject } from "./compiled-objects.ts";
import { compareCommands } from "./compare-commands.ts";
import {
  API_PATH,
  type Benchmark,
  createHsacoCommand,
  measureInterleaved,
  createCommandAction,
  createSpeedupRow,
} from "./harness.ts";
import { extractLargestObject } from "./library-code.ts";

const SPEED_TARGET = 4;
const LIBRARY_SPEED_TARGET = 2;

/** The peer prints only code; hsaco also prints metadata, descriptors, data and debug sections. */
const runBenchmark: Benchmark = async function* () {
  const rocrandPath = await extractLargestObject("rocrand");
  for (const [name, path, target] of [
    ["1,000 compiled kernels", buildCompiledObject(1000), SPEED_TARGET],
    ["rocSPARSE's largest gfx90a object", await extractLargestObject(), LIBRARY_SPEED_TARGET],
    ["rocSPARSE's largest gfx1030 object", await extractLargestObject("rocsparse", "gfx1030"), LIBRARY_SPEED_TARGET],
    ["rocRAND's gfx90a object", rocrandPath, undefined],
    ["1 compiled kernel", buildCompiledObject(1), undefined],
  ] as const) {
    const measuredCommand = {
      name: `Disassemble ${name} (llvm-objdump -d)`,
      command: createHsacoCommand("disassemble", path),
      target,
    };
    yield* compareCommands(3, ["llvm-objdump-22", "-d", path], measuredCommand);
  }

  const api = (await import(API_PATH)) as typeof Api;
  const [hsacoMs, peerMs] = await measureInterleaved(
    9,
    () => api.disassembleToBytes(rocrandPath),
    createCommandAction(["llvm-objdump-22", "-d", rocrandPath]),
  );
  yield createSpeedupRow("Disassemble rocRAND's gfx90a object, API (the same)", hsacoMs, peerMs);
};

export default runBenchmark;
