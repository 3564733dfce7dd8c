// The instructions that move data between lanes, or between a lane and a scalar register.

import { type Operand, Register } from "@hsaco/instructions";
import { compileScalarRead, getScalarDestination, getVectorIndex, isVectorRegister } from "../operands.ts";
import { type InstructionCompiler, sequenceSteps, type Step, UnsupportedError } from "../step.ts";
import { TEMPORARY_MASK_REGISTER, TEMPORARY_VECTOR_REGISTER, type Wave } from "../wave.ts";
import { extractBits, findLowestSetBit, insertBits } from "./bits.ts";
import { call, loadVector } from "./expression.ts";
import { compileGather, type Permutation } from "./permute.ts";
import { compileVectorProgram, type Store } from "./program.ts";
import { hasModifierBit, SELECTED_BITS } from "./sources.ts";

const compileReadFirstLane: InstructionCompiler = ({ operands }, { laneCount }) => {
  const destination = getScalarDestination(operands[0]!);
  const source = getSourceIndex(operands[1]!, laneCount);
  return (wave) => {
    const [low, high] = [wave.getLaneMask(Register.execLo, 0), wave.getLaneMask(Register.execLo, 1)];
    const lane = low !== 0 ? findLowestSetBit(low) : high !== 0 ? 32 + findLowestSetBit(high) : 0;
    wave.words[destination] = wave.words[source + lane]!;
  };
};

function getSourceIndex(operand: Operand, laneCount: number): number {
  if (!isVectorRegister(operand)) throw new UnsupportedError("a lane operation whose source is no VGPR");
  return getVectorIndex(operand, laneCount);
}

const compileReadLane: InstructionCompiler = ({ operands }, { laneCount }) => {
  const destination = getScalarDestination(operands[0]!);
  const source = getSourceIndex(operands[1]!, laneCount);
  const readLane = compileScalarRead(operands[2]!);
  return (wave) => {
    wave.words[destination] = wave.words[source + (readLane(wave) & (laneCount - 1))]!;
  };
};

const compileWriteLane: InstructionCompiler = ({ operands }, { laneCount }) => {
  const destination = getVectorIndex(operands[0]!, laneCount);
  const [readValue, readLane] = [compileScalarRead(operands[1]!), compileScalarRead(operands[2]!)];
  return (wave) => {
    wave.words[destination + (readLane(wave) & (laneCount - 1))] = readValue(wave);
  };
};

function compilePermutedMove(operands: readonly Operand[], permutation: Permutation, laneCount: number): Step {
  const gather = compileGather(operands[1]!, permutation, laneCount);
  const stores = [{ register: operands[0]!.firstRegister, value: loadVector(TEMPORARY_VECTOR_REGISTER) }];
  const move = compileVectorProgram({ stores }, laneCount, TEMPORARY_MASK_REGISTER);
  return sequenceSteps(gather, move);
}

/** Compiles the selection of a position in a row: from a VGPR, or from 16 fields of two scalar sources. */
function compilePositionRead(operands: readonly Operand[], laneCount: number): (wave: Wave, lane: number) => number {
  if (operands.length === 3) {
    const selectors = getVectorIndex(operands[2]!, laneCount);
    return (wave, lane) => wave.words[selectors + lane]! & 15;
  }
  const [readLow, readHigh] = [compileScalarRead(operands[2]!), compileScalarRead(operands[3]!)];
  return (wave, lane) => extractBits((lane & 8 ? readHigh : readLow)(wave), 4 * (lane & 7), 4);
}

/** `rowMask` is 0 to read the lane's own row, and 16 for the other row of its pair. */
function defineRowPermutation(rowMask: number): InstructionCompiler {
  return ({ operands, modifiers }, { laneCount }) => {
    const readPosition = compilePositionRead(operands, laneCount);
    const permutation: Permutation = {
      getSourceLanes: (wave) =>
        new Int8Array(laneCount).map((_, lane) => ((lane & ~15) ^ rowMask) + readPosition(wave, lane)),
      fetchesInactive: hasModifierBit(modifiers, "op_sel", 0),
      readsZero: hasModifierBit(modifiers, "op_sel", 1),
      writeMask: [-1, -1],
    };
    return compilePermutedMove(operands, permutation, laneCount);
  };
}

const OPPOSITE_HALF_LANES = Int8Array.from({ length: 64 }, (_, lane) => lane ^ 32);

const compileHalfExchange: InstructionCompiler = ({ operands }, { laneCount }) => {
  if (laneCount === 32) return () => {};
  const permutation: Permutation = {
    getSourceLanes: () => OPPOSITE_HALF_LANES,
    fetchesInactive: true,
    readsZero: false,
    writeMask: [-1, -1],
  };
  return compilePermutedMove(operands, permutation, laneCount);
};

/** Swaps the odd groups of `groupSize` lanes of the first operand with the even groups of the second. */
function defineGroupSwap(groupSize: number): InstructionCompiler {
  return ({ operands, modifiers }, { laneCount }) => {
    const [first, second] = [getVectorIndex(operands[0]!, laneCount), getVectorIndex(operands[1]!, laneCount)];
    const { fi: fetchesInactive, bound_ctrl: readsZero } = modifiers;
    return (wave) => {
      const { words } = wave;
      const receive = (index: number, lane: number, word: number): void => {
        if (!wave.isLaneActive(lane)) return;
        if (fetchesInactive || wave.isLaneActive(lane ^ groupSize)) words[index + lane] = word;
        else if (readsZero) words[index + lane] = 0;
      };
      for (let lane = 0; lane < laneCount; lane++) {
        if (lane & groupSize) continue;
        const firstWord = words[first + lane + groupSize]!;
        receive(first, lane + groupSize, words[second + lane]!);
        receive(second, lane, firstWord);
      }
    };
  };
}

/** Swaps two registers, or two halves, which may be those of one register. */
const compileSwap: InstructionCompiler = ({ operands }, { laneCount }) => {
  const stores: Store[] = [];
  for (const [index, { firstRegister: register, sel }] of operands.entries()) {
    const other = operands[1 - index]!;
    const field = call(extractBits, loadVector(other.firstRegister), ...SELECTED_BITS[other.sel]);
    const previous = stores.find((store) => store.register === register)?.value ?? loadVector(register);
    stores.push({ register, value: call(insertBits, previous, field, ...SELECTED_BITS[sel]) });
  }
  return compileVectorProgram({ stores }, laneCount);
};

/** By the stems of the mnemonics. */
export const LANE_INSTRUCTIONS: Readonly<Record<string, InstructionCompiler>> = {
  readfirstlane: compileReadFirstLane,
  readlane: compileReadLane,
  writelane: compileWriteLane,
  "permlane16 permlane16_var": defineRowPermutation(0),
  "permlanex16 permlanex16_var": defineRowPermutation(16),
  permlane64: compileHalfExchange,
  permlane16_swap: defineGroupSwap(16),
  permlane32_swap: defineGroupSwap(32),
  "swap swaprel": compileSwap,
  "nop clrexcp pipeflush": () => () => {},
};
