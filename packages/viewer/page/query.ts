import { createNameFilter, removeLiteralCasts } from "@hsaco/analysis";

export type SortValue = number | string | boolean | null;

/** A stable sort that compares each distinct value once, however many items have it. `null` values come last. */
export function sortItems<Item>(
  items: readonly Item[],
  getValue: (item: Item) => SortValue,
  isDescending: boolean,
): Item[] {
  const itemsByValue = Map.groupBy(items, (item) => getValue(item));
  const direction = isDescending ? -1 : 1;
  const values = [...itemsByValue.keys()]
    .filter((value) => value !== null)
    .sort((a, b) => (a < b ? -direction : direction));
  return [...values, null].flatMap((value) => itemsByValue.get(value) ?? []);
}

/** Returns a predicate for the items in which each word of `query` matches a text as `--kernel` does, ignoring case. */
export function createSearchFilter<Item>(
  query: string,
  getTexts: (item: Item) => readonly string[],
): (item: Item) => boolean {
  const wordMatchers = (removeLiteralCasts(query).toLowerCase().match(/\S+/g) ?? []).map((word) => {
    const matchesWord = createNameFilter([word]);
    // A library has each name once for every target.
    const cache = new Map<string, boolean>();
    return (text: string): boolean => cache.getOrInsertComputed(text, () => matchesWord(text.toLowerCase()));
  });
  if (wordMatchers.length === 0) return () => true;
  return (item) => {
    const texts = getTexts(item);
    return wordMatchers.every((matchesText) => texts.some(matchesText));
  };
}
