import { type Child, html } from "./dom.ts";

export interface Tab {
  /** The value of `tab` in the URL. */
  readonly name: string;
  readonly title: Child;
  createPanel(): Child;
}

export const getTabId = ({ name }: Pick<Tab, "name">): string => `tab-${name}`;

/** Creates the buttons of the tab list. `onSelect` is expected to create them again. */
export function createTabButtons(tabs: readonly Tab[], selectedTab: Tab, onSelect: (tab: Tab) => void): HTMLElement[] {
  const buttons = tabs.map((tab, index) => {
    const isSelected = tab === selectedTab;
    const attributes = { type: "button", role: "tab", id: getTabId(tab), "aria-controls": "panel" };
    const button = html(
      "button",
      { ...attributes, "aria-selected": isSelected, tabindex: isSelected ? 0 : -1 },
      tab.title,
    );
    const lastIndex = tabs.length - 1;
    const indicesByKey = new Map(
      Object.entries({ ArrowLeft: index + lastIndex, ArrowRight: index + 1, Home: 0, End: lastIndex }),
    );
    button.addEventListener("click", () => isSelected || onSelect(tab));
    button.addEventListener("keydown", ({ key, altKey }) => {
      if (!indicesByKey.has(key) || altKey) return;
      const nextIndex = indicesByKey.get(key)! % tabs.length;
      buttons[nextIndex]!.focus();
      onSelect(tabs[nextIndex]!);
    });
    return button;
  });
  return buttons;
}
