import { escapeControlCharacters, type Range } from "@hsaco/core";
import { applyStyle } from "./output.ts";
import { layOutTable } from "./table-layout.ts";
import { measureWidth, wrapLine } from "./text-width.ts";

/** A table value. `null` is an unknown value, and `undefined` is a blank cell. */
export type Cell = string | number | boolean | null | undefined;

export type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;

/** Output for a pipe or a file is never truncated. */
export const getTerminalWidth = (): number => process.stdout.columns || Infinity;

export function formatCell(cell: Cell): string {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  if (typeof cell === "number") return String(cell);
  return cell === null ? "?" : escapeControlCharacters(cell ?? "");
}

export function formatRange({ min, max }: Range): string {
  return min === max ? String(min) : `${min} to ${max}`;
}

/** Formats a table with a heading row and right-aligned numbers. Control characters in cells are escaped. */
export function formatTable<Row>(rows: readonly Row[], columns: Columns<Row>, { endsInProse = false } = {}): string {
  const table = Object.entries(columns).map(([heading, getCell]) => {
    const cells = rows.map((row) => getCell(row));
    return { cells: [heading, ...cells.map(formatCell)], isNumeric: cells.some((cell) => typeof cell === "number") };
  });
  const layout = layOutTable(table, getTerminalWidth(), endsInProse);
  return [applyStyle("bold", layout.rows[0]!), ...layout.rows.slice(1), ...layout.footer].join("\n");
}

/** Formats one label and its value on each line, omitting blank values. */
export function formatFields(fields: Readonly<Record<string, Cell>>): string {
  const visibleFields = Object.entries(fields).filter(([, value]) => value !== undefined);
  const indent = " ".repeat(Math.max(0, ...visibleFields.map(([label]) => measureWidth(`${label}:  `))));
  const formatValue = (value: Cell): string =>
    wrapLine(getTerminalWidth() - indent.length, formatCell(value)).join(`\n${indent}`);
  return visibleFields.map(([label, value]) => `${label}:`.padEnd(indent.length) + formatValue(value)).join("\n");
}
