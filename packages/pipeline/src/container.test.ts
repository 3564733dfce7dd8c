import { expect, test } from "vitest";
import { defineErrorRule, type Streamer } from "@hsaco/core";
import { createContainer, DEFAULT_SERVICES } from "./container.ts";
import { Pipeline } from "./pipeline.ts";
import { TOKENS } from "./tokens.ts";

const createStreamer = (name: string, extension = `.${name}`): Streamer => ({
  kind: "streamer",
  name,
  extensions: [extension],
  write: () => new Uint8Array(),
});
const RULE = defineErrorRule("meaning", "fix");
const createCheck = (members: object) => ({ kind: "check", name: "c", rules: { rule: RULE }, ...members });

test("plugins are registered in order under the token of their kind", () => {
  const plugins = [createStreamer("b"), createCheck({}), createStreamer("a")];
  const container = createContainer(plugins);
  expect(container.resolveAll(TOKENS.streamer)).toEqual([plugins[0], plugins[2]]);
  expect(container.resolveAll(TOKENS.check)).toEqual([plugins[1]]);
});

test("containers do not share plugins", () => {
  createContainer([createStreamer("a")]);
  expect(createContainer([]).isRegistered(TOKENS.streamer, true)).toBe(false);
});

test("a service can be replaced, and the others keep their defaults", () => {
  const isa = { ...DEFAULT_SERVICES.isa };
  const { services } = createContainer([], { isa }).resolve(Pipeline);
  expect(services.isa).toBe(isa);
  expect(services.descriptors).toBe(DEFAULT_SERVICES.descriptors);
  expect(() => createContainer([], { descriptor: {} })).toThrow('did you mean "descriptors"');
});

test.each([
  [{ rules: undefined }, '"rules" must be of type object, but is undefined'],
  [{ rules: [RULE] }, '"rules" must be of type object, but is array'],
  [{ rules: {} }, "must define at least one rule"],
  [{ rules: { "a,b": RULE } }, 'the rule name "a,b" may have only'],
  [{ rules: { rule: null } }, '"rules.rule.severity" must be "error" or "warning"'],
  [{ rules: { rule: { ...RULE, severity: "note" } } }, '"rules.rule.severity" must be'],
  [{ rules: { rule: { ...RULE, fix: undefined } } }, '"rules.rule.fix" must be of type string'],
  [{ checkKernel: true }, '"checkKernel" must be of type function, but is boolean'],
  [{ checkKernels() {} }, 'unknown hook "checkKernels"; did you mean "checkKernel"'],
])("invalid check plugin %# is rejected", (members, message) => {
  expect(() => createContainer([createCheck(members)])).toThrow(message);
});

test.each([
  [[createCheck({}), createCheck({ name: "d" })], 'check plugins "c" and "d" both claim the rule "rule"'],
  [[createStreamer("a"), createStreamer("a", ".b")], 'both claim the name "a"'],
  [[createStreamer("a"), createStreamer("b", ".a")], "both claim the file extension .a"],
])("conflicting plugins %# are rejected", (plugins, message) => {
  expect(() => createContainer(plugins)).toThrow(message);
});
