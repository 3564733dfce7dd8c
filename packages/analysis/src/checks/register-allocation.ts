import { alignUp, defineErrorRule, defineWarningRule } from "@hsaco/core";
import {
  FIRST_REGISTER_IDS,
  formatRegisters,
  type InstructionDesc,
  InstructionFlag,
  type Operand,
} from "@hsaco/instructions";
import { reservedSgprs } from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { InstructionReference, KernelCodeContext } from "../check-runner/code-context.ts";
import type { KernelCode } from "../check-runner/object-decoder.ts";

// oxfmt-ignore
const RULES = {
  "register-not-allocated": defineErrorRule("An instruction uses a VGPR, AGPR or SGPR beyond what the descriptor allocates",
    "raise .amdhsa_next_free_vgpr or .amdhsa_next_free_sgpr (in a manifest, resources), or use a lower register"),
  "vgpr-past-accum-offset": defineErrorRule("An instruction uses a VGPR at or beyond the accumulator offset, where the AGPRs start",
    "raise .amdhsa_accum_offset (in a manifest, resources.vgprs), or use a lower register"),
  "accumulators-as-vgprs": defineWarningRule("A hand-written matrix kernel uses VGPRs beyond the accumulator offset, and no AGPR that they could overwrite",
    "raise .amdhsa_accum_offset to the number of VGPRs"),
};
type Rule = keyof typeof RULES;
type Context = KernelCodeContext<Rule>;

const SHARED_VGPR_GRANULE = 8;

/** The number of registers of one file that a kernel may use. */
interface RegisterLimit {
  readonly rule: Rule;
  readonly file: "sgpr" | "vgpr" | "agpr";
  readonly count: number;
  /** A clause that follows "uses v8, but". */
  readonly reason: string;
}

/** Returns the number of SGPRs that the code needs, including the reserved ones. */
export function countRequiredSgprs({ registerUsage, flags, processor }: KernelCode, hasXnackMask: boolean): number {
  const { sgprs, usesVcc, usesFlatScratch } = registerUsage;
  const flatScratch =
    usesFlatScratch || (flags & (InstructionFlag.accessesFlat | InstructionFlag.accessesScratch)) !== 0;
  return sgprs + reservedSgprs(processor, { vcc: usesVcc, flatScratch, xnackMask: hasXnackMask });
}

const getAgprCapacity = ({ descriptor: { vgprs, accumOffset = 0 } }: KernelCode): number =>
  Math.max(0, vgprs - accumOffset);

/** True if all code that the kernel can run is known, and uses only allocated VGPRs and AGPRs, or SGPRs. */
export function isCodeWithinAllocation(code: KernelCode, key: "vgprs" | "sgprs"): boolean {
  const { registerUsage, descriptor, processor, isComplete } = code;
  if (!isComplete) return false;
  if (key === "sgprs") return countRequiredSgprs(code, processor.features.has("xnack")) <= descriptor.sgprs;
  const { vgprs, accumOffset = vgprs } = descriptor;
  return registerUsage.vgprs <= Math.min(vgprs, accumOffset) && registerUsage.agprs <= getAgprCapacity(code);
}

/** True if the instruction may read only the first register of a wide source operand. */
function mayReadOnlyFirstRegister({ flags, operation, memoryAccess }: InstructionDesc, { desc }: Operand): boolean {
  if (desc.isDef) return false;
  if (memoryAccess?.space === "image") return desc.role === "address";
  const isIntegerAddend = operation === "multiplyAdd" && desc.name === "src2" && desc.type !== "f64";
  return isIntegerAddend || (flags & InstructionFlag.packed) !== 0;
}

/** Reports the first instruction that uses the highest register, if that is past `limit`. Returns true if it is. */
function checkLimit(context: Context, { rule, file, count, reason }: RegisterLimit): boolean {
  let usedCount = count;
  let highestUse: InstructionReference | undefined;
  for (const reference of context.iterateInstructions()) {
    const { desc, operands } = reference.instruction;
    for (const operand of operands) {
      if (operand.kind !== "register" || operand.file !== file) continue;
      const endIndex = operand.index + (mayReadOnlyFirstRegister(desc, operand) ? 1 : operand.registerCount);
      if (endIndex > usedCount) [usedCount, highestUse] = [endIndex, reference];
    }
  }
  if (!highestUse) return false;
  const message = `uses ${formatRegisters(FIRST_REGISTER_IDS[file] + usedCount - 1)}, but ${reason}`;
  context.reportFinding(rule, { message, found: usedCount, expected: count, ...highestUse });
  return true;
}

function checkAllocatedCount(context: Context, file: RegisterLimit["file"], count: number): boolean {
  const reason = `its descriptor allocates ${count} ${file.toUpperCase()}s`;
  return checkLimit(context, { rule: "register-not-allocated", file, count, reason });
}

function countSharedVgprs({ code, kernelContext: { descriptorFormat, kernel } }: Context): number {
  if (code.descriptor.wavefrontSize !== 64 || !code.processor.features.has("sharedVgprs")) return 0;
  return SHARED_VGPR_GRANULE * Number(descriptorFormat.decode(kernel.descriptor!)["sharedVgprCount"] ?? 0);
}

function checkVgprs(context: Context): void {
  const { registerUsage, descriptor, flags, isCompilerGenerated } = context.code;
  const { vgprs, accumOffset = vgprs } = descriptor;
  if (registerUsage.vgprs <= Math.min(accumOffset, vgprs) || flags & InstructionFlag.allocatesVgprs) return;
  if (checkAllocatedCount(context, "vgpr", vgprs + countSharedVgprs(context)) || accumOffset >= vgprs) return;
  // Shipped hand-written matrix kernels routinely address their accumulators as VGPRs.
  const isDeliberate = registerUsage.agprs === 0 && flags & InstructionFlag.mfma && !isCompilerGenerated;
  const rule = isDeliberate ? "accumulators-as-vgprs" : "vgpr-past-accum-offset";
  checkLimit(context, { rule, file: "vgpr", count: accumOffset, reason: `its AGPRs start at v${accumOffset}` });
}

function checkSgprs(context: Context): void {
  const { registerUsage, descriptor, processor } = context.code;
  const { sgprs, usesFlatScratch, usesVcc } = registerUsage;
  if (sgprs > descriptor.sgprs && checkAllocatedCount(context, "sgpr", descriptor.sgprs)) return;
  // The special registers are at the top of the hardware's allocation, which may exceed the descriptor's count.
  const allocatedCount = alignUp(descriptor.sgprs, processor.sgprs.allocationGranule);
  const { vcc, flatScratch } = processor.sgprs.reserved;
  const count = allocatedCount - (usesFlatScratch ? flatScratch : usesVcc ? vcc : 0);
  if (sgprs <= count) return;
  const reason = `${usesFlatScratch ? "flat_scratch" : "vcc"} is at the top of its ${allocatedCount} allocated SGPRs`;
  checkLimit(context, { rule: "register-not-allocated", file: "sgpr", count, reason });
}

/** Checks that the code uses only registers that the descriptor allocates. */
export const registerAllocationCheck: CheckPlugin<Rule> = {
  kind: "check",
  name: "register-allocation",
  rules: RULES,
  checkKernelCode(context) {
    const { code } = context;
    checkVgprs(context);
    if (code.registerUsage.agprs > getAgprCapacity(code)) checkAllocatedCount(context, "agpr", getAgprCapacity(code));
    if (code.processor.features.has("sgprAllocation")) checkSgprs(context);
  },
};
