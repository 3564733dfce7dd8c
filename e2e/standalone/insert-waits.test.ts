import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decodeUtf8 } from "@hsaco/core";
import { PROCESSORS } from "@hsaco/isa-info";
import { build, type BuildInput, type BuildOptions, type Manifest } from "@hsaco/preset";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { createAssemblyFile } from "@hsaco/tools/samples/check-suite";
import { createCodeCaseSource } from "@hsaco/tools/samples/code-cases";

const LOAD_POINTER = "s_load_dwordx2 s[4:5], s[0:1], 0";
const LOAD = "global_load_dword v1, v0, s[0:1]";
const USE = "v_mov_b32 v2, v1";
const RETURN = "s_setpc_b64 s[30:31]";

const defineFunction = (body: string): string => `.type f,@function; f:; ${body}; .size f, . - f`;

/** `«a¦b»` is `a` in the source, and `b` in the source that the insertion must be equal to. */
type Case = readonly [name: string, processor: string, code: string, after?: string];

// oxfmt-ignore
const CASES: readonly Case[] = [
  ["existing waits are kept", "gfx900", `${LOAD_POINTER}; s_waitcnt vmcnt(0); s_nop 3; «¦s_waitcnt lgkmcnt(0); »global_store_dword v0, v0, s[4:5]`],
  ["a wait goes after a label", "gfx900", `${LOAD}; s_cbranch_execz .Lend; v_mov_b32 v3, 0; .Lend: «¦s_waitcnt vmcnt(0); »${USE}`],
  ["a wait counts as a wait state", "gfx942", `${LOAD}; v_mov_b32 v3, 0; «¦s_waitcnt vmcnt(0); s_nop 0; »v_add_f32 v2, v3, v1 row_shr:1`],
  ["each expansion of a macro", "gfx900", `.macro use register; v_mov_b32 v4, \\register; .endm; ${LOAD}; global_load_dword v2, v0, s[0:1]; «¦s_waitcnt vmcnt(1); »use v1; use v1; «¦s_waitcnt vmcnt(0); »use v2`],
  ["the first iteration of a repeat", "gfx900", `${LOAD}; «¦s_waitcnt vmcnt(0); ».rept 3; ${USE}; .endr`],
  ["an instruction that is written as data", "gfx900", `${LOAD}; «¦s_waitcnt vmcnt(0); ».long 0x7e040301`],
  ["a numeric branch over a wait", "gfx900", `s_cbranch_execz «3¦4»; ${LOAD}; «¦s_waitcnt vmcnt(0); »${USE}`],
  ["a numeric branch to a wait", "gfx900", `«¦s_waitcnt vmcnt(0); »${USE}; ${LOAD}; s_cbranch_execz «-4¦-5»`],
  ["a label before padding", "gfx900", `s_cbranch_execz .Lend; ${LOAD}; «¦s_waitcnt vmcnt(0); »${USE}; .Lend:; .p2align 4`],
  ["a numeric distance from the program counter", "gfx900", `s_getpc_b64 s[4:5]; s_add_u32 s4, s4, «0x5c¦0x60»; s_addc_u32 s5, s5, 0; ${LOAD}; «¦s_waitcnt vmcnt(0); »${USE}; s_setpc_b64 s[4:5]; .fill 16, 4, 0xbf800000; v_mov_b32 v3, 0`],
  [
    "a wait inside a PC-relative sequence", "gfx900",
    `s_load_dword s6, s[0:1], 0; s_getpc_b64 s[4:5]; «¦s_waitcnt lgkmcnt(0); »s_add_u32 s6, s4, f@rel32@lo+«4¦8»; s_addc_u32 s7, s5, f@rel32@hi+«12¦16»; s_swappc_b64 s[30:31], s[6:7]`,
    defineFunction(`«¦s_waitcnt vmcnt(0) lgkmcnt(0); »${RETURN}`),
  ],
  ["a function waits for its caller and for itself", "gfx900", `${LOAD}; s_call_b64 s[30:31], f`, defineFunction(`«¦s_waitcnt vmcnt(0) lgkmcnt(0); »${USE}; ${LOAD}; «¦s_waitcnt vmcnt(0); »${RETURN}`)],
  ["a local subroutine", "gfx900", `${LOAD}; «¦s_waitcnt vmcnt(0); »s_call_b64 s[30:31], .Lsub; s_endpgm; .Lsub:; ${USE}; ${LOAD}; «¦s_waitcnt vmcnt(0); »${RETURN}`],
  ["a wait goes before a clause", "gfx1030", `${LOAD}; «¦s_waitcnt vmcnt(0); »s_clause 1; global_load_dword v2, v0, s[0:1]; global_load_dword v3, v1, s[0:1]`],
  ["a clause ends before a dependent load", "gfx1030", `s_clause «2¦1»; ${LOAD}; global_load_dword v2, v0, s[0:1]; «¦s_waitcnt vmcnt(1); »global_load_dword v3, v1, s[0:1]`],
  ["a barrier", "gfx900", "ds_write_b32 v0, v0; «¦s_waitcnt lgkmcnt(0); »s_barrier"],
];

