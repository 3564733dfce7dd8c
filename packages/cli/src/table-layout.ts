import { truncateLine, measureWidth, wrapLine } from "./text-width.ts";

export interface TextColumn {
  /** The heading, then a cell for each row. */
  readonly cells: readonly string[];
  readonly isNumeric: boolean;
}

export interface TableLayout {
  /** The heading row, then each data row. A row may take several lines. */
  readonly rows: readonly string[];
  /** Lines that give the values of the omitted columns. */
  readonly footer: readonly string[];
}

interface SizedColumn extends TextColumn {
  readonly cellWidths: readonly number[];
  width: number;
}

const GAP = "  ";
const CONTINUATION_INDENT = "    ";
/** Bounds the padding, so that one very wide cell does not widen every row. */
const MAX_PADDING_WIDTH = 1000;
const MIN_TRUNCATED_WIDTH = 24;

function measureColumn({ cells, isNumeric }: TextColumn): SizedColumn {
  const cellWidths = cells.map(measureWidth);
  return { cells, isNumeric, cellWidths, width: cellWidths.reduce((maxWidth, width) => Math.max(maxWidth, width), 0) };
}

const computeTotalWidth = (columns: readonly SizedColumn[], maxWidth = Infinity): number =>
  columns.reduce((total, { width }) => total + Math.min(width, maxWidth) + GAP.length, -GAP.length);

const isUniform = ({ cells }: TextColumn): boolean =>
  cells.length > 2 && cells.every((cell, rowIndex) => rowIndex === 0 || cell === cells[1]);

const getLineWidth = (lineIndex: number, availableWidth: number): number =>
  lineIndex === 0 ? availableWidth : availableWidth - CONTINUATION_INDENT.length;

/** Distributes `columns` over as many lines as a row needs. */
function wrapColumns(columns: readonly SizedColumn[], availableWidth: number): SizedColumn[][] {
  const lines: SizedColumn[][] = [];
  for (const column of columns) {
    const line = lines.at(-1);
    if (
      line &&
      computeTotalWidth([...line, column], MIN_TRUNCATED_WIDTH) <= getLineWidth(lines.length - 1, availableWidth)
    )
      line.push(column);
    else lines.push([column]);
  }
  return lines;
}

/** Narrows the widest columns, all to the same width. */
function shrinkColumns(columns: readonly SizedColumn[], availableWidth: number): void {
  if (computeTotalWidth(columns) <= availableWidth) return;
  let maxWidth = availableWidth;
  while (maxWidth > 1 && computeTotalWidth(columns, maxWidth) > availableWidth) maxWidth--;
  for (const column of columns) column.width = Math.min(column.width, maxWidth);
}

function formatLine(columns: readonly SizedColumn[], rowIndex: number, indent: string, isProse: boolean): string {
  let line = indent;
  for (const column of columns) {
    const { cells, cellWidths, width, isNumeric } = column;
    const isLast = column === columns.at(-1);
    if (isLast && isProse) return line + wrapLine(width, cells[rowIndex]!).join(`\n${" ".repeat(measureWidth(line))}`);
    const fits = cellWidths[rowIndex]! <= width;
    const cell = fits ? cells[rowIndex]! : truncateLine(width, cells[rowIndex]!);
    const padding =
      isLast && !isNumeric
        ? ""
        : " ".repeat(Math.min(width - (fits ? cellWidths[rowIndex]! : measureWidth(cell)), MAX_PADDING_WIDTH));
    line += (isNumeric ? padding + cell : cell + padding) + (isLast ? "" : GAP);
  }
  return line;
}

/**
 * Fits a table into `availableWidth` columns. Long text is truncated, or wrapped if it is prose in the last column. If that is not
 * enough, columns with one value throughout move to the footer, and then each row takes more lines.
 */
export function layOutTable(table: readonly TextColumn[], availableWidth: number, endsInProse = false): TableLayout {
  const sizedColumns = table.map(measureColumn);
  const uniformColumns =
    computeTotalWidth(sizedColumns, MIN_TRUNCATED_WIDTH) > availableWidth
      ? sizedColumns.slice(0, -1).filter(isUniform)
      : [];
  const lines = wrapColumns(
    sizedColumns.filter((column) => !uniformColumns.includes(column)),
    availableWidth,
  );
  lines.forEach((columns, line) => shrinkColumns(columns, getLineWidth(line, availableWidth)));
  const rows = sizedColumns[0]!.cells.map((_, rowIndex) =>
    lines
      .map((columns, line) =>
        formatLine(
          columns,
          rowIndex,
          line > 0 ? CONTINUATION_INDENT : "",
          endsInProse && line === lines.length - 1,
        ).trimEnd(),
      )
      .filter((text, line) => text || line === 0)
      .join("\n"),
  );
  const values = uniformColumns.flatMap(({ cells: [heading, value] }) => (value ? `${heading}=${value}` : []));
  return { rows, footer: values[0] ? wrapLine(availableWidth, `In every row: ${values.join(", ")}`) : [] };
}
