import { type Child, setChildren, html, createNote } from "./dom.ts";
import { ItemTable, type TableDefinition } from "./item-table.ts";
import { SplitView } from "./split-view.ts";
import type { ViewState } from "./view-state.ts";

/** The items of one tab, and how to show them. */
export interface ListDefinition<Item> extends TableDefinition<Item> {
  readonly emptyMessage: string;
  /** A note that applies to the whole list. */
  readonly footnote?: string;
  /** Returns the row of the kernel that `item` belongs to, if the report has one. */
  getRow(this: void, item: Item): number | undefined;
  renderDetails(this: void, item: Item): Child;
}

/** Creates a searchable grid with the details of the selected item. `onSelect` receives each newly selected item. */
export function createListView<Item>(
  list: ListDefinition<Item>,
  state: ViewState,
  onSelect: (item: Item) => void,
): HTMLElement {
  const footer = list.footnote && html("p", { class: "footnote" }, list.footnote);
  if (list.items.length === 0) return html("div", { class: "welcome" }, html("h2", {}, list.emptyMessage), footer);

  const view = new SplitView(list.label, "Details", state);
  let shownItem: Item | undefined;
  const table = new ItemTable(list, state, {
    onSelect(item) {
      if (item === undefined) view.setPanelContent(createNote(`No ${list.noun} matches.`));
      else if (item !== shownItem) {
        view.setPanelContent(list.renderDetails(item));
        onSelect(item);
      }
      shownItem = item;
    },
    onOpen: (_item, byKeyboard) => view.openPanel(!byKeyboard),
  });
  setChildren(view.list, table.toolbar, table.grid.element, footer);
  table.showItems();
  return view.element;
}
