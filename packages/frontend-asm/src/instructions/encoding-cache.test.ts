import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { assembleToHex, collectMessages } from "../testing/assemble.ts";
import { EncodingCache } from "./encoding-cache.ts";

function generateLine(random: Random): string {
  const generateRegister = (): string => `v${random.nextInteger(0, random.pick([3, 40]))}`;
  return random.pick([
    () => `v_mov_b32 ${generateRegister()}, ${random.pick(["1", "0x12345", "s3", '"α"', '"β"', "x", "1 + 1"])}`,
    () =>
      `v_add_f32 ${generateRegister()}, ${generateRegister()}, ${generateRegister()}${random.pick(["", " ; é", " /* c */"])}`,
    () => `s_nop ${" ".repeat(random.pick([0, 1, 300]))}${random.nextInteger(0, 3)}`,
    () => `1: s_nop ${random.nextInteger(0, 1)}\ns_branch 1b`,
    () => `x = ${random.nextInteger(0, 99)}`,
    () => ".long .amdgcn.next_free_vgpr\n.set .amdgcn.next_free_vgpr, 0",
    () => ".if 0\ns_nop 1\n.endif",
    () => (random.nextBoolean(0.1) ? ".macro s_nop a\n.long \\a\n.endm\ns_nop 1\ns_nop 1\n.purgem s_nop" : ""),
  ])();
}

test("a file assembles to the same bytes as its lines in a repeat, which bypasses the cache", async () => {
  const random = new Random(TEST_SEED);
  for (let iteration = 0; iteration < 5 * TEST_SCALE; iteration++) {
    const source = ['"α" = 1\n"β" = 2\nx = 0', ...random.generateList(2000, 2000, () => generateLine(random))].join(
      "\n",
    );
    expect(await assembleToHex(source)).toBe(await assembleToHex(`.rept 1\n${source}\n.endr`));
  }
});

test("each repetition of a line with a warning gets that warning", async () => {
  expect(await collectMessages("buffer_load_dword v0, off, s[0:3], 0 offset:4096\n".repeat(3))).toHaveLength(3);
});

test("a full cache never returns the words of another text", () => {
  const writtenWords: number[] = [];
  const writer = { writeWords: (words, firstIndex) => writtenWords.push(words[firstIndex]) };
  const cache = new EncodingCache(0, writer, { recordRegisters() {} });
  const texts = Array.from({ length: 2000 }, (_, index) => `x${index % 200}${"y".repeat(index % 7)}`);
  for (const [index, text] of texts.entries()) {
    cache.addEncoding({ text }, 0, text.length, { words: Uint32Array.of(index), wordCount: 1 });
    expect(cache.emitIfCached({ text: `é${text}é` }, 1, text.length + 1)).toBe(true);
    expect(writtenWords.pop()).toBe(index);
    const earlierText = texts[index >> 1];
    if (cache.emitIfCached({ text: earlierText }, 0, earlierText.length))
      expect(texts[writtenWords.pop()]).toBe(earlierText);
  }
});