const createSource = ([, processor, code, after]: Case, isStripped: boolean): string =>
  createCodeCaseSource(
    { name: "", processor, code: `${code}; s_endpgm`, after, descriptor: "group_segment_fixed_size 256" },
    isStripped,
  ).text;

const OPTIONS: BuildOptions = { allow: ["no-metadata"], strict: true };

async function buildText(input: BuildInput, options?: BuildOptions): Promise<string> {
  return decodeUtf8(await build(input, { ...OPTIONS, ...options, emit: "asm" }));
}

describe.each(CASES)("%s", (...testCase) => {
  const [source, expectedSource] = [true, false].map((isStripped) =>
    createAssemblyFile(createSource(testCase, isStripped)),
  );

  test("builds as the source with the waits does", async () => {
    expect(await build(source!, { ...OPTIONS, insertWaits: true })).toEqual(await build(expectedSource!, OPTIONS));
  });

  test("adds nothing to that source", async () => {
    expect(await build(expectedSource!, { ...OPTIONS, insertWaits: true })).toEqual(
      await build(expectedSource!, OPTIONS),
    );
  });
});

test.each([
  [
    "a distance without a literal",
    `s_getpc_b64 s[4:5]; s_add_u32 s4, s4, 24; s_addc_u32 s5, s5, 0; ${LOAD}; ${USE}; s_setpc_b64 s[4:5]`,
    /k\.s:9:1: error: .*difference of labels/,
  ],
  [
    "a consumer inside a data directive",
    `${LOAD}; .long 0x7e060280, 0x7e040301`,
    /cannot insert s_waitcnt vmcnt\(0\) inside a data directive/,
  ],
])("%s is an error", async (name, code, message) => {
  const file = createAssemblyFile(createSource([name, "gfx900", code], true));
  await expect(build(file, { insertWaits: true })).rejects.toThrow(message);
});

test("assembly output shows padding as an alignment, and builds the same code", async () => {
  const file = createAssemblyFile(
    createSource(["", "gfx900", `${LOAD}; .p2align 6; .Lloop: ${USE}; s_cbranch_execz .Lloop`], true),
  );
  const text = await buildText(file, { insertWaits: true });
  expect(text).not.toContain("s_nop");
  expect(await build(createAssemblyFile(text), OPTIONS)).toEqual(await build(file, { ...OPTIONS, insertWaits: true }));
});

test("the command marks what it has inserted, also into an included file", () => {
  getScratchPath("use.inc", `${USE}\n`);
  const path = getScratchPath("include.s", createSource(["", "gfx900", `${LOAD}; .include "use.inc"`], true));
  const { status, stdout } = runCli(["build", path, "--insert-waits", "--emit", "asm", "-o", "-"]);
  expect(status).toBe(0);
  expect(stdout).toContain("\ts_waitcnt vmcnt(0) ; inserted\n\tv_mov_b32_e32 v2, v1\n");
});

