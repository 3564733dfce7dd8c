// The `yaml` library keeps the tokens of a whole document until its end, and they take several times the memory of the
// syntax tree. A large document is mostly one list under a top-level key, so its items are composed in batches.
import { Composer, type CST, type Document, isMap, isSeq, type ParsedNode, type YAMLError, type YAMLSeq } from "yaml";

export const COMPOSER_OPTIONS = {
  schema: "failsafe",
  resolveKnownTags: false,
  merge: false,
  uniqueKeys: false,
} as const;

export const BATCH_ITEM_COUNT = 64;

/** The parser can still move comments between the last two items of an open list. */
const OPEN_ITEM_COUNT = 2;

/** Composes the finished items of each top-level block list while the parser is still running, and frees their tokens. */
export class SequenceComposer {
  firstError: YAMLError | undefined;
  /** The number of tokens that the composed batches held. */
  freedTokenCount = 0;
  #batchTokenCount = 0;
  /** The composed items of each list, by the source offset of the list. */
  readonly #itemsByOffset = new Map<number, ParsedNode[]>();
  #isEnabled = true;

  /** A directive changes how tags resolve, and only the composer of the whole document knows it. */
  disable(): void {
    this.#isEnabled = false;
  }

  /** Call this after each token. `parserStack` holds the open tokens: the document, its root, and the collections inside that. */
  composeFinishedItems(parserStack: readonly CST.Token[]): void {
    const list = parserStack[2];
    this.#batchTokenCount = list?.type === "block-seq" ? this.#batchTokenCount + 1 : 0;
    if (list?.type !== "block-seq" || list.items.length < BATCH_ITEM_COUNT + OPEN_ITEM_COUNT) return;
    if (!this.#isEnabled || parserStack[1]!.type !== "block-map") return;
    const { offset } = list;
    const value = { ...list, items: list.items.splice(0, BATCH_ITEM_COUNT) };
    const [batch] = new Composer(COMPOSER_OPTIONS).compose([{ type: "document", offset, start: [], value }]);
    this.freedTokenCount += this.#batchTokenCount;
    this.#batchTokenCount = 0;
    this.firstError ??= batch!.errors[0];
    this.#itemsByOffset.getOrInsertComputed(offset, () => []).push(...(batch!.contents as YAMLSeq.Parsed).items);
  }

  /** Puts the composed items back at the start of their lists in `document`. */
  restoreItems(document: Document.Parsed): Document.Parsed {
    if (!isMap(document.contents)) return document;
    for (const node of document.contents.items.flatMap(({ key, value }) => [key, value])) {
      const items = isSeq(node) && this.#itemsByOffset.get(node.range[0]);
      if (items) node.items = items.concat(node.items);
    }
    return document;
  }
}
