import { defineWarningRule } from "@hsaco/core";
import { InstructionFlag, Register } from "@hsaco/instructions";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelCodeContext } from "../check-runner/code-context.ts";
import type { DecodedFunction } from "../check-runner/decoded-function.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";
import {
  estimateOffsetEnd,
  findConstantAddress,
  getMaxOffsetScale,
  getOffsetRange,
  type LdsRange,
} from "./lds-ranges.ts";
import { type KernelLaunch } from "../resources/launch-settings.ts";

// oxfmt-ignore
const RULES = {
  "no-lds": defineWarningRule("An instruction uses LDS, but the kernel declares neither static nor dynamic LDS",
    "set .amdhsa_group_segment_fixed_size (in a manifest, resources.lds), unless each launch adds LDS"),
  "lds-out-of-bounds": defineWarningRule("A constant LDS offset or address is past the allocation, and the kernel declares no dynamic LDS",
    "correct the offset, or raise .amdhsa_group_segment_fixed_size (in a manifest, resources.lds), unless each launch adds LDS"),
};

function declaresDynamicLds({ object, kernel, metadata }: KernelContext<never>): boolean {
  if (object.dynamicLdsUsers?.has(kernel.name)) return true;
  return (metadata?.args ?? []).some(
    ({ valueKind }) => valueKind === "dynamic_shared_pointer" || valueKind === "hidden_dynamic_lds_size",
  );
}

/** A compiler declares dynamic LDS only among the hidden arguments of code object v5, which it omits if none is read. */
const listsHiddenArguments = ({ metadata }: KernelContext<never>): boolean =>
  metadata?.args.some(({ valueKind }) => valueKind === "hidden_block_count_x") ?? false;

type Context = KernelCodeContext<keyof typeof RULES>;

const findLaunch = ({ kernelContext: { objectContext, kernel } }: Context): KernelLaunch | undefined =>
  objectContext.options.findLaunch?.(kernel.name);

/** Returns the static size, plus the dynamic size if that is known. */
const getAllocatedLds = (context: Context): number =>
  context.code.descriptor.lds + (findLaunch(context)?.dynamicLds ?? 0);

interface LdsOverrun extends LdsRange {
  readonly decodedFunction: DecodedFunction;
  readonly offset: number;
}

/** Returns the first of the accesses of `decodedFunction` that end furthest past the allocation. */
function findOverrun(context: Context, decodedFunction: DecodedFunction): LdsOverrun | undefined {
  const { isCompilerGenerated } = context.code;
  const lds = getAllocatedLds(context);
  const { blocks, flags, instructionList: list } = decodedFunction.machineFunction;
  if (!(flags & InstructionFlag.accessesLds)) return undefined;
  // Dynamic LDS follows the static allocation, and a compiler may not have declared it.
  if (isCompilerGenerated && !findLaunch(context) && !listsHiddenArguments(context.kernelContext)) return undefined;
  const maxScales = list.mapDescs(getMaxOffsetScale, undefined);
  let overrun: LdsOverrun | undefined;
  for (const block of blocks) {
    for (let index = block.startIndex; index < block.endIndex; index++) {
      const maxScale = maxScales[list.getDescIndex(index)]!;
      if (maxScale === 0) continue;
      const address = isCompilerGenerated ? 0 : findConstantAddress(list, block, index);
      if (address + estimateOffsetEnd(list.getImmediate(index), maxScale) <= lds) continue;
      const instruction = list.decode(index);
      const range = getOffsetRange(instruction);
      const [start, end] = [address + range.start, address + range.end];
      // Compilers widen loads.
      const isWidened = isCompilerGenerated && start < lds && instruction.desc.operation === "load";
      if (end > (overrun?.end ?? lds) && !isWidened)
        overrun = { start, end, decodedFunction, offset: instruction.offset };
    }
  }
  return overrun;
}

function checkBounds(context: Context): void {
  const { functions } = context.code;
  const lds = getAllocatedLds(context);
  const overruns = functions.flatMap((decodedFunction) => findOverrun(context, decodedFunction) ?? []);
  const [overrun] = overruns.sort((left, right) => right.end - left.end);
  if (!overrun) return;
  const { start, end, decodedFunction, offset } = overrun;
  const message = `accesses LDS at bytes ${start} to ${end - 1} or above, but allocates ${lds} bytes`;
  context.reportFinding("lds-out-of-bounds", {
    message,
    found: end,
    expected: lds,
    decodedFunction,
    instruction: { offset },
  });
}

function checkUndeclaredLds(context: Context): void {
  // Compilers test which aperture a flat pointer is in, and use LDS instructions only on that path.
  const { specialRegisters } = context.code.registerUsage;
  if (specialRegisters.has(Register.sharedBase) || specialRegisters.has(Register.sharedLimit)) return;
  const access = context.findInstruction(({ desc }) => desc.memoryAccess?.space === "lds");
  const message = "uses LDS, but declares neither static nor dynamic LDS";
  context.reportFinding("no-lds", { message, found: 0, ...access });
}

/** Checks that a kernel declares the LDS that it accesses. */
export const ldsUseCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "lds-use",
  rules: RULES,
  checkKernelCode(context) {
    if (!(context.code.flags & InstructionFlag.accessesLds)) return;
    if (!findLaunch(context)?.dynamicLds && declaresDynamicLds(context.kernelContext)) return;
    if (getAllocatedLds(context) > 0) checkBounds(context);
    else checkUndeclaredLds(context);
  },
};
