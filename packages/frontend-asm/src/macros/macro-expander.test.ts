import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { assembleToHex } from "../testing/assemble.ts";

const PROLOGUE = String.raw`x = 1
.macro emit value
  .long \value, \@, \+
  .if (\value) & 1
    v_mov_b32 v[(\value) & 63], x & 7
  .endif
.endm`;

const REDEFINITION = ".purgem emit\n.macro emit other\n.long ~(\\other)\n.endm";

// A line of a repeat is one statement, which caches its parsed operands and its macro arguments across iterations. A line
// of a file is a new statement each time.
test("repeated lines assemble to the same bytes as their copies in a file", async () => {
  const random = new Random(TEST_SEED);
  for (let iteration = 0; iteration < 20 * TEST_SCALE; iteration++) {
    const generateLine = (): string =>
      random.pick([
        `x = (x * 5 + ${random.nextInteger(0, 9)}) & 0xffff`,
        `emit x+${random.nextInteger(0, 3)}`,
        `emit ${random.nextInteger(0, 3)}`,
        ".altmacro\nemit %x\n.noaltmacro",
        "s_add_u32 s[x & 31], s0, x",
        random.nextBoolean(0.1) ? ".if x & 2\n.byte x & 1, 0, 0, 0\n.endif" : "",
      ]);
    const body = random.generateList(1, random.pick([8, 600]), generateLine).join("\n");
    const expected = await assembleToHex(`${PROLOGUE}\n${`${body}\n`.repeat(4)}`);
    expect(await assembleToHex(`${PROLOGUE}\n.rept 4\n${body}\n.endr`)).toBe(expected);
  }
});

test("a macro hides the instruction or directive that a repeated line was before", async () => {
  const definitions = ".macro s_nop a\n.long 2\n.endm\n.macro .int a\n.long 3\n.endm";
  const source = `x = 0\n.rept 2\ns_nop 0\n.int 1\n.if x == 0\n${definitions}\n.endif\nx = 1\n.endr`;
  expect(await assembleToHex(source)).toBe("000080bf 01000000 02000000 03000000");
});

test("a repeated call uses the current definition of its macro", async () => {
  const source = `.macro emit value\n.long \\value\n.endm\n.rept 3\nemit 1\n${REDEFINITION}\n.endr`;
  expect(await assembleToHex(source)).toBe("01000000 feffffff feffffff");
});

test("long arguments count towards the expansion limit, so that runaway recursion ends early", async () => {
  const createSource = (argument: string): string =>
    `.macro inner text\n.endm\n.macro outer\ninner ${argument}\\@\n.endm\n.rept 10000\nouter\n.endr\n.long 1`;
  expect(await assembleToHex(createSource("x".repeat(50)))).toBe("01000000");
  await expect(assembleToHex(createSource("x".repeat(5000)))).rejects.toThrow("may expand to");
});
