// Rewrites the tables of docs/check-rules.md: npm run ts -- tools/record/check-rules-page.ts
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CHECK_RULES } from "@hsaco/analysis";

const PAGE_PATH = fileURLToPath(new URL("../../docs/check-rules.md", import.meta.url));

/** Wraps the directives, metadata keys and flags in `text` in backquotes. */
const formatCodeSpans = (text: string): string =>
  text.replace(/(?<=^|[ (])(\.[a-z]\w*(?: NAME| \d+)?|--?[a-z][a-z-]*|[sv]_\w+)/g, "`$1`");

function formatRuleTable(severity: string): string {
  const rows = Object.entries(CHECK_RULES)
    .filter(([, rule]) => rule.severity === severity)
    .map(([name, { meaning, fix }]) => `| \`${name}\` | ${formatCodeSpans(meaning)} | ${formatCodeSpans(fix)} |\n`);
  return `| Rule | Meaning | Fix |\n|---|---|---|\n${rows.join("")}`;
}

const page = readFileSync(PAGE_PATH, "utf8").replace(
  /^(## (Error|Warning)s\n[^|]*)(?:\|.*\n)+/gm,
  (_, introduction: string, severity: string) => introduction + formatRuleTable(severity.toLowerCase()),
);
writeFileSync(PAGE_PATH, page);
