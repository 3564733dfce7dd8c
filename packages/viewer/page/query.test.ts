import { expect, test } from "vitest";
import { createSearchFilter, sortItems } from "./query.ts";

test("sorting is stable, and puts null last in both directions", () => {
  const values = [9, null, 10, 9, 0];
  const sortIndices = (isDescending: boolean) =>
    sortItems([...values.keys()], (index) => values[index] as number, isDescending);
  expect(sortIndices(false)).toEqual([4, 0, 3, 2, 1]);
  expect(sortIndices(true)).toEqual([2, 0, 3, 4, 1]);
});

test.each([
  ["", true],
  ["  CSRMV  gfx90a", true],
  ["csr*float", true],
  ["^csrmv (float*)$", true],
  ["^float", false],
  ["csrmv gfx942", false],
  ["csr.v", false],
  ["gfx(unsigned int)90", true],
])("the search %j gives %s", (query, isMatch) => {
  expect(createSearchFilter(query, () => ["csrMV(float*)", "gfx90a"])(0)).toBe(isMatch);
});
