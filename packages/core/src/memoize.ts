/** Caches the result of `compute` for each object, for as long as that object is reachable. */
export function memoizeByIdentity<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => results.get(key) ?? results.getOrInsertComputed(key, compute);
}

/** Caches the result of `compute` for each key. The cache is cleared when it exceeds `maxEntryCount` entries. */
export function memoize<Key, Result>(compute: (key: Key) => Result, maxEntryCount = Infinity): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (results.size > maxEntryCount) results.clear();
    return results.getOrInsertComputed(key, compute);
  };
}
