// The hazards of gfx120x and gfx125x.

import { Register } from "@hsaco/instructions";
import { Caveat, DependencyCounter, type HazardRule, type HazardSource, VALU_INSTRUCTIONS } from "../hazard-rule.ts";
import {
  ALU,
  ANY_INSTRUCTION,
  defineClass,
  DEPENDENCY_WAIT,
  excludeClasses,
  FLAT,
  matchMnemonic,
  NON_MATRIX_VALU,
  S_GETREG,
  SALU,
  SMEM,
  TRANSCENDENTAL,
  uniteClasses,
  VALU,
  VMEM,
  VMEM_OR_DS,
  WMMA,
} from "../instruction-classes.ts";
import { findMatrixPasses, GFX1250_PASSES } from "../matrix-passes.ts";
import {
  ALL_REGISTERS,
  EXPLICIT_OPERANDS,
  ignoreOverlap,
  matchAccess,
  matchAny,
  matchRead,
  matchWrite,
  type Pattern,
  type RegisterRange,
  SGPRS,
  SGPRS_AND_VCC,
  VCC,
  VGPRS,
} from "../patterns.ts";
import { PERMLANE_RULE } from "./gfx10.ts";
import {
  defineScalarWriteSources,
  GFX11_AND_GFX12_RULES,
  LANE_MERGE,
  WAIT_FOR_VALU,
  WMMA_RESULT,
  WMMA_RULE,
} from "./gfx11.ts";
import { getHardwareRegisterId } from "./gfx6-to-gfx9.ts";
import { matchFactorRead } from "./matrix-operands.ts";

/** Once the VALU has read an SGPR pair, every later write to it must complete before the value is read. */
function createScalarReadRules(): HazardRule[] {
  const { salu, valuSgpr, valuVcc } = defineScalarWriteSources({
    producer: matchRead(VALU, SGPRS_AND_VCC),
    unit: { name: "ds_nop", counted: matchMnemonic("ds_nop", /^ds_nop/) },
    maxDistance: 4,
    granule: 2,
    precedesOwnWrites: true,
    isPendingAcrossCalls: true,
  });
  const scalarOperandWait = matchAny(uniteClasses("a memory instruction", SMEM, excludeClasses(VMEM, FLAT)));
  const callOrReturn = defineClass("a call or return", ({ controlFlow }) => ["call", "jump"].includes(controlFlow));
  // A SALU instruction that reads any SGPR waits for the VALU's writes to all of them, and likewise for VCC.
  const endByRead = (registers: RegisterRange): Pattern[] => [
    scalarOperandWait,
    ignoreOverlap(matchRead(SALU, registers)),
  ];
  const rows = [
    [{ ...salu, endedBy: [scalarOperandWait] }, ALU],
    [{ ...valuSgpr, endedBy: endByRead(SGPRS) }, VALU],
    [{ ...valuVcc, endedBy: endByRead(VCC) }, VALU],
  ] as const;
  return rows.flatMap(([source, readers]) =>
    [matchRead(readers, SGPRS_AND_VCC), matchAny(callOrReturn)].map((consumer) => ({
      source,
      consumer,
      caveat: Caveat.recentWorkaround,
    })),
  );
}

export const GFX12_RULES: readonly HazardRule[] = [...GFX11_AND_GFX12_RULES, ...createScalarReadRules()];

const XDL_WMMA = defineClass(WMMA.name, (desc) => findMatrixPasses(GFX1250_PASSES, desc).passes > 0);
const COEXECUTING_VALU = excludeClasses(NON_MATRIX_VALU, TRANSCENDENTAL);
const NON_TRANSCENDENTAL = excludeClasses(VALU, TRANSCENDENTAL);
const TRANSCENDENTAL_RESULT: HazardSource = {
  producer: matchWrite(TRANSCENDENTAL, ALL_REGISTERS),
  unit: VALU_INSTRUCTIONS,
};
/** Only LLVM gives these distances, and AMD's assembly kernels have as few as two instructions. */
const VALU_AFTER_WMMA = { distance: { 2: 2, 4: 4, 8: 8 }, caveat: Caveat.omittedByAmd, minCaveatDistance: 2 };

