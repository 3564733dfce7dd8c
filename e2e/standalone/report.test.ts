import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { bundle, diff, HsacoError, inspect, report } from "@hsaco/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runCli } from "@hsaco/testing/cli";
import { createArchive } from "@hsaco/testing/containers";
import {
  buildKernels,
  MARKUP_NAME,
  createNamedKernel,
  buildNewLibrary,
  buildOldLibrary,
} from "@hsaco/tools/samples/report-samples";

const DATA_PATTERN = /(?<=id="report-data">)[^<]*/;
const extractData = (page: string) =>
  JSON.parse(String(gunzipSync(Buffer.from(DATA_PATTERN.exec(page)![0], "base64"))));
const decodeColumn = ({ values, codes }: { values: unknown[]; codes: number[] }) => codes.map((code) => values[code]);

function runReport(...args: string[]) {
  const { stdout, stderr, status } = runCli(["report", ...args, "-o", "-"]);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return stdout;
}

let [oldPath, newPath] = ["", ""];
beforeAll(async () => {
  oldPath = getScratchPath("report-old.hsaco", await buildOldLibrary());
  newPath = getScratchPath("report-<b>.hsaco", await buildNewLibrary());
});

test("the page holds each kernel's metrics, its demangled name and its findings", () => {
  const { kernels, demangledNames, findings } = extractData(runReport(newPath));
  expect(decodeColumn(kernels.name)).toEqual(["_Z5scalePfi", "steady", MARKUP_NAME, "greedy"]);
  expect(decodeColumn(kernels.vgprs)).toEqual([100, 8, 4, 200]);
  expect(decodeColumn(kernels.wavesPerEU)).toEqual([4, 8, 8, 2]);
  expect(demangledNames[0]).toBe("scale(float*, int)");
  expect(findings).toMatchObject([
    { rule: "unused-registers", row: 0 },
    { rule: "workgroup-does-not-fit", row: 3, object: 0 },
    { rule: "unused-registers", row: 3 },
  ]);
});

test("the input adds only base64 to the empty page, the same each time", () => {
  const page = runReport(newPath, "--against", oldPath);
  expect(DATA_PATTERN.exec(page)![0]).toMatch(/^[A-Za-z0-9+/]+=*$/);
  expect(page.replace(DATA_PATTERN, "") === runReport()).toBe(true);
  expect(page === runReport(newPath, "--against", oldPath, "--threads", "2")).toBe(true);
});

test.each([
  ["a binary", async () => oldPath, true],
  ["a saved report", async () => getScratchPath("report-old.json", JSON.stringify(await inspect(oldPath))), false],
])("the changes against %s are those of diff", async (_kind, getOldSide, hasArgs) => {
  const against = await getOldSide();
  const { comparison } = extractData(runReport(newPath, "--against", against));
  expect(comparison).toMatchObject({
    hasArgs,
    changes: [
      { row: 0, status: "changed", conditions: ["occupancy", "any"] },
      { row: 2, status: "added" },
    ],
    removed: [{ name: "retired" }],
  });
  expect(comparison.changes[0].changes).toEqual((await diff(against, newPath)).kernels[0]!.changes);
});

test("of two copies of a kernel, the change is tied to the one that changed", async () => {
  const buildCopy = (vgprs: number) => buildKernels([{ ...createNamedKernel("k"), resources: { vgprs, sgprs: 10 } }]);
  const against = await inspect([await buildCopy(4), await buildCopy(20)]);
  const { comparison } = extractData(await report([await buildCopy(4), await buildCopy(30)], { against }));
  expect(comparison.changes).toMatchObject([{ row: 1, changes: [{ field: "vgprs", old: 20, new: 30 }] }]);
});

test("--kernel filters both sides, and --allow drops findings", () => {
  const filteredData = extractData(runReport(newPath, "--against", oldPath, "--kernel", "scale(", "--no-code"));
  expect(decodeColumn(filteredData.kernels.name)).toEqual(["_Z5scalePfi"]);
  expect(filteredData).toMatchObject({ findings: [], isCodeChecked: false, comparison: { removed: [] } });
  expect(extractData(runReport(newPath, "--allow", "workgroup-does-not-fit,unused-registers")).findings).toEqual([]);
});

test("an invalid part is listed in the page and fails the command, but is not compared", async () => {
  const validBundle = await bundle(newPath);
  const path = getScratchPath(
    "report-invalid.a",
    createArchive({ "a.o": validBundle, "b.o": validBundle.subarray(0, 5000) }),
  );
  const { status, stdout, stderr } = runCli(["report", path, "-o", "-"]);
  const { kernels, findings } = extractData(stdout);
  expect([status, kernels.name.codes.length]).toEqual([1, 4]);
  expect(stderr).toContain(findings.find(({ rule }: { rule?: string }) => !rule).message);
  expect(runCli(["report", path, "--against", oldPath, "-o", "-"])).toMatchObject({ status: 1, stdout: "" });
  await expect(report(path)).rejects.toThrow(HsacoError);
});

test("bad input writes no page, and an input is never overwritten", () => {
  const output = getScratchPath("report-none.html");
  const failedResult = runCli(["report", getScratchPath("report-text.txt", "no code"), "-o", output]);
  expect([failedResult.status, existsSync(output)]).toEqual([1, false]);
  expect(failedResult.stderr).toMatch(/report-text\.txt.*error/);
  const originalBytes = readFileSync(oldPath);
  expect(runCli(["report", newPath, "--against", oldPath, "-o", oldPath]).stderr).toContain("also an input");
  expect(readFileSync(oldPath)).toEqual(originalBytes);
  expect(runCli(["report", "--against", oldPath, "-o", output]).status).toBe(2);
});

const extractCode = (base64: string) => JSON.parse(String(gunzipSync(Buffer.from(base64, "base64"))));

test("--embed adds the listings of the matching kernels, and warns of a pattern that matches none", () => {
  const { stdout, stderr, status } = runCli(["report", newPath, "--embed", "scale(", "--embed", "absent", "-o", "-"]);
  expect([status, stderr]).toEqual([0, 'warning: no kernel to embed matches "absent"\n']);
  const { embeddedCode } = extractData(stdout);
  expect(Object.keys(embeddedCode)).toEqual(["0"]);
  expect(decodeColumn(extractCode(embeddedCode[0]).listing.text)).toEqual(["s_endpgm"]);
  expect(extractData(runReport(newPath)).embeddedCode).toBeUndefined();
  expect(Object.keys(extractData(runReport(newPath, "-k", "dy$", "--embed", "*")).embeddedCode)).toEqual(["0", "1"]);
  expect(runCli(["report", "--embed", "k", "-o", "-"]).status).toBe(2);
});

test("an embedded listing has the findings that --allow leaves", async () => {
  const asm =
    "v_mov_b64 v[2:3], 0\nglobal_load_dword v1, v[2:3], off\ns_nop 0\nglobal_store_dword v[2:3], v1, off\ns_endpgm";
  const content = await buildKernels([{ name: "k", code: { asm } }]);
  const listFindings = async (allow: string[]) =>
    decodeColumn(
      extractCode(extractData(await report(content, { embed: ["k"], allow })).embeddedCode[0]).listing.findings,
    );
  expect(await listFindings([])).toMatchObject([null, null, null, [{ rule: "missing-wait" }], null]);
  expect(await listFindings(["missing-wait"])).toEqual([null, null, null, null, null]);
});

test.each([100, 1000, -10])("a code object that is cut at byte %i is called truncated", async (end) => {
  await expect(report(readFileSync(newPath).subarray(0, end))).rejects.toThrow(/truncated/);
});
