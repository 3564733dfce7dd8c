import { expect, test } from "vitest";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { findReachableNodes, findStronglyConnectedComponents, solveFixedPoint } from "./components.ts";

const NODES = Array.from({ length: 10 }, (_, index) => index);

test("components and fixed points agree with reachability on random graphs", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 200 * TEST_SCALE; round++) {
    const edges = NODES.map(() => random.pickSubset(NODES, 0.15));
    const reachable = NODES.map((root) => findReachableNodes([root], (node) => edges[node]));

    const components = findStronglyConnectedComponents(edges, NODES);
    const getComponentIndex = (node: number) => components.findIndex((component) => component.includes(node));
    for (const source of NODES) {
      for (const target of reachable[source])
        expect(Math.sign(getComponentIndex(source) - getComponentIndex(target))).toBe(
          reachable[target].has(source) ? 0 : 1,
        );
    }

    const masks = NODES.map((node) => 1 << node);
    solveFixedPoint(edges, (node, source) => masks[node] !== (masks[node] |= masks[source]));
    expect(masks).toEqual(reachable.map((nodes) => nodes.values().reduce((mask, node) => mask | (1 << node), 0)));
  }
});
