/** Adds `item` to the list of `key`, creating the list if necessary. */
export function appendToList<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  lists.getOrInsertComputed(key, () => []).push(item);
}
