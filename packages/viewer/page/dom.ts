import { escapeControlCharacters } from "@hsaco/core";

export type Child = Node | string | number | false | null | undefined | readonly Child[];
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

function appendChild(parent: Element, child: Child): void {
  if (Array.isArray(child)) for (const item of child) appendChild(parent, item);
  else if (child instanceof Node) parent.append(child);
  else if (typeof child === "string" || typeof child === "number")
    parent.append(escapeControlCharacters(String(child)));
}

/** Replaces the children of `parent`. Strings become text nodes, so text from a file is never parsed as markup. */
export function setChildren<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren();
  appendChild(parent, children);
  return parent;
}

function setAttributes<Target extends Element>(element: Target, attributes: Attributes): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  return element;
}

/** Creates an HTML element. Like `svg`, it is named after its namespace, as is usual for element factories. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return setChildren(setAttributes(document.createElement(tag), attributes), children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]): SVGElement {
  return setChildren(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

export function getElement<Target extends HTMLElement = HTMLElement>(id: string): Target {
  return document.getElementById(id) as Target;
}

export const joinClasses = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");

export const createSection = (heading: string, ...children: Child[]): HTMLElement =>
  html("section", { "aria-label": heading }, html("h3", {}, heading), children);

export const createNote = (...text: Child[]): HTMLElement => html("p", { class: "note" }, text);

export const createBadge = (text: string, style = "plain"): HTMLElement =>
  html("span", { class: `badge ${style}` }, text);

/** Creates a button that looks like a link. */
export function createLink(text: Child, onClick: () => void): HTMLElement {
  const button = html("button", { type: "button", class: "link" }, text);
  button.addEventListener("click", onClick);
  return button;
}

export const createTableRow = (cells: readonly Child[]): HTMLElement =>
  html(
    "tr",
    {},
    cells.map((cell) => html("td", {}, cell)),
  );

/** The style sheet aligns the columns by `className`. */
export function createTable(
  className: string,
  headings: readonly string[],
  rows: readonly (readonly Child[])[],
): HTMLElement {
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  const body = rows.map(createTableRow);
  return html("table", { class: className }, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body));
}

export interface Field {
  readonly label: string;
  readonly value: Child;
  readonly style?: string;
}

export function createFieldList(className: string, fields: readonly Field[]): HTMLElement {
  const createEntry = ({ label, value, style }: Field): Child =>
    html("div", { class: style }, html("dt", {}, label), html("dd", {}, value));
  return html("dl", { class: className }, fields.map(createEntry));
}
