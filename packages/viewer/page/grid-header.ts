import { html, joinClasses } from "./dom.ts";
import type { GridColumn, SortOrder } from "./grid-columns.ts";

/** Creates the row of sort buttons. `onSort` receives the new order, and whether a pointer chose it. */
export function createGridHeader<Item>(
  columns: readonly GridColumn<Item>[],
  initialOrder: SortOrder<Item> | undefined,
  onSort: (order: SortOrder<Item>, byPointer: boolean) => void,
): HTMLElement {
  let order = initialOrder;
  const cells = columns.map((column, index) => {
    const button = html("button", { type: "button", id: `sort-${index}` }, column.heading);
    button.addEventListener("click", ({ detail: clickCount }) => {
      const isDescending = order?.column === column ? !order.isDescending : Boolean(column.startsDescending);
      order = { column, isDescending };
      markSortedColumn();
      onSort(order, clickCount > 0);
    });
    return html("div", { role: "columnheader", class: joinClasses(column.isNumeric && "numeric") }, button);
  });

  function markSortedColumn(): void {
    const direction = order?.isDescending ? "descending" : "ascending";
    for (const [index, cell] of cells.entries()) cell.ariaSort = columns[index] === order?.column ? direction : null;
  }

  markSortedColumn();
  return html("div", { role: "row", "aria-rowindex": 1, class: "head" }, cells);
}
