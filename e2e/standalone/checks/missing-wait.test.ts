import { expect, test } from "vitest";
import { check } from "@hsaco/preset";
import { buildAssembly, getFindings } from "@hsaco/tools/samples/check-suite";
import { createCodeCaseSource } from "@hsaco/tools/samples/code-cases";

/** The statements of `code` start at line 7. */
const createSource = (code: string): string => createCodeCaseSource({ name: "", code: `${code}; s_endpgm` }, true).text;

const LOADS = "global_load_dword v1, v0, s[0:1]; global_load_dword v2, v0, s[0:1]";
const SOURCE = createSource(`${LOADS}; v_mov_b32 v3, v1; v_mov_b32 v3, v2`);

test("a finding has the lines of the consumer and the producer, and the weakest fix", async () => {
  expect((await getFindings(SOURCE))[0]).toMatchObject({
    rule: "missing-wait",
    line: 9,
    sourceLine: "v_mov_b32 v3, v1",
    expected: "s_waitcnt vmcnt(1)",
    fix: "insert s_waitcnt vmcnt(1) before line 9",
    notes: [{ file: "k.s", line: 7, sourceLine: "global_load_dword v1, v0, s[0:1]" }],
  });
});

test("a failed build prints the fix of each finding", async () => {
  await expect(buildAssembly(SOURCE)).rejects.toThrow(/vmcnt\(1\) before line 9\n[^]*vmcnt\(0\) before line 10$/);
});

test("inside a macro, both locations name their expansion", async () => {
  const macros = ".macro load; global_load_dword v1, v0, s[0:1]; .endm; .macro use; v_mov_b32 v3, v1; .endm";
  expect(await getFindings(createSource(`${macros}; load; use`))).toMatchObject([
    { line: 11, notes: [{ line: 14 }, { line: 8, notes: [{ line: 13 }] }] },
  ]);
});

test("in a manifest, the lines are those of the file", async () => {
  const asm = ["s_load_dword s20, kernarg_ptr, arg.n", "v_mov_b32 v1, s20", "s_endpgm"].map(
    (line) => `        ${line}\n`,
  );
  const content = `target: gfx942\nkernels:\n  - name: k\n    args: [{ name: n, type: int }]\n    code:\n      asm: |\n${asm.join("")}`;
  expect((await check({ name: "k.yaml", content })).findings).toMatchObject([
    { line: 8, fix: "insert s_waitcnt lgkmcnt(0) before line 8", notes: [{ file: "k.yaml", line: 7 }] },
  ]);
});

test("a binary has offsets, and the lines of its line table", async () => {
  const [finding] = await getFindings(await buildAssembly(SOURCE, { check: false, debugInfo: true }));
  expect(finding).toMatchObject({
    fix: "insert s_waitcnt vmcnt(1) before +0x10",
    notes: [{ line: 9 }, { byteOffset: finding!.byteOffset! - 0x10 }, { line: 7 }],
  });
});
