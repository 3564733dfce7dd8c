import { RELOCATIONS, createDataView } from "@hsaco/core";
import { expect, test } from "vitest";
import { encodeImplicitAddend, readImplicitAddend, writeRelocatedField } from "./relocated-field.ts";

// The expected bytes are those of llvm-mc 22 for amdgcn-mesa-mesa3d.
test.each([
  ["rel16", 0n, "ffff"],
  ["rel16", 8n, "0100"],
  ["rel32_lo", -4n, "fcffffff"],
  ["rel32_hi", 0x80000000n, "00000080"],
  ["abs64", -2n, "feffffffffffffff"],
] as const)("the implicit addend of %s for %i is stored as %s, and read back", (name, addend, expected) => {
  const { type, size } = RELOCATIONS[name];
  const bytes = new Uint8Array(size);
  writeRelocatedField(createDataView(bytes), 0, size, encodeImplicitAddend(type, addend));
  expect(bytes.toHex()).toBe(expected);
  expect(readImplicitAddend(createDataView(bytes), 0, type)).toBe(addend);
});
