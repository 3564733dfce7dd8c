// The instructions that read and write MODE, the other hardware registers and the indexing state in M0.

import { type DecodedInstruction, type Operand, Register, type RegisterId } from "@hsaco/instructions";
import { compileScalarRead, getScalarDestination, type ScalarReader } from "../operands.ts";
import { type ExecutionTarget, type InstructionCompiler, sequenceSteps, type Step, UnsupportedError } from "../step.ts";
import { DISCARD_REGISTER, ModeBit } from "../wave.ts";
import { extractBits, getBit, insertBits } from "./bits.ts";
import { getAluFamily, type HardwareRegisterName } from "./families.ts";

/** On gfx9, this bit of MODE makes the wave skip vector instructions. */
const VSKIP_BIT = 28;

interface HardwareRegister {
  /** The register of `Wave.words` that holds it, if it can be written. */
  readonly storage?: RegisterId;
  readonly read?: ScalarReader;
}

const defineStored = (storage: RegisterId): HardwareRegister => ({ storage, read: ({ words }) => words[storage]! });

/** Every work-group runs on the first compute unit, and its waves take the four SIMDs in turn. */
const HARDWARE_REGISTERS: Readonly<Record<HardwareRegisterName, HardwareRegister>> = {
  mode: defineStored(Register.mode),
  flatScratchLow: defineStored(Register.flatScratchLo),
  flatScratchHigh: defineStored(Register.flatScratchHi),
  // The top 16 bits of the private aperture, then those of the shared one.
  memoryBases: { read: ({ words }) => (words[Register.privateBase]! >>> 16) | (words[Register.sharedBase]! & ~0xffff) },
  // The wave's slot in its SIMD, then the SIMD.
  hardwareId: { read: ({ index }) => (index >> 2) | ((index & 3) << 4) },
  hardwareId1: { read: ({ index }) => (index >> 2) | ((index & 3) << 8) },
  hardwareId2: { read: () => 0 },
  xccId: { read: () => 0 },
  shaderCycles: { read: (wave) => wave.readClock() % 2 ** 20 },
  shaderCyclesLow: { read: (wave) => wave.readClock() | 0 },
  shaderCyclesHigh: { read: (wave) => Math.floor(wave.readClock() / 2 ** 32) },
  // It affects only timing.
  schedulingMode: { storage: DISCARD_REGISTER },
};

/** Returns the property `access` of the hardware register that `instruction` names. Throws if it has none. */
function getHardwareRegisterAccess<Access extends keyof HardwareRegister>(
  { desc, modifiers }: DecodedInstruction,
  { processor }: ExecutionTarget,
  access: Access,
): NonNullable<HardwareRegister[Access]> {
  const id = modifiers["hwreg_id"]!;
  const name = getAluFamily(processor).hardwareRegisters[id];
  const result = name && HARDWARE_REGISTERS[name][access];
  if (result === undefined) throw new UnsupportedError(`the hardware register with ID ${id} in ${desc.mnemonic}`);
  return result;
}

const compileGetRegister: InstructionCompiler = (instruction, target) => {
  const read = getHardwareRegisterAccess(instruction, target, "read");
  const destination = getScalarDestination(instruction.operands[0]!);
  const { hwreg_offset: offset, hwreg_size: size } = instruction.modifiers;
  return (wave) => {
    wave.words[destination] = extractBits(read(wave), offset!, size!);
  };
};

function compileFieldWrite(register: RegisterId, offset: number, width: number, read: ScalarReader): Step {
  return (wave) => {
    wave.words[register] = insertBits(wave.words[register]!, read(wave), offset, width);
  };
}

const rejectVskip: Step = ({ words }) => {
  if (getBit(words[Register.mode]!, VSKIP_BIT)) throw new UnsupportedError("the VSKIP mode");
};

const compileSetRegister: InstructionCompiler = (instruction, target) => {
  const { hwreg_offset: offset, hwreg_size: size } = instruction.modifiers;
  const read = compileScalarRead(instruction.operands.at(-1)!);
  const write = compileFieldWrite(getHardwareRegisterAccess(instruction, target, "storage"), offset!, size!, read);
  return getAluFamily(target.processor).hasIndexingMode ? sequenceSteps(write, rejectVskip) : write;
};

const compileIndexWrite = (operand: Operand): Step => compileFieldWrite(Register.m0, 0, 8, compileScalarRead(operand));
const compileIndexModeWrite = (operand: Operand): Step =>
  compileFieldWrite(Register.m0, 12, 4, compileScalarRead(operand));
const compileIndexEnable = (bit: number): Step =>
  compileFieldWrite(Register.mode, ModeBit.gprIndexEnable, 1, () => bit);

function defineModeWrite(offset: number): InstructionCompiler {
  return ({ operands }) => compileFieldWrite(Register.mode, offset, 4, compileScalarRead(operands[0]!));
}

/** By the stems of the mnemonics. */
export const MODE_INSTRUCTIONS: Readonly<Record<string, InstructionCompiler>> = {
  getreg: compileGetRegister,
  "setreg setreg_imm32": compileSetRegister,
  round_mode: defineModeWrite(ModeBit.round32),
  denorm_mode: defineModeWrite(ModeBit.denormal32),
  set_gpr_idx_on: ({ operands }) =>
    sequenceSteps(compileIndexWrite(operands[0]!), compileIndexModeWrite(operands[1]!), compileIndexEnable(1)),
  set_gpr_idx_off: () => compileIndexEnable(0),
  set_gpr_idx_idx: ({ operands }) => compileIndexWrite(operands[0]!),
  set_gpr_idx_mode: ({ operands }) => compileIndexModeWrite(operands[0]!),
};
