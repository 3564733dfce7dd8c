// Fast path: parses metadata text in the layout that LLVM prints, with one regular expression for each line.
// Nearly all metadata text comes from a compiler, and so has this layout.
import { LIMITS } from "@hsaco/core";
import { RepeatedMapNode, type ListNode, type MapNode, type SyntaxNode } from "./tree.ts";

/** Indentation, then an optional dash, key and value. The value is a plain or single-quoted scalar, or a list of integers. */
const LINE =
  /( *)(- )?(?:([\w.]{1,1000}):(?: +|(?=\n)))?(?:(!str )?(?:(\w(?:[\w.,^ -]*[\w.])?)|'([ -&(-~]*)')|(\[\]|\[ \d+(?:, \d+){0,15} \]))?\n/y;
/** A list item that is a small map of scalars, such as an argument. Kernels repeat these verbatim. */
const SCALAR_MAP_ITEM = /( {0,8})- [\w.]+: +[^ \n[].*\n(?:\1  [\w.]+: +[^ \n[].*\n){0,15}(?!\1 )/y;
const DASH = "- ";
const DOCUMENT_START = /\s*(?<![^\n])---\n/y;
const DOCUMENT_END = /\.\.\.(?:\n|$)/y;

function findMatchEnd(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** The open collections, with the column of each one's entries. */
class CollectionStack {
  /** A synthetic list whose only item is the document's root. */
  readonly bottom: ListNode = { kind: "list", offset: 0, children: [] };
  readonly #nodes: (ListNode | MapNode)[] = [this.bottom];
  readonly #columns = [-1];
  /** True if the last key or dash has no value yet. */
  expectsValue = true;

  get top(): ListNode | MapNode {
    return this.#nodes.at(-1)!;
  }

  /** Opens or closes collections for an entry at `column`. Returns its parent's children, if the indentation is valid. */
  beginEntry(kind: "list" | "map", column: number, offset: number): SyntaxNode[] | undefined {
    const nodes = this.#nodes;
    const columns = this.#columns;
    if (this.expectsValue) {
      if (column <= columns.at(-1)! || nodes.length >= LIMITS.nesting) return undefined;
      const node: ListNode | MapNode = { kind, offset, children: [] };
      nodes.at(-1)!.children.push(node);
      nodes.push(node);
      columns.push(column);
    }
    while (columns[columns.length - 1]! > column) {
      nodes.pop();
      columns.pop();
    }
    this.expectsValue = true;
    const node = nodes[nodes.length - 1]!;
    return columns[columns.length - 1] === column && node.kind === kind ? node.children : undefined;
  }
}

function parseIntegerList(listText: string, offset: number): ListNode {
  const children = Array.from(listText.matchAll(/\d+/g), ({ 0: text, index }): SyntaxNode => ({
    kind: "scalar",
    offset: offset + index,
    text,
    tag: undefined,
  }));
  return { kind: "list", offset, children };
}

/** Returns `undefined` at the first line that departs from LLVM's layout. */
export function parseCanonicalYaml(text: string): SyntaxNode | undefined {
  const stack = new CollectionStack();
  let offset = findMatchEnd(DOCUMENT_START, text, 0);
  if (offset === undefined) return undefined;
  const itemsByText = new Map<string, MapNode>();
  for (;;) {
    const itemEnd = findMatchEnd(SCALAR_MAP_ITEM, text, offset);
    const itemText: string | undefined = itemEnd === undefined ? undefined : text.slice(offset, itemEnd);
    const original = itemText && itemsByText.get(itemText);
    if (original) {
      const dashOffset = text.indexOf(DASH, offset);
      const items = stack.beginEntry("list", dashOffset - offset, dashOffset);
      if (!items) return undefined;
      items.push(new RepeatedMapNode(original, dashOffset + DASH.length));
      stack.expectsValue = false;
      offset += itemText.length;
      continue;
    }
    LINE.lastIndex = offset;
    const match = LINE.exec(text);
    if (!match)
      return !stack.expectsValue && findMatchEnd(DOCUMENT_END, text, offset) ? stack.bottom.children[0] : undefined;
    const [, indent, dash, key, tag, plainText, quotedText, listText] = match;
    const lineEnd = LINE.lastIndex - 1;
    let column = indent!.length;
    let children: SyntaxNode[] | undefined;
    if (dash) {
      children = stack.beginEntry("list", column, offset + column);
      if (!children) return undefined;
      column += dash.length;
    }
    if (key) {
      children = stack.beginEntry("map", column, offset + column);
      children?.push({ kind: "scalar", offset: offset + column, text: key, tag: undefined });
    }
    if (!children) return undefined;
    if (itemText) itemsByText.set(itemText, stack.top as MapNode);
    const value = plainText ?? quotedText;
    if (listText) children.push(parseIntegerList(listText, lineEnd - listText.length));
    else if (value !== undefined) {
      const sourceLength = plainText ? value.length : value.length + 2;
      children.push({ kind: "scalar", offset: lineEnd - sourceLength, text: value, tag: tag && "!str" });
    }
    stack.expectsValue = value === undefined && !listText;
    offset = lineEnd + 1;
  }
}
