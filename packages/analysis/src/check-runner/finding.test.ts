import { defineErrorRule, defineWarningRule } from "@hsaco/core";
import { expect, test } from "vitest";
import { type Finding, FindingList, summarizeFindings } from "./finding.ts";

const RULES = { first: defineWarningRule("a warning", "fix one"), second: defineErrorRule("an error", "fix two") };
const SOURCE = { name: "k.s", text: "line\n".repeat(40) };

function collectFindings(isSummarized: boolean): Finding[] {
  const findings = new FindingList(RULES, [], isSummarized);
  for (let index = 0; index < 40; index++) {
    const location = { source: SOURCE, offset: 5 * index };
    findings.addViolation(index % 3 === 0 ? "first" : "second", { message: `violation ${index}`, location });
  }
  return findings.items;
}

test("a summarized list locates only the findings that the summary shows", () => {
  const lines = collectFindings(true).flatMap(({ line }) => line ?? []);
  expect(lines).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 10, 13]);
  expect(summarizeFindings(collectFindings(true))).toEqual(summarizeFindings(collectFindings(false)));
});
