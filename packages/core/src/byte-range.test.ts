import { expect, test, vi } from "vitest";
import { createBlobSource } from "./byte-range.ts";

test("a blob gives the right bytes across blocks, and neighbouring reads share a fetch", async () => {
  const bytes = new Uint8Array(Uint32Array.from({ length: 700_000 }, (_none, index) => index).buffer);
  const blob = new Blob([bytes]);
  const slice = vi.spyOn(blob, "slice");
  const source = createBlobSource(blob, "blob");
  for (const offset of [0, 100, 4000]) await source.read(offset, 64);
  expect(slice).toHaveBeenCalledOnce();

  const offsetsNearBlockEnds = Array.from({ length: 21 }, (_none, index) => (index + 1) * 2 ** 17 - 8);
  for (const offset of [...offsetsNearBlockEnds, bytes.length - 9, 0]) {
    for (const length of [0, 8, 9])
      expect(await source.read(offset, length)).toEqual(bytes.slice(offset, offset + length));
  }
});
