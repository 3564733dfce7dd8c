import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { assembleObject, collectMessages } from "../testing/assemble.ts";

const S_NOP = 0xbf800000;
const S_BRANCH = 0xbf820000;

async function assembleWords(source: string, target = "gfx1010"): Promise<number[]> {
  const { bytes } = (await assembleObject(source, { target })).sections[0]!;
  return [...new Uint32Array(bytes.slice().buffer)];
}

const fillWords = (count: number): string => `.fill ${count}, 4, 0`;

test.each(["gfx1010", "gfx1011", "gfx1012", "gfx1013", "gfx10-1-generic"])(
  "%s pads a branch whose offset is 0x3f words",
  async (target) => {
    const words = await assembleWords(`s_cbranch_scc1 over\n${fillWords(63)}\nover:`, target);
    expect([words.length, ...words.slice(0, 2)]).toEqual([65, 0xbf850040, S_NOP]);
  },
);

// The expected words are those of llvm-mc 22.
test.each([
  ["an offset of 0x3e", `s_branch a\n${fillWords(62)}\na:`, [S_BRANCH + 0x3e, 0]],
  ["a numeric offset", "s_branch 0x3f\n.long 0", [S_BRANCH + 0x3f, 0]],
  ["a call", `s_call_b64 s[0:1], a\n${fillWords(63)}\na:`, [0xbb00003f, 0]],
  ["a global target", ".globl a\ns_branch a\na:", [S_BRANCH + 0xffff, S_NOP]],
  [
    "a branch over a padded one",
    `s_branch a\ns_branch b\n${fillWords(61)}\na: ${fillWords(2)}\nb:`,
    [S_BRANCH + 0x40, S_NOP, S_BRANCH + 0x40, S_NOP],
  ],
  [
    "two overlapping branches",
    `s_branch a\ns_branch b\n${fillWords(62)}\na: ${fillWords(1)}\nb:`,
    [S_BRANCH + 0x41, S_NOP, S_BRANCH + 0x40, S_NOP],
  ],
  ["an aligned target", `s_branch a\n${fillWords(60)}\n.p2align 8\na:`, [S_BRANCH + 0x3f, S_NOP]],
])("gfx1010 relaxes %s as LLVM does", async (_, source, expected) => {
  expect((await assembleWords(source)).slice(0, expected.length)).toEqual(expected);
});

test("gfx1030 keeps an offset of 0x3f words", async () => {
  const words = await assembleWords(`s_branch a\n${fillWords(63)}\na:`, "gfx1030");
  expect([words.length, words[0]]).toEqual([64, S_BRANCH + 0x3f]);
});

test("a cascade of relaxations is not limited by the pass count for sizes", async () => {
  // Each branch spans the next one, and is one word short of 0x3f, except for the last.
  const branchCount = 40;
  const links = Array.from({ length: branchCount }, (_, index) =>
    `s_branch .L${index}\n${fillWords(21)}\n.L${index - 1}: ${fillWords(19)}`.replace(".L-1:", ""),
  );
  const words = await assembleWords(`${links.join("\n")}\n${fillWords(23)}\n.L${branchCount - 1}:`);
  expect(words.filter((word) => word !== 0)).toEqual(
    Array(branchCount)
      .fill([S_BRANCH + 0x40, S_NOP])
      .flat(),
  );
});

test("random branches reach their labels, and none has an offset of 0x3f words", async () => {
  const random = new Random(TEST_SEED);
  for (let iteration = 0; iteration < 20 * TEST_SCALE; iteration++) {
    // Each data word holds its own index in the source, so the word at a branch's target identifies the label.
    const lines = Array.from({ length: 400 }, (_, index) => `.L${index}: .long ${index}`);
    const targetIndexes = Array.from({ length: 40 }, (_, index) => {
      const targetIndex = 8 * index + random.nextInteger(52, 57);
      lines[8 * index] = `s_branch .L${targetIndex}\n${lines[8 * index]}`;
      return targetIndex;
    });
    const words = await assembleWords(lines.join("\n"));
    const branches = [...words.entries()].filter(([, word]) => word >= S_BRANCH);
    expect(branches.map(([index, word]) => words[index + 1 + word - S_BRANCH])).toEqual(targetIndexes);
    expect(words).not.toContain(S_BRANCH + 0x3f);
  }
});

test("a size that oscillates between passes is an error", async () => {
  expect(await collectMessages("a: .space 1 - (b - a)\nb:")).toEqual([
    expect.stringContaining("did not converge in 16 passes"),
  ]);
});
