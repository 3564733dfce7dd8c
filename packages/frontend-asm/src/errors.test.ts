import { LIMITS } from "@hsaco/core";
import { expect, test } from "vitest";
import { assembleToHex, collectMessages } from "./testing/assemble.ts";

test.each([
  ["  .lnog 1", /^k.s:1:3: error: unknown directive ".lnog".*\.long/],
  ["s_nop 0\n\t.byte 1, 256", /^k.s:2:11: error: 256 does not fit 8 bits/],
  ["s_nop 0\r\nv_mov_b32 v256, 0\r\n", /^k.s:2:11: error: .*0 to 255/],
  ["/* a\nb */ .long 1 +", /^k.s:2:15: error: expected an expression/],
  ["s_branch nowhere", /^k.s:1:10: error: symbol "nowhere" is not defined/],
  // The low bytes of U+0176 and U+0130 are those of "v" and "0".
  ["v_mov_b32 v0, 1\nv_mov_b32 \u01760, 1", /^k.s:2:11: error: /],
  ["s_nop 0\ns_nop \u0130", /^k.s:2:7: error: /],
  ["a:\n a:", /^k.s:2:2: error: symbol "a" is already defined/],
  ["\n.if 1", /^k.s:2:1: error: this conditional has no .endif/],
  ["\n.macro m", /^k.s:2:1: error: this block has no .endm/],
  ["s_nop 0 /* open", /^k.s:1:9: error: this comment is not closed/],
  ['.include "missing.inc"', /^k.s:1:1: error: cannot find "missing.inc"/],
  [".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: 3\n.end_amdgpu_metadata", /^k.s:3:\d+: error: /],
])("%j is reported once, at its location", async (source, expected) => {
  expect(await collectMessages(source)).toEqual([expect.stringMatching(expected)]);
});

test("an error in a macro shows the expanded line and each expansion that led to it", async () => {
  const files = { "lib.inc": ".macro inner value\n  .byte 0, \\value\n.endm" };
  const source = '.include "lib.inc"\n.macro outer\n  .rept 1\n    inner 300\n  .endr\n.endm\nouter';
  expect(await collectMessages(source, { files })).toEqual([
    "lib.inc:2:12: error: 300 does not fit 8 bits",
    'note: the line expands to ".byte 0, 300"',
    "k.s:4:5: note: expanded from here",
    "k.s:3:3: note: expanded from here",
    "k.s:7:1: note: expanded from here",
  ]);
});

test("an error in a fixup keeps its expansion notes", async () => {
  expect(await collectMessages(".macro jump to\ns_branch \\to\n.endm\njump .Lnowhere")).toEqual([
    'k.s:2:10: error: symbol ".Lnowhere" is not defined',
    "k.s:4:1: note: expanded from here",
  ]);
});

test("one pass reports the errors of many lines, up to the limit", async () => {
  const lines = await collectMessages("v_bogus\n.byte 999\ns_nop 0\nv_bogus\ns_branch missing");
  expect(lines.map((line) => line.split(":")[1])).toEqual(["1", "2", "4", "5"]);
  const messagesAtLimit = await collectMessages("v_bogus\n".repeat(1000));
  expect(messagesAtLimit).toHaveLength(LIMITS.errors + 1);
  expect(messagesAtLimit.at(-1)).toContain("stopping");
});

test("a source with no target gets an error that says how to specify one", async () => {
  expect(await collectMessages("s_nop 0", { target: null })).toEqual([
    expect.stringMatching(/--target.*\.amdgcn_target/),
  ]);
});

test("a source that needs the .altmacro of LLVM 16 gets it, with a warning", async () => {
  const source = "\n.altmacro\n.macro wait vmcnt\ns_waitcnt vmcnt(\\vmcnt)\n.endm\nwait 1";
  expect(await collectMessages(source)).toEqual([expect.stringMatching(/^k.s:2:1: warning: .*LLVM 16/)]);
  expect(await assembleToHex(source)).toBe(await assembleToHex("s_waitcnt vmcnt(1)"));
  expect(await collectMessages(source, { codeObjectVersion: "3" })).toEqual([]);
});
