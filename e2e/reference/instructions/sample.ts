import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";

/** Returns every `stride`-th item. `HSACO_SEED` selects the first, and an `HSACO_SCALE` of `stride` selects all items. */
export function sampleEveryNth<Item>(stride: number, items: readonly Item[]): Item[] {
  return items.filter((_, index) => (index + TEST_SEED) % Math.ceil(stride / TEST_SCALE) === 0);
}
