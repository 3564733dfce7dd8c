import { createSourceLocator, formatSourcePosition } from "@hsaco/dwarf";
import { expect, test } from "vitest";
import { assembleObject, collectMessages, type TestOptions } from "../testing/assemble.ts";

/** Lists the source position of each word of `.text`. */
async function listPositions(source: string, options?: TestOptions): Promise<(string | undefined)[]> {
  const object = await assembleObject(source, options);
  const [text] = object.sections;
  const locator = createSourceLocator(object);
  const positions = Array.from({ length: text!.size / 4 }, (_, index) => locator?.findPosition(text!, 4 * index));
  return positions.map((position) => position && formatSourcePosition(position));
}

test("a .loc describes the next instruction or data, and not padding", async () => {
  const source = 's_nop 0\n.file 1 "/src" "a.c"\n.loc 1 5 2\n.p2align 3\ns_nop 0\n.loc 1 6\n.long 0\ns_nop 0\n.loc 1 7';
  expect(await listPositions(source)).toEqual([undefined, undefined, "/src/a.c:5:2", "/src/a.c:6", "/src/a.c:6"]);
});

test("rows follow the layout of subsections", async () => {
  const source = '.file 1 "/a.c"\n.subsection 1\n.loc 1 1\ns_nop 0\n.subsection 0\n.loc 1 2\ns_nop 0';
  expect(await listPositions(source)).toEqual(["/a.c:2", "/a.c:1"]);
});

test("-g gives an included file its own name, and a macro the line of its call", async () => {
  const files = { "inc/common.s": ".macro wait\ns_nop 1\n.endm\ns_nop 0\n" };
  const options = { files, debugInfo: true, compilationDirectory: "/project" };
  const positions = await listPositions('.include "inc/common.s"\n\nwait\ns_endpgm', options);
  expect(positions).toEqual(["/project/inc/common.s:4", "/project/k.s:3", "/project/k.s:4"]);
});

test.each([
  [".loc 1 2", /1:6: error: no earlier .file defines file number 1/],
  [".loc 0 2", /no earlier .file defines file number 0/],
  ['.file 1 "a"\n.file 1 "b"', /2:7: error: file number 1 is already "a"/],
  ['.file 4000000000 "a"', /no .file defines number 1/],
  ['.file 1 "a\\0b"', /cannot contain a null character/],
  ['.file 1 "a" md6 0', /unknown .file option "md6"; did you mean "md5"/],
  ['.file 1 "a"\n.loc 1 2 3 is_stmt 2', /is_stmt is 2, but must be 0 to 1/],
  ['.file 1 "a"\n.loc 1 -2', /expected a .loc option/],
  [".cfi_startproc", /1:1: error: this .cfi_startproc has no .cfi_endproc/],
  [".cfi_startproc\n.cfi_startproc\n.cfi_endproc", /2:1: error: the previous .cfi_startproc/],
  [".cfi_undefined 3", /must be between .cfi_startproc and .cfi_endproc/],
  [".cfi_startproc\n.cfi_undefined vcc\n.cfi_endproc", /2:16: error: "vcc" is not a register that has a DWARF number/],
  [".cfi_startproc\n.cfi_lsda 1, table\n.cfi_endproc", /the pointer encoding 1 is not supported/],
])("%j is an error", async (source, message) => {
  expect(await collectMessages(source)).toEqual([expect.stringMatching(message)]);
});

// The expressions are those that LLVM's development branch documents for these directives, encoded as in DWARF 5.
test.each([
  ["register_pair 16, 62, 32, 63, 32", "10 10 08 903e 9304 903f 9304"],
  ["vector_registers 16, 1663, 0, 32, 1663, 1, 32", "10 10 0c 90ff0c 9d2000 90ff0c 9d2020"],
  ["vector_registers s4, v3, 2, 32", "10 24 06 908314 e90508"],
  ["vector_offset 2600, 32, 17, 64, 256", "10 a814 11 90a814 16 e9058002 e90711 9408 e90c2040"],
  ["vector_register_mask 3073, 2561, 32, 17, 64", "10 8118 0f 908118 908114 e90711 9408 e90c2040"],
])(".cfi_llvm_%s is an expression rule", async (directive, expected) => {
  const { sections } = await assembleObject(
    `.cfi_sections .debug_frame\n.cfi_startproc\n.cfi_llvm_${directive}\n.cfi_endproc`,
  );
  const instructionsOffset = 40;
  expect(sections[1]!.bytes.subarray(instructionsOffset).toHex()).toMatch(
    new RegExp(`^${expected.replaceAll(" ", "")}(00)*$`),
  );
});

test.each([
  ['# 1 "a.S"\n\n# 40 "dir/b.h" 1 3\n\nbad', "dir/b.h:41:1"],
  ['# 7 "C:\\\\src\\\\a.S"\r\n  bad\r\n', "C:\\src\\a.S:7:3"],
  ['#line 7 "a.S"\n#line 20\nbad', "a.S:20:1"],
  ['bad\n# 7 "a.S"', "k.s:1:1"],
  ["# 7 is a prime\n# 8\nbad", "k.s:3:1"],
])("the line markers of %j locate an error at %s", async (source, location) => {
  expect((await collectMessages(source))[0]).toContain(`${location}: error: `);
});

test("line markers locate macro calls and metadata", async () => {
  const macroMessages = await collectMessages('# 10 "m.h"\n.macro m\nbad\n.endm\n# 50 "a.S"\nm');
  expect(macroMessages).toEqual([expect.stringMatching(/^m.h:11:1: error/), expect.stringMatching(/^a.S:50:1: note/)]);
  expect((await collectMessages('# 30 "a.S"\n.amdgpu_metadata\na: 1\nb: ]\n.end_amdgpu_metadata'))[0]).toMatch(
    /^a.S:32:/,
  );
});
