import { joinClasses, setChildren, html } from "./dom.ts";
import { computeColumnLayout, fitsOneLine, type GridColumn, type SortOrder } from "./grid-columns.ts";
import { createGridHeader } from "./grid-header.ts";

/** `default` means that the grid shows new items, and has kept the selection or selected the first row. */
export type SelectionCause = "default" | "keyboard" | "pointer";

export interface GridOptions<Item> {
  readonly label: string;
  readonly columns: readonly GridColumn<Item>[];
  readonly order: SortOrder<Item> | undefined;
  /** Rows of code are compact. Other rows are stacked in two lines if their columns do not fit in one. */
  readonly isCompact?: boolean;
  getRowClass?(this: void, item: Item): string;
  onSort(order: SortOrder<Item>): void;
  onSelect(item: Item, cause: SelectionCause): void;
  onOpen(item: Item, byKeyboard: boolean): void;
}

const ROW_HEIGHTS = { compact: 22, single: 30, stacked: 44 };
const OVERSCAN_ROW_COUNT = 4;
/** Browsers limit the height of an element. For taller content, the scroll position is scaled. */
const MAX_BODY_HEIGHT = 8_000_000;

/** A virtualized table: only the visible rows have DOM elements. A page shows one grid at a time. */
export class Grid<Item> {
  readonly element: HTMLElement;
  readonly #body = html("div", { role: "rowgroup", class: "rows" });
  #items: readonly Item[] = [];
  #rowHeight = ROW_HEIGHTS.single;
  #selectedIndex = -1;
  #renderedRows = new Map<number, HTMLElement>();
  #wasVisible = false;

