import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "@hsaco/cli";
import { createArchive, createKpack, createZip } from "@hsaco/testing/containers";
import { getScratchPath } from "@hsaco/testing/scratch";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { runTool } from "@hsaco/tools/reference/run";
import { buildKernels, createNamedKernel, MARKUP_NAME } from "@hsaco/tools/samples/report-samples";
import { getEmptyPage, getGemmObject, getNewLibrary, getOldLibrary, writeReport } from "./fixtures.ts";
import { FIRST_CELLS, type OpenReport, STATUS } from "./page-driver.ts";

const NAMES = `${FIRST_CELLS} .name`;

export function defineFileTests(openReport: OpenReport): void {
  test("the empty page opens a dropped, compressed bundle, compares it, and keeps it after an error", async () => {
    const driver = await openReport(getEmptyPage());
    await driver.dropFile("kernels.hipfb", await bundle(await getNewLibrary(), { compress: true }));
    await driver.waitForReport("kernels.hipfb");
    expect(await driver.readTexts(NAMES)).toEqual(["scale(float*, int)", "steady", MARKUP_NAME, "greedy"]);
    expect([await driver.readFocusedId(), await driver.isVisible("#incomplete")]).toEqual(["grid", false]);

    await driver.chooseFiles("compare-file", await getOldLibrary());
    await driver.waitForTexts("#tab-changes", ["Changes 3"]);
    expect(await driver.readTexts(".footnote")).toEqual([]);
    await driver.dropFile("cut.hsaco", readFileSync(await getNewLibrary()).subarray(0, 500));
    await driver.waitForTexts("[role=alert]", [expect.stringMatching(/^cut\.hsaco: offset 0x\w+: error: .*truncated/)]);
    await driver.page.click("#dismiss");
    expect(await driver.readFocusedId()).toBe("grid");
    expect(await driver.readColumn("Status")).toEqual(["changed", "added", "removed"]);
  });

  test("a partly read input has a banner, which leads to the read errors", async () => {
    const driver = await openReport(getEmptyPage());
    const content = await bundle(await getNewLibrary());
    await driver.dropFile("cut.a", createArchive({ "a.o": content, "b.o": content }).subarray(0, -2000));
    await driver.waitForReport("cut.a");
    expect(await driver.readText("#incomplete")).toMatch(/read only in part.*truncated/);
    await driver.page.click("#show-incomplete");
    await driver.waitForTexts("[role=gridcell] code", ["reading"]);
  });

  test("a wheel and a kpack archive open together, with a file column and the code of each", async () => {
    const driver = await openReport(getEmptyPage());
    const [gemm, library] = [readFileSync(getGemmObject()), await buildKernels([createNamedKernel("idle")])];
    const members = { "lib/a.hipfb": await bundle(library, { compress: true }), "lib/b.hsaco": gemm };
    const wheelPath = getScratchPath("ops.whl", createZip(members));
    const kpackPath = getScratchPath("blas.kpack", createKpack({ "libblas.so": { gfx942: library, gfx906: gemm } }));
    await driver.chooseFiles("open-files", wheelPath, kpackPath);
    await driver.waitForReport("ops.whl and 1 more");
    expect(await driver.readColumn("File")).toEqual([
      "ops.whl/lib/a.hipfb",
      "ops.whl/lib/b.hsaco",
      "blas.kpack/libblas.so",
      "blas.kpack/libblas.so",
    ]);
    const names = await driver.readTexts(NAMES);
    expect(names.toSorted()).toEqual(["gemm", "gemm", "idle", "idle"]);
    for (const name of names) {
      await driver.pressKeys("c");
      await driver.waitForTexts(".code-heading .name", [name]);
      expect(await driver.readText(STATUS)).toMatch(name === "idle" ? /^1 instruction$/ : /^[\d,]{3,} instructions$/);
      await driver.goBack();
      await driver.pressKeys("ArrowDown");
    }
  });

  test("the page reads what clang's bundler compressed with zstd, and restores its view after Reload", async () => {
    const path = getScratchPath("clang.hipfb");
    runTool("clang-offload-bundler-22", [
      "--type=o",
      "--compress",
      "--targets=host-x86_64-unknown-linux-gnu-,hipv4-amdgcn-amd-amdhsa--gfx942",
      `--input=${getScratchPath("host.o", "")}`,
      `--input=${await getOldLibrary()}`,
      `--output=${path}`,
    ]);
    const ZSTD = 1;
    expect(readFileSync(path).readUInt16LE(6)).toBe(ZSTD);
    const driver = await openReport(getEmptyPage());
    await driver.chooseFiles("open-files", path);
    await driver.waitForReport("clang.hipfb");
    await driver.search("ret");
    await driver.reload("search=ret");
    await driver.waitForTexts("#welcome-title", ["Open clang.hipfb again to restore this view"]);
    await driver.chooseFiles("open-files", path);
    await driver.waitForReport("clang.hipfb");
    expect(await driver.readTexts(NAMES)).toEqual(["retired"]);
  });

  test("a name whose demangling times out stays mangled", async () => {
    const formatSubstitution = (index: number): string => `S${index.toString(36).toUpperCase()}_`;
    const levels = Array.from(
      { length: 45 },
      (_value, index) => `S_I${formatSubstitution(index)}${formatSubstitution(index)}E`,
    );
    const exponentialName = `_Z1f1AIiE${levels.join("")}`;
    const driver = await openReport(getEmptyPage());
    await driver.dropFile("names.hsaco", await buildKernels([exponentialName, "_Z5afterv"].map(createNamedKernel)));
    await driver.waitForReport("names.hsaco");
    expect(await driver.readTexts(NAMES)).toEqual([exponentialName.slice(0, 400), "after()"]);
  });

  test("a selected library gives the rows that the command gives, and reading can be cancelled", async () => {
    const libraryPath = getLibraryPath("rocrand");
    const driver = await openReport(writeReport("rocrand.html", libraryPath));
    const readSortedView = async (): Promise<string[]> => {
      await driver.clickText("[role=columnheader] button", "VGPRs");
      // A browser does not know a file's directory.
      return (await driver.readTexts("#tabs, #panel")).map((text) => text.replace(`${dirname(libraryPath)}/`, ""));
    };
    const embeddedView = await readSortedView();
    await driver.chooseFiles("open-files", getLibraryPath("rocsparse"));
    await driver.waitForTexts("#progress-label", ["Reading librocsparse.so.0.1"]);
    await driver.page.click("#cancel");
    await driver.page.waitForSelector("#progress[hidden]");
    expect([await driver.readText(STATUS), await driver.readFocusedId()]).toEqual(["560 kernels", "grid"]);

    await driver.chooseFiles("open-files", libraryPath);
    await driver.waitForTexts("[aria-sort]", []);
    await driver.waitForReport("librocrand.so.1.1");
    expect(await readSortedView()).toEqual(embeddedView);
  });
}
