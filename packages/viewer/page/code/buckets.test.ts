import { expect, test } from "vitest";
import { computeMaxima, createBuckets } from "./buckets.ts";

test.each([1, 3, 999, 1000, 1001, 100_003])("%i items are each in one bucket, and a single peak remains", (count) => {
  const buckets = createBuckets(count, 1000);
  expect(buckets).toHaveLength(Math.min(count, 1000));
  expect(buckets.flat().every((item, index) => item === index)).toBe(true);
  expect(new Set(buckets.map(({ length }) => length)).size).toBeLessThanOrEqual(2);
  const maxima = computeMaxima(buckets, (index) => (index === count - 1 ? 200 : 1));
  expect(maxima).toEqual([...Array.from({ length: buckets.length - 1 }, () => 1), 200]);
});
