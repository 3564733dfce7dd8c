// Finds a common subsequence of two sequences: the longest, unless they differ too much for that to take linear time.

/** The indices of two equal items. */
export type IndexPair = readonly [oldIndex: number, newIndex: number];

/** One search follows this many insertions and deletions. The next one continues from the furthest point it reached. */
const MAX_EDIT_COUNT = 512;

/**
 * Myers's greedy search from `start`. Entry `index` of row `editCount` is the furthest old index that is reached with
 * that many edits, of which `index` are deletions; or -1.
 */
function searchEdits<Item>(
  oldItems: readonly Item[],
  newItems: readonly Item[],
  start: IndexPair,
  pairs: IndexPair[],
): IndexPair {
  const rows: Int32Array[] = [];
  const getNewIndex = (oldIndex: number, editCount: number, deletionCount: number): number =>
    oldIndex - start[0] + start[1] + editCount - 2 * deletionCount;
  /** Returns the old index right after the last edit, and whether that edit is a deletion. */
  const findLastEdit = (editCount: number, deletionCount: number): [oldIndex: number, isDeletion: boolean] => {
    if (editCount === 0) return [start[0], false];
    const beforeInsertion = rows[editCount - 1]![deletionCount] ?? -1;
    const beforeDeletion = rows[editCount - 1]![deletionCount - 1] ?? -1;
    const canInsert = beforeInsertion >= 0 && getNewIndex(beforeInsertion, editCount, deletionCount) <= newItems.length;
    const canDelete = beforeDeletion >= 0 && beforeDeletion < oldItems.length;
    if (canDelete && (!canInsert || beforeDeletion >= beforeInsertion)) return [beforeDeletion + 1, true];
    return [canInsert ? beforeInsertion : -1, false];
  };
  let best = { progress: -1, editCount: 0, deletionCount: 0 };
  for (
    let editCount = 0;
    editCount <= MAX_EDIT_COUNT && best.progress < oldItems.length + newItems.length;
    editCount++
  ) {
    const row = new Int32Array(editCount + 1).fill(-1);
    for (let deletionCount = 0; deletionCount <= editCount; deletionCount++) {
      let [oldIndex] = findLastEdit(editCount, deletionCount);
      if (oldIndex < 0) continue;
      let newIndex = getNewIndex(oldIndex, editCount, deletionCount);
      for (
        ;
        oldIndex < oldItems.length && newIndex < newItems.length && oldItems[oldIndex] === newItems[newIndex];
        newIndex++
      )
        oldIndex++;
      row[deletionCount] = oldIndex;
      if (oldIndex + newIndex > best.progress) best = { progress: oldIndex + newIndex, editCount, deletionCount };
    }
    rows.push(row);
  }
  const reversedPairs: IndexPair[] = [];
  for (let { editCount, deletionCount } = best; editCount >= 0; editCount--) {
    const [firstIndex, isDeletion] = findLastEdit(editCount, deletionCount);
    for (let oldIndex = rows[editCount]![deletionCount]! - 1; oldIndex >= firstIndex; oldIndex--)
      reversedPairs.push([oldIndex, getNewIndex(oldIndex, editCount, deletionCount)]);
    if (isDeletion) deletionCount--;
  }
  for (const pair of reversedPairs.reverse()) pairs.push(pair);
  const oldEnd = rows[best.editCount]![best.deletionCount]!;
  return [oldEnd, best.progress - oldEnd];
}

/** Returns the pairs of equal items in ascending order. */
export function alignSequences<Item>(oldItems: readonly Item[], newItems: readonly Item[]): IndexPair[] {
  const pairs: IndexPair[] = [];
  let position: IndexPair = [0, 0];
  while (position[0] < oldItems.length && position[1] < newItems.length)
    position = searchEdits(oldItems, newItems, position, pairs);
  return pairs;
}
