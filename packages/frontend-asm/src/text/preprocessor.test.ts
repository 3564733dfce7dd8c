import { expect, test } from "vitest";
import { assembleToHex, collectMessages } from "../testing/assemble.ts";

test.each([
  "#define FAST 1",
  "# define FAST",
  "#  define add(a, b) a + b",
  "#undef FAST",
  '#include "common.h"',
  "# include <common.h>",
  "#if FAST",
  "#if 0",
  "# if defined(__gfx90a__) || LEVEL > 2 // comment",
  "#if !defined fast",
  "#elif LEVEL == 1\r",
  "#ifdef fast",
  "# ifndef GUARD",
  "#else",
  "#endif /* GUARD */",
  "#error unsupported",
])("%j is an error that says to run the C preprocessor", async (line) => {
  expect(await collectMessages(`s_nop 0\n  ${line}\ns_endpgm`)).toEqual([
    expect.stringMatching(/^k.s:2:3: error: .*run the C preprocessor/),
  ]);
});

test.each([
  "#",
  "####",
  '# 12 "kernel.S" 2',
  '#line 7 "kernel.S"',
  "#pragma once",
  "# if the loop ends, exit",
  "# if",
  "# else branch",
  "# define the kernel",
  "# include the padding",
  "# error path",
  "#defined elsewhere",
  "; #define FAST 1",
  "/*\n#if FAST\n*/",
])("%j is a comment", async (line) => {
  expect(await assembleToHex(`${line}\ns_endpgm`)).toBe("000081bf");
});

test("a directive is found in included files and in metadata blocks", async () => {
  const files = { "a.inc": "#ifndef A\n#endif" };
  expect((await collectMessages('.include "a.inc"', { files }))[0]).toMatch(/^a.inc:1:1: error: "#ifndef"/);
  expect(await collectMessages(".amdgpu_metadata\n# a comment\n  #if A\n.end_amdgpu_metadata")).toEqual([
    expect.stringMatching(/^k.s:3:3: error: "#if"/),
  ]);
});
