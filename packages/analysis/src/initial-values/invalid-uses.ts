// Which uses of abstract values are errors.

import { WORKITEM_ID_BITS } from "@hsaco/core";
import { type MachineInstruction, type MemorySpace, type Operand, type RegisterId } from "@hsaco/instructions";
import type { AluOperation } from "./alu-operations.ts";
import {
  type AbstractValue,
  findInteger,
  getDwordIndex,
  isInvalidValue,
  isPointerDword,
  KERNARG_POINTER,
  POINTEE_LAYOUTS,
  SCRATCH_BUFFER,
} from "./abstract-value.ts";
import { findOperandValue, type RegisterState } from "./register-state.ts";

export interface InvalidUse {
  /**
   * - `address`: the instruction's address comes from a value that is not an address.
   * - `outOfBounds`: it loads from past the end of the structure that an initial pointer points to.
   * - `scratch`: it accesses memory through the private segment buffer, and the kernel has no scratch.
   * - `workitemId`: it extracts a packed work-item ID that is not enabled.
   */
  readonly kind: "address" | "outOfBounds" | "scratch" | "workitemId";
  readonly value: AbstractValue;
  /** The offset of the instruction. */
  readonly offset: number;
  /** For `outOfBounds`, the offset of the load in the structure. */
  readonly loadOffset?: number;
  /** For `workitemId`, 1 for y and 2 for z. */
  readonly dimension?: number;
}

/** Returns the constant that a register holds at the instruction that is being checked. */
type ConstantFinder = (register: RegisterId) => number | undefined;

/** What the descriptor and the metadata provide to a kernel. */
export interface KernelLimits {
  /** `Infinity` if neither declares it. */
  readonly kernargSize: number;
  readonly hasScratch: boolean;
  readonly workitemIdCount: number;
  readonly hasSignedGlobalOffsets: boolean;
}

/** The spaces that are addressed by a 64-bit pointer. */
const POINTER_SPACES: ReadonlySet<MemorySpace> = new Set(["scalar", "global", "flat"]);

const isAddressPart = ({ desc: { role } }: Operand): boolean =>
  role === "address" || role === "offset" || role === "resource";

/** Returns the operand that holds the 64-bit base address of a memory instruction. */
export function findBaseOperand({ desc, operands }: MachineInstruction): Operand | undefined {
  if (!POINTER_SPACES.has(desc.memoryAccess!.space)) return undefined;
  return operands.find((operand) => operand.desc.role === "address" && operand.registerCount === 2);
}

/** Returns the register operand that a memory instruction adds to `base`. */
export function findOffsetRegister({ operands }: MachineInstruction, base: Operand): Operand | undefined {
  return operands.find(
    (operand) => operand !== base && isAddressPart(operand) && operand.kind === "register" && operand.file !== "null",
  );
}

/** Returns the low dword of the initial pointer that `operand` holds. */
export function findPointer(state: RegisterState, operand: Operand): AbstractValue | undefined {
  const [low, high] = [findOperandValue(state, operand), findOperandValue(state, operand, 1)];
  return isPointerDword(low, 0) && isPointerDword(high, 1) && low!.input === high!.input ? low : undefined;
}

function findInvalidBaseUse(
  state: RegisterState,
  findConstant: ConstantFinder,
  instruction: MachineInstruction,
  base: Operand,
  limits: KernelLimits,
): InvalidUse | undefined {
  const { offset, memoryOffset, desc } = instruction;
  const high = findOperandValue(state, base, 1);
  if (high && high.kind !== "packedIds" && !isPointerDword(high, 1)) return { kind: "address", value: high, offset };
  const pointer = findPointer(state, base);
  if (!pointer || !desc.memoryAccess!.mayLoad) return undefined;
  const offsetRegister = findOffsetRegister(instruction, base);
  const registerOffset = offsetRegister ? findConstant(offsetRegister.firstRegister) : 0;
  // An unknown offset that is unsigned can only move the load further past the end.
  if (registerOffset === undefined && limits.hasSignedGlobalOffsets && desc.unit !== "smem") return undefined;
  const loadOffset = pointer.pointerOffset + memoryOffset + (registerOffset ?? 0);
  const { name } = pointer.input;
  const size = name === KERNARG_POINTER ? limits.kernargSize : (POINTEE_LAYOUTS.get(name)!.size ?? Infinity);
  return loadOffset >= size ? { kind: "outOfBounds", value: pointer, offset, loadOffset } : undefined;
}

/** Recognizes the private segment buffer by its last two dwords, since kernels add their wave offset to the first two. */
function findScratchBuffer(state: RegisterState, { operands }: MachineInstruction): AbstractValue | undefined {
  const resource = operands.find(({ desc }) => desc.role === "resource");
  const isUnchanged = (dwordIndex: number): boolean => {
    const value = findOperandValue(state, resource, dwordIndex);
    return value?.input.name === SCRATCH_BUFFER && getDwordIndex(value) === dwordIndex;
  };
  return isUnchanged(2) && isUnchanged(3) ? findOperandValue(state, resource, 3) : undefined;
}

/** Tests only the first two dwords, which hold the base address of a buffer resource. */
function findInvalidAddress(state: RegisterState, operand: Operand): AbstractValue | undefined {
  const [low, high] = [findOperandValue(state, operand), findOperandValue(state, operand, 1)];
  if (low?.kind === "nonPointerField" && operand.desc.role === "resource") return low;
  return isInvalidValue(low) ? low : isInvalidValue(high) ? high : undefined;
}

/** Returns the invalid use in a memory instruction, which executes in `state`. */
export function findInvalidMemoryUse(
  state: RegisterState,
  findConstant: ConstantFinder,
  instruction: MachineInstruction,
  limits: KernelLimits,
): InvalidUse | undefined {
  const { offset, desc, operands } = instruction;
  const { space } = desc.memoryAccess!;
  if (space === "image") return undefined;
  const scratchBuffer = space === "buffer" && !limits.hasScratch ? findScratchBuffer(state, instruction) : undefined;
  if (scratchBuffer) return { kind: "scratch", value: scratchBuffer, offset };
  for (const operand of operands) {
    const value = isAddressPart(operand) ? findInvalidAddress(state, operand) : undefined;
    if (value) return { kind: "address", value, offset };
  }
  const base = findBaseOperand(instruction);
  return base && findInvalidBaseUse(state, findConstant, instruction, base, limits);
}

export function findDisabledWorkitemId(
  state: RegisterState,
  operation: AluOperation,
  limits: KernelLimits,
): InvalidUse | undefined {
  const { desc, sources, offset } = operation;
  if (desc.operation !== "bitFieldExtract" || desc.unit !== "valu") return undefined;
  const value = findOperandValue(state, sources[0]);
  if (value?.kind !== "packedIds" || findInteger(sources[2]) !== WORKITEM_ID_BITS) return undefined;
  const dimension = (findInteger(sources[1]) ?? 0) / WORKITEM_ID_BITS;
  const isDisabled = (dimension === 1 || dimension === 2) && dimension >= limits.workitemIdCount;
  return isDisabled ? { kind: "workitemId", value, offset, dimension } : undefined;
}
