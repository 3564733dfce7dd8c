import { statSync } from "node:fs";
import { launchBrowser, openTab, type Page } from "../reference/browser.ts";
import { getLibraryPath } from "../reference/libraries.ts";
import { buildKernels, createNamedKernel } from "../samples/report-samples.ts";
import { getScratchPath } from "@hsaco/testing/scratch";
import {
  type Benchmark,
  createHsacoCommand,
  type Measurement,
  formatMilliseconds,
  measureInterleaved,
  createCommandAction,
} from "./harness.ts";

const LONG_KERNEL_INSTRUCTION_COUNT = 100_000;
const TARGETS = { megabytes: 2.5, firstViewMs: 1000, responseMs: 200 };

/** No LLVM tool writes such a page, so these rows have no peer. */
function createTimeRow(name: string, ms: number, target?: number): Measurement {
  const row = { name, hsaco: formatMilliseconds(ms), peer: "", result: "" };
  return target === undefined ? row : { ...row, target: formatMilliseconds(target), isTargetMet: ms <= target };
}

async function openFile(page: Page, path: string): Promise<void> {
  await (await page.$("input#open-files"))!.uploadFile(path);
}

const runBenchmark: Benchmark = async function* () {
  const [library, path] = [getLibraryPath("rocsparse"), getScratchPath("report.html")];
  const [writeMs] = await measureInterleaved(
    1,
    createCommandAction(createHsacoCommand("report", library, "--no-code", "-o", path)),
  );
  yield createTimeRow("report --no-code, rocSPARSE", writeMs);
  const megabytes = statSync(path).size / 1e6;
  const size = { hsaco: `${megabytes.toFixed(1)} MB`, target: `${TARGETS.megabytes} MB` };
  yield { name: "Its size", ...size, peer: "", result: "", isTargetMet: megabytes <= TARGETS.megabytes };

  const browser = await launchBrowser();
  try {
    const { page, openReport } = await openTab(browser);
    /** Creates an action that evaluates `script` in the page and waits for the next frame. */
    const createPageAction = (script: string) => () =>
      page.evaluate(`${script}; new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))`);
    const createSearchScript = (text: string): string =>
      `Object.assign(document.querySelector("[type=search]"), { value: "${text}" }).dispatchEvent(new Event("input", { bubbles: true }))`;
    const [firstViewMs, sortMs, searchMs] = await measureInterleaved(
      5,
      () => openReport(path),
      createPageAction(`document.querySelector("[role=columnheader] button").click()`),
      createPageAction(createSearchScript("csrmv float")),
    );
    yield createTimeRow("Its first view in Chromium", firstViewMs, TARGETS.firstViewMs);
    yield createTimeRow("Sorting its 88,137 rows by name", sortMs, TARGETS.responseMs);
    yield createTimeRow("Searching them", searchMs, TARGETS.responseMs);
    const [openMs] = await measureInterleaved(1, async () => {
      await openFile(page, library);
      await page.waitForSelector("[aria-sort]", { hidden: true, timeout: 0 });
    });
    yield createTimeRow("Opening rocSPARSE in the page", openMs);

    const code = { hex: `${"00010002".repeat(LONG_KERNEL_INSTRUCTION_COUNT - 1)}000081bf` };
    const kernelPath = getScratchPath("long.hsaco", await buildKernels([{ ...createNamedKernel("long"), code }]));
    await openFile(page, kernelPath);
    await page.waitForFunction(`document.title.startsWith("long.hsaco")`);
    await page.click("#tab-code");
    await page.waitForSelector(".plot");
    const [codeSearchMs] = await measureInterleaved(5, createPageAction(createSearchScript("s_endpgm")));
    yield createTimeRow("Searching a listing of 100,000 instructions", codeSearchMs, TARGETS.responseMs);
  } finally {
    await browser.close();
  }
};

export default runBenchmark;
