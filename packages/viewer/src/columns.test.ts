import { expect, test } from "vitest";
import { ColumnsBuilder, getRow } from "./columns.ts";

test("equal values are stored once, and every row is restored", () => {
  const rows = [{ count: 1, list: [1] }, { count: 1, list: [1] }, { count: "1", list: "[1]" }, {}];
  const builder = new ColumnsBuilder(["count", "list"]);
  for (const row of rows) builder.addRow(row);
  const columns = JSON.parse(JSON.stringify(builder.columns));
  expect(columns).toEqual({
    count: { values: [1, "1", null], codes: [0, 0, 1, 2] },
    list: { values: [[1], "[1]", null], codes: [0, 0, 1, 2] },
  });
  expect(rows.map((_row, index) => getRow(columns, index))).toEqual([...rows.slice(0, 3), { count: null, list: null }]);
});
