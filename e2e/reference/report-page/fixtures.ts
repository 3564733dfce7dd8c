// The inputs and report pages of the tests. Each is created on first use, and serves every browser.
import { expect } from "vitest";
import { runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { compileSpillingGemm } from "@hsaco/tools/reference/spilling-gemm";
import { buildNewLibrary, buildOldLibrary } from "@hsaco/tools/samples/report-samples";

function createLazy<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

export function writeReport(name: string, ...args: string[]): string {
  const path = getScratchPath(name);
  expect(runCli(["report", ...args, "-o", path])).toMatchObject({ status: 0, stderr: "" });
  return path;
}

export const getOldLibrary = createLazy(async () => getScratchPath("old.hsaco", await buildOldLibrary()));
export const getNewLibrary = createLazy(async () => getScratchPath("<i>new.hsaco", await buildNewLibrary()));
export const getEmptyPage = createLazy(() => writeReport("empty.html"));
export const getComparisonPage = createLazy(async () =>
  writeReport(
    "compared.html",
    await getNewLibrary(),
    "--against",
    await getOldLibrary(),
    "--allow",
    "unused-registers",
  ),
);
export const getRocsparsePage = createLazy(() =>
  writeReport("rocsparse.html", getLibraryPath("rocsparse"), "--no-code"),
);

export const getGemmObject = createLazy(compileSpillingGemm);
export const getGemmPage = createLazy(() => writeReport("gemm.html", getGemmObject(), "--embed", "gemm"));
