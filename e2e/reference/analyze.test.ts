// Compares loops and spill sites with the comments of LLVM's listing, and source lines with llvm-symbolizer.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { analyzeKernels, type KernelAnalysis, type ListedInstruction } from "@hsaco/preset";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { getScratchPath } from "@hsaco/testing/scratch";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { compileCorpus, CORPUS_PROCESSORS } from "./synchronization/corpus.ts";

/** What LLVM's comments say about one instruction. */
interface MarkedInstruction {
  readonly loopDepth: number;
  /** The depth of the innermost loop whose header starts here, or 0. */
  readonly headerDepth: number;
  readonly comment: string;
}

/** The assembler adds `s_nop`, to align loops and to pad branches, so neither side of a comparison has any. */
const removeNops = (listing: KernelAnalysis["listing"]): ListedInstruction[] =>
  listing!.filter(({ text }) => !text.startsWith("s_nop"));

function readMarkedInstructions(assembly: string, name: string): MarkedInstruction[] {
  const start = assembly.indexOf(`\n${name}:`);
  const instructions: MarkedInstruction[] = [];
  let [loopDepth, headerDepth] = [0, 0];
  for (const line of assembly.slice(start, assembly.indexOf("\n.Lfunc_end", start)).split("\n")) {
    if (/^(\.LBB\d+_\d+|; %bb\.\d+):/.test(line)) loopDepth = 0;
    const [, kind, depth] = /(in Loop: Header=\S+|Loop Header:) Depth=(\d+)/.exec(line) ?? [];
    if (depth) loopDepth = Number(depth);
    if (kind === "Loop Header:") headerDepth = loopDepth;
    if (!/^\t(?!s_nop)[a-z]/.test(line)) continue;
    instructions.push({ loopDepth, headerDepth, comment: line.split(";")[1] ?? "" });
    headerDepth = 0;
  }
  return instructions;
}

async function analyzeAssembly(
  processor: string,
  assembly: string,
): Promise<{ binary: Buffer; kernels: readonly KernelAnalysis[] }> {
  const flags = ["-triple=amdgcn-amd-amdhsa", `-mcpu=${processor}`, "-filetype=obj"];
  const binary = linkShared([runTool("llvm-mc-22", flags, assembly)]);
  return { binary, kernels: (await analyzeKernels(binary, { listing: true, check: false }))[0]!.kernels };
}

describe.each(CORPUS_PROCESSORS)("the corpus for %s", (processor) => {
  test("has LLVM's loops, and the source lines of llvm-symbolizer", async () => {
    const options = { randomKernelCount: 2 * TEST_SCALE, seed: TEST_SEED, flags: ["-gline-tables-only"] };
    const assembly = compileCorpus(processor, options);
    const { binary, kernels } = await analyzeAssembly(processor, assembly);
    expect(kernels.flatMap(({ loops }) => loops).length).toBeGreaterThan(2);
    for (const { name, listing, loops } of kernels) {
      const marked = readMarkedInstructions(assembly, name);
      const listed = removeNops(listing);
      // LLVM lists the branch that leaves a loop after its last conditional branch as part of the loop.
      const leavesLoop = (index: number): boolean =>
        listed[index]!.text.startsWith("s_branch") && listed[index - 1]!.text.startsWith("s_cbranch");
      const listDepths = (items: readonly { loopDepth: number }[]): number[] =>
        items.flatMap(({ loopDepth }, index) => (leavesLoop(index) ? [] : loopDepth));
      expect(listDepths(listed), name).toEqual(listDepths(marked));
      const headerDepths = listed.map(() => 0);
      for (const { headerOffset, depth } of loops)
        headerDepths[listed.findIndex(({ offset }) => offset >= headerOffset)] = depth;
      expect(headerDepths, name).toEqual(marked.map(({ headerDepth }) => headerDepth));
    }

    const instructions = kernels.flatMap(({ address, listing }) =>
      listing!.map(({ offset, source }) => ({ address: address + offset, source })),
    );
    const addresses = instructions.map(({ address }) => `0x${address.toString(16)}`).join("\n");
    const output = runTool("llvm-symbolizer-22", ["-e", getScratchPath("corpus.hsaco", binary), "-f=none"], addresses);
    // The last frame is the stub into which clang inlines the body of a kernel.
    const expected = String(output)
      .trim()
      .split("\n\n")
      .map((text) => text.split("\n"))
      .map((frames) => (/:0:\d+$/.test(frames[0]!) ? [] : frames.length > 1 ? frames.slice(0, -1) : frames));
    const actual = instructions.map(({ source }) =>
      (source ? [source, ...(source.inlinedAt ?? [])] : []).map(
        ({ file, line, column }) => `${file}:${line}:${column}`,
      ),
    );
    expect(actual).toEqual(expected);
  });
});

