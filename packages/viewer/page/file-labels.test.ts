import { expect, test } from "vitest";
import { listFileLabels } from "./file-labels.ts";

test.each([
  [[], []],
  [
    ["/lib/k.so", "/lib/k.so"],
    ["k.so", "k.so"],
  ],
  [
    ["build/old/k.so", "build/new/k.so"],
    ["old/k.so", "new/k.so"],
  ],
  [
    ["C:\\k\\a.co", "C:\\k\\x\\b.co"],
    ["a.co", "x/b.co"],
  ],
  [
    ["t.whl|t/lib/a.so", "t.whl|t/lib/b.so"],
    ["a.so", "b.so"],
  ],
  [
    ["libk.a|a.o", "k.so|.hip_fatbin"],
    ["libk.a/a.o", "k.so"],
  ],
])("%j are labelled %j", (locations, expected) => {
  const origins = locations.map((location) => location.split("|")).map(([file, ...path]) => ({ file: file!, path }));
  expect(listFileLabels(origins)).toEqual(expected);
});
