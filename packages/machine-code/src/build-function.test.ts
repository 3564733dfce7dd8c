import { InstructionFlag, Register } from "@hsaco/instructions";
import { assembleCodeRange } from "./testing/code-range.ts";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import {
  buildMachineFunction,
  canFallThrough,
  type CodeRange,
  computeRegisterUsage,
  decodeInstruction,
  findBranchTargetOffset,
  getRegisterMask,
  iterateInstructions,
  type MachineFunction,
  mergeRegisterUsage,
} from "./index.ts";

async function buildFunction(source: string, overrides: Partial<CodeRange> = {}): Promise<MachineFunction> {
  return buildMachineFunction({ ...(await assembleCodeRange("gfx90a", source)), ...overrides });
}

/** Each block as `OFFSET-END>SUCCESSOR,...`. */
function formatBlocks({ blocks }: MachineFunction): string[] {
  return blocks.map(
    (block) => `${block.offset}-${block.endOffset}>${block.successors.map(({ offset }) => offset).join()}`,
  );
}

const listExits = ({ exits }: MachineFunction) =>
  exits.map(({ kind, block, target }) => [kind, block?.lastOffset, target?.offset]);

describe("basic blocks", () => {
  test("a conditional branch has the fall-through successor first", async () => {
    const graph = await buildFunction(
      "s_cbranch_scc0 else; v_mov_b32 v0, 1000; s_branch end; else:; s_nop 0; end:; s_endpgm",
    );
    expect(formatBlocks(graph)).toEqual(["0-4>4,16", "4-16>20", "16-20>20", "20-24>"]);
    expect(graph.blocks[3]!.predecessors.map(({ index }) => index)).toEqual([1, 2]);
    expect(graph.hasBackwardBranch).toBe(false);
  });

  test("a backward branch splits the block that contains its target", async () => {
    const graph = await buildFunction("s_nop 0; loop:; s_nop 1; s_cbranch_scc1 loop; s_endpgm");
    expect(formatBlocks(graph)).toEqual(["0-4>4", "4-12>12,4", "12-16>"]);
    expect(graph.hasBackwardBranch).toBe(true);
  });

  test("a branch to the next instruction makes one edge", async () => {
    expect(formatBlocks(await buildFunction("s_cbranch_scc0 0; s_endpgm"))).toEqual(["0-4>4", "4-8>"]);
  });

  test("a branch into a literal makes overlapping blocks", async () => {
    // The literal is the encoding of s_endpgm.
    const graph = await buildFunction("s_cbranch_scc0 1; s_mov_b32 s0, 0xbf810000; s_endpgm");
    expect(formatBlocks(graph)).toEqual(["0-4>4,8", "4-16>", "8-12>"]);
  });

  test("unreachable code is decoded only with dataRanges, and data only where it is reached", async () => {
    const source = "s_branch 1; .long 0xffffffff; .long 0xbf810000; v_mov_b32 v9, 1000; s_endpgm";
    expect(formatBlocks(await buildFunction(source))).toEqual(["0-4>8", "8-12>"]);
    const graph = await buildFunction(source, { dataRanges: [[4, 12]] });
    expect(formatBlocks(graph)).toEqual(["0-4>8", "8-12>", "12-24>"]);
    expect(graph.entryBlocks.map(({ offset }) => offset)).toEqual([0, 12]);
    expect([graph.hasUnknownEdges, graph.registerUsage.vgprs]).toEqual([false, 10]);
  });

  test("the edges of random code are those of its instructions", async () => {
    const random = new Random(TEST_SEED);
    const range = await assembleCodeRange(
      "gfx90a",
      "s_nop 0; s_endpgm; s_branch 0; s_cbranch_scc0 0; s_mov_b32 s0, 1000",
    );
    const [nop, end, branch, conditional, moveLiteral] = range.words;
    for (let iteration = 0; iteration < 300 * TEST_SCALE; iteration++) {
      const wordCount = random.nextInteger(1, 24);
      const words = Uint32Array.from({ length: wordCount }, (_, index) => {
        const word = random.pick([nop, nop, end, branch, conditional, conditional, moveLiteral, 0xffffffff])!;
        const displacement = random.nextInteger(0, wordCount - 1) - index - 1;
        return word === branch || word === conditional ? word | (displacement & 0xffff) : word;
      });
      const code = { ...range, words, endOffset: words.byteLength };
      const expectedEdges: string[] = [];
      const reachedOffsets = new Set([0]);
      for (const offset of reachedOffsets) {
        const instruction = decodeInstruction(code, offset);
        if (!instruction) continue;
        const nextOffset = canFallThrough(instruction) ? offset + instruction.size : undefined;
        for (const successor of new Set([nextOffset, findBranchTargetOffset(instruction, offset)])) {
          if (successor === undefined || !decodeInstruction(code, successor)) continue;
          expectedEdges.push(`${offset}>${successor}`);
          reachedOffsets.add(successor);
        }
      }
      const actualEdges = buildMachineFunction(code).blocks.flatMap(({ instructions, lastOffset, successors }) => [
        ...instructions.slice(0, -1).map(({ offset, size }) => `${offset}>${offset + size}`),
        ...successors.map(({ offset }) => `${lastOffset}>${offset}`),
      ]);
      expect(new Set(actualEdges), words.join()).toEqual(new Set(expectedEdges));
      expect(actualEdges).toHaveLength(expectedEdges.length);
    }
  });
});

