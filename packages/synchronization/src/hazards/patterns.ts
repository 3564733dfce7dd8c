// A pattern selects instructions, and the registers through which they take part in a hazard.

import { type OperandDesc, Register, REGISTER_ID_COUNT, type RegisterId } from "@hsaco/instructions";
import { AccessFlag } from "@hsaco/machine-code";
import type { InstructionClass } from "./instruction-classes.ts";

export type RegisterRange = readonly [first: RegisterId, end: RegisterId];

/** SGPRs, trap temporaries, VCC, EXEC, FLAT_SCRATCH and M0. */
export const SCALAR_REGISTERS: RegisterRange = [Register.sgpr0, Register.scc];
export const SGPRS_AND_VCC: RegisterRange = [Register.sgpr0, Register.execLo];
export const SGPRS: RegisterRange = [Register.sgpr0, Register.vccLo];
export const VCC: RegisterRange = [Register.vccLo, Register.vccHi + 1];
export const EXEC: RegisterRange = [Register.execLo, Register.execHi + 1];
export const M0: RegisterRange = [Register.m0, Register.m0 + 1];
export const VGPRS: RegisterRange = [Register.vgpr0, Register.agpr0];
export const AGPRS: RegisterRange = [Register.agpr0, REGISTER_ID_COUNT];
export const VECTOR_REGISTERS: RegisterRange = [Register.vgpr0, REGISTER_ID_COUNT];
export const ALL_REGISTERS: RegisterRange = [Register.sgpr0, REGISTER_ID_COUNT];

export interface OperandFilter {
  /** Follows the register in a message, such as `as the lane select`. */
  readonly name?: string;
  includes(this: void, operand: OperandDesc): boolean;
  /** True if implicit operands match too. */
  readonly includesImplicit?: boolean;
  /** The size of the smallest register tuple that matches. Default: 1. */
  readonly minRegisterCount?: number;
}

export const EXPLICIT_OPERANDS: OperandFilter = { includes: () => true };
export const IMPLICIT_OPERANDS: OperandFilter = { includes: () => false, includesImplicit: true };
const ALL_OPERANDS: OperandFilter = { includes: () => true, includesImplicit: true };

/** The explicit operands that have one of `fieldNames`. */
export function selectOperands(name: string, ...fieldNames: string[]): OperandFilter {
  return { name, includes: (operand) => fieldNames.includes(operand.name) };
}

export interface Pattern {
  readonly instructions: InstructionClass;
  /** The `AccessFlag` bits of which a register operand must have one. 0 if registers are irrelevant. */
  readonly accessFlags: number;
  readonly registers: RegisterRange;
  readonly operands: OperandFilter;
  /** True if a consumer's registers need not overlap those of the producer. */
  readonly ignoresOverlap?: boolean;
  /** A condition on the 16-bit immediate of the instruction. */
  readonly acceptsImmediate?: (immediate: number) => boolean;
}

/** Matches the instructions of a class, whatever their registers. */
export function matchAny(instructions: InstructionClass, acceptsImmediate?: Pattern["acceptsImmediate"]): Pattern {
  const pattern = { instructions, accessFlags: 0, registers: ALL_REGISTERS, operands: ALL_OPERANDS };
  return acceptsImmediate ? { ...pattern, acceptsImmediate } : pattern;
}

/** Matches the instructions of a class whose immediate has 0 in all bits of `mask`. */
export function matchZeroBits(instructions: InstructionClass, mask: number): Pattern {
  return matchAny(instructions, (immediate) => (immediate & mask) === 0);
}

type PatternFactory = (instructions: InstructionClass, registers: RegisterRange, operands?: OperandFilter) => Pattern;

function createPatternFactory(accessFlags: number): PatternFactory {
  return (instructions, registers, operands = ALL_OPERANDS) => ({ instructions, accessFlags, registers, operands });
}

export const matchRead = createPatternFactory(AccessFlag.use);
export const matchWrite = createPatternFactory(AccessFlag.def);
export const matchAccess = createPatternFactory(AccessFlag.use | AccessFlag.def);
/** A partial write reads the bits or lanes that it preserves. */
export const matchReadOrMerge = createPatternFactory(AccessFlag.use | AccessFlag.partialWrite);

export function ignoreOverlap(pattern: Pattern): Pattern {
  return { ...pattern, ignoresOverlap: true };
}
