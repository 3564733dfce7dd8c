import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { getLibraryPath } from "../reference/libraries.ts";
import { getScratchPath } from "@hsaco/testing/scratch";
import { compareCommands } from "./compare-commands.ts";
import { type Benchmark, type Command, createHsacoCommand } from "./harness.ts";
import { extractLargestObject } from "./library-code.ts";

const LIBRARIES = { rocrand: "rocRAND", rocsparse: "rocSPARSE" } as const;
/** Only the large inputs have this target, since starting Node takes as long as LLVM needs for rocRAND. */
const SPEED_TARGET = 1;
const TARGETS = ["gfx803", "gfx906:xnack-", "gfx90a:xnack-", "gfx1030"];

const runBenchmark: Benchmark = async function* () {
  for (const library of ["rocrand", "rocsparse"] as const) {
    const target = library === "rocsparse" ? SPEED_TARGET : undefined;
    // llvm-objdump writes its output to the directory of its input.
    const directory = getScratchPath("extracted");
    const input = join(directory, "library.so");
    mkdirSync(directory);
    symlinkSync(getLibraryPath(library), input);
    yield* compareCommands(library === "rocrand" ? 5 : 1, ["llvm-objdump-22", "--offloading", input], {
      name: `extract, ${LIBRARIES[library]} (llvm-objdump --offloading)`,
      command: createHsacoCommand("extract", input, "-o", directory),
      target,
    });
    rmSync(directory, { recursive: true });

    const objects: string[] = [];
    for (const targetId of TARGETS) objects.push(await extractLargestObject(library, targetId));
    const output = getScratchPath("objects.hipfb");
    const bundler: Command = [
      "clang-offload-bundler-22",
      "--type=o",
      "--bundle-align=4096",
      `--targets=host-x86_64-unknown-linux-gnu-,${TARGETS.map((targetId) => `hipv4-amdgcn-amd-amdhsa--${targetId}`).join()}`,
      ...["/dev/null", ...objects].map((path) => `--input=${path}`),
      `--output=${output}`,
    ];
    const name = `bundle four objects of ${LIBRARIES[library]}`;
    const command = createHsacoCommand("bundle", ...objects, "-o", output);
    yield* compareCommands(3, bundler, { name: `${name} (clang-offload-bundler)`, command, target });
    if (library !== "rocrand") continue;
    yield* compareCommands(3, [...bundler, "--compress"], {
      name: `${name}, compressed with zstd (the same)`,
      command: [...command, "--compress"],
    });
  }
};

export default runBenchmark;
