import { expect, test } from "vitest";
import { findProcessor } from "./target-id.ts";
import { decodeWaitcnt, encodeWaitcnt, maxWaitCounts, WAIT_COUNTERS, waitcntMask } from "./waitcnt.ts";

test.each([
  ["gfx803", [0x000f, 0x0070, 0x0f00]],
  ["gfx900", [0xc00f, 0x0070, 0x0f00]],
  ["gfx1030", [0xc00f, 0x0070, 0x3f00]],
  ["gfx1100", [0xfc00, 0x0007, 0x03f0]],
])("%s keeps each counter in its own bits", (name, masks) => {
  const processor = findProcessor(name);
  const maxCounts = maxWaitCounts(processor);
  expect(WAIT_COUNTERS.map((counter) => waitcntMask(processor, [counter]))).toEqual(masks);
  expect(encodeWaitcnt(processor, {})).toBe(waitcntMask(processor));
  for (const counter of WAIT_COUNTERS) {
    for (let count = 0; count <= maxCounts[counter]; count++) {
      const operand = encodeWaitcnt(processor, { [counter]: count });
      expect(decodeWaitcnt(processor, operand)).toEqual({ ...maxCounts, [counter]: count });
    }
    expect(() => encodeWaitcnt(processor, { [counter]: maxCounts[counter] + 1 })).toThrow(`${name} counts from 0 to`);
  }
});

test("gfx1250 has no s_waitcnt", () => {
  expect(() => encodeWaitcnt(findProcessor("gfx1250"), {})).toThrow("has no s_waitcnt");
});

test("an unknown counter is rejected", () => {
  expect(() => encodeWaitcnt(findProcessor("gfx900"), { vmcount: 0 })).toThrow('did you mean "vmcnt"?');
});
