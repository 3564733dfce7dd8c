import { expect, test } from "vitest";
import { createV2Source, getFindings } from "@hsaco/tools/samples/check-suite";

test.each([
  ["enable_trap_handler = 1", [{ rule: "overridden-field", severity: "warning" }]],
  ["granulated_lds_size = 2", [{ rule: "overridden-field", severity: "warning" }]],
  ["priv = 1", [{ rule: "reserved-bits", severity: "error" }]],
  ["is_dynamic_callstack = 1\nenable_sgpr_private_segment_wave_byte_offset = 1", []],
])("a v2 descriptor with %j", async (field, expected) => {
  expect(await getFindings(createV2Source(field))).toMatchObject(expected);
});
