import { rmSync } from "node:fs";
import { nodeHost as host } from "@hsaco/host-node";
import { extract } from "@hsaco/preset";
import { createKpack } from "@hsaco/testing/containers";
import { getScratchPath } from "@hsaco/testing/scratch";
import { getLibraryPath } from "../reference/libraries.ts";
import { runTool } from "../reference/run.ts";
import { compareCommands } from "./compare-commands.ts";
import { type Benchmark, createHsacoCommand } from "./harness.ts";
import { extractLargestObject } from "./library-code.ts";

/** Packs a file as a wheel does, at the fastest level. */
const ZIP_SCRIPT =
  "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', 8, compresslevel=1) as z: z.write(sys.argv[2], 'lib.so')";
const MAX_WHEEL_MEGABYTES = 400;

async function createRocsparseKpack(): Promise<string> {
  const objects = await Array.fromAsync(extract(getLibraryPath("rocsparse"), { host, targets: ["gfx1030"] }));
  const entries = objects.map(({ bytes }, index) => [`lib/librocsparse.so#${index}`, { gfx1030: bytes }] as const);
  return getScratchPath("rocsparse_gfx1030.kpack", createKpack(Object.fromEntries(entries)));
}

const runBenchmark: Benchmark = async function* () {
  const wheel = getScratchPath("rocsparse.whl");
  runTool("python3", ["-c", ZIP_SCRIPT, wheel, getLibraryPath("rocsparse")]);
  yield* compareCommands(1, ["python3", "-m", "zipfile", "-t", wheel], {
    name: "inspect rocSPARSE in a wheel (Python only verifies the wheel)",
    command: createHsacoCommand("inspect", wheel, "--json"),
    maxMegabytes: MAX_WHEEL_MEGABYTES,
  });
  rmSync(wheel);
  yield* compareCommands(3, undefined, {
    name: "inspect the gfx1030 code of rocSPARSE in a kpack archive",
    command: createHsacoCommand("inspect", await createRocsparseKpack(), "--json"),
  });
  const output = getScratchPath("patched.so");
  yield* compareCommands(3, undefined, {
    name: "replace an object of rocRAND",
    command: createHsacoCommand(
      "replace",
      getLibraryPath("rocrand"),
      await extractLargestObject("rocrand", "gfx1030"),
      "-o",
      output,
    ),
  });
};

export default runBenchmark;
