/** Divides `itemCount` items evenly into at most `maxBucketCount` runs, and returns the item indices of each. */
export function createBuckets(itemCount: number, maxBucketCount: number): number[][] {
  const bucketCount = Math.min(itemCount, maxBucketCount);
  const buckets = Array.from({ length: bucketCount }, (): number[] => []);
  for (let index = 0; index < itemCount; index++) buckets[Math.floor((index * bucketCount) / itemCount)]!.push(index);
  return buckets;
}

/** Returns the highest value in each bucket, so that a peak of one item remains visible. */
export function computeMaxima(buckets: readonly (readonly number[])[], getValue: (index: number) => number): number[] {
  return buckets.map((indices) => indices.reduce((maximum, index) => Math.max(maximum, getValue(index)), 0));
}
