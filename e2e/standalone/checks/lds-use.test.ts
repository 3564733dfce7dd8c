import { expect, test } from "vitest";
import { createValidSource, getFindings } from "@hsaco/tools/samples/check-suite";

test.each([
  ["by_value", ["no-lds"]],
  ["dynamic_shared_pointer, .address_space: local", []],
])("an LDS write in a kernel with no static LDS and a %s argument", async (valueKind, expectedRules) => {
  const sharedEdits = [
    ["amdhsa_group_segment_fixed_size 256", "amdhsa_group_segment_fixed_size 0"],
    [".group_segment_fixed_size: 256", ".group_segment_fixed_size: 0"],
    ["by_value", valueKind],
    ["s_endpgm", "ds_write_b32 v0, v0\ns_endpgm"],
  ] as const;
  const findings = await getFindings(createValidSource({ sharedEdits }));
  expect(findings.map(({ rule }) => rule)).toEqual(expectedRules);
});
