import { dirname } from "node:path";
import { getScratchPath } from "@hsaco/testing/scratch";
import { expect, test } from "vitest";
import { assembleWithHsaco, assembleWithLlvm, listDifferences, type ComparisonOptions } from "./assembly/compare.ts";
import { ACCEPTED_CASES } from "./assembly/accepted-cases.ts";
import { REJECTED_CASES } from "./assembly/rejected-cases.ts";

const toSourceText = (lines: string): string => `${lines.replaceAll(" ¦ ", "\n")}\n`;

async function expectSameObject(source: string, options?: ComparisonOptions): Promise<void> {
  const expected = assembleWithLlvm(source, options);
  expect(expected.bytes, expected.messages).toBeDefined();
  expect(listDifferences(await assembleWithHsaco(source, options), expected)).toEqual([]);
}

for (const [name, lines, options] of ACCEPTED_CASES)
  test(`matches llvm-mc for ${name}`, () => expectSameObject(toSourceText(lines), options));

for (const [name, lines, options] of REJECTED_CASES) {
  test(`both assemblers reject ${name}`, async () => {
    expect(assembleWithLlvm(toSourceText(lines), options).messages).toContain("error:");
    expect((await assembleWithHsaco(toSourceText(lines), options)).messages).toMatch(/^input\.s:\d+:\d+: error: /m);
  });
}

test("matches llvm-mc for .include, .incbin and -defsym", async () => {
  getScratchPath("inner.inc", ".macro twice x\r\n.long \\x, \\x\r\n.endm");
  getScratchPath("outer.inc", '.ifndef guard\nguard = 1\n.include "inner.inc"\n.endif\n');
  const includeDirectories = [dirname(getScratchPath("table.bin", Uint8Array.of(1, 2, 3, 4, 5)))];
  const lines = `.include "outer.inc" ¦ .include "outer.inc" ¦ twice SIZE
    .incbin "table.bin" ¦ .incbin "table.bin", 3 ¦ .incbin "table.bin", 1, 2 ¦ .incbin "table.bin",, 9`;
  await expectSameObject(toSourceText(lines), { includeDirectories, definitions: { SIZE: -12 } });
});
