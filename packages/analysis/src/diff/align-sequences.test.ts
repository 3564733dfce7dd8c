import { expect, test } from "vitest";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { alignSequences } from "./align-sequences.ts";

/** The textbook quadratic algorithm. */
function measureCommonLength(oldItems: Uint8Array, newItems: Uint8Array): number {
  let row = new Int32Array(newItems.length + 1);
  for (const item of oldItems) {
    const previous = row;
    row = new Int32Array(row.length);
    newItems.forEach((other, index) => {
      row[index + 1] = item === other ? previous[index]! + 1 : Math.max(previous[index + 1]!, row[index]!);
    });
  }
  return row.at(-1)!;
}

function alignAndValidate(oldItems: Uint8Array, newItems: Uint8Array): number {
  const pairs = alignSequences([...oldItems], [...newItems]);
  const isValid = pairs.every(([oldIndex, newIndex], index) => {
    const [previousOld, previousNew] = pairs[index - 1] ?? [-1, -1];
    return oldIndex > previousOld && newIndex > previousNew && oldItems[oldIndex]! === newItems[newIndex]!;
  });
  expect(isValid).toBe(true);
  return pairs.length;
}

const random = new Random(TEST_SEED);
const createItems = (length: number): Uint8Array => random.nextBytes(length).map((byte) => byte % 4);

test("finds a longest common subsequence", () => {
  for (let count = 0; count < 400; count++) {
    const [oldItems, newItems] = [createItems(count % 20), createItems(Math.floor(count / 20))];
    expect(alignAndValidate(oldItems, newItems)).toBe(measureCommonLength(oldItems, newItems));
  }
});

test("finds nearly that if the sequences need more edits than one search follows", () => {
  const [oldItems, newItems] = [createItems(2000), createItems(2000)];
  expect(alignAndValidate(oldItems, newItems)).toBeGreaterThan(0.95 * measureCommonLength(oldItems, newItems));
});
