import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import type { ObjectReport } from "@hsaco/preset";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runCli } from "@hsaco/testing/cli";
import { parseFunctionSizes, parseKernels, extractMetadata } from "./reading/readelf.ts";

function extractObjects(library: string): string[] {
  rmSync(getScratchPath("extracted"), { recursive: true, force: true });
  mkdirSync(getScratchPath("extracted"));
  return runCli(["extract", library, "-o", getScratchPath("extracted")])
    .stdout.trimEnd()
    .split("\n");
}

test.each([
  ["rocrand", 7, 560],
  ["rocsparse", 777, 88_137],
] as const)("every kernel of %s matches llvm-readelf", (name, objectCount, kernelCount) => {
  const { status, stdout, stderr } = runCli(["inspect", getLibraryPath(name), "--json"]);
  expect([status, stderr]).toEqual([0, ""]);
  const reports = JSON.parse(stdout) as ObjectReport[];
  const files = extractObjects(getLibraryPath(name));
  expect([reports.length, files.length, reports.flatMap(({ kernels }) => kernels).length]).toEqual([
    objectCount,
    objectCount,
    kernelCount,
  ]);
  const BATCH = 50;
  for (let first = 0; first < files.length; first += BATCH) {
    const listings = String(runTool("llvm-readelf-22", ["--notes", "--dyn-syms", ...files.slice(first, first + BATCH)]))
      .split(/^File: /m)
      .slice(1);
    expect(listings.length).toBe(Math.min(BATCH, files.length - first));
    for (const [index, listing] of listings.entries()) {
      const { target, kernels } = reports[first + index]!;
      const sizes = parseFunctionSizes(listing);
      const expected = parseKernels(listing).map((kernel) => ({ ...kernel, codeSize: sizes.get(kernel.name) }));
      const keys = Object.keys(expected[0] ?? {});
      expect(JSON.stringify(kernels, keys)).toBe(JSON.stringify(expected, keys));
      expect(listing).toMatch(
        new RegExp(`^amdhsa.target: +'?amdgcn-amd-amdhsa--${target.replaceAll("+", "\\+")}'?$`, "m"),
      );
      expect(kernels.filter(({ wavesPerEU }) => !wavesPerEU)).toEqual([]);
    }
  }
  rmSync(getScratchPath("extracted"), { recursive: true });
});

test("rocRAND's objects are those of llvm-objdump --offloading, and its metadata is llvm-readelf's text", () => {
  const library = getScratchPath("rocrand.so", readFileSync(getLibraryPath("rocrand")));
  const expectedFiles = String(runTool("llvm-objdump-22", ["--offloading", library])).match(/\S+amdgcn\S+/g)!;
  const files = extractObjects(library);
  expect(expectedFiles.map((file, index) => readFileSync(file).equals(readFileSync(files[index]!)))).toEqual(
    files.map(() => true),
  );
  const printed = runCli(["metadata", library]).stdout.replace(/^# .*\n/gm, "");
  expect(printed).toBe(extractMetadata(String(runTool("llvm-readelf-22", ["--notes", ...files]))));
});
