import { decodeUtf8, encodeUtf8 } from "@hsaco/core";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { parseCanonicalYaml } from "./canonical.ts";
import { printYaml } from "./print.ts";
import { parseGeneralYaml } from "./read.ts";
import { createNoteReporter, type SyntaxNode } from "./tree.ts";

/** Copies a tree into plain objects, which expands each `RepeatedMapNode`. */
const expandTree = (node: SyntaxNode): SyntaxNode =>
  "children" in node ? { kind: node.kind, offset: node.offset, children: node.children.map(expandTree) } : node;

function expectSameTreeAsLibrary(text: string) {
  expect(expandTree(parseCanonicalYaml(text)!), text).toEqual(parseGeneralYaml(text, createNoteReporter(text)));
}

const SCALARS = [0, 300, true, "by_value", "OpenCL C", "int*", "k.kd", "a: b", "a # b", "12", "", "x, y", []];
const KEYS = [".args", ".name", "Size", "amdhsa.kernels", "z"];

function createRandomMap(random: Random, depth: number) {
  const createValue = (valueDepth: number) => {
    if (valueDepth > 3 || random.nextBoolean(0.5)) return random.pick(SCALARS);
    if (random.nextBoolean(0.4)) return createRandomMap(random, valueDepth + 1);
    const items = random.generateList(1, 3, () =>
      random.nextBoolean(0.3) ? random.pick(SCALARS) : createRandomMap(random, valueDepth + 1),
    );
    return [...items, ...random.pickSubset(items)];
  };
  return Object.fromEntries(random.generateList(1, 4, () => [random.pick(KEYS), createValue(depth)]));
}

test("the fast path gives the library's tree for random printed documents", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 200 * TEST_SCALE; round++)
    expectSameTreeAsLibrary(printYaml(createRandomMap(random, 0), "note"));
});

test("the fast path gives the library's tree for every mutated document that it accepts", () => {
  const random = new Random(TEST_SEED);
  const item = { f: true, h: "int*" };
  const document = { a: [{ ".b": [], ".c": [1, "int*", "7"], ".d": { e: "x y" } }, item, item], g: [item] };
  const sample = printYaml(document, "assembly").replace("---\n", "---\nVersion:  [ 1, 0 ]\n");
  const mutations = random.generateList(3000 * TEST_SCALE, 3000 * TEST_SCALE, () =>
    decodeUtf8(mutateBytes(encodeUtf8(sample), random)),
  );
  const acceptedTexts = [sample, ...mutations].filter((text) => parseCanonicalYaml(text));
  expect(acceptedTexts[0]).toBe(sample);
  acceptedTexts.forEach(expectSameTreeAsLibrary);
});
