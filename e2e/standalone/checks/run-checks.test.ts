import { expect, test } from "vitest";
import { defineWarningRule } from "@hsaco/core";
import { solveDataflow } from "@hsaco/machine-code";
import { buildAssembly } from "@hsaco/tools/samples/check-suite";
import { readObject, services } from "@hsaco/tools/samples/read";
import type { CheckPlugin } from "../../../packages/analysis/src/check-runner/check-plugin.ts";
import { summarizeFindings } from "../../../packages/analysis/src/check-runner/finding.ts";
import { runChecks } from "../../../packages/analysis/src/check-runner/run-checks.ts";

const defineKernel = (name: string) => `.text\n.globl ${name}\n.p2align 8\n.type ${name},@function
  ${name}: s_call_b64 s[30:31], callee\ns_cbranch_scc0 1\ns_nop 1\ns_endpgm\n.size ${name}, . - ${name}
  .rodata\n.p2align 6\n.amdhsa_kernel ${name}\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 32\n.end_amdhsa_kernel\n`;
const defineFunction = (name: string) =>
  `.text\n.type ${name},@function\n${name}: s_setpc_b64 s[30:31]\n.size ${name}, . - ${name}\n`;
const SOURCE = defineKernel("a") + defineKernel("b") + defineFunction("callee") + defineFunction("uncalled");
const object = readObject(await buildAssembly(SOURCE, { target: "gfx900", check: false }));

const createCheck = (hooks: Partial<CheckPlugin>): CheckPlugin => ({
  kind: "check",
  name: "test",
  rules: { visited: defineWarningRule("A hook ran", "nothing") },
  ...hooks,
});
const traceCheck = createCheck({
  checkObject: ({ reportFinding }) => reportFinding("visited", { message: "object" }),
  checkKernel: ({ reportFinding }) => reportFinding("visited", { message: "descriptor" }),
  checkKernelCode: ({ code, reportFinding }) =>
    reportFinding("visited", { message: `${code.functions.length} functions` }),
  checkFunction: ({ machineFunction, isKernelEntry, reportFinding }) =>
    reportFinding("visited", { message: String(isKernelEntry), instruction: machineFunction.blocks[0] }),
});
const listMessages = async (options?) =>
  (await runChecks([traceCheck], object, services, options)).map(({ message }) => message.replace(/: s_.*/, ")"));

test("each hook runs once for each object, kernel or function", async () => {
  expect(await listMessages()).toEqual([
    "object",
    'kernel "a" descriptor',
    'kernel "a" 2 functions',
    'kernel "a" true (at +0x0)',
    'kernel "a" false (at callee+0x0)',
    'kernel "b" descriptor',
    'kernel "b" 2 functions',
    'kernel "b" true (at +0x0)',
    "a function false (at uncalled+0x0)",
  ]);
});

test("code: false skips the hooks that read instructions", async () => {
  expect(await listMessages({ code: false })).toEqual(["object", 'kernel "a" descriptor', 'kernel "b" descriptor']);
});

test("a selected kernel is checked with a callee that it shares with an unselected one", async () => {
  const messages = await listMessages({ isKernelSelected: (name) => name === "b" });
  expect(messages.filter((message) => message.includes("false"))).toEqual(['kernel "b" false (at callee+0x0)']);
});

test("no decoder is loaded unless a check has a hook that reads instructions", async () => {
  const check = createCheck({
    checkObject: ({ decoder, reportFinding }) =>
      reportFinding("visited", { message: "", found: decoder !== undefined }),
  });
  expect(await runChecks([check], object, services)).toMatchObject([{ found: false }]);
});

test("checks share the result of an analysis", async () => {
  let runCount = 0;
  const analyze = () => ++runCount;
  const check = createCheck({
    checkKernelCode: (context) =>
      context.reportFinding("visited", { message: "", found: context.getAnalysis(analyze) }),
  });
  const findings = await runChecks([check, check], object, services);
  expect(findings.map(({ found }) => found)).toEqual([1, 1, 2, 2]);
});

test("a check can solve a dataflow problem over a function", async () => {
  const check = createCheck({
    checkFunction({ machineFunction, isKernelEntry, reportFinding }) {
      const result = solveDataflow(machineFunction, {
        direction: "forward",
        boundaryState: 0,
        join: Math.max,
        transfer: (block, count) => count + block.instructions.length,
      });
      const found = result.getStateAfter(machineFunction.blocks.at(-1)!);
      if (isKernelEntry) reportFinding("visited", { message: "has a longest path", found });
    },
  });
  expect(await runChecks([check], object, services)).toMatchObject([{ found: 4 }, { found: 4 }]);
});

test.each([
  [({ reportFinding }) => reportFinding("visted", { message: "" }), 'unknown rule "visted"; did you mean "visited"'],
  [({ reportFinding }) => reportFinding("visited", {}), 'with no "message" string'],
  [({ reportFinding }) => reportFinding("visited", "text"), 'with no "message" string'],
  [({ reportFinding }) => reportFinding("visited", { message: "", found: 1n }), '"found" that is of type bigint'],
  [async () => {}, "hooks must be synchronous"],
])("invalid hook %# is an error", async (checkKernel, message) => {
  await expect(runChecks([createCheck({ checkKernel })], object, services)).rejects.toThrow(message);
});

test("a summary has the first findings of a rule, the omitted count and the fix", async () => {
  const summary = summarizeFindings(await runChecks([traceCheck], object, services), 2);
  expect(summary).toMatchObject([
    { message: "object" },
    { notes: [{ message: "and 7 more of visited" }, { message: "to fix: nothing" }] },
  ]);
});