  constructor(private readonly options: GridOptions<Item>) {
    const header = createGridHeader(options.columns, options.order, (order, byPointer) => {
      options.onSort(order);
      if (byPointer) this.element.focus();
    });
    const attributes = { role: "grid", id: "grid", "aria-label": options.label, tabindex: 0, class: "grid" };
    this.element = html("div", attributes, header, this.#body);
    this.element.addEventListener("scroll", () => this.#renderRows());
    this.element.addEventListener("keydown", (event) => this.#handleKey(event));
    new ResizeObserver(() => this.#updateLayout()).observe(this.element, { box: "border-box" });
  }

  /** Shows `items`, and selects `selectedItem` if it is among them, or else the first one. */
  setItems(items: readonly Item[], selectedItem: Item | undefined): void {
    this.#items = items;
    this.#renderedRows.clear();
    this.#updateBodyHeight();
    this.element.setAttribute("aria-rowcount", String(items.length + 1));
    this.#selectRow(items.indexOf(selectedItem!), "default");
  }

  get #viewHeight(): number {
    return Math.max(this.element.clientHeight - this.#rowHeight, 0);
  }

  get #scale(): number {
    const height = this.#items.length * this.#rowHeight;
    return height > MAX_BODY_HEIGHT ? (height - this.#viewHeight) / (MAX_BODY_HEIGHT - this.#viewHeight) : 1;
  }

  #updateBodyHeight(): void {
    this.#body.style.height = `${Math.min(this.#items.length * this.#rowHeight, MAX_BODY_HEIGHT)}px`;
  }

  #updateLayout(): void {
    const { clientWidth, style, dataset } = this.element;
    const wasVisible = this.#wasVisible;
    this.#wasVisible = clientWidth > 0;
    if (clientWidth === 0) return;
    const { columns, isCompact } = this.options;
    const layout = isCompact ? "compact" : fitsOneLine(columns, clientWidth) ? "single" : "stacked";
    const hasLayoutChanged = wasVisible && dataset["layout"] !== layout;
    const { tracks, minWidth } = computeColumnLayout(columns, layout === "stacked");
    dataset["layout"] = layout;
    this.#rowHeight = ROW_HEIGHTS[layout];
    style.setProperty("--view-width", `${clientWidth}px`);
    style.setProperty("--columns", tracks);
    style.setProperty("--min-width", minWidth);
    style.setProperty("--row-height", `${this.#rowHeight}px`);
    this.#updateBodyHeight();
    // A nonzero scroll position of a grid that has just appeared has been restored.
    if (hasLayoutChanged || (!wasVisible && this.element.scrollTop === 0)) this.#centerSelection();
    this.#renderRows();
  }

  #centerSelection(): void {
    const top = this.#selectedIndex * this.#rowHeight;
    this.element.scrollTop = (top - (this.#viewHeight - this.#rowHeight) / 2) / this.#scale;
  }

  #revealSelection(): void {
    const top = this.#selectedIndex * this.#rowHeight;
    const minScrollTop = Math.ceil((top + this.#rowHeight - this.#viewHeight) / this.#scale);
    this.element.scrollTop = Math.min(Math.max(this.element.scrollTop, minScrollTop), Math.floor(top / this.#scale));
  }

  #selectRow(index: number, cause: SelectionCause): void {
    this.#selectedIndex = Math.min(Math.max(index, 0), this.#items.length - 1);
    if (cause === "default") this.#centerSelection();
    else this.#revealSelection();
    this.#renderRows();
    if (this.#selectedIndex >= 0) this.options.onSelect(this.#items[this.#selectedIndex]!, cause);
  }

  /** The keys that move the selection also work from the sort buttons. */
  #handleKey(event: KeyboardEvent): void {
    if (this.#selectedIndex < 0 || event.altKey) return;
    const rowsPerPage = Math.max(Math.floor(this.#viewHeight / this.#rowHeight) - 1, 1);
    const rowDeltas = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -rowsPerPage,
      PageDown: rowsPerPage,
      Home: -Infinity,
      End: Infinity,
    };
    if (event.key === "Enter" && event.target === this.element) {
      this.options.onOpen(this.#items[this.#selectedIndex]!, true);
    } else if (Object.hasOwn(rowDeltas, event.key)) {
      this.element.focus();
      this.#selectRow(this.#selectedIndex + rowDeltas[event.key as keyof typeof rowDeltas], "keyboard");
    } else return;
    event.preventDefault();
  }

  #createRow(index: number): HTMLElement {
    const { columns, getRowClass } = this.options;
    const item = this.#items[index]!;
    const cells = columns.map(({ renderCell, isNumeric }) =>
      html("div", { role: "gridcell", class: joinClasses(isNumeric && "numeric") }, renderCell(item)),
    );
    const attributes = { role: "row", id: `row-${index}`, "aria-rowindex": index + 2, class: getRowClass?.(item) };
    const row = html("div", attributes, cells);
    row.addEventListener("click", () => {
      this.#selectRow(index, "pointer");
      this.options.onOpen(item, false);
    });
    return row;
  }

  #renderRows(): void {
    if (!this.#wasVisible) return;
    const { scrollTop } = this.element;
    const top = scrollTop * this.#scale;
    const startIndex = Math.max(Math.floor(top / this.#rowHeight) - OVERSCAN_ROW_COUNT, 0);
    const endIndex = Math.min(
      Math.ceil((top + this.#viewHeight) / this.#rowHeight) + OVERSCAN_ROW_COUNT,
      this.#items.length,
    );
    const renderedRows = new Map<number, HTMLElement>();
    for (let index = startIndex; index < endIndex; index++) {
      const row = this.#renderedRows.get(index) ?? this.#createRow(index);
      row.style.top = `${index * this.#rowHeight - top + scrollTop}px`;
      row.setAttribute("aria-selected", String(index === this.#selectedIndex));
      renderedRows.set(index, row);
    }
    const hasSameRows =
      renderedRows.size === this.#body.childElementCount && [...renderedRows.values()].every((row) => row.parentNode);
    if (!hasSameRows) setChildren(this.#body, [...renderedRows.values()]);
    this.#renderedRows = renderedRows;
    const activeRow = renderedRows.get(this.#selectedIndex);
    if (activeRow) this.element.setAttribute("aria-activedescendant", activeRow.id);
    else this.element.removeAttribute("aria-activedescendant");
  }
}
