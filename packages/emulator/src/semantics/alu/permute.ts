// Reads a source from other lanes: DPP, DPP8 and the permlane instructions.

import type { Processor } from "@hsaco/core";
import {
  type DecodedInstruction,
  decodeDppControl,
  type Modifiers,
  type Operand,
  Register,
  type RegisterId,
} from "@hsaco/instructions";
import { type ExecutionTarget, type Step, UnsupportedError } from "../step.ts";
import { TEMPORARY_MASK_REGISTER, TEMPORARY_VECTOR_REGISTER, type Wave } from "../wave.ts";
import { extractBits, getBit, getBit64 } from "./bits.ts";
import { getAluFamily } from "./families.ts";

/** A lane without a source lane, such as the first of a row that is shifted right. */
const NO_LANE = -1;

export interface Permutation {
  /** Returns the lane from which each lane reads, or `NO_LANE`. */
  readonly getSourceLanes: (wave: Wave) => Int8Array;
  /** True if an inactive lane is a valid source. */
  readonly fetchesInactive: boolean;
  /** True if a lane without a valid source reads 0. Otherwise it is disabled. */
  readonly readsZero: boolean;
  /** The lanes 0 to 31 and 32 to 63 that may be written. */
  readonly writeMask: readonly [number, number];
}

/**
 * Compiles a step that gathers `source` into `TEMPORARY_VECTOR_REGISTER`, and puts the lanes that remain enabled in
 * `TEMPORARY_MASK_REGISTER`.
 */
export function compileGather(source: Operand, permutation: Permutation, laneCount: number): Step {
  const { getSourceLanes, fetchesInactive, readsZero, writeMask } = permutation;
  const { firstRegister, registerCount } = source;
  const [sourceIndex, temporaryIndex] = [firstRegister * laneCount, TEMPORARY_VECTOR_REGISTER * laneCount];
  return (wave) => {
    const { words } = wave;
    const sourceLanes = getSourceLanes(wave);
    const validLow = fetchesInactive ? -1 : words[Register.execLo]!;
    const validHigh = fetchesInactive ? -1 : words[Register.execHi]!;
    for (let half = 0; half < laneCount / 32; half++) {
      let mask = words[Register.execLo + half]! & writeMask[half]!;
      for (let lane = 32 * half; lane < 32 * half + 32; lane++) {
        const sourceLane = sourceLanes[lane]!;
        const isValid = sourceLane !== NO_LANE && getBit64(validLow, validHigh, sourceLane) !== 0;
        if (!isValid && !readsZero) mask &= ~(1 << lane);
        words[temporaryIndex + lane] = isValid ? words[sourceIndex + sourceLane]! : 0;
        if (registerCount === 2)
          words[temporaryIndex + laneCount + lane] = isValid ? words[sourceIndex + laneCount + sourceLane]! : 0;
      }
      words[TEMPORARY_MASK_REGISTER + half] = mask;
    }
  };
}

/** Returns the source of `lane`, given the argument of the control. */
type DppControl = (lane: number, argument: number) => number;

/** Returns the lane at `position` in the row of `lane`. */
const getRowLane = (lane: number, position: number): number =>
  position >= 0 && position < 16 ? (lane & ~15) + position : NO_LANE;

const ROW_CONTROLS: Readonly<Partial<Record<string, DppControl>>> = {
  quad_perm: (lane, selectors) => (lane & ~3) + extractBits(selectors, 2 * (lane & 3), 2),
  row_shl: (lane, count) => getRowLane(lane, (lane & 15) + count),
  row_shr: (lane, count) => getRowLane(lane, (lane & 15) - count),
  row_ror: (lane, count) => getRowLane(lane, (lane - count) & 15),
  row_mirror: (lane) => lane ^ 15,
  row_half_mirror: (lane) => lane ^ 7,
  row_newbcast: getRowLane,
  row_xmask: (lane, mask) => lane ^ mask,
};

/** The processors that have these have only wave64. */
const WAVE_CONTROLS: Readonly<Partial<Record<string, DppControl>>> = {
  wave_shl: (lane) => (lane < 63 ? lane + 1 : NO_LANE),
  wave_shr: (lane) => (lane > 0 ? lane - 1 : NO_LANE),
  wave_rol: (lane) => (lane + 1) & 63,
  wave_ror: (lane) => (lane - 1) & 63,
  // The argument is the last lane of a group of 16 or 32. Each group reads that lane of the previous one.
  row_bcast: (lane, lastLane) => (lane > lastLane ? (lane & ~lastLane) - 1 : NO_LANE),
};

function getDppSourceFunction(
  { dpp8: selectors, dpp_ctrl: value }: Modifiers,
  processor: Processor,
): (lane: number) => number {
  if (selectors !== undefined) return (lane) => (lane & ~7) + extractBits(selectors, 3 * (lane & 7), 3);
  const { name = "", argument = 0 } = decodeDppControl(value!) ?? {};
  const control = ROW_CONTROLS[name] ?? (getAluFamily(processor).hasWaveDppControls ? WAVE_CONTROLS[name] : undefined);
  if (!control) throw new UnsupportedError(`the DPP control 0x${value!.toString(16)} on ${processor.name}`);
  return (lane) => control(lane, argument);
}

/** A row has 16 lanes, in 4 banks of 4 lanes. */
function computeWriteMask({ row_mask: rowMask = 0xf, bank_mask: bankMask = 0xf }: Modifiers, half: number): number {
  let mask = 0;
  for (let lane = 0; lane < 32; lane++)
    mask |= (getBit(rowMask, 2 * half + (lane >> 4)) & getBit(bankMask, (lane >> 2) & 3)) << lane;
  return mask;
}

export function getDppPermutation(modifiers: Modifiers, { processor, laneCount }: ExecutionTarget): Permutation {
  const getSourceLane = getDppSourceFunction(modifiers, processor);
  const sourceLanes = Int8Array.from({ length: laneCount }, (_, lane) => getSourceLane(lane));
  return {
    getSourceLanes: () => sourceLanes,
    fetchesInactive: modifiers["fi"] === 1,
    readsZero: "dpp8" in modifiers || modifiers["bound_ctrl"] === 1,
    writeMask: [computeWriteMask(modifiers, 0), computeWriteMask(modifiers, 1)],
  };
}

/** Returns `instruction` with the register of each operand replaced by the result of `getRegister`. */
export function replaceRegisters(
  instruction: DecodedInstruction,
  getRegister: (operand: Operand, index: number) => RegisterId,
): DecodedInstruction {
  const { desc, size, modifiers, memoryOffset } = instruction;
  const operands = instruction.operands.map((operand, index) => ({
    ...operand,
    firstRegister: getRegister(operand, index),
  }));
  return { desc, size, modifiers, memoryOffset, operands };
}
