import { LIMITS } from "@hsaco/core";
import { expect, test } from "vitest";
import { tryAssemble } from "./testing/assemble.ts";

test.each([
  [".warning", "source-warning"],
  [".globl a\n.weak a", "source-warning"],
  ['.file 1 "a"\n.loc 1 2 65536', "ignored-input"],
  [".p2align", "ignored-input"],
  [".fill -1", "ignored-input"],
  [".ds -1", "ignored-input"],
  [".fill 1, 9", "truncated-value"],
  [".fill 1, 8, 1 << 32", "truncated-value"],
  ["buffer_load_dword v0, off, s[0:3], 0 offset:4096", "offset-out-of-range"],
])("%j gets a warning under the rule %s", async (source, rule) => {
  expect((await tryAssemble(source)).diagnostics).toMatchObject([{ severity: "warning", rule }]);
});

test("the limit on warnings applies to each rule separately", async () => {
  const { diagnostics } = await tryAssemble(`.rept ${2 * LIMITS.errors}\n.warning\n.endr\n.fill 1, 9`);
  expect(diagnostics.map(({ rule }) => rule)).toEqual([
    ...Array(LIMITS.errors).fill("source-warning"),
    "truncated-value",
  ]);
});
