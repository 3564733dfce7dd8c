/** Returns the index of the first of `items` that lies after `position`. `items` must be sorted by position. */
export function findUpperBound<Item>(
  items: readonly Item[],
  position: number,
  getPosition: (item: Item) => number,
): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (getPosition(items[middle]!) <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Returns the last of `items` that lies at or before `position`. `items` must be sorted by position. */
export function findFloorItem<Item>(
  items: readonly Item[],
  position: number,
  getPosition: (item: Item) => number,
): Item | undefined {
  return items[findUpperBound(items, position, getPosition) - 1];
}
