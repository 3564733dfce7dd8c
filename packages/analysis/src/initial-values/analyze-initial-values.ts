// A forward dataflow analysis that tracks a kernel's initial registers through its own code, up to its calls.

import { isHiddenKind } from "@hsaco/core";
import { InstructionFlag, Register } from "@hsaco/instructions";
import { type BasicBlock, getRegisterMask, solveDataflow } from "@hsaco/machine-code";
import type { KernelCodeContext } from "../check-runner/code-context.ts";
import type { KernelCode } from "../check-runner/object-decoder.ts";
import { BlockInterpreter } from "./block-interpreter.ts";
import type { InvalidUse, KernelLimits } from "./invalid-uses.ts";
import { createInitialState, type RegisterState } from "./register-state.ts";

export interface InitialValueAnalysis {
  /** The uses that are invalid on every path to them, in ascending order of offset. */
  readonly invalidUses: readonly InvalidUse[];
  /** True if some instruction accesses memory through the kernarg pointer. */
  readonly loadsArguments: boolean;
}

/** The average number of visits to a block after which the analysis stops and reports nothing. */
const MAX_VISITS_PER_BLOCK = 32;

export const hasScratch = ({ descriptor }: KernelCode): boolean => descriptor.scratch > 0 || descriptor.dynamicStack;

/** Returns the largest kernarg size that the descriptor, the metadata or the last explicit argument implies. */
export function getKernargSize({ code, kernelContext }: KernelCodeContext<never>): number {
  const { kernargSize = 0, kernargAlign = 0, args = [] } = kernelContext.kernel.metadata ?? {};
  if (code.descriptor.kernargSize === 0 && kernargAlign === 0) return Infinity;
  // LLVM lists hidden arguments that lie past a shortened segment, and the runtime does not pass those.
  const lastArgument = args.findLast(({ valueKind }) => !isHiddenKind(valueKind));
  return Math.max(code.descriptor.kernargSize, kernargSize, lastArgument ? lastArgument.offset + lastArgument.size : 0);
}

/**
 * Propagates `boundaryState` through the kernel's entry function. With `dropsEmptyStates`, a path ends once it has no values left.
 * That is faster, but a later join may then keep values that it should lose, so its invalid uses are only candidates.
 */
function propagateValues(
  { entryFunction }: KernelCode,
  boundaryState: RegisterState,
  limits: KernelLimits,
  dropsEmptyStates: boolean,
): BlockInterpreter {
  const { machineFunction, mayBeReentered } = entryFunction;
  const interpreter = new BlockInterpreter(machineFunction.instructionList, limits);
  const transfer = (block: BasicBlock, entryState: RegisterState): RegisterState | undefined => {
    const state = interpreter.interpretBlock(block, entryState);
    // With edges that the graph lacks, only the first execution of the entry block has a known state.
    return mayBeReentered || (dropsEmptyStates && state.isEmpty) ? undefined : state;
  };
  const { hasConverged } = solveDataflow(machineFunction, {
    direction: "forward",
    boundaryState,
    join: (current, incoming) => current.intersect(incoming),
    transfer,
    usesLayoutOrder: true,
    maxVisitCount: MAX_VISITS_PER_BLOCK * machineFunction.blocks.length,
  });
  if (!hasConverged) interpreter.invalidUsesByBlock.clear();
  return interpreter;
}

/** Pass this to `KernelCodeContext.getAnalysis`, so that checks share the result. */
export function analyzeInitialValues(context: KernelCodeContext<never>): InitialValueAnalysis {
  const { code, kernelContext } = context;
  const { processor } = code;
  const { registerMask, flags } = code.entryFunction.machineFunction;
  // A value that no instruction can misuse would only keep paths alive.
  const trackedMask =
    flags & InstructionFlag.extractsBitField ? registerMask : registerMask & ~getRegisterMask(Register.vgpr0);
  if (trackedMask === 0) return { invalidUses: [], loadsArguments: false };
  const inputs = kernelContext.decodedDescriptor!.initialRegisters;
  const limits = {
    kernargSize: getKernargSize(context),
    hasScratch: hasScratch(code),
    workitemIdCount: inputs.filter(({ kind }) => kind === "workitem").length,
    hasSignedGlobalOffsets: processor.features.has("signedGlobalOffsets"),
  };
  const boundaryState = createInitialState(inputs, processor, trackedMask);
  let interpreter = propagateValues(code, boundaryState, limits, true);
  if (interpreter.invalidUsesByBlock.size > 0) interpreter = propagateValues(code, boundaryState, limits, false);
  const invalidUses = [...interpreter.invalidUsesByBlock.values()].flat().sort((a, b) => a.offset - b.offset);
  return { invalidUses, loadsArguments: interpreter.loadsArguments };
}
