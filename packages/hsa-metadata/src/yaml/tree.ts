// The syntax tree of metadata text, before any scalar has a type, and the locations of errors in that text.
import {
  createDiagnostic,
  HsacoError,
  computeLinePosition,
  type Diagnostic,
  type KeyPath,
  type TextLocation,
} from "@hsaco/core";

/** Each node's `offset` counts from the start of the metadata text. */
export type SyntaxNode = ScalarNode | ListNode | MapNode | EmptyNode;

export interface ScalarNode {
  readonly kind: "scalar";
  readonly offset: number;
  /** The content, with quotes and escapes resolved. */
  readonly text: string;
  readonly tag?: string;
}

export interface ListNode {
  readonly kind: "list";
  readonly offset: number;
  readonly children: SyntaxNode[];
}

export interface MapNode {
  readonly kind: "map";
  readonly offset: number;
  /** Alternating keys and values. */
  readonly children: SyntaxNode[];
}

/** A map of scalars whose text equals that of the earlier map `original`. */
export class RepeatedMapNode implements MapNode {
  readonly kind = "map";
  readonly original: MapNode;
  readonly offset: number;

  constructor(original: MapNode, offset: number) {
    this.original = original;
    this.offset = offset;
  }

  get children(): SyntaxNode[] {
    const distance = this.offset - this.original.offset;
    return this.original.children.map((child) => ({ ...child, offset: child.offset + distance }));
  }
}

/** The missing value after a key or a dash. */
export interface EmptyNode {
  readonly kind: "empty";
  readonly offset: number;
}

/** Maps each key's text to its index in `children`. The last duplicate wins. */
function indexKeys({ children }: ListNode | MapNode): Map<string, number> {
  return new Map(
    children.flatMap((child, index) => (index % 2 === 0 && child.kind === "scalar" ? [[child.text, index]] : [])),
  );
}

/** Returns a function that gives the offset of the key or item at a path, or of its nearest existing ancestor. */
export function createOffsetFinder(root: SyntaxNode): (path: KeyPath) => number {
  // Every key of a large map may have a diagnostic, so a linear search for each would be quadratic.
  const keyIndexesByMap = new Map<ListNode | MapNode, Map<string, number>>();
  return (path) => {
    let node = root;
    let { offset } = root;
    for (const key of path) {
      if (!("children" in node)) break;
      const { children } = node;
      const index =
        typeof key === "number" ? key : (keyIndexesByMap.getOrInsertComputed(node, indexKeys).get(key) ?? -1);
      if (!children[index]) break;
      offset = children[index].offset;
      node = children[typeof key === "number" ? index : index + 1]!;
    }
    return offset;
  };
}

/** Turns offsets in metadata text into located errors. */
export interface ErrorReporter {
  createError(message: string, offset: number): Diagnostic;
  fail(message: string, offset: number): never;
}

function createReporter(createError: ErrorReporter["createError"]): ErrorReporter {
  return {
    createError,
    fail(message, offset) {
      throw new HsacoError([createError(message, offset)]);
    },
  };
}

/** Reports errors in an assembly block whose text begins at `start`. */
export function createBlockReporter(start: TextLocation): ErrorReporter {
  return createReporter((message, offset) =>
    createDiagnostic("error", message, { ...start, offset: start.offset + offset }),
  );
}

/** Reports errors in the text of a note. It is not in a source file, so each message includes the line number. */
export function createNoteReporter(text: string): ErrorReporter {
  return createReporter((message, offset) => {
    const { line } = computeLinePosition({ source: { name: "", text }, offset });
    return createDiagnostic("error", `line ${line} of the metadata: ${message}`);
  });
}
