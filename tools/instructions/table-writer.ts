// Writes the generated table files.

import { readFileSync, writeFileSync } from "node:fs";
import type { Generation } from "../../packages/instructions/src/forms/generations.ts";
import { formatTargetKey } from "../../packages/instructions/src/forms/table.ts";
import type { Target } from "./targets.ts";

/**
 * One `name=value` pair of a table: a mnemonic and its opcode under a shape heading, or a named value under `names
 * LIST`.
 */
export interface Entry {
  readonly heading: string;
  readonly name: string;
  readonly value: number;
}

/** Derives the table entries of one instruction group for a target. */
export type Generator = (target: Target) => Promise<readonly Entry[]>;

export const createNamedValueEntries = (list: string, values: Iterable<readonly [string, number]>): Entry[] =>
  Array.from(values, ([name, value]) => ({ heading: `names ${list}`, name, value }));

const GENERATED_DIRECTORY = new URL("../../packages/instructions/src/generated/", import.meta.url);
const LINE_WIDTH = 118;

export function wrapWords(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const text = ` ${word}`;
    if (lines.length === 0 || lines.at(-1)!.length + text.length > LINE_WIDTH) lines.push(" ");
    lines[lines.length - 1] += text;
  }
  return lines;
}

export function appendValue<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  lists.getOrInsert(key, []).push(value);
}

function formatSection(targets: string, entries: readonly Entry[]): string {
  const byHeading = Map.groupBy(entries, ({ heading }) => heading);
  const lines = [...byHeading.keys()].sort().flatMap((heading) => {
    const headingEntries = byHeading.get(heading)!;
    // Named values keep their order, because it can decide which name is printed.
    if (!heading.startsWith("names ")) headingEntries.sort((a, b) => a.value - b.value);
    return [heading, ...wrapWords(headingEntries.map(({ name, value }) => `${name}=${value}`))];
  });
  return `\n@ ${targets}\n${lines.join("\n")}\n`;
}

/** Writes one generation's table, in which each entry appears once, in the section of the targets that have it. */
export function writeTable(group: string, generation: Generation, tables: ReadonlyMap<Target, readonly Entry[]>): void {
  const entries = new Map<string, Entry>();
  const targetsByEntry = new Map<string, string[]>();
  for (const [{ processor, wavefrontSize }, list] of tables) {
    const entriesByKey = new Map(list.map((entry) => [`${entry.heading}\n${entry.name}=${entry.value}`, entry]));
    for (const [key, entry] of entriesByKey) {
      entries.set(key, entry);
      appendValue(targetsByEntry, key, formatTargetKey(processor, wavefrontSize));
    }
  }
  const sections = new Map<string, Entry[]>();
  for (const [key, targets] of targetsByEntry) appendValue(sections, targets.join(" "), entries.get(key)!);
  const text = [...sections.keys()]
    .sort((a, b) => b.length - a.length || (a < b ? -1 : 1))
    .map((targets) => formatSection(targets, sections.get(targets)!))
    .join("");
  writeGenerated(`${group}/${generation}`, "forms/table.ts describes the format", text);
}

export function writeGenerated(name: string, description: string, text: string): void {
  const header = `// Written by tools/instructions/main.ts: ${description}.`;
  writeFileSync(
    new URL(`${name}.ts`, GENERATED_DIRECTORY),
    `${header}\nconst table: string = \`${text}\`;\nexport default table;\n`,
  );
}

/**
 * Reads a generated table from its file. An import could return a module that was cached before the file was rewritten.
 */
export const readGenerated = (name: string): string =>
  readFileSync(new URL(`${name}.ts`, GENERATED_DIRECTORY), "utf8")
    .split("`")
    .at(-2)!;
