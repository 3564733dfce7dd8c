// Removes the padding that clang 22 inserted, and tests which removals the checks report.

import { check } from "@hsaco/preset";

const PADDING = /^\t[sv]_nop\b/;
/** Removals of one round are this many lines apart, which exceeds the longest hazard. */
const ISOLATION_LINE_COUNT = 60;

export interface RemovalResult {
  readonly removedCount: number;
  /** The line before and the line after each unreported removal. */
  readonly unreported: string[];
}

export async function findHazardLines(source: string): Promise<{ line: number; severity: string }[]> {
  const { findings } = await check([{ name: "corpus.s", content: new TextEncoder().encode(source) }]);
  return findings
    .filter(({ rule }) => rule.endsWith("pipeline-hazard"))
    .map(({ line, severity }) => ({ line: line!, severity }));
}

/** Removes each `s_nop` and `v_nop` of `source` in isolation, in as many rounds as that takes, up to `maxRoundCount`. */
export async function removePadding(source: string, maxRoundCount: number): Promise<RemovalResult> {
  const lines = source.split("\n");
  let remaining = lines.flatMap((line, index) => (PADDING.test(line) ? index : []));
  let removedCount = 0;
  const unreported: string[] = [];
  for (let round = 0; round < maxRoundCount && remaining.length > 0; round++) {
    const removed = new Set<number>();
    let previous = -Infinity;
    for (const index of remaining) if (index - previous > ISOLATION_LINE_COUNT) removed.add((previous = index));
    remaining = remaining.filter((index) => !removed.has(index));
    const findings = await findHazardLines(lines.map((line, index) => (removed.has(index) ? "" : line)).join("\n"));
    removedCount += removed.size;
    for (const index of removed) {
      if (!findings.some(({ line }) => line > index && line <= index + ISOLATION_LINE_COUNT))
        unreported.push(
          lines
            .slice(index - 2, index + 3)
            .map((line) => line.trim())
            .join("; "),
        );
    }
  }
  return { removedCount, unreported };
}
