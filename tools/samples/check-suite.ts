// Runs the shared case tables against one check.

import { describe, expect, test } from "vitest";
import type { CheckPlugin } from "@hsaco/analysis";
import { build, type BuildOptions, check, type CheckOptions, type Finding, type MemoryFile } from "@hsaco/preset";
import { CHECK_CASES, type CheckCase, createCaseSource, IMPLIED_RULES } from "./check-cases.ts";
import { CODE_CASES, CODE_RULE_NAMES, type CodeCase, createCodeCaseSource } from "./code-cases.ts";

export const createAssemblyFile = (content: string): MemoryFile => ({ name: "k.s", content });

/** Returns the source of the first case of `rule`. */
export function getRuleSource(rule: string, isInvalid = true): string {
  return createCaseSource(
    CHECK_CASES.find((checkCase) => checkCase.rule === rule)!,
    isInvalid,
  );
}

/** Returns the source of the code case named `name`. */
export function getCodeCaseSource(name: string, isInvalid = true): string {
  return createCodeCaseSource(
    CODE_CASES.find((codeCase) => codeCase.name === name)!,
    isInvalid,
  ).text;
}

/** Returns the source of a valid kernel with metadata, after the `sharedEdits` of `changes`. */
export function createValidSource(changes: Pick<CheckCase, "processor" | "version" | "sharedEdits"> = {}): string {
  const source = createCaseSource({ rule: "", name: "", values: [null, null], ...changes }, false);
  return source.replace("s_endpgm", "v_mov_b32 v31, 0\ns_endpgm");
}

/** Returns the source of a v2 kernel for gfx803 with no metadata, whose descriptor also has the lines `fields`. */
export function createV2Source(fields: string): string {
  const header = '.hsa_code_object_version 2,1\n.hsa_code_object_isa 8,0,3,"AMD","AMDGPU"';
  const descriptor = `.amd_kernel_code_t\ngranulated_wavefront_sgpr_count = 1\n${fields}\n.end_amd_kernel_code_t`;
  return `${header}\n.globl k\n.p2align 8\n.amdgpu_hsa_kernel k\nk:\n${descriptor}\ns_endpgm\n`;
}

export function buildAssembly(source: string, options?: BuildOptions): Promise<Uint8Array> {
  return build(createAssemblyFile(source), options);
}

/** Returns the findings in assembly text or in a binary, other than those of `no-metadata`. */
export async function getFindings(input: string | Uint8Array, options: CheckOptions = {}): Promise<readonly Finding[]> {
  const checkInput = typeof input === "string" ? createAssemblyFile(input) : input;
  return (await check(checkInput, { allow: ["no-metadata"], ...options })).findings;
}

function describeCheckCase(checkCase: CheckCase): void {
  const { rule, name, values, gpus, line } = checkCase;
  const validFile = createAssemblyFile(createCaseSource(checkCase, false));
  const invalidFile = createAssemblyFile(createCaseSource(checkCase, true));
  const options = { allow: [...CODE_RULE_NAMES, ...(IMPLIED_RULES[rule] ?? [])] };
  const expected = { rule, found: values[0], expected: values[1] };

  describe(`${rule}: ${name}`, () => {
    test("is reported in a linked file, and not in the valid one", async () => {
      const validBytes = await build(validFile, { allow: CODE_RULE_NAMES, strict: true });
      expect((await check(validBytes, { allow: CODE_RULE_NAMES, gpu: gpus?.[0] })).findings).toEqual([]);
      const bytes = await build(invalidFile, { check: false });
      checkCase.patch?.(bytes);
      const { findings, ok } = await check(bytes, { ...options, gpu: gpus?.[1] });
      expect(findings).toMatchObject([gpus ? expected : { ...expected, byteOffset: expect.any(Number) }]);
      expect(ok).toBe(findings[0]!.severity === "warning");
    });

    if (!line) return;
    test("is reported at its source line, and fails a strict build unless it is allowed", async () => {
      const expectedWithLocation = { ...expected, file: "k.s", sourceLine: expect.stringContaining(line) };
      expect((await check(invalidFile, options)).findings).toMatchObject([expectedWithLocation]);
      const error = await build(invalidFile, { ...options, strict: true }).catch((exception) => exception);
      expect(error.diagnostics[0]).toMatchObject(expectedWithLocation);
      await build(invalidFile, { allow: [...options.allow, rule], strict: true });
    });
  });
}

/** Defines a test that the valid variant of `codeCase` has no finding, and one for its invalid variant if it has one. */
function describeCodeCase(codeCase: CodeCase): void {
  const { rule, name, values } = codeCase;
  test(`no finding in the valid kernel of: ${name}`, async () => {
    const file = createAssemblyFile(createCodeCaseSource(codeCase, false).text);
    expect(await getFindings(await build(file, { allow: ["no-metadata"], strict: true }))).toEqual([]);
  });

  if (!rule) return;
  test(`${rule}: ${name}`, async () => {
    const { text, line } = createCodeCaseSource(codeCase, true);
    const expected = { rule, kernel: "k", ...(values && { found: values[0], expected: values[1] }) };
    expect(await getFindings(text)).toMatchObject([{ ...expected, ...(line && { line }) }]);
    expect(await getFindings(await build(createAssemblyFile(text), { check: false }))).toMatchObject([expected]);
  });
}

/** Defines the tests of every case of the rules of `plugin`. A valid-only code case goes with the rule before it. */
export function describeRuleCases(plugin: CheckPlugin): void {
  for (const checkCase of CHECK_CASES)
    if (Object.hasOwn(plugin.rules, checkCase.rule) && !checkCase.linkerFlags) describeCheckCase(checkCase);
  let currentRule = "";
  for (const codeCase of CODE_CASES) {
    currentRule = codeCase.rule ?? currentRule;
    if (Object.hasOwn(plugin.rules, currentRule)) describeCodeCase(codeCase);
  }
}
