import { getScratchPath } from "@hsaco/testing/scratch";
import { compileKernels, PROCESSOR } from "./assembly-sources.ts";
import { compareCommands } from "./compare-commands.ts";
import { type Benchmark, createHsacoCommand } from "./harness.ts";
import { disassembleLibraryKernelsWithLines } from "./library-code.ts";

/** `mc -W` skips the checks, which llvm-mc does not have. */
const runBenchmark: Benchmark = async function* () {
  for (const [name, path, flags] of [
    [
      "the kernels of rocSPARSE's largest object, with .loc",
      await disassembleLibraryKernelsWithLines(),
      ["-mcpu=gfx90a", "-mattr=-xnack"],
    ],
    ["1,000 compiled kernels with -g", compileKernels(1000), [`-mcpu=${PROCESSOR}`, "-g"]],
  ] as const) {
    const args = ["-triple=amdgcn-amd-amdhsa", "-filetype=obj", ...flags, path, "-o", getScratchPath("debug.o")];
    const command = createHsacoCommand("mc", "-W", ...args);
    yield* compareCommands(1, ["llvm-mc-22", ...args], { name: `Assemble ${name} (llvm-mc)`, command });
  }
};

export default runBenchmark;
