import { type Child, createTable, createTableRow, html, setChildren } from "../dom.ts";
import { formatValue } from "../format.ts";

const FIRST_PAGE_ROW_COUNT = 8;
const PAGE_ROW_COUNT = 100;

/** Creates a table of the first few `items`, with a button that appends more. A kernel may have thousands of them. */
export function createPagedTable<Item>(
  className: string,
  headings: readonly string[],
  items: readonly Item[],
  renderCells: (item: Item) => readonly Child[],
): Child {
  const table = createTable(className, headings, []);
  const body = table.querySelector("tbody")!;
  const button = html("button", { type: "button", class: "link" });
  const appendRows = (count: number): HTMLElement[] => {
    const shownCount = body.childElementCount;
    const rows = items.slice(shownCount, shownCount + count).map((item) => createTableRow(renderCells(item)));
    body.append(...rows);
    const remainingCount = items.length - body.childElementCount;
    setChildren(button, `Show more (${formatValue(remainingCount)})`).hidden = remainingCount === 0;
    return rows;
  };
  button.addEventListener("click", () => appendRows(PAGE_ROW_COUNT)[0]!.querySelector("button")?.focus());
  appendRows(FIRST_PAGE_ROW_COUNT);
  return [table, button];
}
