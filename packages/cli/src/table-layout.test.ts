import { expect, test } from "vitest";
import { layOutTable } from "./table-layout.ts";
import { measureWidth } from "./text-width.ts";

const table = [
  { cells: ["VGPRs", "3", "128"], isNumeric: true },
  { cells: ["Dynamic stack", "no", "no"], isNumeric: false },
  { cells: ["Limited by", "hardware", "vgprs"], isNumeric: false },
  { cells: ["Kernel", "核心".repeat(10), "a long name, of more than thirty letters"], isNumeric: false },
];
const formatLines = (availableWidth: number, isProse?: boolean) => {
  const { rows, footer } = layOutTable(table, availableWidth, isProse);
  return [...rows, ...footer].join("\n").split("\n");
};

test("text is truncated first, then common values move below, then rows wrap", () => {
  expect(formatLines(Infinity)[2]).toBe("  128  no             vgprs       a long name, of more than thirty letters");
  expect(formatLines(66)[2]).toBe("  128  no             vgprs       a long name, of more than thirt…");
  expect(formatLines(50).slice(2)).toEqual([
    "  128  vgprs       a long name, of more than thir…",
    "In every row: Dynamic stack=no",
  ]);
  expect(formatLines(30).slice(4, 6)).toEqual(["  128  vgprs", "    a long name, of more than…"]);
  expect(formatLines(50, true).slice(2, 4)).toEqual([
    "  128  vgprs       a long name, of more than",
    `${" ".repeat(19)}thirty letters`,
  ]);
});

test("no line is wider than the terminal, with wide characters counted twice", () => {
  expect(measureWidth("核e\u0301")).toBe(3);
  for (let availableWidth = 16; availableWidth < 80; availableWidth++)
    expect(Math.max(...formatLines(availableWidth).map(measureWidth))).toBeLessThanOrEqual(availableWidth);
});
