// Compiles the instructions of the scalar ALU, the vector ALU and the matrix unit.

import {
  type DecodedInstruction,
  getMnemonicStem,
  type InstructionDesc,
  InstructionFlag,
  Register,
  type RegisterId,
} from "@hsaco/instructions";
import { isVectorRegister } from "../operands.ts";
import { type ExecutionTarget, sequenceSteps, type Step, UnsupportedError } from "../step.ts";
import { ModeBit, TEMPORARY_MASK_REGISTER, TEMPORARY_VECTOR_REGISTER } from "../wave.ts";
import { type AluTarget, buildProgram, findDestination } from "./arithmetic.ts";
import { getAluFamily } from "./families.ts";
import { MODE_INSTRUCTIONS } from "./hardware-registers.ts";
import { applyIndexingMode, applyRelativeIndices, findIndexDecoder } from "./indexing.ts";
import { LANE_INSTRUCTIONS } from "./lanes.ts";
import { compileMatrixInstruction } from "./matrix/index.ts";
import { findOperation, indexByName } from "./operations/index.ts";
import { compileGather, getDppPermutation, replaceRegisters } from "./permute.ts";
import { compileScalarProgram, compileVectorProgram } from "./program.ts";

type AluCompiler = (instruction: DecodedInstruction, target: AluTarget) => Step;

const SPECIAL_INSTRUCTIONS = indexByName(LANE_INSTRUCTIONS, MODE_INSTRUCTIONS);

/** The bits of MODE on which the result of an instruction may depend. */
const FLOAT_MODE_MASK = ((2 << ModeBit.ieee) - 1) | (1 << ModeBit.fp16Overflow);

/** Bounds the memory of an instruction that runs with many values of M0 or MODE. */
const MAX_VARIANT_COUNT = 256;

const compileArithmetic: AluCompiler = (instruction, target) => {
  const { desc, operands, modifiers } = instruction;
  const { laneCount } = target;
  const destination = findDestination(instruction);
  if (desc.unit === "salu" || (destination && !isVectorRegister(destination)))
    return compileScalarProgram(buildProgram(instruction, target).stores);
  if (!(desc.flags & InstructionFlag.dpp)) return compileVectorProgram(buildProgram(instruction, target), laneCount);
  const position = operands.findIndex((operand) => operand.desc.role === "source");
  const permuted = replaceRegisters(instruction, ({ firstRegister }, index) =>
    index === position ? TEMPORARY_VECTOR_REGISTER : firstRegister,
  );
  return sequenceSteps(
    compileGather(operands[position]!, getDppPermutation(modifiers, target), laneCount),
    compileVectorProgram(buildProgram(permuted, target), laneCount, TEMPORARY_MASK_REGISTER),
  );
};

function findCompiler(desc: InstructionDesc): AluCompiler | undefined {
  if (desc.unit === "matrix") return desc.operation === "matrixMultiply" ? compileMatrixInstruction : undefined;
  const special = SPECIAL_INSTRUCTIONS.get(getMnemonicStem(desc.mnemonic));
  if (special) return special;
  const isArithmetic = desc.unit === "salu" || desc.unit === "valu";
  const components = desc.components.length > 0 ? desc.components : [desc];
  return isArithmetic && components.every(findOperation) ? compileArithmetic : undefined;
}

/** Returns a step that depends on the bits `mask` of a scalar register. It calls `compile` once for each value. */
function specialize(register: RegisterId, mask: number, compile: (bits: number) => Step): Step {
  let steps: Map<number, Step> | undefined;
  let lastBits = 0;
  let lastStep: Step | undefined;
  return (wave) => {
    const bits = wave.words[register]! & mask;
    if (lastStep === undefined) lastStep = compile(bits);
    else if (bits !== lastBits) {
      steps ??= new Map([[lastBits, lastStep]]);
      if (steps.size > MAX_VARIANT_COUNT) steps.clear();
      lastStep = steps.getOrInsertComputed(bits, compile);
    }
    lastBits = bits;
    lastStep(wave);
  };
}

/** Tests whether `compileAluInstruction` implements the instruction. It may still reject an operand or a mode. */
export function isAluInstructionSupported({ desc }: Pick<DecodedInstruction, "desc">): boolean {
  return findCompiler(desc) !== undefined;
}

/** Compiles an instruction of the units `salu`, `valu` and `matrix`, or one that sets a mode. */
export function compileAluInstruction(instruction: DecodedInstruction, target: ExecutionTarget): Step {
  const { desc } = instruction;
  const { processor, laneCount, vgprCount } = target;
  const compile = findCompiler(desc);
  if (!compile) throw new UnsupportedError(`the instruction ${desc.mnemonic} on ${processor.name}`);
  const compileForMode = (variant: DecodedInstruction, mode: number): Step =>
    compile(variant, { processor, laneCount, mode });

  const decodeIndices = findIndexDecoder(instruction);
  if (decodeIndices)
    return specialize(Register.m0, -1, (m0) =>
      compileForMode(applyRelativeIndices(instruction, decodeIndices(m0), vgprCount), 0),
    );

  const hasIndexingMode = getAluFamily(processor).hasIndexingMode && desc.unit === "valu";
  const readsFloatMode =
    desc.unit !== "matrix" && desc.implicitUses.has(Register.mode) && !desc.implicitDefs.has(Register.mode);
  const modeMask = (readsFloatMode ? FLOAT_MODE_MASK : 0) | (hasIndexingMode ? 1 << ModeBit.gprIndexEnable : 0);
  if (modeMask === 0) return compileForMode(instruction, 0);
  return specialize(Register.mode, modeMask, (mode) => {
    if (!(mode & (1 << ModeBit.gprIndexEnable))) return compileForMode(instruction, mode);
    return specialize(Register.m0, 0xf0ff, (m0) => compileForMode(applyIndexingMode(instruction, m0, vgprCount), mode));
  });
}
