import { decodeUtf8 } from "@hsaco/core";
import { InstructionPool } from "@hsaco/disassembler";
import { loadInstructionSet } from "@hsaco/instructions";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { TemplatePrinter } from "./template-printer.ts";
import { TextBuffer } from "./text-buffer.ts";

/** Literals that equal an inline constant of some type, or are next to one. */
const SPECIAL_LITERALS = [64, 65, -16, -17, 0x3f800000, 0x3e22f983, 0x3c00, 0x3118, 0x3ff00000, 0x3c003c00];

/** Generates four words with few set bits after the opcode, which are often an instruction with exact text. */
function classifyWords(pool: InstructionPool, words: Uint32Array): InstructionPool["classes"][number] | undefined {
  const knownClass = pool.findClass(words, 0, words.length);
  const instruction = knownClass ? undefined : pool.instructionSet.decode(words, 0);
  return instruction ? pool.addClass(instruction, words, 0) : knownClass;
}

function generateWords(random: Random) {
  const generateSparseWord = () =>
    random.nextUint32() & random.nextUint32() & (random.nextBoolean(0.5) ? random.nextUint32() : -1);
  const firstWord = (random.nextUint32() & 0xffff0000) | (generateSparseWord() & random.pick([0xffff, 0xff, 0x7ff]));
  const opcodeBits = random.nextBoolean(0.6) ? 0xc0000000 : 0;
  const literalBits = random.nextBoolean(0.15) ? 0xff : 0;
  return Uint32Array.of(
    firstWord | opcodeBits | literalBits,
    generateSparseWord(),
    generateSparseWord(),
    generateSparseWord(),
  );
}

test.each(["gfx700", "gfx803", "gfx90a", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"])(
  "on %s, every member of an instruction class has the length, exactness and text that the decoder gives it",
  async (processor) => {
    const random = new Random(TEST_SEED);
    const instructionSet = await loadInstructionSet(processor);
    const pool = new InstructionPool(instructionSet);
    const samples = [];
    for (let iteration = 0; iteration < 3000 * TEST_SCALE; iteration++) {
      const words = generateWords(random);
      const variableMasks = classifyWords(pool, words)?.template.variableMasks;
      if (!variableMasks) continue;
      // All zeros and all ones make registers equal or overlapping. The later variants may leave the class.
      const variants = [0, -1, random.nextUint32(), random.nextUint32()].map((bits) =>
        words.map((word, index) => word ^ ((word ^ bits) & (variableMasks[index] ?? 0))),
      );
      for (const literal of random.pickSubset(SPECIAL_LITERALS, 0.3))
        variants.push(words.with(random.nextInteger(1, 2), literal));
      variants.push(words.with(random.nextInteger(0, 1), words[0]! ^ (1 << random.nextInteger(0, 31))));
      for (const variant of variants) samples.push({ words: variant, instructionClass: classifyWords(pool, variant) });
    }
    expect(samples.length).toBeGreaterThan(1500);
    expect(pool.classes.length).toBeLessThan(samples.length / 2);

    const printer = new TemplatePrinter(pool);
    const mismatches = samples.flatMap(({ words, instructionClass }) => {
      const instruction = instructionSet.decoder.decode(words, 0);
      const isBranch = instruction?.operands.at(-1)?.kind === "branchTarget";
      const line = isBranch ? instruction.formatWithExpression("") : `${instruction?.text}\n`;
      const expected = instruction?.isExact ? `${instruction.wordCount}\t${line}` : "";
      const output = new TextBuffer(0);
      if (instructionClass) printer.printInstruction(output, instructionClass.id, words, 0);
      const actual = `${instructionClass?.wordCount ?? ""}${decodeUtf8(output.toBytes())}`;
      return actual === expected ? [] : { actual, expected, text: instruction?.text };
    });
    expect(mismatches.slice(0, 10)).toEqual([]);
  },
);

test("an instruction that is also the prefix of a longer one does not hide the longer one", async () => {
  const pool = new InstructionPool(await loadInstructionSet("gfx950"));
  // v_mfma_ld_scale_b32 v20, v21, which with the next two words is a v_mfma_scale_f32_16x16x128_f8f6f4.
  const words = Uint32Array.of(0xd3ac4000, 0x18022b14, 0xd3ad0800, 0x04021904);
  expect(classifyWords(pool, words.subarray(0, 2))?.wordCount).toBe(2);
  expect(classifyWords(pool, words)?.wordCount).not.toBe(2);
});
