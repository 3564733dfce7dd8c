import { defineErrorRule } from "@hsaco/core";
import { InstructionFlag, Register } from "@hsaco/instructions";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelCodeContext, KernelCodeViolation } from "../check-runner/code-context.ts";
import { analyzeInitialValues, hasScratch } from "../initial-values/analyze-initial-values.ts";

// oxfmt-ignore
const RULES = {
  "no-scratch": defineErrorRule("An instruction uses scratch memory, but the descriptor allocates none",
    "set .amdhsa_private_segment_fixed_size (in a manifest, resources.scratch) and enable the private segment"),
};
type Context = KernelCodeContext<keyof typeof RULES>;

/** Compilers test which aperture a flat pointer is in, and use scratch instructions only on that path. */
const PRIVATE_APERTURE_REGISTERS = [
  Register.privateBase,
  Register.privateLimit,
  Register.flatScratchBaseLo,
  Register.flatScratchBaseHi,
];

/** Before gfx9 the apertures are loaded from memory. Compilers test them around flat atomics, or where the source does. */
function mayTestLoadedAperture(context: Context): boolean {
  const { isCompilerGenerated, processor, entryFunction } = context.code;
  if (!isCompilerGenerated || processor.features.has("apertureRegisters")) return false;
  if (entryFunction.machineFunction.blocks.length === 1) return false;
  return (
    context.kernelContext.decodedDescriptor!.initialRegisters.some(({ name }) => name === "queue_ptr") ||
    context.kernelContext.metadata?.args.some(({ valueKind }) => valueKind === "hidden_private_base") ||
    context.findInstruction(({ desc }) => desc.memoryAccess?.space === "flat" && desc.memoryAccess.isAtomic) !==
      undefined
  );
}

function findScratchAccess(context: Context): Pick<KernelCodeViolation, "instruction" | "decodedFunction"> | undefined {
  if (context.code.flags & InstructionFlag.accessesScratch)
    return context.findInstruction(({ desc }) => desc.memoryAccess?.space === "scratch");
  const bufferAccess = context.getAnalysis(analyzeInitialValues).invalidUses.find(({ kind }) => kind === "scratch");
  return bufferAccess && !mayTestLoadedAperture(context) ? { instruction: bufferAccess } : undefined;
}

/** Checks that a kernel that accesses scratch memory has some. */
export const scratchUseCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "scratch-use",
  rules: RULES,
  checkKernelCode(context) {
    const { specialRegisters } = context.code.registerUsage;
    if (hasScratch(context.code) || PRIVATE_APERTURE_REGISTERS.some((register) => specialRegisters.has(register)))
      return;
    const access = findScratchAccess(context);
    const message = "uses scratch memory, but its descriptor allocates none";
    if (access) context.reportFinding("no-scratch", { message, found: 0, ...access });
  },
};
