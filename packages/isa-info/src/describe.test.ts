import { expect, test } from "vitest";
import { describeProcessor } from "./describe.ts";
import { PROCESSORS } from "./processors.ts";
import { findProcessor } from "./target-id.ts";

test("a description has the SGPR minimums that llc pads to", () => {
  const getMinimums = (name: string) =>
    describeProcessor(findProcessor(name)).registersByWaves.map(({ sgprs }) => sgprs.min);
  expect(getMinimums("gfx803")).toEqual([102, 102, 102, 102, 102, 97, 81, 65, 65, 0]);
  expect(getMinimums("gfx700")).toEqual([104, 104, 104, 81, 65, 57, 49, 41, 33, 0]);
});

test("a description survives JSON", () => {
  const descriptions = PROCESSORS.map((processor) => describeProcessor(processor));
  expect(JSON.parse(JSON.stringify(descriptions))).toStrictEqual(descriptions);
});

test("a description shares no object with the processor table", () => {
  const processor = findProcessor("gfx11-generic");
  const description = describeProcessor(processor);
  description.wavefrontSizes.reverse();
  description.generic.members.length = 0;
  description.workgroupSize.max = 1;
  description.sgprs.reserved.vcc = 0;
  expect(describeProcessor(processor)).toMatchObject({
    wavefrontSizes: [32, 64],
    generic: { members: expect.arrayContaining(["gfx1100"]) },
    workgroupSize: { max: 1024 },
    sgprs: { reserved: { vcc: 2 } },
  });
});

test("a mode that the processor lacks is rejected", () => {
  const mode = { wavefrontSize: 32, wgpMode: false } as const;
  expect(() => describeProcessor(findProcessor("gfx942"), mode)).toThrow("gfx942 has no wavefront size 32");
  expect(() => describeProcessor("gfx942")).toThrow("processor must be an element of PROCESSORS");
});