/** Returns the comment that LLVM would give each instruction. That of a clause covers the instructions in it. */
function formatScratchComments(listing: readonly ListedInstruction[]): string[] {
  const comments = listing.map(() => "");
  for (let index = 0, length; index < listing.length; index += length) {
    length = 2 + Number(/^s_clause (\w+)/.exec(listing[index]!.text)?.[1] ?? -1);
    const spills = listing
      .slice(index, index + length)
      .flatMap(({ spill }) => (spill?.storage === "scratch" ? spill : []));
    const registerCount = spills.reduce((total, { registers }) => {
      const [first, last = first] = registers.match(/\d+/g)!.map(Number);
      return total + last! - first! + 1;
    }, 0);
    if (spills[0])
      comments[index] = `${4 * registerCount}-byte Folded ${spills[0].kind === "spill" ? "Spill" : "Reload"}`;
  }
  return comments;
}

const SPILLING_SOURCE = readFileSync(new URL("code/spills.cl", import.meta.url), "utf8");

test.each(["gfx803", "gfx908", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1200"])(
  "spill sites on %s are those that LLVM marks",
  async (processor) => {
    const flags = [
      "-x",
      "cl",
      "-cl-no-stdinc",
      "-nogpulib",
      "--target=amdgcn-amd-amdhsa",
      `-mcpu=${processor}`,
      "-O2",
      "-S",
      "-o",
      "-",
      "-",
    ];
    const assembly = String(runTool("clang-22", flags, SPILLING_SOURCE));
    const { kernels } = await analyzeAssembly(processor, assembly);
    for (const { name, listing } of kernels) {
      const comments = readMarkedInstructions(assembly, name).map(({ comment }) => comment);
      const listed = removeNops(listing);
      const expected = comments.map((comment) => /\d+-byte Folded (Spill|Reload)/.exec(comment)?.[0] ?? "");
      expect(formatScratchComments(listed), name).toEqual(expected);
      const agprSpills = listed.filter(
        ({ text }, index) => text.startsWith("v_accvgpr") && comments[index]!.includes("Reload Reuse"),
      );
      expect(
        agprSpills.filter(({ spill }) => !spill),
        name,
      ).toEqual([]);
      const laneSpills = listing!.filter(({ text }) => /^v_(read|write)lane/.test(text));
      expect(
        laneSpills.filter(({ spill }) => spill?.storage !== "lane"),
        name,
      ).toEqual([]);
    }
    const storages = new Set(kernels.flatMap(({ spillSites }) => spillSites.map(({ storage }) => storage)));
    expect([...storages].sort()).toEqual([...(processor.startsWith("gfx90") ? ["agpr"] : []), "lane", "scratch"]);
  },
);

test("the steps of docs/analysis.md find the line that makes a GEMM spill", () => {
  const page = readFileSync(join(REPOSITORY, "docs/analysis.md"), "utf8");
  const source = readFileSync(join(REPOSITORY, "tools/samples/spilling-gemm.cl"), "utf8");
  const analyzeSource = (text: string): string => {
    const cwd = dirname(getScratchPath("spilling-gemm.cl", text));
    execFileSync("clang-22", /^ +clang (.*)/m.exec(page)![1]!.split(" "), { cwd });
    return runCli(/^ +hsaco (.*)/m.exec(page)![1]!.split(" "), { cwd }).stdout;
  };
  const excerpt = /```text\n([^`]*?) *```/.exec(page)![1]!.replace(/^ {3}/gm, "");
  expect(analyzeSource(source)).toContain(`deepest loop first\n${excerpt}`);
  expect(source.split("\n")[Number(/:(\d+)$/m.exec(excerpt)![1]) - 1]).toMatch(/^ +sums.* \+= /);
  expect(analyzeSource(source.replace("TILE 12", "TILE 8"))).not.toContain("Spills");
});
