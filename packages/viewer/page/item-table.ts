import { FilterBar, type FilterDefinition } from "./filter-bar.ts";
import type { GridColumn, SortOrder } from "./grid-columns.ts";
import { Grid, type GridOptions, type SelectionCause } from "./grid.ts";
import { sortItems } from "./query.ts";
import type { StateChanges, ViewState } from "./view-state.ts";

export interface TableDefinition<Item>
  extends FilterDefinition<Item>, Pick<GridOptions<Item>, "label" | "columns" | "isCompact" | "getRowClass"> {
  /** Returns the text that identifies `item` in the URL. */
  getKey(this: void, item: Item): string;
}

export interface TableEvents<Item> extends Pick<GridOptions<Item>, "onOpen"> {
  /** `item` is undefined if no item passes the filters. */
  onSelect(item: Item | undefined): void;
}

/** Returns the key in the URL of the value `name` of the table with `label`. */
export const getStateKey = (label: string, name: string): string => `${label.toLowerCase()}.${name}`;

/** Parses a heading, which has a leading `-` for descending order. */
function parseSortOrder<Item>(columns: readonly GridColumn<Item>[], text = ""): SortOrder<Item> | undefined {
  const column = columns.find(({ heading }) => heading === text.replace(/^-/, ""));
  return column && { column, isDescending: text.startsWith("-") };
}

/** A grid with its filter bar. The filters, the sort order and the selection are kept in the URL. */
export class ItemTable<Item> {
  readonly toolbar: HTMLElement;
  readonly grid: Grid<Item>;
  readonly #filterBar: FilterBar<Item>;
  #sortedItems: readonly Item[];
  /** The item that the user selected. Until there is one, the selection follows the first row. */
  #chosenItem: Item | undefined;

  constructor(
    private readonly definition: TableDefinition<Item>,
    private readonly state: ViewState,
    private readonly events: TableEvents<Item>,
  ) {
    const { label, items, columns, getKey } = definition;
    const [search, target, filters, sort, selectedKey] = ["search", "target", "filters", "sort", "selected"].map(
      (name) => state.get(getStateKey(label, name)),
    );
    const order = parseSortOrder(columns, sort);
    this.#sortedItems = order ? this.#sortItems(order) : items;
    this.#chosenItem = selectedKey === undefined ? undefined : items.find((item) => getKey(item) === selectedKey);
    this.grid = new Grid({
      ...definition,
      order,
      onSort: (newOrder) => this.#handleSort(newOrder),
      onSelect: (item, cause) => this.#handleSelection(item, cause),
      onOpen: (item, byKeyboard) => events.onOpen(item, byKeyboard),
    });
    this.#filterBar = new FilterBar(definition);
    this.#filterBar.setValues({ search, target, filters });
    this.toolbar = this.#filterBar.element;
    this.toolbar.addEventListener("input", (event) => {
      this.#saveState(event.target === this.#filterBar.searchInput ? "replace" : "push", this.#filterBar.getValues());
      this.showItems();
    });
    this.#filterBar.searchInput.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "Enter") return;
      event.preventDefault();
      this.grid.element.focus();
    });
  }

  /** Shows the items that pass the filters. */
  showItems(): void {
    const visibleItems = this.#filterBar.filterItems(this.#sortedItems);
    this.grid.setItems(visibleItems, this.#chosenItem);
    if (visibleItems.length === 0) this.events.onSelect(undefined);
  }

  /** Selects `item` in a new history entry. If the filters hide it, they are cleared. */
  selectItem(item: Item): void {
    if (this.#filterBar.filterItems([item]).length === 0) this.#filterBar.setValues({});
    this.#chosenItem = item;
    this.#saveState("push", { ...this.#filterBar.getValues(), selected: this.definition.getKey(item) });
    this.showItems();
  }

  #sortItems({ column, isDescending }: SortOrder<Item>): Item[] {
    return sortItems(this.definition.items, column.getSortValue, isDescending);
  }

  #handleSort(order: SortOrder<Item>): void {
    this.#sortedItems = this.#sortItems(order);
    this.#saveState("push", { sort: (order.isDescending ? "-" : "") + order.column.heading });
    this.showItems();
  }

  #handleSelection(item: Item, cause: SelectionCause): void {
    if (cause !== "default") {
      this.#chosenItem = item;
      this.#saveState(cause === "pointer" ? "push" : "replace", { selected: this.definition.getKey(item) });
    }
    this.events.onSelect(item);
  }

  #saveState(method: "push" | "replace", values: StateChanges): void {
    const entries = Object.entries(values).map(([name, value]) => [getStateKey(this.definition.label, name), value]);
    this.state[method](Object.fromEntries(entries) as StateChanges);
  }
}
