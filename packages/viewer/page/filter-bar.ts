import { matchesTargets } from "@hsaco/analysis";
import { html, setChildren } from "./dom.ts";
import { formatCount, formatValue } from "./format.ts";
import { createSearchFilter } from "./query.ts";

type Predicate<Item> = (item: Item) => boolean;

/** The items of a list, and the ways to filter them. */
export interface FilterDefinition<Item> {
  /** The singular noun for one item. */
  readonly noun: string;
  readonly items: readonly Item[];
  /** Predicates by label. Each gets a checkbox, unless it matches all items or none. */
  readonly filters: Readonly<Record<string, Predicate<Item>>>;
  /** The entries of the Target menu, which match as `--target` does. */
  readonly targets?: readonly string[];
  getSearchTexts(this: void, item: Item): readonly string[];
  getTarget?(this: void, item: Item): string | undefined;
}

export interface FilterValues {
  readonly search?: string;
  readonly target?: string;
  /** The labels of the checked filters, separated by commas. */
  readonly filters?: string;
}

/** The search field, the Target menu and the checkboxes above a grid. */
export class FilterBar<Item> {
  readonly element: HTMLElement;
  readonly searchInput: HTMLInputElement;
  readonly #targetSelect: HTMLSelectElement;
  readonly #checkboxes: HTMLInputElement[] = [];
  readonly #status = html("span", { role: "status", class: "status" });

  constructor(private readonly definition: FilterDefinition<Item>) {
    const { noun, items, filters, targets = [] } = definition;
    const placeholder = `Search ${noun}s`;
    const searchAttributes = { type: "search", id: "search", "aria-label": placeholder, spellcheck: false };
    this.searchInput = html("input", { ...searchAttributes, placeholder, autocomplete: "off" });
    this.#targetSelect = html(
      "select",
      { id: "target", "aria-label": "Target" },
      html("option", { value: "" }, "All targets"),
      targets.map((target) => html("option", { value: target }, target)),
    );
    const labels = Object.entries(filters).map(([name, predicate], index) => {
      const { length } = items.filter(predicate);
      if (length === 0 || length === items.length) return undefined;
      const checkbox = html("input", { type: "checkbox", id: `filter-${index}`, name });
      this.#checkboxes.push(checkbox);
      const count = html("span", { class: "count" }, formatValue(length));
      return html("label", { class: "switch" }, checkbox, name, " ", count);
    });
    const controls = [this.searchInput, targets.length > 1 && this.#targetSelect, labels, this.#status];
    this.element = html("div", { role: "search", class: "toolbar" }, controls);
  }

  getValues(): Required<FilterValues> {
    const filters = this.#checkboxes.flatMap(({ checked, name }) => (checked ? name : [])).join(",");
    return { search: this.searchInput.value, target: this.#targetSelect.value, filters };
  }

  /** A target or a filter that the list does not have is ignored. */
  setValues({ search = "", target = "", filters = "" }: FilterValues): void {
    this.searchInput.value = search;
    this.#targetSelect.value = this.definition.targets?.includes(target) ? target : "";
    for (const checkbox of this.#checkboxes) checkbox.checked = filters.split(",").includes(checkbox.name);
  }

  /** Returns the items that pass the current filters, and shows their count. */
  filterItems(items: readonly Item[]): Item[] {
    const { noun, filters, getSearchTexts, getTarget } = this.definition;
    const { search, target } = this.getValues();
    const predicates = this.#checkboxes.flatMap(({ checked, name }) => (checked ? filters[name]! : []));
    if (target) predicates.push((item) => matchesTargets(getTarget?.(item) ?? "", [target]));
    predicates.push(createSearchFilter(search, getSearchTexts));
    const visibleItems = items.filter((item) => predicates.every((predicate) => predicate(item)));
    const visibleCount = visibleItems.length < items.length && `${formatValue(visibleItems.length)} of `;
    setChildren(this.#status, visibleCount, formatCount(items.length, noun));
    return visibleItems;
  }
}
