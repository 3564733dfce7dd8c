import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type * as Api from "@hsaco/preset";
import { getLibraryPath } from "../reference/libraries.ts";
import { getScratchPath } from "@hsaco/testing/scratch";
import { compareCommands } from "./compare-commands.ts";
import {
  API_PATH,
  type Benchmark,
  type Command,
  createHsacoCommand,
  type Measurement,
  measureInterleaved,
  createCommandAction,
  createSpeedupRow,
} from "./harness.ts";
import { extractLargestObject } from "./library-code.ts";

const createReadelfCommand = (...paths: string[]): Command => ["llvm-readelf-22", "--notes", ...paths];

/** llvm-readelf cannot read the device code in a library, so one run of it reads all the extracted objects. */
async function* measureLargeLibrary(): AsyncIterable<Measurement> {
  const [library, directory] = [getLibraryPath("rocsparse"), getScratchPath("objects")];
  createCommandAction(createHsacoCommand("extract", library, "-o", directory))();
  const objectPaths = readdirSync(directory).map((name) => join(directory, name));
  yield* compareCommands(3, createReadelfCommand(...objectPaths), {
    name: "inspect --json, rocSPARSE in place (llvm-readelf --notes, extracted)",
    command: createHsacoCommand("inspect", library, "--json"),
    target: 6,
    maxMegabytes: 400,
  });
  yield* compareCommands(
    1,
    createReadelfCommand(...objectPaths),
    { name: "inspect as a table, with demangled names (the same)", command: createHsacoCommand("inspect", library) },
    { name: "metadata (the same)", command: createHsacoCommand("metadata", library) },
    { name: "check --no-code (the same)", command: createHsacoCommand("check", library, "--no-code") },
  );
  yield* compareCommands(
    1,
    ["llvm-objdump-22", "-d", ...objectPaths],
    {
      name: "check, rocSPARSE in place (llvm-objdump -d, extracted)",
      command: createHsacoCommand("check", library),
      target: 4,
      maxMegabytes: 512,
    },
    {
      name: "analyze --json (the same)",
      command: createHsacoCommand("analyze", library, "--json"),
      target: 2,
      maxMegabytes: 1024,
    },
  );
  rmSync(directory, { recursive: true });
  yield* compareCommands(1, undefined, {
    name: "diff, rocSPARSE against itself",
    command: createHsacoCommand("diff", library, library),
  });
}

async function* measureSmallObject(): AsyncIterable<Measurement> {
  const [path, otherPath] = [
    await extractLargestObject("rocrand"),
    await extractLargestObject("rocrand", "gfx90a:xnack+"),
  ];
  yield* compareCommands(
    7,
    createReadelfCommand(path),
    {
      name: "inspect --json, one object of 80 kernels (llvm-readelf --notes)",
      command: createHsacoCommand("inspect", path, "--json"),
    },
    { name: "inspect as a table (the same)", command: createHsacoCommand("inspect", path) },
    { name: "metadata (the same)", command: createHsacoCommand("metadata", path) },
    { name: "check (the same)", command: createHsacoCommand("check", path) },
    { name: "analyze as a table (the same)", command: createHsacoCommand("analyze", path) },
  );
  yield* compareCommands(7, undefined, {
    name: "diff, two such objects",
    command: createHsacoCommand("diff", path, otherPath),
  });

  const api = (await import(API_PATH)) as typeof Api;
  const [inspectMs, checkMs, peerMs] = await measureInterleaved(
    15,
    () => api.inspect(path),
    () => api.check(path),
    createCommandAction(createReadelfCommand(path)),
  );
  yield createSpeedupRow("inspect one such object, API (llvm-readelf --notes)", inspectMs, peerMs);
  yield createSpeedupRow("check it, API (the same)", checkMs, peerMs);
}

const runBenchmark: Benchmark = async function* () {
  yield* measureLargeLibrary();
  yield* measureSmallObject();
};

export default runBenchmark;
