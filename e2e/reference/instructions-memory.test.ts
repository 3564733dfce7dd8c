import { readFileSync } from "node:fs";
import { loadInstructionSet } from "@hsaco/instructions";
import { assembleLines } from "@hsaco/tools/instructions/llvm";
import { createTarget } from "@hsaco/tools/instructions/targets";
import { compareDecoding, compareEncoding } from "@hsaco/tools/instructions/testing/compare";
import { describe, expect, test } from "vitest";

/** Valid and invalid statements that are typical of hand-written code. Each is assembled for every processor. */
const IDIOMS = readFileSync(new URL("instructions/memory-idioms.s", import.meta.url), "utf8")
  .trim()
  .split("\n");

const TARGETS = "gfx600 gfx700 gfx803 gfx900 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1200 gfx1250"
  .split(" ")
  .map((name) => createTarget(name));

test.each(TARGETS)("hand-written memory idioms match llvm-mc on $processor", async (testTarget) => {
  const { accepted, mismatches, differences, words } = await compareEncoding(testTarget, IDIOMS);
  expect([...mismatches, ...differences]).toEqual([]);
  expect(accepted).toBeGreaterThan(IDIOMS.length / 5);
  expect((await compareDecoding(testTarget, words)).mismatches).toEqual([]);
});

describe("where llvm-mc encodes a statement as a different one", () => {
  const expectSameWords = (processor: string, line: string, equivalentLine: string): void => {
    const [actual, expected] = assembleLines(createTarget(processor), [line, equivalentLine]);
    expect(actual!.words).toBeDefined();
    expect(actual!.words).toEqual(expected!.words);
  };

  test.each([
    ["gfx900", "s_load_dword s0, s[0:1], src_execz", "s_load_dword s0, s[0:1], m0"],
    ["gfx900", "image_load v0, v0, s[0:7] dmask:17", "image_load v0, v0, s[0:7] dmask:1"],
    ["gfx900", "exp mrt0 v0, v1, off, off compr", "exp mrt0 v0, v0, off, off compr"],
    ["gfx1200", "s_prefetch_data s[0:1], 0, null, 40", "s_prefetch_data s[0:1], 0, null, 8"],
  ])("hsaco rejects, on %s: %s", async (processor, line, equivalentLine) => {
    expectSameWords(processor, line, equivalentLine);
    const isa = await loadInstructionSet(processor);
    expect(() => isa.encode(line)).toThrow(/error/);
  });

  test.each([
    ["gfx900", "buffer_load_dword v0, off, s[0:3], 0", "offset:4096", /4096 is above 4095.* uses 0/],
    ["gfx90a", "global_atomic_add_f32 v0, v1, s[0:1]", "scc", /no scc bit/],
    ["gfx1030", "buffer_atomic_add v0, off, s[0:3], 0", "dlc", /no dlc bit/],
  ])("hsaco warns, on %s: %s %s", async (processor, line, modifier, expectedMessage) => {
    expectSameWords(processor, `${line} ${modifier}`, line);
    expect((await loadInstructionSet(processor)).encode(`${line} ${modifier}`).diagnostics[0]?.message).toMatch(
      expectedMessage,
    );
  });

  test("hsaco keeps the sc1 of an f64 atomic that returns to AGPRs", async () => {
    const line = "global_atomic_add_f64 a[0:1], v2, a[4:5], s[0:1] sc0";
    expectSameWords("gfx942", `${line} sc1`, line);
    const [withVgprs] = assembleLines(createTarget("gfx942"), [`${line.replaceAll(" a[", " v[")} sc1`]);
    expect((await loadInstructionSet("gfx942")).encode(`${line} sc1`).words[0]).toBe(withVgprs!.words![0]);
  });
});
