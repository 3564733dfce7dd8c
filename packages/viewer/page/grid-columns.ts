import type { Child } from "./dom.ts";
import type { SortValue } from "./query.ts";

export interface GridColumn<Item> {
  readonly heading: string;
  /** The width in CSS `ch` units. For a flexible column, it is the least width at which the content is useful. */
  readonly width: number;
  /** Whether the column takes a share of the remaining space. */
  readonly isFlexible?: boolean;
  readonly isNumeric?: boolean;
  /** Whether the first click on the heading sorts in descending order. */
  readonly startsDescending?: boolean;
  getSortValue(this: void, item: Item): SortValue;
  renderCell(this: void, item: Item): Child;
}

export interface SortOrder<Item> {
  readonly column: GridColumn<Item>;
  readonly isDescending: boolean;
}

type ColumnSize = Pick<GridColumn<never>, "width" | "isFlexible">;

/** The values of `grid-template-columns` and `min-width` for each row. */
export interface ColumnLayout {
  readonly tracks: string;
  readonly minWidth: string;
}

const NARROW_LETTERS = /[ilt/-]/g;
const MAX_COLUMN_WIDTH = 28;
const CELL_PADDING_PX = 10;
/** An upper bound for `1ch` in the page's font. */
const CHARACTER_WIDTH_PX = 8.3;
/** In a stacked row, the fixed columns also grow, but a flexible one grows this many times as much. */
const FLEXIBLE_SHARE = 8;

/** Returns the width in CSS `ch` units that fits `heading` and `texts`, up to `maxWidth`. */
export function computeColumnWidth(heading: string, texts: readonly string[], maxWidth = MAX_COLUMN_WIDTH): number {
  // A heading's letters are about 0.9 of a digit wide, and the narrow ones half of that.
  const headingWidth = 0.9 * (heading.length - (heading.match(NARROW_LETTERS)?.length ?? 0) / 2);
  const contentWidth = texts.reduce((maxLength, { length }) => Math.max(maxLength, length), headingWidth);
  return Math.min(contentWidth, maxWidth);
}

export function fitsOneLine(columns: readonly ColumnSize[], availableWidthPx: number): boolean {
  const widthPx = columns.reduce((total, { width }) => total + width * CHARACTER_WIDTH_PX + CELL_PADDING_PX, 0);
  return widthPx <= availableWidthPx;
}

/** If `isStacked` is true, the first column has a line to itself, and its track only indents the second line. */
export function computeColumnLayout(columns: readonly ColumnSize[], isStacked: boolean): ColumnLayout {
  const widths = columns.map(({ width }) => `calc(${width}ch + ${CELL_PADDING_PX}px)`);
  if (isStacked) widths[0] = "var(--margin)";
  const tracks = columns.map(({ isFlexible }, index) => {
    const width = widths[index]!;
    if (isStacked) return index === 0 ? width : `minmax(${width}, ${isFlexible ? FLEXIBLE_SHARE : 1}fr)`;
    return isFlexible ? `minmax(${width}, 1fr)` : width;
  });
  return { tracks: tracks.join(" "), minWidth: `calc(${widths.join(" + ")} + var(--margin))` };
}
