import { expect, test } from "vitest";
import type { CheckPlugin } from "@hsaco/analysis";
import { createCodeObject, createWarning, defineErrorRule, defineWarningRule, OsAbi, SOURCE_RULES } from "@hsaco/core";
import { CheckStage } from "./check-stage.ts";
import { createContainer } from "./container.ts";

const object = createCodeObject({
  header: { osAbi: OsAbi.amdhsa, abiVersion: 4, flags: 7 },
  target: undefined,
  version: undefined,
  isLinked: false,
  sections: [],
  symbols: [],
});

const flagsCheck: CheckPlugin = {
  kind: "check",
  name: "flags",
  rules: { "nonzero-flags": defineErrorRule("The flags are not 0", "clear them") },
  checkObject: (context) =>
    context.reportFinding("nonzero-flags", { message: "has flags", found: context.object.header.flags, expected: 0 }),
};
const sectionsCheck: CheckPlugin = {
  kind: "check",
  name: "sections",
  rules: { "no-sections": defineWarningRule("There is no section", "add one") },
  checkObject: ({ reportFinding }) => reportFinding("no-sections", { message: "is empty" }),
};
const sourceCheck: CheckPlugin = { kind: "check", name: "source", rules: SOURCE_RULES };

const createStage = (...checks: CheckPlugin[]) => createContainer(checks).resolve(CheckStage);

test("checks run in the order of their registration, and a finding has the severity and fix of its rule", async () => {
  expect(await createStage(sectionsCheck, flagsCheck).checkObject(object)).toEqual([
    {
      rule: "no-sections",
      severity: "warning",
      message: "is empty",
      kernel: null,
      found: null,
      expected: null,
      fix: "add one",
    },
    {
      rule: "nonzero-flags",
      severity: "error",
      message: "has flags",
      kernel: null,
      found: 7,
      expected: 0,
      fix: "clear them",
    },
  ]);
});

test("a stage with no checks has no rules and no findings", async () => {
  const stage = createStage();
  expect([stage.rules, await stage.checkObject(object)]).toEqual([{}, []]);
});

test("allow drops the findings of a registered rule, and rejects any other name", async () => {
  const stage = createStage(flagsCheck, sectionsCheck);
  expect(Object.keys(stage.rules)).toEqual(["nonzero-flags", "no-sections"]);
  expect(await stage.checkObject(object, { allow: ["nonzero-flags"] })).toMatchObject([{ rule: "no-sections" }]);
  await expect(stage.checkObject(object, { allow: ["no-section"] })).rejects.toThrow('did you mean "no-sections"');
  expect(() => stage.validateRuleNames(["toString"])).toThrow('unknown rule "toString"');
});

test("a warning becomes a finding of its rule, or else of source-warning", () => {
  const warnings = [
    createWarning("wraps", { file: "a.o", byteOffset: 4 }, "offset-out-of-range"),
    createWarning("has no rule"),
    { ...createWarning("has a plugin's rule"), rule: "nonzero-flags" },
    createWarning("is allowed", undefined, "ignored-input"),
  ];
  expect(createStage(sourceCheck, flagsCheck).convertWarnings(warnings, ["ignored-input"])).toMatchObject([
    { rule: "offset-out-of-range", severity: "error", file: "a.o", byteOffset: 4 },
    { rule: "source-warning", severity: "warning" },
    { rule: "nonzero-flags", severity: "error" },
  ]);
});