describe("in a manifest", () => {
  const asm = "s_load_dword s20, kernarg_ptr, arg.n\nv_mov_b32 v1, s20\ns_endpgm";
  const createManifest = (code: object, overrides?: object): Manifest => ({
    target: "gfx942",
    kernels: [{ name: "k", args: [{ name: "n", type: "int" }], code: { asm, ...code }, ...overrides }],
  });
  const INSERTED_WAIT = "\ts_waitcnt lgkmcnt(0) ; inserted\n\tv_mov_b32_e32 v1, s20";

  test("the key and the option both insert waits, and the key takes precedence", async () => {
    expect(await buildText(createManifest({ insertWaits: true }))).toContain(INSERTED_WAIT);
    expect(await buildText(createManifest({}), { insertWaits: true })).toContain(INSERTED_WAIT);
    await expect(build(createManifest({ insertWaits: false }), { insertWaits: true })).rejects.toThrow(
      "[missing-wait]",
    );
  });

  test("the marks follow the code past a preload prologue", async () => {
    const args = [
      { name: "m", type: "int", preload: true },
      { name: "n", type: "int" },
    ];
    expect(await buildText(createManifest({ insertWaits: true }, { args }))).toContain(INSERTED_WAIT);
  });

  test("machine code is an error", async () => {
    const manifest = createManifest(
      { asm: undefined, hex: "000081bf", insertWaits: true },
      { resources: { vgprs: 1, sgprs: 8 } },
    );
    await expect(build(manifest)).rejects.toThrow("waits can be inserted only into assembly");
  });
});

test.each(
  PROCESSORS.filter(({ name, isaVersion, instructionSet }) => isaVersion.major >= 9 && instructionSet === name),
)("examples/normalize.yaml builds for $name with no finding", async ({ name }) => {
  const content = readFileSync(join(REPOSITORY, "examples/normalize.yaml"));
  const text = await buildText({ name: "normalize.yaml", content }, { target: name });
  expect(text).toMatch(/(vmcnt\(0\)|loadcnt 0x0) ; inserted\n\tv_mul_f32/);
});

describe("a jump table with a fixed stride", () => {
  const ADD_INDEX = "s_add_u32 s4, s4, s6; s_addc_u32 s5, s5, 0; s_setpc_b64 s[4:5]; .Ltable:";
  const READ_PC = "s_mov_b32 s6, 0; s_getpc_b64 s[4:5]; .Lpc:";
  const JUMP = `${READ_PC}; s_add_u32 s4, s4, .Ltable - .Lpc; s_addc_u32 s5, s5, 0; s_lshl_b32 s6, s6, 4; ${ADD_INDEX}`;
  const CASE = `${LOAD}; ${USE}; s_endpgm`;
  const insertWaits = (code: string): Promise<Uint8Array> =>
    build(createAssemblyFile(createSource(["", "gfx900", code], true)), { insertWaits: true, check: false });

  test.each([
    ["a case would grow", `${JUMP}; ${CASE}; ${CASE}`],
    ["a sequence of cases would grow", `${JUMP}; ${LOAD}; ${USE}; v_nop; ${LOAD}; ${USE}; v_nop`],
    [
      "its distance is part of the index",
      `${LOAD}; ${READ_PC}; s_lshl_b32 s6, s6, 2; s_add_u32 s6, s6, 20; ${ADD_INDEX}; s_endpgm`,
    ],
  ])("is an error if %s", async (_name, code) => {
    await expect(insertWaits(code)).rejects.toThrow("would move the cases of this jump table");
  });

  test.each([
    ["only the last case grows", `${JUMP}; v_nop; v_nop; v_nop; s_endpgm; ${LOAD}; ${USE}`],
    ["the whole table moves", `${LOAD}; ${JUMP}; v_nop; v_nop; v_nop; s_endpgm`],
  ])("is accepted if %s", async (_name, code) => {
    await expect(insertWaits(code)).resolves.toBeInstanceOf(Uint8Array);
  });
});