/** `src_flat_scratch_base` is forwarded from a recent write to s102 or s103, which have the same operand codes. */
function createScratchBaseRule(sgpr: number, base: number): HazardRule {
  const source: HazardSource = {
    producer: matchWrite(ALU, [sgpr, sgpr + 1]),
    unit: {
      name: "scalar write",
      counted: defineClass("a scalar write", (desc) => SALU.includes(desc) && desc.operands.some(({ isDef }) => isDef)),
    },
    maxDistance: 10,
    requiredRegister: base,
    dependencyCounters: DependencyCounter.sa_sdst | DependencyCounter.va_sdst,
  };
  return { source, consumer: ignoreOverlap(matchRead(ALU, [base, base + 1])) };
}

/** STATUS, STATE_PRIV, EXCP_FLAG_PRIV and EXCP_FLAG_USER, which outstanding ALU instructions may still change. */
const STATUS_REGISTER_IDS = [2, 4, 17, 18];
const ALL_DEPENDENCY_COUNTERS = Object.values(DependencyCounter).reduce<number>((mask, field) => mask | field, 0);
const ASYNC_ARRIVE = matchMnemonic("ds_atomic_async_barrier_arrive_b64", /^ds_atomic_async_barrier_arrive/);

export const GFX125_RULES: readonly HazardRule[] = [
  PERMLANE_RULE,
  WMMA_RULE,
  { source: WMMA_RESULT, consumer: matchFactorRead(XDL_WMMA), distance: { 2: 3, 4: 5, 8: 9 } },
  { source: WMMA_RESULT, consumer: matchAccess(COEXECUTING_VALU, VGPRS), ...VALU_AFTER_WMMA },
  {
    source: {
      producer: matchRead(XDL_WMMA, VGPRS, {
        name: "as matrix A or B, or an index",
        includes: (operand) => operand.name.startsWith("src") && matchFactorRead(WMMA).operands.includes(operand),
      }),
      unit: VALU_INSTRUCTIONS,
      weakenedBy: [WAIT_FOR_VALU],
    },
    consumer: matchWrite(COEXECUTING_VALU, VGPRS),
    ...VALU_AFTER_WMMA,
  },
  {
    source: TRANSCENDENTAL_RESULT,
    consumer: matchRead(NON_TRANSCENDENTAL, ALL_REGISTERS, EXPLICIT_OPERANDS),
    distance: 1,
    caveat: Caveat.omittedByAmd,
  },
  { source: TRANSCENDENTAL_RESULT, consumer: LANE_MERGE, distance: 1, caveat: Caveat.llvmOnly },
  {
    source: { producer: matchRead(TRANSCENDENTAL, VGPRS), unit: VALU_INSTRUCTIONS },
    consumer: matchWrite(NON_TRANSCENDENTAL, VGPRS),
    distance: 1,
    caveat: Caveat.omittedByAmd,
  },
  createScratchBaseRule(Register.sgpr0 + 102, Register.flatScratchBaseLo),
  createScratchBaseRule(Register.sgpr0 + 103, Register.flatScratchBaseHi),
  {
    source: {
      producer: matchAny(excludeClasses(ALU, DEPENDENCY_WAIT)),
      dependencyCounters: ALL_DEPENDENCY_COUNTERS,
    },
    consumer: matchAny(S_GETREG, (immediate) => STATUS_REGISTER_IDS.includes(getHardwareRegisterId(immediate))),
    caveat: Caveat.recentWorkaround,
  },
  {
    source: { producer: matchAny(VMEM_OR_DS), dependencyCounters: DependencyCounter.vm_vsrc },
    consumer: matchAny(ASYNC_ARRIVE),
    caveat: Caveat.recentWorkaround,
  },
  {
    source: { producer: matchAny(ASYNC_ARRIVE), dependencyCounters: DependencyCounter.vm_vsrc },
    consumer: matchAny(excludeClasses(ANY_INSTRUCTION, DEPENDENCY_WAIT)),
    caveat: Caveat.recentWorkaround,
  },
];
