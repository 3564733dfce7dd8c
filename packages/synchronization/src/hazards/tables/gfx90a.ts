// The wait states of the matrix and dot product instructions of gfx90a, and those that gfx94x and gfx950 share with it.

import { Caveat, type DistanceByPasses, type HazardRule, type InstructionPair } from "../hazard-rule.ts";
import {
  defineClass,
  excludeClasses,
  type InstructionClass,
  matchOperation,
  MFMA,
  NON_MATRIX_VALU,
  uniteClasses,
  VMEM_DS_OR_EXPORT,
  VMEM_OR_DS,
} from "../instruction-classes.ts";
import { matchAny, matchRead, matchReadOrMerge, matchWrite, selectOperands, VECTOR_REGISTERS } from "../patterns.ts";
import { defineWaitStateSource, GFX9_RULES, VALU_EXEC_WRITE, VALU_VECTOR_WRITE } from "./gfx6-to-gfx9.ts";
import { matchAccumulatorRead, matchFactorRead, MFMA_ACCUMULATOR_READ, MFMA_RESULT } from "./matrix-operands.ts";

export const DGEMM = defineClass(
  "a double-precision MFMA instruction",
  (desc) => MFMA.includes(desc) && desc.type === "f64",
);
const NON_DGEMM = excludeClasses(MFMA, DGEMM);
const DOT = matchOperation("a dot product", "dotProduct");
const DOT_RESULT = defineWaitStateSource(matchWrite(DOT, VECTOR_REGISTERS));
const VALU_OR_MEMORY = uniteClasses("another instruction", NON_MATRIX_VALU, VMEM_DS_OR_EXPORT);

const VALU_READ = matchReadOrMerge(NON_MATRIX_VALU, VECTOR_REGISTERS);
const VALU_WRITE = matchWrite(NON_MATRIX_VALU, VECTOR_REGISTERS);
const MEMORY_READ = matchRead(VMEM_DS_OR_EXPORT, VECTOR_REGISTERS);
const MEMORY_WRITE = matchWrite(VMEM_OR_DS, VECTOR_REGISTERS);

function hasOtherOpcode({ list, producer, consumer }: InstructionPair): boolean {
  return list.getDesc(producer).mnemonic !== list.getDesc(consumer).mnemonic;
}

/** The rules for all uses of a result other than as matrix C. */
export function createResultRules(
  producers: InstructionClass,
  read: DistanceByPasses,
  memoryRead: DistanceByPasses = read,
  write: DistanceByPasses = read,
): HazardRule[] {
  const base = { source: MFMA_RESULT, producers };
  return [
    { ...base, consumer: matchFactorRead(MFMA), distance: read },
    { ...base, consumer: VALU_READ, distance: read },
    { ...base, consumer: VALU_WRITE, distance: write },
    { ...base, consumer: MEMORY_READ, distance: memoryRead },
    { ...base, consumer: MEMORY_WRITE, distance: write, caveat: Caveat.llvmOnly },
  ];
}

/** The rule for a matrix C that is exactly the result of `producers`, or that only overlaps it. */
export function createAccumulationRule(
  producers: InstructionClass,
  consumers: InstructionClass,
  tuple: "same" | "overlapping",
  distance: DistanceByPasses,
): HazardRule {
  return {
    source: MFMA_RESULT,
    producers,
    consumer: matchAccumulatorRead(consumers),
    distance,
    appliesTo: ({ isSameTuple }) => isSameTuple === (tuple === "same"),
  };
}

/** The rules for overwriting a matrix C that `producers` are still reading. */
export function createAccumulatorOverwriteRules(producers: InstructionClass): HazardRule[] {
  const base = { source: MFMA_ACCUMULATOR_READ, producers, distance: { 2: 1, 4: 3, 8: 7, 16: 15 } };
  return [
    { ...base, consumer: VALU_WRITE },
    { ...base, consumer: MEMORY_WRITE, caveat: Caveat.llvmOnly },
  ];
}

export const UNIFIED_REGISTER_FILE_RULES: readonly HazardRule[] = [
  ...GFX9_RULES,
  { source: VALU_EXEC_WRITE, consumer: matchAny(MFMA), distance: 4 },
  {
    source: VALU_VECTOR_WRITE,
    producers: excludeClasses(NON_MATRIX_VALU, DOT),
    consumer: matchRead(MFMA, VECTOR_REGISTERS),
    distance: 2,
  },
  { source: DOT_RESULT, consumer: matchRead(MFMA, VECTOR_REGISTERS), distance: 3, caveat: Caveat.manualOnly },

  {
    source: DOT_RESULT,
    consumer: matchRead(DOT, VECTOR_REGISTERS, selectOperands("as a factor", "src0", "src1")),
    distance: 3,
  },
  { source: DOT_RESULT, consumer: matchRead(VALU_OR_MEMORY, VECTOR_REGISTERS), distance: 3, appliesTo: hasOtherOpcode },
  {
    source: DOT_RESULT,
    consumer: matchWrite(VALU_OR_MEMORY, VECTOR_REGISTERS),
    distance: 3,
    appliesTo: hasOtherOpcode,
  },

  createAccumulationRule(DGEMM, DGEMM, "same", { 4: 4 }),
  ...createResultRules(DGEMM, { 4: 6, 8: 11, 16: 19 }, { 4: 9, 8: 18, 16: 18 }, { 4: 6, 8: 11, 16: 11 }),
  {
    source: defineWaitStateSource(matchAny(DGEMM)),
    consumer: matchAny(
      defineClass("v_fma_f64", ({ operation, type }) => operation === "multiplyAdd" && type === "f64"),
    ),
    distance: 2,
    caveat: Caveat.llvmOnly,
  },
];

export const GFX90A_RULES: readonly HazardRule[] = [
  ...UNIFIED_REGISTER_FILE_RULES,
  createAccumulationRule(NON_DGEMM, NON_DGEMM, "overlapping", { 2: 2, 8: 8, 16: 16 }),
  createAccumulationRule(NON_DGEMM, DGEMM, "overlapping", { 2: 3, 8: 9, 16: 17 }),
  createAccumulationRule(DGEMM, DGEMM, "overlapping", { 4: 4, 8: 9 }),
  ...createResultRules(NON_DGEMM, { 2: 5, 8: 11, 16: 19 }),
  ...createAccumulatorOverwriteRules(NON_DGEMM),
  {
    source: { ...defineWaitStateSource(matchAny(DGEMM)), after: { source: VALU_VECTOR_WRITE, continuation: "carry" } },
    consumer: matchRead(VMEM_OR_DS, VECTOR_REGISTERS),
    distance: 2,
    caveat: Caveat.llvmOnly,
  },
];
