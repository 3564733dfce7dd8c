import { expect, test } from "vitest";
import { matchesTargets } from "./object-identity.ts";
import type { KernelRow } from "./report.ts";
import { createKernelComparator, createNameFilter, type SortOptions } from "./select.ts";

test.each([
  ["add", ["add", "add2", "vadd"]],
  ["^add", ["add", "add2"]],
  ["^add$", ["add"]],
  ["a*2", ["add2"]],
  ["f(float*)", ["_Z1fPf"]],
  [".", []],
])("the pattern %s matches %j", (pattern, expected) => {
  const demangleName = (name: string) => (name === "_Z1fPf" ? "f(float*)" : name);
  expect(["add", "add2", "vadd", "_Z1fPf"].filter(createNameFilter([pattern], demangleName))).toEqual(expected);
});

test.each<[SortOptions, string]>([
  [{ sort: "name" }, "abc"],
  [{ sort: "vgprs" }, "cab"],
  [{ sort: "vgprs", reverse: true }, "acb"],
  [{ sort: "occupancy" }, "cab"],
  [{ sort: "spills" }, "acb"],
])("%j puts the worst first and the unknown last", (options, expected) => {
  const rows = [
    { name: "b", vgprs: null, wavesPerEU: null, vgprSpills: null, sgprSpills: null },
    { name: "a", vgprs: 9, wavesPerEU: 10, vgprSpills: 2, sgprSpills: 2 },
    { name: "c", vgprs: 100, wavesPerEU: 2, vgprSpills: 3, sgprSpills: null },
  ] as KernelRow[];
  expect(
    rows
      .sort(createKernelComparator(options))
      .map(({ name }) => name)
      .join(""),
  ).toBe(expected);
});

test("a target matches unless a feature has the opposite setting", () => {
  const targets = ["gfx90a", "gfx90a:xnack+", "gfx90a:sramecc+:xnack-", "gfx90c"];
  expect(targets.filter((target) => matchesTargets(target, ["gfx90a"]))).toEqual(targets.slice(0, 3));
  expect(targets.filter((target) => matchesTargets(target, ["gfx90a:xnack-"]))).toEqual([targets[0], targets[2]]);
});
