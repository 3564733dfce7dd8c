import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { type Document, isAlias, isScalar, Lexer, parseDocument, visit } from "yaml";
import { parseYamlDocuments } from "./document.ts";
import { BATCH_ITEM_COUNT, COMPOSER_OPTIONS } from "./sequence-composer.ts";

const ITEMS = [
  "- a",
  "- &x { a: 1 }",
  "- *x",
  "- a: 1\n  b: [2]",
  "- - a\n  - b",
  "- |\n  text",
  "-",
  "# c\n- a # d",
  "\n- 'a'",
  "- !!str 1",
];

/** Lists the depth, anchor, tag and text of each node, with the source range of a scalar. */
function listNodes(document: Document) {
  const nodes: unknown[] = [];
  visit(document, {
    Node(_key, node, path) {
      const text = isScalar(node) || isAlias(node) ? node.source : node.constructor.name;
      nodes.push([path.length, "anchor" in node && node.anchor, node.tag, text, node.range![0]]);
    },
  });
  return nodes;
}

test("a document with long lists gets the library's syntax tree, or its first error", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 60 * TEST_SCALE; round++) {
    const generateList = (key: string) => {
      const items = random.generateList(1, 4 * BATCH_ITEM_COUNT, () =>
        random.nextBoolean(0.002) ? "- a: b: c" : random.pick(ITEMS),
      );
      return `${key}:${random.pick(["", " &list", " # c"])}\n${items.join("\n").replace(/^/gm, random.pick(["", "  "]))}\n`;
    };
    const text = `${random.pick(["", "---\n", "%YAML 1.2\n---\n"])}${generateList("first")}other: 1\n${generateList("second")}`;
    const expected = parseDocument(text, COMPOSER_OPTIONS);
    const actual = parseYamlDocuments(text, { nesting: "", tokenCount: "" });
    if (expected.errors[0]) expect(actual).toMatchObject({ error: { offset: expected.errors[0].pos[0] } });
    else expect("documents" in actual && actual.documents.map(listNodes)).toEqual([listNodes(expected)]);
  }
});

test("the tokens of a long top-level list count as half towards the limit", () => {
  const isAccepted = (text: string, maxTokenCount: number) =>
    "documents" in parseYamlDocuments(text, { nesting: "", tokenCount: "" }, maxTokenCount);
  const list = "  - a\n".repeat(5000);
  const tokenCount = [...new Lexer().lex(list)].length;
  expect([0.45, 0.55].map((share) => isAccepted(`k:\n${list}`, share * tokenCount))).toEqual([false, true]);
  expect(isAccepted(`k:\n nested:\n${list}`, 0.95 * tokenCount)).toBe(false);
});
