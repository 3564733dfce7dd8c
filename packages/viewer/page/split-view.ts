import { type Child, getElement, html, setChildren } from "./dom.ts";
import { getStateKey } from "./item-table.ts";
import type { ViewState } from "./view-state.ts";

/** A list with a side panel. A narrow window shows the panel in place of the list, while the panel is open. */
export class SplitView {
  readonly element: HTMLElement;
  /** The container of the toolbar and the grid. */
  readonly list = html("div", { class: "list" });
  readonly #content = html("div");
  readonly #panel: HTMLElement;
  readonly #stateKey: string;

  constructor(
    listLabel: string,
    panelLabel: string,
    private readonly state: ViewState,
  ) {
    const backButton = html("button", { type: "button", class: "back" }, `← ${listLabel}`);
    this.#panel = html("aside", { id: "side-panel", "aria-label": panelLabel, tabindex: 0 }, backButton, this.#content);
    this.#stateKey = getStateKey(listLabel, "open");
    this.element = html("div", { class: "split" }, this.list, this.#panel);
    this.element.classList.toggle("is-open", state.get(this.#stateKey) !== undefined);
    backButton.addEventListener("click", () => this.closePanel());
    this.#panel.addEventListener("keydown", ({ key }) => key === "Escape" && this.closePanel());
  }

  /** Replaces the content of the panel, and scrolls it to the top. */
  setPanelContent(content: Child): void {
    setChildren(this.#content, content);
    this.#panel.scrollTop = 0;
  }

  /** A click has already added a history entry for its selection, and moves the focus only if the list is hidden. */
  openPanel(byRowClick: boolean): void {
    if (!this.#panel.checkVisibility()) {
      this.element.classList.add("is-open");
      this.state[byRowClick ? "replace" : "push"]({ [this.#stateKey]: 1 });
    }
    if (!byRowClick || !this.list.checkVisibility()) this.#panel.focus();
  }

  closePanel(): void {
    this.element.classList.remove("is-open");
    this.state.replace({ [this.#stateKey]: undefined });
    getElement("grid").focus();
  }
}
