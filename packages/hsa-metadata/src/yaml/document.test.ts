import { expect, test } from "vitest";
import { parseYamlDocuments } from "./document.ts";

const MESSAGES = { nesting: "too deep", tokenCount: "too many tokens" };

test("parsing stops at the token limit", () => {
  expect(parseYamlDocuments("- 1\n".repeat(100), MESSAGES, 1000)).toHaveProperty("documents");
  expect(parseYamlDocuments("- 1\n".repeat(1000), MESSAGES, 1000)).toMatchObject({
    error: { message: "too many tokens" },
  });
});

test("parsing stops at the nesting limit", () => {
  expect(parseYamlDocuments("[".repeat(500), MESSAGES)).toMatchObject({ error: { message: "too deep" } });
});

test("an indentation error is located at the misplaced token", () => {
  const text = "a:\n    b: 1\n  c: 2\n";
  expect(parseYamlDocuments(text, MESSAGES)).toMatchObject({ error: { offset: text.indexOf("c") } });
});
