// The abstract value of a register whose content depends on a register that nothing has written.

import type { RegisterId } from "@hsaco/instructions";
import type { DecodedFunction } from "../check-runner/decoded-function.ts";

export const ALL_BITS = -1;

/** An instruction of a kernel or of a callee, by its index in the function's `instructionList`. */
export interface InstructionPosition {
  readonly decodedFunction: DecodedFunction;
  readonly index: number;
}

export const getInstructionOffset = ({ decodedFunction, index }: InstructionPosition): number =>
  decodedFunction.machineFunction.instructionList.getOffset(index);

export interface UndefinedValue {
  /** The bits of the register that are undefined. Never 0. */
  readonly bits: number;
  /** The register that was read before anything wrote it. */
  readonly origin: RegisterId;
  /** The instruction that read `origin`. Absent while the value is the unwritten `origin` itself. */
  readonly firstRead: InstructionPosition | undefined;
  /** False if the value has only been copied. */
  readonly isComputed: boolean;
  /** False for a VGPR whose lanes that EXEC disables may be defined. */
  readonly isInAllLanes: boolean;
}

/** Returns the value of a register, or `undefined` if it may be defined. */
export type ValueReader = (register: RegisterId) => UndefinedValue | undefined;

/** Merges the values of two paths. It returns `current` itself if nothing changes. */
export type ValueJoin = (
  current: UndefinedValue | undefined,
  incoming: UndefinedValue | undefined,
) => UndefinedValue | undefined;

export function createUnwrittenValue(origin: RegisterId): UndefinedValue {
  return { bits: ALL_BITS, origin, firstRead: undefined, isComputed: false, isInAllLanes: true };
}

function mergeValues(current: UndefinedValue, incoming: UndefinedValue, bits: number): UndefinedValue {
  const { origin, firstRead } = current.firstRead ? current : incoming;
  const isComputed = current.isComputed || incoming.isComputed;
  const isInAllLanes = current.isInAllLanes && incoming.isInAllLanes;
  const isUnchanged =
    bits === current.bits &&
    firstRead === current.firstRead &&
    isComputed === current.isComputed &&
    isInAllLanes === current.isInAllLanes;
  return isUnchanged ? current : { bits, origin, firstRead, isComputed, isInAllLanes };
}

/** Keeps the bits that are undefined on both paths. */
export const intersectValues: ValueJoin = (current, incoming) =>
  current && incoming && current.bits & incoming.bits
    ? mergeValues(current, incoming, current.bits & incoming.bits)
    : undefined;

/** Keeps what either path has derived from an unwritten register. A register that only one path writes is defined. */
export const uniteValues: ValueJoin = (current, incoming) => {
  if (current && incoming) return mergeValues(current, incoming, current.bits | incoming.bits);
  const value = current ?? incoming;
  return value?.firstRead && value;
};
