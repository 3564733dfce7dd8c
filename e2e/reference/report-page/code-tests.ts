import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { build } from "@hsaco/cli";
import { runTool } from "@hsaco/tools/reference/run";
import { GEMM_SOURCE_PATH } from "@hsaco/tools/reference/spilling-gemm";
import { buildKernels, createNamedKernel, MARKUP_NAME } from "@hsaco/tools/samples/report-samples";
import { getComparisonPage, getEmptyPage, getGemmObject, getGemmPage } from "./fixtures.ts";
import { type OpenReport, SELECTED_ROW, selectSection, STATUS } from "./page-driver.ts";

const SELECTED_TEXT = `${SELECTED_ROW} .instruction .text`;

/** Returns the text and the offset of each instruction of the GEMM, as `llvm-objdump` prints them. */
function disassembleGemm(): { text: string; offset: number }[] {
  const dump = String(runTool("llvm-objdump-22", ["--disassemble-symbols=gemm", getGemmObject()]));
  const matches = [...dump.matchAll(/^\t(.*?) *\/\/ (\w+):/gm)];
  const startAddress = Number.parseInt(matches[0]![2]!, 16);
  return matches.map(([, text, address]) => ({ text: text!, offset: Number.parseInt(address!, 16) - startAddress }));
}

export function defineCodeTests(openReport: OpenReport): void {
  test("the summary leads to the source line that makes a GEMM spill, embedded or opened", async () => {
    const productLine =
      readFileSync(GEMM_SOURCE_PATH, "utf8")
        .split("\n")
        .findIndex((line) => line.includes("+=")) + 1;
    const driver = await openReport(getGemmPage());
    await driver.page.click("#show-code");
    await driver.page.waitForSelector(".plot");
    expect(await driver.readFocusedId()).toBe("grid");
    const embeddedView = await driver.readTexts("#panel");
    expect((await driver.readTable(selectSection("Source lines")))[0]![0]).toBe(`gemm.cl:${productLine}`);
    expect(await driver.readTexts(".plot .axis")).toEqual(["640", "Loops", "Spills", "Reloads"]);

    await driver.page.click(`${selectSection("Source lines")} .link`);
    const row = await driver.readText(SELECTED_ROW);
    const { text } = disassembleGemm().find(({ offset }) => offset === Number(/0x\w+/.exec(row)![0]))!;
    expect(text).toMatch(/^buffer_(store|load)_dword /);
    expect(await driver.readTexts(SELECTED_TEXT)).toEqual([text]);
    expect(await driver.readText(".instruction-details")).toContain(`/src/gemm.cl:${productLine}:`);
    await driver.reload("code.selected");
    await driver.waitForTexts(SELECTED_TEXT, [text]);

    await driver.chooseFiles("open-files", getGemmObject());
    await driver.waitForTexts("[role=tab][aria-selected=true]", ["Kernels 1"]);
    await driver.waitForReport("gemm.hsaco");
    await driver.selectTab("code");
    expect(await driver.readTexts("#panel")).toEqual(embeddedView);
  });

  test("the listing can be searched, Enter follows a branch, and a click on the plot finds a spill", async () => {
    const driver = await openReport(getGemmPage(), "tab=code");
    await driver.page.waitForSelector(SELECTED_ROW);
    const instructions = disassembleGemm();
    const branchCount = instructions.filter(({ text }) => text.startsWith("s_cbranch")).length;
    await driver.search("^s_cbranch");
    expect(await driver.readText(STATUS)).toMatch(new RegExp(`^${branchCount} of `));
    await driver.pressKeys("Enter", "Home");
    const [branchText] = await driver.readTexts(SELECTED_TEXT);
    await driver.pressKeys("Enter");
    expect(await driver.readTexts(`${SELECTED_ROW} .accent`)).toEqual([branchText!.split(" ")[1]]);
    await driver.goBack();
    await driver.waitForTexts(SELECTED_TEXT, [branchText]);

    await driver.page.click(".plot svg:has(.is-spill)");
    expect(await driver.readTexts(`${SELECTED_ROW} .badge`)).toEqual(["spill"]);
  });

  test("an opened file gets the checks on the code, a finding leads to its instruction, and markup stays text", async () => {
    const manifest = `target: gfx942
kernels:
  - name: ${JSON.stringify(MARKUP_NAME)}
    code:
      asm: |
        v_mov_b64 v[2:3], 0
        global_load_dword v1, v[2:3], off
        s_nop 0
        global_store_dword v[2:3], v1, off
        s_endpgm
`;
    const content = await build({ name: "<img src=x>.yaml", content: manifest }, { check: false, debugInfo: true });
    const driver = await openReport(getEmptyPage());
    await driver.dropFile("wait.hsaco", content);
    await driver.waitForReport("wait.hsaco");
    await driver.selectTab("findings");
    expect(await driver.readColumn("Rule")).toEqual(["missing-wait"]);
    expect(await driver.readTexts(".footnote")).toEqual([]);
    await driver.pressKeys("c");
    await driver.waitForTexts(SELECTED_TEXT, ["global_store_dword v[2:3], v1, off"]);
    expect(await driver.readText(".instruction-details")).toMatch(/missing-wait.*<img src=x>\.yaml:9/s);
    expect(await driver.readTable(selectSection("Findings"))).toEqual([["line 9", "missing-wait", "error"]]);
    expect(await driver.readTexts(".code-heading .name, img")).toEqual([MARKUP_NAME]);
  });

  test("a kernel that is not embedded says how to get its code", async () => {
    const driver = await openReport(getComparisonPage(), "tab=code");
    expect(await driver.readText("#panel")).toMatch(/Open <i>new\.hsaco here, or write the report with --embed/);
  });

  test("of 100,000 instructions, only the visible ones are rendered", async () => {
    const [addInstruction, endInstruction] = ["00010002", "000081bf"];
    const kernel = { ...createNamedKernel("long"), code: { hex: addInstruction.repeat(99_999) + endInstruction } };
    const driver = await openReport(getEmptyPage());
    await driver.dropFile("long.hsaco", await buildKernels([kernel]));
    await driver.waitForReport("long.hsaco");
    await driver.pressKeys("c");
    await driver.waitForTexts(STATUS, ["100,000 instructions"]);
    await driver.pressKeys("End");
    expect(await driver.readTexts(SELECTED_TEXT)).toEqual(["s_endpgm"]);
    expect((await driver.readTexts("#panel *")).length).toBeLessThan(1000);
  });
}
