import { expect, test } from "vitest";
import { build } from "@hsaco/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runTool } from "@hsaco/tools/reference/run";
import { buildKernels, createNamedKernel, MARKUP_NAME } from "@hsaco/tools/samples/report-samples";
import { getComparisonPage, getNewLibrary, writeReport } from "./fixtures.ts";
import { FIRST_CELLS, type OpenReport, SELECTED_ROW, selectSection, STATUS } from "./page-driver.ts";

export function defineListTests(openReport: OpenReport): void {
  test("a kernel has its advice, curves, byte map, registers and descriptor", async () => {
    const driver = await openReport(getComparisonPage(), "tab=kernels");
    expect(await driver.readText("aside h2")).toBe("scale");
    const occupancy = selectSection("Occupancy");
    expect(await driver.readText(occupancy)).toContain(
      "4 of 8 waves per EU, limited by VGPRs; shed 4 VGPRs for 5 waves.",
    );
    const charts = await driver.page.$$eval(`${occupancy} svg`, (elements) =>
      elements.map((chart) => {
        const { cx, cy } = chart.querySelector("circle")!;
        const point = { x: cx.baseVal.value, y: cy.baseVal.value };
        return {
          label: chart.ariaLabel,
          isOnCurve: chart.querySelector<SVGPathElement>(".actual")!.isPointInStroke(point),
        };
      }),
    );
    expect(charts[0]!.label).toContain("Now 100 VGPRs: 4 waves. 0 to 64 VGPRs: 8 waves.");
    expect(charts.map(({ isOnCurve }) => isOnCurve)).toEqual([true, true, true]);

    const measureWidth = (title: string): Promise<number> =>
      driver.page.$eval(`.byte-map [title^="${title}"]`, (cell) => cell.getBoundingClientRect().width);
    expect((await measureWidth("data: 8 bytes at 8")) / (await measureWidth("factor: 4 bytes at 0"))).toBeCloseTo(2, 1);
    expect(await measureWidth("padding")).toBeCloseTo(await measureWidth("factor"), 0);
    expect(await driver.readTexts('.byte-map [title^="table"]')).toEqual(["table (4,000 bytes)"]);

    expect((await driver.readTable(selectSection("Initial registers"))).slice(0, 3)).toEqual([
      ["s[0:1]", "kernarg_segment_ptr", "user"],
      ["s2", "workgroup_id_x", "system"],
      ["s3", "workgroup_id_y", "system"],
    ]);
    const dump = runTool("llvm-objdump-22", ["-D", "--disassemble-symbols=_Z5scalePfi.kd", await getNewLibrary()]);
    const [, kernargSize] = /\.amdhsa_kernarg_size (\d+)/.exec(String(dump))!;
    expect(await driver.readText(selectSection("Descriptor"))).toMatch(new RegExp(`kernargSize\\s+${kernargSize}\\b`));
  });

  test("the charts have the kernel's own register counts, and the byte map has whole argument sizes", async () => {
    const args = [
      { name: "out", type: "global float*" },
      { name: "params", size: 64, align: 8 },
    ];
    // The SGPR total includes the two registers of VCC.
    const kernel = { name: "k", args, resources: { vgprs: 3, sgprs: 12 }, code: { hex: "000081bf" } };
    const objectPath = getScratchPath("gfx1030.hsaco", await build({ target: "gfx1030", kernels: [kernel] }));
    const driver = await openReport(writeReport("gfx1030.html", objectPath));
    expect(await driver.readTexts("figcaption")).toEqual(["VGPRs 3", "SGPRs 14", "LDS 0"]);
    expect(await driver.readTexts('.byte-map [title^="params"]')).toEqual(["params", "params (64 bytes)", "params"]);
  });

  test("findings and changes are listed, and markup in names stays text", async () => {
    const driver = await openReport(getComparisonPage());
    expect(await driver.readColumn("Status")).toEqual(["changed", "added", "removed"]);
    expect(await driver.readTable(selectSection("Changes"))).toEqual(
      expect.arrayContaining([
        ["VGPRs", "60", "100", "+40"],
        ["Waves/EU", "8", "4", "−4"],
      ]),
    );
    await driver.clickText("[role=gridcell]", "added");
    expect(await driver.readText("aside")).toContain(MARKUP_NAME);
    expect(await driver.readTexts("img, h1 i")).toEqual([]);
    expect(await driver.page.title()).toBe("<i>new.hsaco – hsaco");

    await driver.clickText("label", "Fewer waves");
    expect(await driver.readText(STATUS)).toBe("1 of 3 changes");
    await driver.selectTab("findings");
    expect(await driver.readText(SELECTED_ROW)).toMatch(/warning\s+workgroup-does-not-fit\s+greedy/);
    expect(await driver.readText(selectSection("Findings"))).toContain("To fix:");
  });

  test("a change of arguments names them, and the advice names AGPRs where they are the limit", async () => {
    const buildVersion = async (fileName: string, argumentNames: string[]): Promise<string> => {
      const args = argumentNames.map((name) => ({ name, type: "global float*" }));
      const kernel = { ...createNamedKernel("k"), args, resources: { vgprs: 4, agprs: 70, sgprs: 10 } };
      return getScratchPath(fileName, await build({ target: "gfx908", kernels: [kernel] }, { check: false }));
    };
    const [oldPath, newPath] = [
      await buildVersion("a.co", ["x", "a", "n"]),
      await buildVersion("b.co", ["x", "z", "a", "n"]),
    ];
    const driver = await openReport(writeReport("arguments.html", newPath, "--against", oldPath));
    expect(await driver.readText(SELECTED_ROW)).toContain("z added; a and n moved");
    expect(await driver.readText(selectSection("Changes"))).toContain("z added; a and n moved");
    expect(await driver.readText(selectSection("Occupancy"))).toContain("limited by AGPRs; shed 6 AGPRs for 4 waves");
  });

  test("a search matches a name as the list shows it", async () => {
    const names = ["_Z12axpyi_kernelILj256EfEvPT0_", "_ZN7rocprim6detail4sortINS0_6configILj64EEEEEvv", "other"];
    const objectPath = getScratchPath("names.hsaco", await buildKernels(names.map(createNamedKernel)));
    const driver = await openReport(writeReport("names.html", objectPath));
    await driver.search("axpyi_kernel<256");
    expect(await driver.readTexts(FIRST_CELLS)).toEqual(["axpyi_kernel<256, float>(float*)"]);
    await driver.page.click("h1");
    await driver.search("sort<config<64");
    expect(await driver.readTexts(`${FIRST_CELLS} b`)).toEqual(["sort"]);
  });

  test("the keyboard reaches the tabs, the search, the sort buttons, the rows and the details", async () => {
    const driver = await openReport(getComparisonPage());
    await driver.page.focus("#open");
    expect(await driver.pressKeys("Tab", "ArrowLeft", "ArrowLeft")).toBe("tab-kernels");
    expect(await driver.pressKeys("/", "E", "*", "d", "y")).toBe("search");
    expect(await driver.readTexts(FIRST_CELLS)).toEqual(["steady", "!greedy"]);
    expect(await driver.pressKeys("Enter", "ArrowDown")).toBe("grid");
    const activeId = await driver.page.$eval("#grid", (grid) => grid.getAttribute("aria-activedescendant"));
    expect(await driver.readText(`#${activeId}`)).toContain("greedy");
    expect(await driver.pressKeys("Enter")).toBe("side-panel");
    expect(await driver.pressKeys("Escape", "Tab", "Enter")).toBe("sort-0");
    expect(await driver.readTexts("[aria-sort=ascending]")).toEqual(["Kernel"]);
    expect(await driver.readTexts(FIRST_CELLS)).toEqual(["!greedy", "steady"]);
    expect(await driver.pressKeys("ArrowDown")).toBe("grid");
    expect(await driver.readText("aside h2")).toBe("steady");
  });

  test("sorting keeps the selection and the focus, and another kernel's details start at the top", async () => {
    const driver = await openReport(getComparisonPage(), "tab=kernels");
    await driver.page.$eval("aside", (details) => (details.scrollTop = 200));
    await driver.clickText(FIRST_CELLS, "steady");
    expect(await driver.page.$eval("aside", ({ scrollTop }) => scrollTop)).toBe(0);
    await driver.clickText("[role=columnheader] button", "VGPRs");
    expect(await driver.readColumn("VGPRs")).toEqual(["200", "100", "8", "4"]);
    expect(await driver.readText(SELECTED_ROW)).toContain("steady");
    expect(await driver.readFocusedId()).toBe("grid");
  });

  test("Reload and Back restore the tab, the search, the order and the selection", async () => {
    const driver = await openReport(getComparisonPage());
    await driver.selectTab("kernels");
    await driver.search("e*dy");
    await driver.clickText("[role=columnheader] button", "VGPRs");
    await driver.pressKeys("End");
    await driver.reload("selected=1");
    await driver.waitForTexts(FIRST_CELLS, ["!greedy", "steady"]);
    expect(await driver.readText(SELECTED_ROW)).toContain("steady");
    await driver.goBack();
    await driver.waitForTexts(FIRST_CELLS, ["steady", "!greedy"]);
    await driver.goBack();
    await driver.waitForTexts("[role=tab][aria-selected=true]", ["Changes 3"]);
  });

  test("invalid values in the URL are ignored", async () => {
    const fragment =
      "tab=kernels&kernel=-5&kernels.sort=x&kernels.target=y&kernels.filters=__proto__&kernels.selected=99";
    expect(await (await openReport(getComparisonPage(), fragment)).readText(STATUS)).toBe("4 kernels");
  });
}
