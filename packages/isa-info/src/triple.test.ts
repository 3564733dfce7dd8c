import { expect, test } from "vitest";
import { PROCESSORS } from "./processors.ts";
import { formatTargetId, parseTarget } from "./target-id.ts";
import { findTripleProcessor, parseTriple } from "./triple.ts";

test.each([
  ["amdgpu6.00", "gfx600"],
  ["amdgpu8.10", "gfx810"],
  ["amdgpu9.0a", "gfx90a"],
  ["amdgpu9.42", "gfx942"],
  ["amdgpu11.00", "gfx1100"],
  ["amdgpu12.50", "gfx1250"],
  ["amdgpu12.50s", "gfx1250-strict"],
  ["amdgpu13.10", "gfx1310"],
  ["amdgpu9", "gfx9-generic"],
  ["amdgpu9.4", "gfx9-4-generic"],
  ["amdgpu10.3", "gfx10-3-generic"],
  ["amdgpu12.5", "gfx12-5-generic"],
  ["amdgpu8", "gfx801"],
  ["amdgpu10", "gfx10-1-generic"],
  ["amdgpu", undefined],
  ["amdgcn", undefined],
])("%s selects %s", (architecture, expected) => {
  expect(findTripleProcessor(parseTriple(`${architecture}-amd-amdhsa`)!, PROCESSORS)?.name).toBe(expected);
});

test.each(["r600--", "amdgpux-amd-amdhsa", "amdgcn9-amd-amdhsa", "x86_64-unknown-linux-gnu"])(
  "%s is not an AMD GPU triple",
  (text) => {
    expect(parseTriple(text)).toBeUndefined();
  },
);

test.each([
  ["amdgpu9.0a-amd-amdhsa-unknown-gfx90a:xnack-", "gfx90a:xnack-", "amdgpu9.0a-amd-amdhsa-unknown"],
  ["amdgpu9.4-amd-amdhsa--gfx950", "gfx950", "amdgpu9.4-amd-amdhsa-"],
  ["amdgpu8-amd-amdhsa-gfx803", "gfx803", "amdgpu8-amd-amdhsa-unknown"],
  ["amdgpu-amd-amdhsa-unknown-gfx11-generic", "gfx11-generic", "amdgpu-amd-amdhsa-unknown"],
  ["amdgcn-amd-amdhsa-unknown-gfx1151", "gfx1151", "amdgcn-amd-amdhsa-unknown"],
  ["amdgpu9.50-amd-amdhsa", "gfx950", "amdgpu9.50-amd-amdhsa-unknown"],
  ["amdgcn-amd-amdhsa--gfx942", "gfx942", undefined],
])("%s is %s, and keeps the triple %s", (name, targetId, triple) => {
  const target = parseTarget(name);
  expect([formatTargetId(target), target.triple]).toEqual([targetId, triple]);
});

test.each(["amdgpu9.42-amd-amdhsa--gfx950", "amdgpu9-amd-amdhsa--gfx90a", "amdgpu11-amd-amdhsa--gfx1170"])(
  "%s is rejected",
  (name) => expect(() => parseTarget(name)).toThrow("does not cover"),
);

test.each(["amdgpu99", "amdgpu9.77", "amdgpu"])("%s alone selects no processor", (architecture) => {
  expect(() => parseTarget(`${architecture}-amd-amdhsa`)).toThrow(`"${architecture}" names no known processor`);
});
