// The operands of matrix instructions, and the hazard sources that the MFMA tables share.

import { getBitWidth, InstructionFlag } from "@hsaco/instructions";
import type { HazardSource } from "../hazard-rule.ts";
import { defineClass, excludeClasses, type InstructionClass, MFMA, SPARSE_MATRIX } from "../instruction-classes.ts";
import { matchAny, matchRead, matchWrite, type OperandFilter, type Pattern, VECTOR_REGISTERS } from "../patterns.ts";
import { defineWaitStateSource } from "./gfx6-to-gfx9.ts";

/** A sparse instruction accumulates into its destination, and has the untyped index as its third source. */
const ACCUMULATOR: OperandFilter = {
  name: "as matrix C",
  includes: ({ name, type, isDef, isUse }) => (name === "src2" ? type !== "untyped" : isDef && isUse),
};
const FACTORS: OperandFilter = {
  name: "as matrix A or B, an index or a scale",
  includes: (operand) => !ACCUMULATOR.includes(operand),
};

export function matchAccumulatorRead(instructions: InstructionClass): Pattern {
  return matchRead(instructions, VECTOR_REGISTERS, ACCUMULATOR);
}

export function matchFactorRead(instructions: InstructionClass): Pattern {
  return matchRead(instructions, VECTOR_REGISTERS, FACTORS);
}

const MFMA_WRITE = matchWrite(MFMA, VECTOR_REGISTERS);

const PACKED_F32 = defineClass(
  "a packed single-precision instruction",
  ({ flags, type }) => (flags & InstructionFlag.packed) !== 0 && getBitWidth(type) === 32,
);

/** An MFMA that overwrites a part of a result has waited for it. Packed 32-bit instructions wait for any MFMA. */
export const MFMA_RESULT: HazardSource = {
  ...defineWaitStateSource(MFMA_WRITE),
  weakenedBy: [MFMA_WRITE, matchAny(PACKED_F32)],
};
export const MFMA_ACCUMULATOR_READ: HazardSource = defineWaitStateSource(
  matchAccumulatorRead(excludeClasses(MFMA, SPARSE_MATRIX)),
);
