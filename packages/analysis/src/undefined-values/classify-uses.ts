// Selects the uses of undefined values that are reported, and whether their cause is likely to be a disabled input.

import { findFloorItem, type InitialRegister, isHiddenKind } from "@hsaco/core";
import { isFloatType, Register, type RegisterId } from "@hsaco/instructions";
import { AccessFlag, overlapsRegisters } from "@hsaco/machine-code";
import type { KernelCodeContext } from "../check-runner/code-context.ts";
import { analyzeInitialValues } from "../initial-values/analyze-initial-values.ts";
import { analyzeUndefinedValues } from "./analyze-undefined-values.ts";
import type { UndefinedUse, UseKind } from "./evaluate-instruction.ts";
import { WORKGROUP_ID_TTMPS } from "./kernel-registers.ts";
import { getInstructionOffset, type InstructionPosition } from "./undefined-value.ts";

type Context = KernelCodeContext<never>;

export interface ClassifiedUse extends UndefinedUse {
  /** `disabledInput` is certain too, and concerns a register in which a descriptor could provide an input. */
  readonly category: "disabledInput" | "certain" | "possible";
  /** The instruction that reads the unwritten register. It may be the use itself. */
  readonly firstRead: InstructionPosition;
  /** True if that instruction updates the register, as it would a sum or a counter. */
  readonly isAccumulator: boolean;
}

const OBSERVABLE_USES: ReadonlySet<UseKind> = new Set(["address", "data", "branch", "exec"]);
/** The distance by which two or three more inputs would move the last one. */
const NEAR_SGPR_COUNT = 8;
const WORKITEM_ID_COUNT = 3;
/** 16 user SGPRs and 5 system SGPRs. */
const MAX_INITIAL_SGPR_COUNT = 21;

/** `near` if enabling a few more inputs would initialize `register`; `misplaced` if the input is in another register. */
function findInputRole({ code, kernelContext }: Context, register: RegisterId): "near" | "misplaced" | undefined {
  const inputs: readonly InitialRegister[] = kernelContext.decodedDescriptor!.initialRegisters;
  if (register >= Register.vgpr0) {
    const dimension = register - Register.vgpr0;
    if (!code.processor.features.has("packedWorkitemIds")) return dimension < WORKITEM_ID_COUNT ? "near" : undefined;
    return dimension < inputs.filter(({ kind }) => kind === "workitem").length ? "misplaced" : undefined;
  }
  if (WORKGROUP_ID_TTMPS.includes(register)) return "near";
  const nextSgpr = Math.max(0, ...inputs.map(({ file, first, count }) => (file === "s" ? first + count : 0)));
  if (register < nextSgpr) return "misplaced";
  return register < Math.min(nextSgpr + NEAR_SGPR_COUNT, MAX_INITIAL_SGPR_COUNT) ? "near" : undefined;
}

function isAccumulation(
  { decodedFunction: { machineFunction }, index }: InstructionPosition,
  origin: RegisterId,
): boolean {
  const list = machineFunction.instructionList;
  const { type, operation, memoryAccess } = list.getDesc(index);
  const writesOrigin = list.accesses
    .subarray(list.getAccessStart(index), list.getExplicitAccessEnd(index))
    .some((access) => access & AccessFlag.def && overlapsRegisters(access, origin, 1));
  // Code also scales an ID in its own register, but not in a loop or as a float.
  const isRepeated = machineFunction.hasBackwardBranch && /^(add|subtract|multiplyAdd)/.test(operation);
  const isArithmetic =
    (isFloatType(type) && operation !== "convert") || operation === "matrixMultiply" || operation === "dotProduct";
  return writesOrigin && !memoryAccess && (isRepeated || isArithmetic);
}

/**
 * For a pointer that is undefined in the source, a compiler uses the first registers, whatever they hold. Such a use
 * at `offset` is a certain error only as a scalar load, in a kernel that has arguments and never loads them.
 */
export function mayBeUndefinedPointer(context: Context, offset: number): boolean {
  const { code, kernelContext } = context;
  const list = code.entryFunction.machineFunction.instructionList;
  if (!code.isCompilerGenerated) return false;
  if (list.getDesc(list.findIndex(offset)).unit !== "smem" || code.descriptor.preload.length > 0) return true;
  const hasArguments = kernelContext.kernel.metadata?.args.some(({ valueKind }) => !isHiddenKind(valueKind));
  return !hasArguments || context.getAnalysis(analyzeInitialValues).loadsArguments;
}

