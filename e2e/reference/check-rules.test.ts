import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoize, SOURCE_RULES } from "@hsaco/core";
import { check, CHECK_RULES, type CheckOptions } from "@hsaco/preset";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { IMPLIED_RULES, createCaseSource, CHECK_CASES, type CheckCase } from "@hsaco/tools/samples/check-cases";
import { CODE_RULE_NAMES } from "@hsaco/tools/samples/code-cases";

const assembleCached = memoize((source: string) => {
  const [, processor, feature, sign] = /--(gfx[\w-]+)(?::(\w+)([+-]))?"/.exec(source)!;
  const flags = [`-mcpu=${processor}`, `-mattr=${sign ?? ""}${feature ?? ""}`];
  return runTool("llvm-mc-22", ["-triple=amdgcn-amd-amdhsa", ...flags, "-filetype=obj"], source);
});

const linkSource = (source: string, flags: readonly string[] = []) =>
  runTool("ld.lld-22", ["-shared", ...flags, getScratchPath("case.o", assembleCached(source)), "-o", "-"]);
const linkCached = memoize((source: string) => linkSource(source));

const getFindings = async (file: Uint8Array, { gpu, allow = [] }: CheckOptions = {}) =>
  (await check(file, { gpu, allow: [...allow, ...CODE_RULE_NAMES] })).findings;

async function expectFinding(file: Uint8Array, { rule, values: [found, expected], gpus }: CheckCase) {
  const findings = await getFindings(file, { gpu: gpus?.[1], allow: IMPLIED_RULES[rule] });
  expect(findings).toMatchObject([{ rule, found, expected }]);
}

test.each(CHECK_CASES)("$rule: $name", async (checkCase) => {
  const [validSource, invalidSource] = [createCaseSource(checkCase, false), createCaseSource(checkCase, true)];
  for (const validFile of [assembleCached(validSource), linkCached(validSource)])
    expect(await getFindings(validFile, { gpu: checkCase.gpus?.[0] })).toEqual([]);
  const file = new Uint8Array(
    checkCase.linkerFlags ? linkSource(invalidSource, checkCase.linkerFlags) : linkCached(invalidSource),
  );
  checkCase.patch?.(file);
  await expectFinding(file, checkCase);
  if (checkCase.line) await expectFinding(assembleCached(invalidSource), checkCase);
});

function createBundle(entries: Record<string, string>): Buffer {
  const inputs = Object.values(entries).map((processor, index) => {
    const source = createCaseSource({ rule: "", name: "", values: [0, 0], processor }, false);
    return `--input=${getScratchPath(`entry-${index}`, linkCached(source))}`;
  });
  const targets = Object.keys(entries).map((target) => `hipv4-amdgcn-amd-amdhsa--${target}`);
  const host = `--input=${getScratchPath("host", "")}`;
  const flags = ["--type=o", "--bundle-align=4096", `--targets=host-x86_64-unknown-linux-gnu,${targets.join(",")}`];
  runTool("clang-offload-bundler-22", [...flags, host, ...inputs, `--output=${getScratchPath("bundle")}`]);
  return readFileSync(getScratchPath("bundle"));
}

function createArchive(...members: Buffer[]): Buffer {
  const paths = members.map((member, index) => getScratchPath(`member-${index}`, member));
  runTool("llvm-ar-22", ["rc", getScratchPath("library.a"), ...paths]);
  return readFileSync(getScratchPath("library.a"));
}

test("target-mismatch: a bundle entry under another processor's name", async () => {
  expect(await getFindings(createBundle({ gfx906: "gfx906" }))).toEqual([]);
  expect(await getFindings(createBundle({ gfx906: "gfx900" }))).toMatchObject([
    { rule: "target-mismatch", found: "gfx906", expected: "gfx900" },
  ]);
});

