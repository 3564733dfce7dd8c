import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zstdCompressSync } from "node:zlib";
import type { Diagnostic } from "@hsaco/core";
import { nodeHost } from "@hsaco/host-node";
import { compressBundle, writeBundle } from "@hsaco/offload-bundle";
import { build } from "@hsaco/preset";
import { loadScanPipeline } from "@hsaco/preset/internal";
import { getScratchPath } from "@hsaco/testing/scratch";
import { createCompressedBundle, createElfFile, encodeLatin1 } from "@hsaco/testing/containers";
import { describe, expect, test } from "vitest";
import { type BinaryInputs, runScan, type ScanSettings } from "@hsaco/scanner";

const buildObject = (target: string) => build({ target, kernels: [{ name: "k", code: { asm: "s_endpgm" } }] });
const object = await buildObject("gfx942");
const formatEntryId = (target: string) => `hipv4-amdgcn-amd-amdhsa--${target}`;

/** Returns the target of each result, and each diagnostic, in the order of delivery. */
async function collectEvents(inputs: BinaryInputs, settings?: Partial<ScanSettings>) {
  const events: string[] = [];
  const recordDiagnostic = ({ severity, file = "", message }: Diagnostic) =>
    void events.push(`${severity}: ${basename(file)}: ${message}`);
  const defaults = { host: nodeHost, pipeline: await loadScanPipeline({}), canUseWorkers: false };
  const callbacks = { onError: recordDiagnostic, onWarning: recordDiagnostic };
  for await (const { value } of runScan(inputs, "extract", { ...defaults, ...callbacks, ...settings }))
    events.push(value.target);
  return events;
}

function createDirectory(name: string, files: Record<string, string | Uint8Array>) {
  const directory = getScratchPath(name);
  mkdirSync(directory);
  for (const [fileName, content] of Object.entries(files)) writeFileSync(join(directory, fileName), content);
  return directory;
}

test("results and read errors keep file order, and progress reaches the total", async () => {
  const directory = createDirectory("ordered", { a: object, b: object.subarray(0, 3), "c.co": "", d: object });
  const progress: number[][] = [];
  const events = await collectEvents(directory, { onProgress: (...byteCounts) => void progress.push(byteCounts) });
  expect(events).toEqual(["gfx942", "error: c.co: this file is empty", "gfx942"]);
  expect(progress).toEqual([1, 2].map((count) => [count * object.length, 2 * object.length]));
});

describe("a file without device code", async () => {
  const validFile = getScratchPath("valid.co", object);
  const emptyBundle = writeBundle([{ id: "host-x86_64-unknown-linux-gnu-", bytes: new Uint8Array() }]);

  describe.each([
    ["host-elf", createElfFile("host")],
    ["empty-bundle", emptyBundle],
    ["empty-compressed-bundle", await compressBundle(emptyBundle)],
  ])("%s", (name, content) => {
    test("is a warning if it is named, and an error in a gate", async () => {
      const inputs = [validFile, getScratchPath(name, content)];
      expect(await collectEvents(inputs)).toEqual(["gfx942", `warning: ${name}: found no AMD GPU code object`]);
      expect(await collectEvents(inputs, { isGate: true })).toEqual(["gfx942", expect.stringMatching(/^error: /)]);
    });

    test("is reported in a directory only if it has a code-object extension", async () => {
      const directory = createDirectory(`with-${name}`, { "a.co": object, "b.so": content, "c.HSACO": content });
      expect(await collectEvents(directory, { isGate: true })).toEqual([
        "gfx942",
        expect.stringMatching(/^error: c.HSACO: found no AMD GPU code object/),
      ]);
    });
  });

  test("is a warning if it ends in .o and is not an object file", async () => {
    const directory = createDirectory("objects", { "a.o": object, "b.o": createElfFile("host"), "c.o": "" });
    expect(await collectEvents(directory)).toEqual(["gfx942", "warning: c.o: this file is empty"]);
  });

  test("fails a gate if it is a named directory", async () => {
    const inputs = [validFile, createDirectory("unrelated", { README: "text" })];
    expect(await collectEvents(inputs, { isGate: true })).toEqual([
      "gfx942",
      expect.stringMatching(/^error: unrelated/),
    ]);
  });

  test("is an error if it is a dangling link with a code-object extension", async () => {
    const directory = createDirectory("links", { "a.co": object });
    for (const name of ["b.hsaco", "c.txt"]) symlinkSync("missing", join(directory, name));
    expect(await collectEvents(directory)).toEqual([
      "gfx942",
      expect.stringMatching(/^error: b.hsaco: .*no such file/),
    ]);
  });
});

test("named bitcode fails a gate whose job cannot read it", async () => {
  const content = writeBundle([{ id: formatEntryId("gfx942"), bytes: encodeLatin1("BC\xc0\xde") }]);
  const settings = { pipeline: await loadScanPipeline({}), canUseWorkers: false, isGate: true };
  await expect(Array.fromAsync(runScan([object, { name: "rdc.o", content }], "inspect", settings))).rejects.toThrow(
    /^rdc.o: error: device code here is LLVM bitcode/,
  );
});

test("a target filter that matches nothing lists the targets that exist", async () => {
  expect(await collectEvents([object, await buildObject("gfx1100")], { targets: ["fiji"] })).toEqual([
    "warning: : found no AMD GPU code object for gfx803; there are: gfx942, gfx1100",
  ]);
});

test("a bundle of 320 MiB that is almost all zeros is read", async () => {
  const paddedObject = Buffer.concat([object], 40 * 2 ** 20);
  const entries = Array.from({ length: 8 }, (_, index) => ({ id: formatEntryId(`gfx${index}`), bytes: paddedObject }));
  const content = writeBundle(entries);
  const compressed = createCompressedBundle(3, "zstd", zstdCompressSync(content), content.length);
  expect(content.length / compressed.length).toBeGreaterThan(10_000);
  expect(await collectEvents(compressed)).toEqual(Array(8).fill("gfx942"));
});
