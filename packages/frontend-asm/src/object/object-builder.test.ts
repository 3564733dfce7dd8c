import { formatRelocationType } from "@hsaco/core";
import { expect, test } from "vitest";
import { assembleObject, collectMessages, tryAssemble, type TestOptions } from "../testing/assemble.ts";

async function listRelocations(source: string, options?: TestOptions): Promise<string[]> {
  const { relocations } = (await assembleObject(source, options)).sections[0]!;
  return relocations.map(({ type, symbol, addend }) => `${formatRelocationType(type)} ${symbol?.name} ${addend}`);
}

// The expected relocations and symbols are those of llvm-mc 22.
test.each([
  ["s_mov_b32 s4, SCRATCH_RSRC_DWORD0", "R_AMDGPU_ABS32_LO SCRATCH_RSRC_DWORD0 0"],
  [".long SCRATCH_RSRC_DWORD1@rel32@hi", "R_AMDGPU_ABS32_LO SCRATCH_RSRC_DWORD1 0"],
  [".long SCRATCH_RSRC_DWORD2", "R_AMDGPU_ABS32 SCRATCH_RSRC_DWORD2 0"],
  [".long outside + 8@gotpcrel", "R_AMDGPU_GOTPCREL outside 8"],
  [".reloc 0, BFD_RELOC_32, outside", "R_AMDGPU_ABS32 outside 0"],
])("%j has the relocation %s", async (source, expected) => {
  expect(await listRelocations(source)).toEqual([expected]);
});

test("outside HSA, .reloc takes its addend from the field, and warns that its own is dropped", async () => {
  const source = ".long 5\n.reloc 0, R_AMDGPU_ABS32, outside + 8";
  expect(await listRelocations(source, { os: "mesa3d" })).toEqual(["R_AMDGPU_ABS32 outside 5"]);
  expect((await tryAssemble(source, { os: "mesa3d" })).diagnostics).toMatchObject([
    { rule: "truncated-value", line: 2 },
  ]);
});

test.each([
  [".amdgpu_lds tile, 64", []],
  [".amdgpu_lds tile, 64\n.long tile", ["tile"]],
  [".amdgpu_lds tile, 64\n.globl tile", ["tile"]],
  [".comm tile, 64", ["tile"]],
  [".size unused, . - unused", []],
])("%j has the symbols %j", async (source, expected) => {
  expect((await assembleObject(source)).symbols.map(({ name }) => name)).toEqual(expected);
});

test.each<[string, string, TestOptions?]>([
  [".amdgpu_lds tile, 32, 0", "the alignment is 0"],
  [".amdgpu_lds tile, 4\nalias = tile", "cannot have an alias"],
  [".amdhsa_code_object_version 5", "needs the system amdhsa", { os: "amdpal" }],
])("%j is rejected: %s", async (source, message, options) => {
  expect(await collectMessages(source, options)).toEqual([expect.stringContaining(message)]);
});
