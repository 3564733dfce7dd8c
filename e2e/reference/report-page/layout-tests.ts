import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { build } from "@hsaco/cli";
import { runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { getComparisonPage, getEmptyPage, getGemmPage, getRocsparsePage, writeReport } from "./fixtures.ts";
import { type OpenReport, type PageDriver, SELECTED_ROW, STATUS } from "./page-driver.ts";

/** Returns the lowest WCAG 2 contrast between any visible text and its background, and whether the page is dark. */
function measureColors(colorScheme: string): { contrast: number; isDark: boolean } {
  // Firefox cannot emulate the system setting, so this selects one of the schemes that the page declares.
  document.documentElement.style.colorScheme = colorScheme;
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  const computeLuminance = (colors: string[]): number => {
    for (const color of colors) Object.assign(canvas, { fillStyle: color }).fillRect(0, 0, 1, 1);
    const toLinear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => toLinear(value / 255));
    return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
  };
  const listBackgrounds = (element: Element): string[] => [
    ...(element.parentElement ? listBackgrounds(element.parentElement) : []),
    getComputedStyle(element).backgroundColor,
  ];
  const contrasts = [...document.body.querySelectorAll("*")]
    .filter((element) => element.checkVisibility() && [...element.childNodes].some((node) => node instanceof Text))
    .map((element) => [computeLuminance(listBackgrounds(element)), computeLuminance([getComputedStyle(element).color])])
    .map((pair) => (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05));
  return { contrast: Math.min(...contrasts), isDark: computeLuminance(listBackgrounds(document.body)) < 0.5 };
}

async function narrowWindow({ page }: PageDriver): Promise<void> {
  const originalViewport = page.viewport();
  onTestFinished(() => page.setViewport(originalViewport));
  await page.setViewport({ width: 390, height: 700 });
}

export function defineLayoutTests(openReport: OpenReport): void {
  test.each([
    ["changes", getComparisonPage],
    ["code", getGemmPage],
  ])("the %s tab is legible in light and dark", async (tab, getPage) => {
    const { page } = await openReport(getPage(), `tab=${tab}`);
    await page.waitForSelector(SELECTED_ROW);
    expect(await page.$eval("html", (root) => getComputedStyle(root).colorScheme)).toBe("light dark");
    for (const colorScheme of ["light", "dark"]) {
      const { contrast, isDark } = await page.evaluate(measureColors, colorScheme);
      expect(isDark).toBe(colorScheme === "dark");
      expect(contrast).toBeGreaterThanOrEqual(4.5);
    }
  });

  test.each([
    ["changes", getComparisonPage, "[role=gridcell]"],
    ["code", getGemmPage, ".show-summary"],
  ])("a narrow window shows the grid or the side panel of the %s tab", async (tab, getPage, opener) => {
    const driver = await openReport(getPage(), `tab=${tab}`);
    await driver.page.waitForSelector(SELECTED_ROW);
    await narrowWindow(driver);
    const readVisibility = async (): Promise<boolean[]> => [
      await driver.isVisible("#grid"),
      await driver.isVisible("aside"),
    ];
    expect(await readVisibility()).toEqual([true, false]);
    expect(await driver.hasOverflow("html")).toBe(false);
    await driver.page.click(opener);
    expect(await readVisibility()).toEqual([false, true]);
    expect(
      await driver.page.$$eval("aside, .scrollable", (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth)),
    ).toBe(false);
    await driver.goBack();
    await driver.page.waitForSelector(SELECTED_ROW);
    expect(await readVisibility()).toEqual([true, false]);
    await driver.page.click(opener);
    await driver.page.click(".back");
    expect(await driver.readFocusedId()).toBe("grid");
  });

  test("a table of changes with a long field name, code hashes and a large difference fits 390 px", async () => {
    const buildKernel = async (name: string, scratch: number, nopCount: number): Promise<string> => {
      const kernel = { name: "k", resources: { scratch }, code: { asm: `${"s_nop 0\n".repeat(nopCount)}s_endpgm` } };
      return getScratchPath(name, await build({ target: "gfx942", kernels: [kernel] }, { check: false }));
    };
    const [oldPath, newPath] = [await buildKernel("short.co", 0, 1), await buildKernel("long.co", 184, 700)];
    const driver = await openReport(writeReport("wide.html", newPath, "--against", oldPath), "tab=changes");
    await driver.page.waitForSelector(SELECTED_ROW);
    await narrowWindow(driver);
    await driver.page.click("[role=gridcell]");
    expect(await driver.readText("table.changes")).toMatch(/\+2,796[^]*privateSegmentFixedSize[^]*codeHash/);
    expect(await driver.hasOverflow(".scrollable:has(.changes)")).toBe(false);
  });

  test("the page's policy allows no host, and blocks other scripts", async () => {
    const { page, tab } = await openReport(getEmptyPage());
    const policy = await page.$eval("meta[http-equiv]", ({ content }) => content);
    const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
    expect(policy).toMatch(/^default-src 'none';/);
    expect(sources.filter((source) => !/^('none'|'sha256-.*'|'wasm-unsafe-eval'|blob:|data:)$/.test(source))).toEqual(
      [],
    );
    const blockedDirective = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'run'" }));
        }),
    );
    expect([blockedDirective, await page.title()]).toEqual(["script-src-elem", "Report – hsaco"]);
    await expect.poll(() => tab.errors.splice(0)).toEqual([expect.stringMatching(/Content.Security.Policy/)]);
  });

  test("rocSPARSE's 88,137 rows make a small file, fit 1280 px, and only the visible ones are rendered", async () => {
    expect(readFileSync(getRocsparsePage()).length).toBeLessThan(2.5e6);
    const driver = await openReport(getRocsparsePage());
    expect(await driver.readText(STATUS)).toBe("88,137 kernels");
    expect(await driver.hasOverflow("#grid")).toBe(false);
    await driver.clickText("[role=columnheader] button", "Spills");
    const spillCounts = await driver.readColumn("Spills");
    await driver.pressKeys("End");
    const measureBottom = (selector: string): Promise<number> =>
      driver.page.$eval(selector, (element) => element.getBoundingClientRect().bottom);
    expect(await driver.page.$eval(SELECTED_ROW, ({ ariaRowIndex }) => ariaRowIndex)).toBe("88138");
    expect(await measureBottom(SELECTED_ROW)).toBeCloseTo(await measureBottom("#grid"), -1);
    expect((await driver.readTexts("[role=row]")).length).toBeLessThan(50);

    const reports: { target: string; kernels: { vgprSpills: number; sgprSpills: number }[] }[] = JSON.parse(
      runCli(["inspect", getLibraryPath("rocsparse"), "--spills", "--json"]).stdout,
    );
    const totals = reports.flatMap(({ kernels }) => kernels.map((kernel) => kernel.vgprSpills + kernel.sgprSpills));
    expect(spillCounts.slice(0, 10).map(Number)).toEqual(totals.toSorted((a, b) => b - a).slice(0, 10));
    await driver.clickText("label", "Spills");
    for (const filter of ["gfx90a", "gfx90a:xnack-"]) {
      await driver.page.select("#target", filter);
      const { length } = reports.flatMap(({ target, kernels }) => (target.startsWith(filter) ? kernels : []));
      expect(await driver.readText(STATUS)).toBe(`${length} of 88,137 kernels`);
    }
  });
}