/** True if a compiler may have given the instruction a pointer or a condition that is undefined in the source. */
function mayBeUndefinedInSource(
  context: Context,
  { kind, value: { origin, firstRead }, position }: UndefinedUse,
): boolean {
  if (firstRead || !context.code.isCompilerGenerated) return false;
  const isAmongFirst =
    origin < MAX_INITIAL_SGPR_COUNT || (origin >= Register.vgpr0 && origin < Register.vgpr0 + WORKITEM_ID_COUNT);
  return (
    kind === "branch" ||
    (kind === "address" && isAmongFirst && mayBeUndefinedPointer(context, getInstructionOffset(position)))
  );
}

/**
 * True for an access through the private segment buffer of a kernel without scratch, whose wave offset is then not
 * enabled. Compilers emit these on paths that are never taken; otherwise the finding is `no-scratch`.
 */
function isAccessToAbsentScratch(context: Context, { kind, position }: UndefinedUse): boolean {
  if (kind !== "address" || position.decodedFunction !== context.code.entryFunction) return false;
  const { invalidUses } = context.getAnalysis(analyzeInitialValues);
  const offset = getInstructionOffset(position);
  const use = findFloorItem(invalidUses, offset, (candidate) => candidate.offset);
  return use?.offset === offset && use.kind === "scratch";
}

/** True if hand-written code starts by computing with an input, or by copying one and then ends. */
function isEarlyUse({ code }: Context, { kind, value, position: { decodedFunction, index } }: UndefinedUse): boolean {
  const { entryBlocks, blocks, instructionList } = decodedFunction.machineFunction;
  const { operation } = instructionList.getDesc(index);
  if (code.isCompilerGenerated || decodedFunction !== code.entryFunction || index >= entryBlocks[0]!.endIndex)
    return false;
  // These may keep only the bits of another source.
  if (["or", "or3", "xor", "shiftLeftOr", "andOr", "select", "other"].includes(operation)) return false;
  // The high half of a wide operand may be unused.
  const operands = instructionList.decode(index).operands;
  if (value.isComputed || !(value.firstRead ?? operands.some(({ firstRegister }) => firstRegister === value.origin)))
    return false;
  return kind === "arithmetic" || blocks.length === 1;
}

function classifyUse(context: Context, use: UndefinedUse, isCertain: boolean): ClassifiedUse | undefined {
  const { kind, value, position } = use;
  const role = isCertain ? findInputRole(context, value.origin) : undefined;
  const isObservable = OBSERVABLE_USES.has(kind);
  const isInputUse = role && (isObservable || kind === "compare" || (role === "near" && isEarlyUse(context, use)));
  if ((!isObservable && !isInputUse) || mayBeUndefinedInSource(context, use) || isAccessToAbsentScratch(context, use))
    return undefined;
  const firstRead = value.firstRead ?? position;
  const isAccumulator = isAccumulation(firstRead, value.origin);
  if (isInputUse && !isAccumulator) return { ...use, category: "disabledInput", firstRead, isAccumulator };
  return isObservable ? { ...use, category: isCertain ? "certain" : "possible", firstRead, isAccumulator } : undefined;
}

/** Identifies the operand with which the instruction at `position` reads `register`. */
function getOperandKey(position: InstructionPosition, register: RegisterId): string {
  const list = position.decodedFunction.machineFunction.instructionList;
  const accesses = list.accesses.subarray(list.getAccessStart(position.index), list.getAccessEnd(position.index));
  return `${getInstructionOffset(position)} ${accesses.findIndex((access) => overlapsRegisters(access, register, 1))}`;
}

/** Returns one use for each unwritten register and each operand that reads one. Pass this to `getAnalysis`. */
export function classifyUndefinedUses(context: Context): ClassifiedUse[] {
  const { certainUses, possibleUses } = analyzeUndefinedValues(context);
  if (certainUses.length === 0 && possibleUses.length === 0) return [];
  const uses = [
    ...certainUses.flatMap((use) => classifyUse(context, use, true) ?? []),
    ...possibleUses.flatMap((use) => classifyUse(context, use, false) ?? []),
  ];
  const origins = new Set<RegisterId>();
  const operandKeys = new Set<string>();
  return uses.filter(({ value: { origin }, firstRead }) => {
    const key = getOperandKey(firstRead, origin);
    const isNew = !origins.has(origin) && !operandKeys.has(key);
    origins.add(origin);
    operandKeys.add(key);
    return isNew;
  });
}
