// The memory that each instruction reads or writes.

import { type FormSummary, FormVariant } from "./form-summary.ts";
import type { MemoryAccessDesc, MemorySpace, OperationClass } from "./instruction-desc.ts";
import { findValue, type MnemonicTable } from "./mnemonic-table.ts";

const MEMORY_SPACES: MnemonicTable<MemorySpace> = [
  [/^(s_)?scratch_/, "scratch"],
  [/^s_buffer_/, "scalarBuffer"],
  [/^s_/, "scalar"],
  [/^t?buffer_/, "buffer"],
  [/^flat_/, "flat"],
  [/^(global|cluster|tensor)_/, "global"],
  [/^image_/, "image"],
  [/^l?ds_/, "lds"],
];

/** Interpolation instructions read their attributes from LDS, except in the VINTERP encoding of gfx11 and later. */
const INTERPOLATION_ACCESS: MemoryAccessDesc = Object.freeze({
  space: "lds",
  mayLoad: true,
  mayStore: false,
  isAtomic: false,
  isLdsTransfer: false,
});

export function getMemoryAccess(form: FormSummary, operation: OperationClass): MemoryAccessDesc | undefined {
  const { mnemonic, encoding, variant } = form;
  if (encoding.startsWith("vintrp")) return INTERPOLATION_ACCESS;
  if (operation !== "load" && operation !== "store" && operation !== "atomic") return undefined;
  return Object.freeze({
    space: variant & FormVariant.gds ? "gds" : findValue(MEMORY_SPACES, mnemonic)!,
    mayLoad: operation !== "store",
    mayStore: operation !== "load",
    isAtomic: operation === "atomic",
    isLdsTransfer: (variant & FormVariant.lds) !== 0 || mnemonic.includes("_lds"),
  });
}
