import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build, BUILT_IN_PLUGINS, check, CHECK_RULES, type Diagnostic, HsacoError, PROCESSORS } from "@hsaco/preset";
import { createAssemblyFile, getRuleSource } from "@hsaco/tools/samples/check-suite";
import { CODE_RULE_NAMES } from "@hsaco/tools/samples/code-cases";
import { REPOSITORY } from "@hsaco/testing/cli";
import { createArchive } from "@hsaco/testing/containers";

const allow = CODE_RULE_NAMES;
const createRuleFile = (rule: string, isInvalid = true) => createAssemblyFile(getRuleSource(rule, isInvalid));
const buildUnchecked = (rule: string, isInvalid = true) => build(createRuleFile(rule, isInvalid), { check: false });

test("a descriptor's finding has its byte offset, in a container too", async () => {
  const content = Buffer.from(createArchive({ "k.co": await buildUnchecked("too-little-lds") }));
  const [finding] = (await check({ name: "lib.a", content }, { allow })).findings;
  expect(finding).toMatchObject({
    file: "lib.a",
    kernel: "k",
    target: "gfx900",
    object: 0,
    fix: expect.stringContaining("group_segment"),
  });
  // The descriptor starts with the LDS size, and has the kernarg size at byte 8.
  expect([0, 8].map((byte) => content.readUInt32LE(finding!.byteOffset! + byte))).toEqual([128, 24]);
});

