// The wait counters that each instruction increments or waits for.

import { type FormSummary, FormVariant } from "./form-summary.ts";
import type { OperationClass, WaitCounter } from "./instruction-desc.ts";
import { findValue, getInstructionGroup, getMajorVersion, type MnemonicTable } from "./mnemonic-table.ts";

/** gfx12 splits `vmcnt` and `lgkmcnt`. The tables use its names, which map to these on earlier processors. */
export const LEGACY_COUNTERS: Readonly<Partial<Record<string, WaitCounter>>> = {
  loadcnt: "vmcnt",
  samplecnt: "vmcnt",
  bvhcnt: "vmcnt",
  storecnt: "vscnt",
  dscnt: "lgkmcnt",
  kmcnt: "lgkmcnt",
};

/** The scalar ALU instructions that complete asynchronously. */
const SCALAR_MESSAGES = /^s_(sendmsg|get_barrier_state|barrier_(signal_isfirst|leave))/;

export const SAMPLER_MNEMONICS: RegExp = /^image_(sample|gather|get_lod|msaa_load)/;
export const RAY_INTERSECTION_MNEMONICS: RegExp = /^image_bvh/;

/** The vector memory instructions whose counter does not follow from whether they return a value. */
const VECTOR_MEMORY_COUNTERS: MnemonicTable<readonly WaitCounter[]> = [
  [/^tensor_(load|store)/, ["tensorcnt"]],
  [/_async_/, ["asynccnt"]],
  [/_prefetch_|^buffer_gl\d_inv/, []],
  [RAY_INTERSECTION_MNEMONICS, ["bvhcnt"]],
  [SAMPLER_MNEMONICS, ["samplecnt"]],
  [/^(global_wb|tensor_stop)/, ["storecnt"]],
];

function isGfx125({ processor: { isaVersion } }: FormSummary): boolean {
  return isaVersion.major === 12 && isaVersion.minor === 5;
}

function getVectorMemoryCounters(form: FormSummary, operation: OperationClass, hasResult: boolean): WaitCounter[] {
  const isStore = operation === "store" || (operation === "atomic" && !hasResult);
  const counters = [...(findValue(VECTOR_MEMORY_COUNTERS, form.mnemonic) ?? [isStore ? "storecnt" : "loadcnt"])];
  // A flat address may lie in the LDS aperture.
  if (form.encoding === "flat" && operation !== "cacheControl") counters.push("dscnt");
  // gfx6 reads the data VGPRs of a store after the instruction has issued.
  if (getMajorVersion(form) === 6 && (operation === "store" || operation === "atomic")) counters.push("expcnt");
  return counters;
}

function getSplitCounters(form: FormSummary, operation: OperationClass, hasResult: boolean): WaitCounter[] {
  const { encoding, mnemonic, variant } = form;
  if (getInstructionGroup(form) !== "memory") return SCALAR_MESSAGES.test(mnemonic) ? ["kmcnt"] : [];
  if (encoding === "exp" || encoding === "ldsdir") return ["expcnt"];
  if (encoding === "ds") {
    if (mnemonic.includes("_async_")) return ["asynccnt"];
    // A GDS instruction holds its source VGPRs until expcnt is decremented.
    return variant & FormVariant.gds ? ["dscnt", "expcnt"] : ["dscnt"];
  }
  const counters: WaitCounter[] = encoding === "smem" ? ["kmcnt"] : getVectorMemoryCounters(form, operation, hasResult);
  // xcnt counts accesses whose address translation is pending, so that they may still be replayed.
  const isSynchronousAccess = operation !== "cacheControl" && encoding !== "tensor" && !mnemonic.includes("_async_");
  return isGfx125(form) && (encoding === "smem" || isSynchronousAccess) ? [...counters, "xcnt"] : counters;
}

/** The counters that the instruction increments. `hasResult` is true if it has a destination operand. */
export function getWaitCounters(form: FormSummary, operation: OperationClass, hasResult: boolean): WaitCounter[] {
  const counters = getSplitCounters(form, operation, hasResult);
  const major = getMajorVersion(form);
  if (major >= 12) return counters;
  return counters.map((counter) =>
    counter === "storecnt" && major < 10 ? "vmcnt" : (LEGACY_COUNTERS[counter] ?? counter),
  );
}

function listProcessorCounters(form: FormSummary): WaitCounter[] {
  if (getMajorVersion(form) < 12) return ["vmcnt", "vscnt", "expcnt", "lgkmcnt"];
  return isGfx125(form)
    ? ["loadcnt", "storecnt", "dscnt", "kmcnt", "xcnt", "asynccnt", "tensorcnt"]
    : ["loadcnt", "storecnt", "samplecnt", "bvhcnt", "expcnt", "dscnt", "kmcnt"];
}

/** The counters that a wait instruction can wait for. `s_waitcnt` on gfx12 waits for all of them, as `s_wait_idle` does. */
export function getAwaitedCounters(form: FormSummary): WaitCounter[] {
  const { mnemonic } = form;
  if (mnemonic === "s_waitcnt" && getMajorVersion(form) < 12) return ["vmcnt", "expcnt", "lgkmcnt"];
  if (mnemonic === "s_waitcnt" || mnemonic === "s_wait_idle") return listProcessorCounters(form);
  // The other wait instructions have the counters in their mnemonics.
  return mnemonic
    .split("_")
    .slice(2)
    .filter((word): word is WaitCounter => word.endsWith("cnt"));
}