test("partial-code-for-gpu: one bundle of a library lacks a processor", async () => {
  const [fullBundle, partialBundle] = [
    createBundle({ gfx900: "gfx900", gfx906: "gfx906" }),
    createBundle({ gfx900: "gfx900" }),
  ];
  expect(await getFindings(createArchive(fullBundle, fullBundle), { gpu: "gfx906" })).toEqual([]);
  expect(await getFindings(createArchive(fullBundle, partialBundle), { gpu: "gfx906" })).toMatchObject([
    { rule: "partial-code-for-gpu", found: "gfx900", expected: "gfx906" },
  ]);
});

test("partial-code-for-gpu: likewise where a linker has joined the bundles", async () => {
  const [fullBundle, partialBundle] = [
    createBundle({ gfx900: "gfx900", gfx906: "gfx906" }),
    createBundle({ gfx900: "gfx900" }),
  ];
  const joinBundles = (...bundles: Buffer[]) => {
    const lines = bundles.map((bundle, index) => `.p2align 12\n.incbin "${getScratchPath(`joined-${index}`, bundle)}"`);
    return runTool(
      "llvm-mc-22",
      ["-triple=x86_64-linux-gnu", "-filetype=obj"],
      `.section .hip_fatbin\n${lines.join("\n")}`,
    );
  };
  expect(await getFindings(joinBundles(fullBundle, fullBundle, fullBundle), { gpu: "gfx906" })).toEqual([]);
  expect(await getFindings(joinBundles(fullBundle, partialBundle, fullBundle), { gpu: "gfx906" })).toMatchObject([
    { message: expect.stringContaining("1 of 3 bundles") },
  ]);
});

test.each([
  [2, "too-few-vgprs", /granulated_workitem_vgpr_count = \d+/, "granulated_workitem_vgpr_count = 0"],
  [2, "too-little-lds", /workgroup_group_segment_byte_size = \d+/, "workgroup_group_segment_byte_size = 4"],
  [2, "too-few-user-sgprs", /\buser_sgpr_count = \d+/, "user_sgpr_count = 1"],
  [2, "argument-past-segment", /KernargSegmentSize: \d+/, "KernargSegmentSize: 4"],
  [2, "misaligned-entry", /kernel_code_entry_byte_offset = 256/, "kernel_code_entry_byte_offset = 260"],
  [3, "too-few-vgprs", /next_free_vgpr \d+/, "next_free_vgpr 4"],
  [3, "pointer-size", /\.size: +8/, ".size: 4"],
])("version %i from LLVM 16: %s", async (version, rule, pattern, replacement) => {
  const flags = ["-mcpu=gfx803", `--amdhsa-code-object-version=${version}`];
  const ir = `@tile = addrspace(3) global [64 x i32] undef
    define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %n) {
      store volatile i32 %n, ptr addrspace(3) @tile
      call void asm sideeffect "v_mov_b32 v20, 0", "~{v20}"()
      ret void }`;
  const validSource = String(runTool("llc-16", ["-mtriple=amdgcn-amd-amdhsa", ...flags], ir));
  const getViolatedRules = async (source: string) => {
    const object = runTool("llvm-mc-16", ["-triple=amdgcn-amd-amdhsa", ...flags, "-filetype=obj"], source);
    return (await getFindings(linkShared([object], "ld.lld-16"))).map((finding) => finding.rule);
  };
  expect(await getViolatedRules(validSource)).toEqual([]);
  expect(await getViolatedRules(validSource.replace(pattern, replacement))).toEqual([rule]);
});

test("every rule on binaries has a test case", () => {
  // These need inputs that the case tables cannot describe, and have tests of their own.
  const separatelyTestedRules = [
    "partial-code-for-gpu",
    "overridden-field",
    "unchecked-input",
    ...Object.keys(SOURCE_RULES),
  ];
  const testedRules = new Set([...CHECK_CASES.map(({ rule }) => rule), ...separatelyTestedRules, ...CODE_RULE_NAMES]);
  expect(testedRules).toEqual(new Set(Object.keys(CHECK_RULES)));
});
