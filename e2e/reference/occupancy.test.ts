import { expect, test } from "vitest";
import type { Processor, Range } from "@hsaco/core";
import { getAddressableAgprCount, createTarget, estimateLlvmOccupancy } from "@hsaco/isa-info";
import { runTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { RELEASED_PROCESSORS } from "@hsaco/tools/reference/releases";
import {
  defineLdsVariable,
  getLlcFlags,
  getModeFeatures,
  parseMode,
  NAMEABLE_VGPRS,
  selectRelease,
  useRegisters,
} from "./llc/llvm.ts";

interface OccupancyCase {
  readonly features: string;
  readonly registers: Readonly<Record<string, number>>;
  readonly lds: number;
  readonly workgroupSize: Range;
}

/** Most cases use one resource only, so that it alone sets the occupancy. */
function createRandomCase(processor: Processor, random: Random): OccupancyCase {
  const pickAmount = (limit: number): number =>
    random.nextBoolean(0.45) ? random.nextInteger(0, random.pick([limit, limit / 3])) : 0;
  const max = random.pick([random.nextInteger(1, 1024), 64 * random.nextInteger(1, 16), 256]);
  const ldsBoundary = Math.floor(processor.lds.size / random.nextInteger(1, 24)) + random.nextInteger(0, 1);
  return {
    features: random.pick(getModeFeatures(processor)),
    registers: {
      v: Math.min(pickAmount(processor.vgprs.addressable), processor.vgprs.addressable),
      a: Math.min(pickAmount(getAddressableAgprCount(processor)), getAddressableAgprCount(processor)),
      s: pickAmount(processor.sgprs.addressable - 6),
    },
    lds: Math.min(random.nextBoolean(0.2) ? ldsBoundary : pickAmount(processor.lds.size), processor.lds.size),
    workgroupSize: { min: random.pick([1, max, random.nextInteger(1, max)]), max },
  };
}

/** Returns IR that keeps about `count` VGPRs live at once. */
function generateLiveVgprs(count: number): string {
  const values = Array.from({ length: count >> 5 }, (_, index) => `%v${index}`);
  return [
    ...values.map((value) => `${value} = call <32 x i32> asm sideeffect "", "=v"()`),
    ...values.map((value) => `call void asm sideeffect "", "v"(<32 x i32> ${value})`),
  ].join("\n");
}

function generateKernel(
  { features, registers, lds, workgroupSize: { min, max } }: OccupancyCase,
  index: number,
): string {
  const { definition, use } = defineLdsVariable(`lds${index}`, lds);
  return `${definition}
    define amdgpu_kernel void @k${index}() "amdgpu-flat-work-group-size"="${min},${max}" "target-features"="${features}" {
      ${use}
      ${useRegisters(registers)}
      ${registers["v"]! > NAMEABLE_VGPRS ? generateLiveVgprs(registers["v"]!) : ""}
      ret void
    }\n`;
}

// Older releases estimate differently, so gfx940 and gfx941 are compared with LLVM 22's gfx942.
test.each(RELEASED_PROCESSORS)("the estimate for padding on $name equals llc-22's", (processor) => {
  const random = new Random(TEST_SEED + processor.machine);
  const cases = Array.from({ length: 60 * TEST_SCALE }, () => createRandomCase(processor, random));
  const referenceProcessor = selectRelease(processor) === 22 ? processor : { ...processor, name: "gfx942" };
  const text = String(
    runTool("llc-22", getLlcFlags(createTarget(referenceProcessor)), cases.map(generateKernel).join("")),
  );
  const extractNumbers = (pattern: RegExp): number[] =>
    Array.from(text.matchAll(pattern), ([, value]) => Number(value));
  const [waves, vgprs, sgprs] = [/; Occupancy: (\d+)/g, /\.vgpr_count: +(\d+)/g, /\.sgpr_count: +(\d+)/g].map(
    extractNumbers,
  );
  expect(waves).toHaveLength(cases.length);
  for (const [index, { features, lds, workgroupSize }] of cases.entries()) {
    const input = { vgprs: vgprs![index]!, agprs: 0, sgprs: sgprs![index]!, lds, workgroupSize };
    const { wavesPerEU } = estimateLlvmOccupancy(processor, parseMode(processor, features), input);
    expect(wavesPerEU, JSON.stringify({ features, ...input })).toBe(waves![index]);
  }
});
