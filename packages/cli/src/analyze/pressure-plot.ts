// Draws the live registers along a kernel's code, with its loops and spill sites below.

import { formatCodeOffset, type ListedInstruction } from "@hsaco/analysis";

const ROW_COUNT = 4;
const BAR_CHARACTERS = " ▁▂▃▄▅▆▇█";
const LEVELS_PER_ROW = BAR_CHARACTERS.length - 1;
const LABEL_WIDTH = 7;
const MAX_PLOT_WIDTH = 72;

type Column = readonly ListedInstruction[];

const findMaximum = (column: Column, getValue: (instruction: ListedInstruction) => number): number =>
  column.reduce((maximum, instruction) => Math.max(maximum, getValue(instruction)), 0);

function formatDepthMarker(column: Column): string {
  const depth = findMaximum(column, ({ loopDepth }) => loopDepth);
  return depth === 0 ? " " : depth > 9 ? "+" : String(depth);
}

function formatSpillMarker(column: Column): string {
  const kinds = new Set(column.flatMap(({ spill }) => spill?.kind ?? []));
  return kinds.size > 1 ? "*" : kinds.has("spill") ? "s" : kinds.has("reload") ? "r" : " ";
}

/** Each column shows the highest of `getCount` among its instructions. That must be above 0 somewhere. */
export function formatPressurePlot(
  listing: Column,
  getCount: (instruction: ListedInstruction) => number,
  availableWidth: number,
): string {
  const width = Math.max(1, Math.min(listing.length, MAX_PLOT_WIDTH, availableWidth - LABEL_WIDTH - 1));
  const getStart = (columnIndex: number): number => Math.floor((columnIndex * listing.length) / width);
  const columns = Array.from({ length: width }, (_, index) => listing.slice(getStart(index), getStart(index + 1)));
  const counts = columns.map((column) => findMaximum(column, getCount));
  const peak = Math.max(...counts);
  const formatRow = (label: string, axis: string, cells: readonly string[]): string =>
    `${`${label} `.padStart(LABEL_WIDTH)}${axis}${cells.join("")}`.trimEnd();
  const barRows = Array.from({ length: ROW_COUNT }, (_, row) => {
    const bars = counts.map((count) => {
      const level = Math.ceil((count / peak) * ROW_COUNT * LEVELS_PER_ROW) - (ROW_COUNT - 1 - row) * LEVELS_PER_ROW;
      return BAR_CHARACTERS[Math.min(Math.max(level, 0), LEVELS_PER_ROW)]!;
    });
    return formatRow(row === 0 ? String(peak) : row === ROW_COUNT - 1 ? "0" : "", "│", bars);
  });
  const markerRows = Object.entries({ loops: columns.map(formatDepthMarker), spills: columns.map(formatSpillMarker) })
    .filter(([, markers]) => markers.some((marker) => marker !== " "))
    .map(([label, markers]) => formatRow(label, "│", markers));
  const firstOffset = formatCodeOffset(listing[0]!.offset);
  const lastOffset = ` ${formatCodeOffset(listing.at(-1)!.offset)}`.padStart(width - firstOffset.length);
  return [...barRows, ...markerRows, formatRow("", " ", [firstOffset, lastOffset])].join("\n");
}
