import { type DecodedInstruction, INDEXING_FLAGS, InstructionFlag, Register, RegisterSet } from "@hsaco/instructions";
import { getFirstRegister, getRegisterCount, MAX_OPERAND_COUNT, writeExplicitAccesses } from "./register-access.ts";
import { ALL_INSTRUCTIONS_MASK, getRegisterMask, type RegisterMask } from "./register-mask.ts";

/** The registers that some instructions access. Each count is the index of the next free register of its file. */
export interface RegisterUsage {
  readonly vgprs: number;
  readonly agprs: number;
  /** Numbered SGPRs only. */
  readonly sgprs: number;
  /** True if VCC is an explicit or an implicit operand. */
  readonly usesVcc: boolean;
  /** True if FLAT_SCRATCH is an explicit operand. */
  readonly usesFlatScratch: boolean;
  /** True if some registers are accessed by a run-time index, so that the counts may be too low. */
  readonly isIndexed: boolean;
  /** The special registers that are explicit operands, such as `Register.privateBase`. */
  readonly specialRegisters: RegisterSet;
}

/** Instructions with one of these flags match every register mask. */
const GLOBAL_EFFECT_FLAGS = INDEXING_FLAGS | InstructionFlag.implicitlyDefinesExec | InstructionFlag.changesControlFlow;

/** The integers that describe an instruction's usage. `registerEnds` has the ends of the SGPRs, VGPRs and AGPRs. */
const UsageField = { flags: 0, registerMask: 1, specialRegisterBits: 2, registerEnds: 3 } as const;
export const USAGE_LENGTH = 4;

const END_BITS = 10;
const END_MASK = (1 << END_BITS) - 1;

/** Writes the usage of an instruction to `table` at `index`. Its explicit accesses are in `table` from `start` to `end`. */
export function writeRegisterUsage(flags: number, table: Int32Array, start: number, end: number, index: number): void {
  let mask = 0;
  let specialRegisterBits = 0;
  let sgprs = 0;
  let vgprs = 0;
  let agprs = 0;
  for (let position = start; position < end; position++) {
    const firstRegister = getFirstRegister(table[position]!);
    const registerCount = getRegisterCount(table[position]!);
    mask |= getRegisterMask(firstRegister, registerCount);
    const registerEnd = firstRegister + registerCount;
    if (firstRegister >= Register.agpr0) agprs = Math.max(agprs, registerEnd - Register.agpr0);
    else if (firstRegister >= Register.vgpr0) vgprs = Math.max(vgprs, registerEnd - Register.vgpr0);
    else if (firstRegister < Register.ttmp0) sgprs = Math.max(sgprs, registerEnd - Register.sgpr0);
    else if (firstRegister >= Register.vccLo)
      specialRegisterBits |= ((1 << registerCount) - 1) << (firstRegister - Register.vccLo);
  }
  table[index + UsageField.flags] = flags;
  table[index + UsageField.registerMask] = mask;
  table[index + UsageField.specialRegisterBits] = specialRegisterBits;
  table[index + UsageField.registerEnds] = sgprs | (vgprs << END_BITS) | (agprs << (2 * END_BITS));
}

/** Returns the instruction's mask from what `writeRegisterUsage` wrote to `table` at `index`. */
export function readRegisterMask(table: Int32Array, index: number): RegisterMask {
  return table[index + UsageField.flags]! & GLOBAL_EFFECT_FLAGS
    ? ALL_INSTRUCTIONS_MASK
    : table[index + UsageField.registerMask]!;
}

/** Accumulates the register usage and the flags of a sequence of instructions. */
export class RegisterUsageCounter {
  /** The bitwise OR of the instructions' flags. */
  flags = 0;
  /** The mask of the instructions' explicit operands. */
  registerMask: RegisterMask = 0;
  #sgprs = 0;
  #vgprs = 0;
  #agprs = 0;
  /** Bit `n` stands for the special register `Register.vccLo + n`. */
  #specialRegisterBits = 0;

  /** Adds the usage that `writeRegisterUsage` wrote to `table` at `index`. */
  addUsage(table: Int32Array, index: number): void {
    const registerEnds = table[index + UsageField.registerEnds]!;
    this.flags |= table[index + UsageField.flags]!;
    this.registerMask |= table[index + UsageField.registerMask]!;
    this.#specialRegisterBits |= table[index + UsageField.specialRegisterBits]!;
    this.#sgprs = Math.max(this.#sgprs, registerEnds & END_MASK);
    this.#vgprs = Math.max(this.#vgprs, (registerEnds >> END_BITS) & END_MASK);
    this.#agprs = Math.max(this.#agprs, registerEnds >> (2 * END_BITS));
  }

  getUsage(): RegisterUsage {
    const registers: number[] = [];
    for (let bits = this.#specialRegisterBits; bits !== 0; bits &= bits - 1)
      registers.push(Register.vccLo + 31 - Math.clz32(bits & -bits));
    const specialRegisters = new RegisterSet(registers);
    return {
      vgprs: this.#vgprs,
      agprs: this.#agprs,
      sgprs: this.#sgprs,
      usesVcc:
        (this.flags & InstructionFlag.implicitlyAccessesVcc) !== 0 || specialRegisters.overlaps(Register.vccLo, 2),
      usesFlatScratch: specialRegisters.overlaps(Register.flatScratchLo, 2),
      isIndexed: (this.flags & INDEXING_FLAGS) !== 0,
      specialRegisters,
    };
  }
}

export function computeRegisterUsage(instructions: Iterable<DecodedInstruction>): RegisterUsage {
  const counter = new RegisterUsageCounter();
  const table = new Int32Array(USAGE_LENGTH + MAX_OPERAND_COUNT);
  for (const instruction of instructions) {
    const end = writeExplicitAccesses(instruction, table, USAGE_LENGTH);
    writeRegisterUsage(instruction.desc.flags, table, USAGE_LENGTH, end, 0);
    counter.addUsage(table, 0);
  }
  return counter.getUsage();
}

/** The usage of the instructions of both `left` and `right`. */
export function mergeRegisterUsage(left: RegisterUsage, right: RegisterUsage): RegisterUsage {
  return {
    vgprs: Math.max(left.vgprs, right.vgprs),
    agprs: Math.max(left.agprs, right.agprs),
    sgprs: Math.max(left.sgprs, right.sgprs),
    usesVcc: left.usesVcc || right.usesVcc,
    usesFlatScratch: left.usesFlatScratch || right.usesFlatScratch,
    isIndexed: left.isIndexed || right.isIndexed,
    specialRegisters: left.specialRegisters.union(right.specialRegisters),
  };
}
