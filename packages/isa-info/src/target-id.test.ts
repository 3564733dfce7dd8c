import { expect, test } from "vitest";
import { HsacoError } from "@hsaco/core";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { decodeFlags, decodeGenericVersion, decodeLegacyFlags, encodeFlags, encodeLegacyFlags } from "./elf-flags.ts";
import { PROCESSORS } from "./processors.ts";
import {
  createIsaTable,
  createTarget,
  findProcessor,
  formatLegacyTargetId,
  formatTargetId,
  parseTarget,
} from "./target-id.ts";

test.each([
  ["fiji", "gfx803"],
  ["GFX942:XNACK-", "gfx942:xnack-"],
  ["gfx90a:xnack+:sramecc-", "gfx90a:sramecc-:xnack+"],
  ["gfx906+xnack", "gfx906:sramecc-:xnack+"],
  ["gfx906+sram-ecc", "gfx906:sramecc+:xnack-"],
  ["amdgcn-amd-amdhsa--gfx9-4-generic:xnack+", "gfx9-4-generic:xnack+"],
  ["amdgcn-amd-amdhsa-gfx10-3-generic", "gfx10-3-generic"],
  ["amdgcn-amd-amdhsa-unknown-gfx900", "gfx900"],
])("%s means %s", (text, canonical) => {
  expect(formatTargetId(parseTarget(text))).toBe(canonical);
});

test.each([
  ["gfx9000", 'did you mean "gfx900"?'],
  ["", "unknown processor"],
  ["gfx900:xnack", "needs a sign"],
  ["gfx900:xnak+", 'did you mean "xnack"?'],
  ["gfx900:sramecc+", "gfx900 does not support sramecc"],
  ["gfx900:xnack+:xnack-", "sets xnack twice"],
  ["gfx906+sramecc", 'did you mean "sram-ecc"?'],
])("%j is rejected", (text, message) => {
  expect(() => parseTarget(text)).toThrow(message);
});

test("flags and the legacy target ID are LLVM's", () => {
  const any = parseTarget("gfx90a");
  expect([encodeFlags(any), encodeLegacyFlags(any)]).toEqual([0x53f, 0x33f]);
  expect(formatLegacyTargetId(any)).toBe("gfx90a+xnack+sram-ecc");
  expect(encodeFlags(parseTarget("gfx9-generic"))).toBe(0x01000151);
  expect(decodeGenericVersion(0x01000151)).toBe(1);
  expect(decodeFlags(0xff)).toBeUndefined();
});

test("every target round-trips through its ID and its flags", () => {
  const settings = ["any", "on", "off"] as const;
  for (const processor of PROCESSORS) {
    for (const [xnack, sramecc] of settings.flatMap((first) => settings.map((second) => [first, second] as const))) {
      if (xnack !== "any" && processor.features.has("fixedXnack")) continue;
      const target = createTarget(processor, { xnack, sramecc });
      expect(parseTarget(formatTargetId(target))).toEqual(target);
      expect(decodeFlags(encodeFlags(target))).toEqual(target);
      if (xnack !== "any" && sramecc !== "any") expect(decodeLegacyFlags(encodeLegacyFlags(target))).toEqual(target);
    }
  }
});

test("a table can hold other processors", () => {
  const customProcessor = { ...findProcessor("gfx1201"), name: "gfx1300" };
  expect(createIsaTable([...PROCESSORS, customProcessor]).parseTarget("gfx1300").processor).toBe(customProcessor);
});

test("a mutated target ID is parsed or rejected", () => {
  const random = new Random(TEST_SEED);
  const samples = ["amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-", "gfx906+xnack+sram-ecc"].map((text) =>
    Buffer.from(text),
  );
  for (let round = 0; round < 300 * TEST_SCALE; round++) {
    try {
      expect(PROCESSORS).toContain(
        parseTarget(String(Buffer.from(mutateBytes(random.pick(samples), random)))).processor,
      );
    } catch (error) {
      expect(error).toBeInstanceOf(HsacoError);
    }
  }
});