describe("exits", () => {
  test.each([
    ["s_nop 0; s_endpgm", [["endProgram", 4, undefined]], false],
    ["s_setpc_b64 s[30:31]", [["return", 0, undefined]], false],
    ["s_setpc_b64 s[4:5]", [["unknownJump", 0, undefined]], true],
    ["s_nop 0", [["fallThrough", 0, 4]], false],
    ["", [["fallThrough", undefined, 0]], false],
    ["s_branch 0", [["branchToEnd", 0, 4]], false],
    ["s_branch 100", [["tailCall", 0, 404]], false],
    ["s_branch -2", [["tailCall", 0, -4]], false],
    ["s_nop 0; .long 0xffffffff", [["invalidInstruction", 0, 4]], true],
    [".long 0xffffffff", [["invalidInstruction", undefined, 0]], true],
  ])("%j", async (source, expectedExits, hasUnknownEdges) => {
    const graph = await buildFunction(source);
    expect(listExits(graph)).toEqual(expectedExits);
    expect(graph.hasUnknownEdges).toBe(hasUnknownEdges);
  });

  test("s_code_end is not the end of a program", async () => {
    const graph = buildMachineFunction(await assembleCodeRange("gfx1100", "s_nop 0; s_code_end"));
    expect(listExits(graph)).toEqual([["codeEnd", 4, undefined]]);
  });

  test("a branch into the padding is not a tail call", async () => {
    const graph = await buildFunction("s_branch 1; s_nop 0; s_nop 0", { endOffset: 4, paddingEndOffset: 12 });
    expect(listExits(graph)).toEqual([["branchToEnd", 0, 8]]);
  });
});

describe("register usage", () => {
  test("counts each file up to its highest register", async () => {
    const graph = await buildFunction(`global_load_dwordx4 a[4:7], v[8:9], off; s_load_dwordx2 s[40:41], ttmp[4:5], 0
      v_cmp_eq_u32 v0, v1; s_mov_b64 s[0:1], src_private_base; s_endpgm`);
    const { specialRegisters, ...counts } = graph.registerUsage;
    expect(counts).toEqual({ vgprs: 10, agprs: 8, sgprs: 42, usesVcc: true, usesFlatScratch: false, isIndexed: false });
    expect([graph.registerMask & getRegisterMask(1), graph.registerMask & getRegisterMask(2)]).toEqual([2, 0]);
    expect([...specialRegisters]).toEqual([Register.privateBase]);
    expect(computeRegisterUsage(iterateInstructions(graph))).toMatchObject(counts);
  });

  test("merges the usage of two functions", async () => {
    const indexing = await buildFunction("s_movrels_b32 s3, s2; v_mov_b32 v7, 0");
    const scratch = await buildFunction("s_mov_b32 flat_scratch_hi, s9");
    expect(indexing.flags & InstructionFlag.indexesSgprs).not.toBe(0);
    expect(mergeRegisterUsage(indexing.registerUsage, scratch.registerUsage)).toMatchObject({
      vgprs: 8,
      sgprs: 10,
      usesVcc: false,
      usesFlatScratch: true,
      isIndexed: true,
    });
  });
});

test.each([{ entryOffset: 2 }, { entryOffset: -4 }, { entryOffset: 8 }, { endOffset: 8 }, { endOffset: Number.NaN }])(
  "rejects the range %j",
  async (overrides) => {
    await expect(buildFunction("s_endpgm", overrides)).rejects.toThrow("must be ascending multiples of 4 from 0 to 4");
  },
);
