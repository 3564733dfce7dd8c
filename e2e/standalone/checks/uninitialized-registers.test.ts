import { expect, test } from "vitest";
import type { CheckPlugin } from "@hsaco/analysis";
import { runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { buildAssembly, getCodeCaseSource, getFindings } from "@hsaco/tools/samples/check-suite";
import { CODE_CASES, createCodeCaseSource } from "@hsaco/tools/samples/code-cases";
import { analyzeUndefinedValues } from "../../../packages/analysis/src/undefined-values/analyze-undefined-values.ts";

/** Returns the indices of the instructions that certainly store an undefined value. */
async function findUndefinedStores(source: string): Promise<number[]> {
  const indices: number[] = [];
  const plugin: CheckPlugin = {
    kind: "check",
    name: "probe",
    rules: { probe: { severity: "warning", meaning: "Never reported", fix: "none" } },
    checkKernelCode(context) {
      const [filtered, plain] = [true, false].map((usesFilter) =>
        analyzeUndefinedValues(context, usesFilter).certainUses.map(
          ({ kind, position }) => [kind, position.index] as const,
        ),
      );
      expect(filtered).toEqual(plain);
      indices.push(...plain.flatMap(([kind, index]) => (kind === "data" ? index : [])));
    },
  };
  await getFindings(source, { plugins: [plugin] });
  return indices;
}

const createSource = (code: string, descriptor?: string): string =>
  createCodeCaseSource({ name: "", code, descriptor, processor: "gfx90a" }, false).text;

test("a finding has its consumer, its producer and the fix", async () => {
  expect(await getFindings(getCodeCaseSource("an accumulator"))).toMatchObject([
    {
      message: expect.stringContaining(
        "stores a value that comes from the accumulator v2, but no path has initialized v2",
      ),
      sourceLine: expect.stringContaining("global_store_dword"),
      notes: [{ line: 11, sourceLine: expect.stringContaining("v_mac_f32") }],
      fix: "initialize v2 before line 11, outside any loop that updates it",
    },
  ]);
});

test("an AGPR is the VGPR at its distance from the accumulator offset", async () => {
  const findStores = (register: string) =>
    findUndefinedStores(
      createSource(`v_mov_b32 v5, 0; global_store_dword v0, ${register}, s[0:1]; s_endpgm`, "accum_offset 4"),
    );
  expect([await findStores("a1"), await findStores("a0")]).toEqual([[], [1]]);
});

test("the filter changes no result for the sample kernels", async () => {
  const codeCases = CODE_CASES.filter(({ rule }) => /uninitialized|not-enabled/.test(rule ?? ""));
  expect(codeCases.length).toBeGreaterThan(40);
  for (const codeCase of codeCases) await findUndefinedStores(createCodeCaseSource(codeCase, true).text);
});

interface Statement {
  readonly kind: "zero" | "copy" | "update" | "store" | "branch";
  readonly register: number;
  readonly source: number;
  readonly target: number;
}

const STATEMENT_COUNT = 16;
const REGISTER_COUNT = 4;

function formatStatement({ kind, register, source, target }: Statement): string {
  const name = `v${4 + register}`;
  return {
    zero: `v_mov_b32 ${name}, 0`,
    copy: `v_mov_b32 ${name}, v${4 + source}`,
    update: `v_add_f32 ${name}, ${name}, v0`,
    store: `global_store_dword v0, ${name}, s[0:1]`,
    branch: `s_cbranch_execz .L${target}`,
  }[kind];
}

/** Explores every path, with one bit for each undefined register. */
function searchUndefinedStores(statements: readonly Statement[]): number[] {
  const statesByIndex = statements.map(() => new Set<number>());
  const pending = [[0, 2 ** REGISTER_COUNT - 1]];
  for (const [index, state] of pending) {
    if (index === statements.length || statesByIndex[index].has(state)) continue;
    statesByIndex[index].add(state);
    const { kind, register, source, target } = statements[index];
    const copiedBit = kind === "copy" ? ((state >> source) & 1) << register : 0;
    pending.push([index + 1, kind === "zero" || kind === "copy" ? (state & ~(1 << register)) | copiedBit : state]);
    if (kind === "branch") pending.push([target, state]);
  }
  return statements.flatMap(({ kind, register }, index) =>
    kind === "store" && statesByIndex[index].values().every((state) => (state >> register) & 1) ? index : [],
  );
}

test("a store is reported exactly if it is undefined on every path of a random graph", async () => {
  const random = new Random(TEST_SEED);
  let storeCount = 0;
  for (let programIndex = 0; programIndex < 60 * TEST_SCALE; programIndex++) {
    const statements = Array.from({ length: STATEMENT_COUNT }, (): Statement => ({
      kind: random.pick(["zero", "copy", "update", "store", "branch"] as const),
      register: random.nextInteger(0, REGISTER_COUNT - 1),
      source: random.nextInteger(0, REGISTER_COUNT - 1),
      target: random.nextInteger(0, STATEMENT_COUNT - 1),
    }));
    const code = `${statements.map((statement, index) => `.L${index}: ${formatStatement(statement)}`).join("; ")}; s_endpgm`;
    const expected = searchUndefinedStores(statements);
    storeCount += expected.length;
    expect(await findUndefinedStores(createSource(code)), code).toEqual(expected);
  }
  expect(storeCount).toBeGreaterThan(20);
});

test("a finding in a file has the line of its DWARF table, which is loaded on demand", async () => {
  const source = createSource('.file 1 "k.cl"; .loc 1 42 0; global_store_dword v0, v7, s[0:1]; s_endpgm');
  const path = getScratchPath("lines.hsaco", await buildAssembly(source, { check: false }));
  const { stdout } = runCli(["check", path, "--json", "--allow", "no-metadata"]);
  expect(JSON.parse(stdout).findings).toMatchObject([{ notes: [{ file: expect.stringContaining("k.cl"), line: 42 }] }]);
});

test("each unwritten operand of an instruction has one finding", async () => {
  const findings = await getFindings(createSource("global_store_dwordx2 v7, v[4:5], s[28:29]; s_endpgm"));
  expect(findings.map(({ found }) => found)).toEqual(["v7", "s28", "v4"]);
});

test("an accumulator is found in loops that are nested 200 deep", async () => {
  const levels = Array.from({ length: 200 }, (_, level) => level);
  const headers = levels.map((level) => `.L${level}: v_mov_b32 v${8 + level}, 0`);
  const latches = levels.toReversed().map((level) => `v_add_f32 v7, v7, v0; s_cbranch_execz .L${level}`);
  const code = [...headers, ...latches, "global_store_dword v0, v7, s[0:1]; s_endpgm"].join("; ");
  expect(await findUndefinedStores(createSource(code, "next_free_vgpr 208; accum_offset 208"))).toEqual([600]);
});
