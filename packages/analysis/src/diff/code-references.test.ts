import { expect, test } from "vitest";
import { loadInstructionSet } from "@hsaco/instructions";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { findCodeReferences, SelfContainmentFilter } from "./code-references.ts";

const { decoder } = await loadInstructionSet("gfx900");
const section = { name: ".text" };
const createRange = (words: number[]) => ({
  section,
  words: Uint32Array.from(words),
  decoder,
  entryOffset: 0,
  endOffset: 4 * words.length,
});

// The encodings are those of llvm-mc-22 for gfx900.
const S_ENDPGM = 0xbf810000;
const encodeBranch = (opcodeWord: number, wordOffset: number) => opcodeWord + (wordOffset & 0xffff);
const [S_BRANCH, S_CBRANCH_SCC0, S_CALL_B64] = [0xbf820000, 0xbf840000, 0xba9e0000];
/** s_getpc_b64 s[4:5]; s_add_u32 s4, s4, 0x1000; s_addc_u32 s5, s5, 0 */
const LOAD_ADDRESS = [0xbe841c00, 0x8004ff04, 0x1000, 0x8205ff05, 0];

test("the fields and targets of PC-relative addresses and calls are found", () => {
  const { references } = findCodeReferences(createRange([...LOAD_ADDRESS, encodeBranch(S_CALL_B64, 100), S_ENDPGM]));
  expect(references).toMatchObject([
    {
      fields: [
        { offset: 8, size: 4 },
        { offset: 16, size: 4 },
      ],
      target: { offset: 0x1004 },
    },
    { fields: [{ offset: 20, size: 2 }], target: { offset: 424 } },
  ]);
});

test("the filter accepts only functions in which the full analysis finds nothing outside", () => {
  const random = new Random(TEST_SEED);
  const filter = new SelfContainmentFilter();
  const generateInstruction = () =>
    random.pick([
      [0xbf800000],
      [0x7e000280],
      [S_ENDPGM],
      [S_ENDPGM],
      [encodeBranch(random.pick([S_BRANCH, S_CBRANCH_SCC0, S_CALL_B64]), random.nextInteger(-4, 4))],
      random.pick([LOAD_ADDRESS, [0xbe9e1e04], [0xbe801d04]]),
    ]);
  let acceptedCount = 0;
  for (let round = 0; round < 2000 * TEST_SCALE; round++) {
    const range = createRange(random.generateList(1, 6, generateInstruction).flat());
    if (!filter.isSelfContained(range)) continue;
    acceptedCount++;
    const { references, ...flags } = findCodeReferences(range);
    expect(references.filter(({ target }) => target.offset < 0 || target.offset >= range.endOffset)).toEqual([]);
    expect(flags).toEqual({ fallsThrough: false, hasUnknownTarget: false });
  }
  expect(acceptedCount).toBeGreaterThan(100);
});
