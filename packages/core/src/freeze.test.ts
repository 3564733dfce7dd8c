import { expect, test } from "vitest";
import { freezeDeeply } from "./freeze.ts";

test("nested arrays, sets and maps reject changes", () => {
  const { list, set, map } = freezeDeeply({ list: [[1]], set: new Set([1]), map: new Map([[1, { count: 1 }]]) });
  const mutations = [() => list[0]!.push(2), () => set.add(2), () => map.clear(), () => map.get(1)!.count++];
  for (const mutate of mutations) expect(mutate).toThrow(TypeError);
  expect([list, [...set], [...map]]).toEqual([[[1]], [1], [[1, { count: 1 }]]]);
});
