import { expect, test } from "vitest";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { buildByteMap } from "./byte-map.ts";

test("each byte is assigned to the first argument that covers it, or else to padding", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 300; round++) {
    const args = Array.from({ length: random.nextInteger(0, 6) }, () => ({
      offset: random.nextInteger(0, 150),
      size: random.pick([0, 1, 4, 8, 70]),
    }));
    const size = random.nextInteger(0, 200);
    const byOffset = [...args.keys()].sort((a, b) => args[a]!.offset - args[b]!.offset);
    const length = Math.max(size, ...args.map((argument) => argument.offset + argument.size));
    const expected = Array.from({ length }, (_value, byte) =>
      byOffset.find((index) => byte >= args[index]!.offset && byte < args[index]!.offset + args[index]!.size),
    );
    const actual: unknown[] = [];
    for (const { offset, repeatCount, spans } of buildByteMap(args, size)) {
      expect(offset).toBe(actual.length);
      for (const span of spans) actual.push(...Array(span.size * repeatCount).fill(span.argumentIndex));
    }
    expect(actual).toEqual(expected);
  }
});

test("an argument of 4 GiB takes three lines, and one beyond 2^53 takes none", () => {
  expect(buildByteMap([{ offset: 4, size: 2 ** 32 }], 0).map(({ repeatCount }) => repeatCount)).toEqual([
    1,
    2 ** 28 - 1,
    1,
  ]);
  expect(buildByteMap([{ offset: 2 ** 60, size: 8 }], Infinity)).toEqual([]);
});

test("every span of an argument or of padding has the total size", () => {
  const spans = buildByteMap([{ offset: 8, size: 64 }], 128).flatMap((line) => line.spans);
  expect(spans.map(({ size, totalSize }) => [size, totalSize])).toEqual([
    [8, 8],
    [8, 64],
    [16, 64],
    [8, 64],
    [8, 56],
    [16, 56],
  ]);
});
