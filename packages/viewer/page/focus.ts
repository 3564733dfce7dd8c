import { getElement } from "./dom.ts";

/** Focuses the first visible part of the current view that takes keys. */
export function focusView(): void {
  const candidates = [...document.querySelectorAll<HTMLElement>("[role=grid], aside, #choose"), getElement("panel")];
  candidates.find((element) => element.checkVisibility())?.focus();
}

/** Runs `action`. If that removes or hides the focused element, focuses its replacement, or else the current view. */
export function preserveFocus(action: () => void): void {
  const focusedElement = document.activeElement;
  action();
  if (!focusedElement || focusedElement.checkVisibility()) return;
  const replacement = document.getElementById(focusedElement.id || "panel");
  if (replacement?.checkVisibility() && replacement.id !== "panel") replacement.focus();
  else focusView();
}

/** Runs `action`, which replaces the grid and the details, and restores their scroll positions. */
export function preserveScroll(action: () => void): void {
  const positions = [...document.querySelectorAll("[role=grid], aside")].map(({ id, scrollLeft, scrollTop }) => ({
    id,
    scrollLeft,
    scrollTop,
  }));
  action();
  for (const { id, scrollLeft, scrollTop } of positions) document.getElementById(id)?.scrollTo(scrollLeft, scrollTop);
}

export const setHidden = (id: string, isHidden: boolean): void =>
  preserveFocus(() => (getElement(id).hidden = isHidden));
