import { expect, test } from "vitest";
import type { ArgumentRow } from "../resources/report.ts";
import { summarizeArgumentChanges } from "./argument-summary.ts";

/** Lays out arguments that are written as `NAME:SIZE`. The name `_` stands for none. */
function parseArguments(text: string): ArgumentRow[] {
  let endOffset = 0;
  return text.split(" ").map((item) => {
    const [name, size] = item.split(":") as [string, string];
    const offset = endOffset;
    endOffset += Number(size);
    const valueKind = name.startsWith("hidden_") ? name : "by_value";
    return { name: /^(_|hidden_)/.test(name) ? undefined : name, valueKind, offset, size: Number(size) } as ArgumentRow;
  });
}

test.each([
  ["x:8 a:4 n:4", "x:8 z:8 a:4 n:4", "z added; a and n moved"],
  ["x:8 a:4 n:4", "x:8 z:4 a:4 n:4", "z added; a and n moved"],
  ["x:8 a:4 n:4", "x:8 n:4", "a removed; n moved"],
  ["a:4 b:4", "b:4 a:4", "b and a moved"],
  ["a:4 b:4", "a:4 c:4", "b renamed to c"],
  ["a:4 b:4", "a:8 b:4", "a changed type; b moved"],
  ["_:8 _:4", "_:8 _:2 _:4", "argument 1 added; argument 2 moved"],
  ["a:8 hidden_heap_v1:8", "a:8 b:8 hidden_heap_v1:8", "b added; hidden arguments moved"],
  ["a:8", "a:8 hidden_heap_v1:8", "hidden_heap_v1 added"],
])("%s to %s is: %s", (oldText, newText, expected) => {
  expect(summarizeArgumentChanges(parseArguments(oldText), parseArguments(newText))).toBe(expected);
});
