// The abstract values of the analysis, which describe what a register holds of the state in which the wave started.

import type { InitialRegister } from "@hsaco/core";
import { type Operand, Register, type RegisterId } from "@hsaco/instructions";

export interface AbstractValue {
  /**
   * - `initial`: one dword of an initial register.
   * - `packedIds`: the VGPR that holds the packed work-item IDs.
   * - `scaledPointer`: the low dword of an initial pointer, multiplied as if it were an index.
   * - `nonPointerField`: a dword that was loaded through an initial pointer, from a field that is not an address.
   */
  readonly kind: "initial" | "packedIds" | "scaledPointer" | "nonPointerField";
  /** The register that held the value when the wave started. */
  readonly origin: RegisterId;
  /** What the descriptor puts into `origin`. */
  readonly input: InitialRegister;
  /** For the low dword of a pointer, the constant that has been added to it. */
  readonly pointerOffset: number;
  /** The offset of the first instruction that read the value. Absent while the value is still in `origin`. */
  readonly firstUseOffset: number | undefined;
  /** True if a scaled pointer is in only some bits, so that masking can still give a valid value. */
  readonly isPartlyValid: boolean;
}

export const KERNARG_POINTER = "kernarg_segment_ptr";
export const SCRATCH_BUFFER = "private_segment_buffer";

interface PointeeLayout {
  /** In bytes, if it is fixed. */
  readonly size?: number;
  /** The offset from which on fields may hold an address. */
  readonly firstPointerOffset: number;
}

/** The structures that initial registers point to, by the register's name. */
export const POINTEE_LAYOUTS: ReadonlyMap<string, PointeeLayout> = new Map([
  [KERNARG_POINTER, { firstPointerOffset: 0 }],
  // An AQL dispatch packet ends with the kernel object, the kernarg address, a reserved field and a signal.
  ["dispatch_ptr", { size: 64, firstPointerOffset: 32 }],
  // An HSA queue starts with its type and features.
  ["queue_ptr", { firstPointerOffset: 8 }],
]);

const FIRST_REGISTERS = { s: Register.sgpr0, v: Register.vgpr0, ttmp: Register.ttmp0 } as const;

export const getFirstRegister = ({ file, first }: InitialRegister): RegisterId => FIRST_REGISTERS[file] + first;

/** Returns which dword of its input `value` is. */
export const getDwordIndex = ({ origin, input }: AbstractValue): number => origin - getFirstRegister(input);

/** True if `value` is dword `dwordIndex` of an initial pointer. */
export const isPointerDword = (value: AbstractValue | undefined, dwordIndex: number): boolean =>
  value?.kind === "initial" && POINTEE_LAYOUTS.has(value.input.name) && getDwordIndex(value) === dwordIndex;

/** True if no correct program computes with `value`. */
export const isInvalidValue = (value: AbstractValue | undefined): boolean => value?.kind === "scaledPointer";

/** Returns the value of an immediate operand that is an integer of at most 32 bits. */
export function findInteger(operand: Operand | undefined): number | undefined {
  if (operand?.kind !== "immediate" || operand.encoding === "inlineFloat") return undefined;
  return operand.encoding !== "literal64" || operand.highWord === operand.value >> 31 ? operand.value : undefined;
}

/** Returns `value` as the instruction at `useOffset` passes it on, with `changes` applied. */
export function deriveValue(value: AbstractValue, useOffset: number, changes?: Partial<AbstractValue>): AbstractValue {
  const { kind, origin, input, pointerOffset, firstUseOffset = useOffset, isPartlyValid } = value;
  return Object.assign({ kind, origin, input, pointerOffset, firstUseOffset, isPartlyValid }, changes);
}

export function isSameValue(left: AbstractValue, right: AbstractValue | undefined): boolean {
  return (
    left === right ||
    (left.kind === right?.kind &&
      left.origin === right.origin &&
      left.pointerOffset === right.pointerOffset &&
      left.isPartlyValid === right.isPartlyValid)
  );
}
