import { expect, test } from "vitest";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { services } from "@hsaco/tools/samples/read";
import { DescriptorCache } from "../../../packages/analysis/src/descriptor-cache.ts";

test.each(["2", "5"])("cached descriptors of version %s equal those that are decoded directly", (versionName) => {
  const version = services.versions.find(({ name }) => name === versionName);
  const format = services.descriptors.formatFor(version, services.isa.parseTarget("gfx900"));
  const cache = new DescriptorCache(format, version.descriptor.kind);
  const random = new Random(TEST_SEED);
  const distinctResults = new Set();
  for (let iteration = 0; iteration < 1000; iteration++) {
    const bytes = format.encode({ entryOffset: BigInt(256 * iteration) });
    bytes[random.nextInteger(0, 63)] ^= 1 << random.nextInteger(0, 1);
    const decoded = cache.decodeDescriptor(bytes);
    expect(decoded.summary).toEqual({ ...format.summarize(bytes), entryOffset: 0 });
    expect(decoded.reservedBits).toEqual(format.reservedBits(bytes));
    expect(decoded.initialRegisters).toEqual(format.initialRegisters(bytes).registers);
    distinctResults.add(decoded);
  }
  expect(distinctResults.size).toBeLessThanOrEqual(2 * 56 + 1);
});
