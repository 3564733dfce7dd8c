import { expect, test } from "vitest";
import { RELOCATIONS, WORD_SIZE } from "@hsaco/core";
import type { DecodedInstruction } from "@hsaco/instructions";
import { assembleCodeRange } from "./testing/code-range.ts";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { buildMachineFunction } from "./build-function.ts";
import type { CodeRange } from "./code-range.ts";
import { NO_SUMMARY, SlotField, SummaryCache } from "./summary-cache.ts";

/** The plain path: it decodes and summarizes every instruction. */
class NonCachingSummaryCache extends SummaryCache {
  override findSlot = (): number => -1;
  override findBranchSummary = (): number => NO_SUMMARY;
  override addInstruction(_words: Uint32Array, _wordIndex: number, decoded: DecodedInstruction): number {
    return this.appendSummary(decoded);
  }
}

/** Returns everything that a function's consumers can observe of the scan. */
function describeFunction(range: CodeRange) {
  const { instructionList, blocks, exits, flags, registerMask, registerUsage, callSites, hasBackwardBranch } =
    buildMachineFunction(range);
  return {
    instructions: Array.from({ length: instructionList.count }, (_, index) => [
      instructionList.getOffset(index),
      instructionList.getDesc(index) === instructionList.decode(index).desc,
      instructionList.accesses.slice(instructionList.getAccessStart(index), instructionList.getAccessEnd(index)).join(),
    ]),
    blocks: blocks.map((block) => [block.offset, block.lastOffset, block.successors.map(({ index }) => index)]),
    exits: exits.map(({ kind, block }) => [kind, block?.offset]),
    usage: { ...registerUsage, specialRegisters: [...registerUsage.specialRegisters] },
    summary: [flags, registerMask, callSites.length, hasBackwardBranch],
  };
}

test.each(["gfx600", "gfx803", "gfx950", "gfx1030", "gfx1100", "gfx1250"])(
  "the cache does not change the functions in repetitive random words on %s",
  async (processor) => {
    const random = new Random(TEST_SEED);
    const baseRange = await assembleCodeRange(processor, "s_endpgm");
    // A small vocabulary repeats each first word with several second words. The zero word is the key of empty entries.
    const vocabulary = [0, 0xbf800000, 0xbf850001, 0xbfa20002, 0x7e0002ff, 0x7e0002fa];
    // Forward and backward branches, in the opcodes before gfx11 and in those since.
    vocabulary.push(0xbf85fffd, 0xbfa2fffb, 0xbf820003, 0xbfa00003);
    while (vocabulary.length < 44) {
      const word = random.nextInteger(0, 2 ** 32 - 1);
      if (baseRange.decoder.decode(Uint32Array.of(word, 0x100, 0, 0), 0, 4)?.desc.controlFlow === "next")
        vocabulary.push(word);
    }
    const words = Uint32Array.from({ length: 2000 }, () => vocabulary[random.nextInteger(0, vocabulary.length - 1)]);
    const summaryCache = new SummaryCache();
    for (let startIndex = 0; startIndex < words.length; startIndex += 5) {
      const endOffset = WORD_SIZE * Math.min(startIndex + 20, words.length);
      const range = {
        ...baseRange,
        words,
        entryOffset: WORD_SIZE * startIndex,
        endOffset,
        paddingEndOffset: endOffset,
      };
      expect(describeFunction({ ...range, summaryCache })).toEqual(
        describeFunction({ ...range, summaryCache: new NonCachingSummaryCache() }),
      );
    }
    expect(
      words
        .keys()
        .filter((index) => summaryCache.findSlot(words, index) >= 0)
        .toArray().length,
    ).toBeGreaterThan(500);
  },
);

test("a scale load is cached neither alone nor as the prefix of a matrix instruction", async () => {
  const scaledProduct = "v_mfma_scale_f32_16x16x128_f8f6f4 v[0:3], v[4:11], v[12:19], v[0:3], v20, v21";
  const range = await assembleCodeRange("gfx950", `s_nop 0; s_nop 0; s_nop 0; ${scaledProduct}; s_endpgm`);
  const words = Uint32Array.from(range.words);
  words.copyWithin(0, 3, 5);
  const [block] = buildMachineFunction({ ...range, words, summaryCache: new SummaryCache() }).blocks;
  expect(block.lastOffset).toBe(28);
});

test.each([
  ["v_mov_b32 v7, 0x1234", "v_mov_b32 v7, 0x5678", 2],
  ["v_fma_f32 v7, v1, v2, 0x1234", "v_fma_f32 v7, v1, v2, 0x5678", 3],
])("the entry of %s also serves another literal", async (first, second, wordCount) => {
  const range = await assembleCodeRange("gfx1030", `${first}; s_endpgm; ${second}; s_endpgm`);
  const summaryCache = new SummaryCache();
  buildMachineFunction({ ...range, summaryCache });
  const slot = summaryCache.findSlot(range.words, wordCount + 1);
  expect(summaryCache.slots[slot + SlotField.wordCount]).toBe(wordCount);
});

test("a relocation overrides the distance of a cached branch", async () => {
  const range = await assembleCodeRange("gfx900", "s_cbranch_scc0 0; s_nop 0; s_cbranch_scc0 0; s_endpgm");
  const relocation = { type: RELOCATIONS.rel16.type, symbol: { base: "external", offset: 0 }, addend: 0 };
  const findRelocation = (offset: number) => (offset === 8 ? relocation : undefined);
  const { callSites } = buildMachineFunction({ ...range, findRelocation, summaryCache: new SummaryCache() });
  expect(callSites).toMatchObject([{ offset: 8, isTailCall: true, targets: [{ base: "external" }] }]);
});

test("a function keeps its summaries when a later one empties the cache", async () => {
  const range = await assembleCodeRange("gfx900", "v_mov_b32 v1, s2; s_movk_i32 s0, 0; s_endpgm; s_nop 0; s_nop 0");
  const words = Uint32Array.from({ length: 2 ** 17 }, (_, index) => range.words[1] + index);
  const summaryCache = new SummaryCache();
  const { instructionList } = buildMachineFunction({ ...range, summaryCache });
  const expected = instructionList.accesses.slice(0, instructionList.getAccessEnd(2));
  buildMachineFunction({ ...range, words, endOffset: words.byteLength, summaryCache });
  expect(summaryCache.findSlot(words, 7)).not.toBe(-1);
  expect(describeFunction({ ...range, summaryCache })).toEqual(describeFunction(range));
  expect(summaryCache.findSlot(words, 7)).toBe(-1);
  expect(instructionList.accesses.slice(0, expected.length)).toEqual(expected);
});