test("a build delivers warnings, and fails only on errors", async () => {
  const warnings: Diagnostic[] = [];
  await build(createRuleFile("kernarg-size-unset"), { allow, onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toMatchObject([{ severity: "warning", rule: "kernarg-size-unset" }]);
  await expect(build(createRuleFile("too-few-vgprs"))).rejects.toThrow(
    /k\.s:11:1: error: kernel "k" has 28 VGPRs .* \[too-few-vgprs\]/,
  );
  await expect(build(createRuleFile("too-few-vgprs"), { allow: ["too-few-vgpr"] })).rejects.toThrow(
    'did you mean "too-few-vgprs"',
  );
});

test("inputs that are linked together are checked together", async () => {
  const otherFile = { name: "j.s", content: createRuleFile("too-few-vgprs").content.replace(/\bk\b/g, "j") };
  await expect(build([createRuleFile("too-few-vgprs", false), otherFile], { allow })).rejects.toThrow(
    /^j\.s:11:1: error: kernel "j"/,
  );
});

const kernel = {
  name: "k",
  args: [{ type: "global int*" }, { type: "local int*" }],
  uses: ["implicitarg-ptr"],
  code: { asm: "s_endpgm" },
};

test("a manifest is checked as an object and as a file", async () => {
  const manifest = { target: "gfx900", kernels: [{ ...kernel, resources: { vgprs: 4, sgprs: 8, lds: 64 } }] };
  const report = await check([manifest, { name: "k.json", content: JSON.stringify(manifest) }], {
    allow,
    gpu: "gfx900",
  });
  expect(report).toMatchObject({
    ok: true,
    findings: [],
    objects: [{ kernelCount: 1, gpu: { loads: true } }, { file: "k.json" }],
  });
});

test.each(["runtime-metadata", 2, 3, 4, 5, 6])(
  "what hsaco builds as version %s has no finding on any processor",
  async (codeObjectVersion) => {
    let builtCount = 0;
    for (const { name: target } of PROCESSORS) {
      const resources = { vgprs: 41, sgprs: 33, lds: 512, scratch: 32 };
      const bytes = await build(
        { target, codeObjectVersion, kernels: [{ ...kernel, resources }] },
        { check: false },
      ).catch(() => undefined);
      if (!bytes) continue;
      builtCount++;
      expect([target, (await check(bytes, { allow })).findings]).toEqual([target, []]);
    }
    expect(builtCount).toBeGreaterThan(10);
  },
);

test("strict fails on a warning", async () => {
  const bytes = await buildUnchecked("unknown-key");
  expect(await check(bytes, { allow })).toMatchObject({ ok: true, errors: 0, warnings: 1 });
  expect(await check(bytes, { allow, strict: true })).toMatchObject({ ok: false, errors: 0, warnings: 1 });
});

test("filters select kernels and targets, and one that selects nothing is an error", async () => {
  const inputs = [await buildUnchecked("too-few-vgprs"), await buildUnchecked("wavefront-size-mismatch")];
  const { findings } = await check(inputs, { allow, targets: ["gfx1030"], kernels: ["^k$"] });
  expect(findings).toMatchObject([{ rule: "wavefront-size-mismatch" }]);
  await expect(check(inputs, { kernels: ["other"] })).rejects.toThrow('no kernel matches "other"');
  await expect(check(inputs, { targets: ["gfx942"] })).rejects.toThrow("no code object to check");
  await expect(check(createRuleFile("too-few-vgprs"), { targets: ["gfx942"] })).rejects.toThrow(
    "no code object to check",
  );
  await expect(check(inputs, { gpu: "gfx9-generic" })).rejects.toThrow("is a family, not a GPU");
});

test("an input that cannot be read is an error, and the rest is still checked", async () => {
  const validBytes = await buildUnchecked("too-few-vgprs", false);
  const inputs = [validBytes.subarray(0, 100), createAssemblyFile("s_nothing"), validBytes];
  await expect(check(inputs)).rejects.toThrow(HsacoError);
  const errors: Diagnostic[] = [];
  const report = await check(inputs, { allow, target: "gfx900", onError: (error) => errors.push(error) });
  expect([errors.length, report.ok, report.errors, report.objects.length]).toEqual([2, false, 2, 1]);
  expect(report.findings).toMatchObject(errors.map(({ message }) => ({ rule: "unchecked-input", message })));
});

test("a manifest object with no kernels key is checked", async () => {
  const report = await check({ target: "gfx942", data: [{ name: "table", hex: "01020304" }] });
  expect(report).toMatchObject({ ok: true, objects: [{ file: "manifest", kernelCount: 0 }], findings: [] });
});

test("a warning of the scan is a finding", async () => {
  const inputs = [await buildUnchecked("too-few-vgprs", false), createArchive({ "thin.a": Buffer.from("!<thin>\n") })];
  const { findings, warnings } = await check(inputs, { allow, onError: () => {} });
  expect(findings).toContainEqual(expect.objectContaining({ rule: "partly-checked", object: null }));
  expect(warnings).toBe(1);
});

test("an unknown option is an error", async () => {
  await expect(check(createRuleFile("stripped"), { strct: true })).rejects.toThrow('did you mean "strict"');
  await expect(build(createRuleFile("stripped"), { allow: "stripped" })).rejects.toThrow('"allow" must be a list');
});

test.each([2, 5])(
  "any one changed byte of a version %i object gives findings or a clear error",
  async (codeObjectVersion) => {
    const resources = { vgprs: 4, sgprs: 8 };
    const manifest = { target: "gfx900", codeObjectVersion, kernels: [{ ...kernel, uses: [], resources }] };
    for (const emit of ["loadable", "relocatable"]) {
      const bytes = await build(manifest, { emit, check: false });
      for (let offset = 0; offset < bytes.length; offset += Number(process.env["HSACO_EXHAUSTIVE"] ? 1 : 5)) {
        const corruptedBytes = bytes.slice();
        corruptedBytes[offset]! ^= 1 + ((offset * 151) % 255);
        const errors: Diagnostic[] = [];
        const report = await check(corruptedBytes, { gpu: "gfx900", onError: (error) => errors.push(error) });
        expect(report.objects.length + errors.length).toBeGreaterThan(0);
        expect(JSON.stringify(report.findings)).not.toMatch(/\bNaN\b|undefined (?!symbol)/);
      }
    }
  },
);

test("the rules page lists every rule as the table has it", () => {
  const page = readFileSync(join(REPOSITORY, "docs/check-rules.md"), "utf8");
  for (const [heading, severity] of [
    ["Errors", "error"],
    ["Warnings", "warning"],
  ]) {
    const rows = page
      .split(`## ${heading}\n`)[1]!
      .split("\n## ")[0]!
      .match(/^\| `.*/gm)!;
    const listedRules = rows.map((row) =>
      row
        .replaceAll("`", "")
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
    const rules = Object.entries(CHECK_RULES).filter(([, rule]) => rule.severity === severity);
    expect(listedRules).toEqual(rules.map(([name, { meaning, fix }]) => [name, meaning, fix]));
  }
});

test("the built-in rules and plugins cannot be modified", () => {
  expect(() => Object.assign(CHECK_RULES, { stripped: undefined })).toThrow(TypeError);
  expect(() => Object.assign(CHECK_RULES.stripped, { severity: "warning" })).toThrow(TypeError);
  for (const plugin of BUILT_IN_PLUGINS) expect(() => Object.assign(plugin, { name: "other" })).toThrow(TypeError);
  expect(() => BUILT_IN_PLUGINS[0].hiddenArguments.pop()).toThrow(TypeError);
});
