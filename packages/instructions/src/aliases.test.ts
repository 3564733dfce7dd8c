import { expect, test } from "vitest";
import { loadInstructionSet } from "./index.ts";

// The words are those of llvm-mc 22. The disassembler never prints these aliases, and LLVM's syntax pages omit them.
test.each(["gfx1100", "gfx1200", "gfx1250"])(
  "%s accepts the aliases of v_add3_u32 and v_xad_u32",
  async (processor) => {
    const instructionSet = await loadInstructionSet(processor);
    const encodeStatement = (statement: string): number[] => {
      const { words, wordCount } = instructionSet.encode(statement);
      return [...words.subarray(0, wordCount)];
    };
    expect(encodeStatement("v_add3_nc_u32 v7, v0, v3, v4")).toEqual([0xd6550007, 0x04120700]);
    expect(encodeStatement("v_xor_add_u32 v7, v0, v3, v4")).toEqual([0xd6450007, 0x04120700]);
  },
);
