// The wait states of gfx94x and gfx950, from the CDNA 3 and CDNA 4 ISA manuals.

import { InstructionFlag } from "@hsaco/instructions";
import { Caveat, type HazardRule, type InstructionPair } from "../hazard-rule.ts";
import {
  COMPARISON,
  defineClass,
  excludeClasses,
  LANE_READ,
  matchEncoding,
  matchMnemonic,
  matchOperation,
  MFMA,
  PERMLANE,
  TRANSCENDENTAL,
  uniteClasses,
  VALU,
} from "../instruction-classes.ts";
import {
  EXEC,
  matchAccess,
  matchAny,
  matchRead,
  matchReadOrMerge,
  matchWrite,
  type OperandFilter,
  SCALAR_REGISTERS,
  selectOperands,
  VCC,
  VGPRS,
} from "../patterns.ts";
import {
  createStoreDataRule,
  defineWaitStateSource,
  LANE_ACCESS,
  LDS_TRANSFER_RULE,
  VALU_EXEC_WRITE,
  VALU_SCALAR_WRITE,
  VALU_VECTOR_WRITE,
} from "./gfx6-to-gfx9.ts";
import {
  createAccumulationRule,
  createAccumulatorOverwriteRules,
  createResultRules,
  DGEMM,
  UNIFIED_REGISTER_FILE_RULES,
} from "./gfx90a.ts";

const SGEMM = defineClass(
  "a single-precision MFMA instruction",
  (desc) => MFMA.includes(desc) && desc.operands[1]!.type === "f32",
);
const SGEMM_OR_DGEMM = uniteClasses("a single- or double-precision MFMA instruction", SGEMM, DGEMM);
/** The manuals' name for matrix instructions on elements of fewer than 32 bits. */
const XDL = excludeClasses(MFMA, SGEMM_OR_DGEMM);

const CONSTANT: OperandFilter = { name: "as a constant", includes: ({ role }) => role === "source" };
const LANE_MASK: OperandFilter = { name: "as a lane mask", includes: ({ type }) => type === "laneMask" };

const TRANSCENDENTAL_RESULT = defineWaitStateSource(matchWrite(TRANSCENDENTAL, VGPRS));
/** LLVM regards these as reading the destination that they write in part. */
const MERGING_VALU = matchMnemonic(VALU.name, /^v_(writelane|fma_mix(lo|hi)|cvt_(pk_[bf][fp]8|sr_|scale))/);
const VOP3P = matchEncoding("a packed instruction", /^vop3p/);
const PACKED_RESULT = defineWaitStateSource(
  matchWrite(excludeClasses(VOP3P, MFMA, matchOperation("an AGPR move", "move")), VGPRS),
);
const SHIFTED_RESULT = defineWaitStateSource(
  matchWrite(
    defineClass(
      "an instruction with dst_sel or op_sel",
      ({ flags, encoding, operands }) =>
        (flags & InstructionFlag.sdwa) !== 0 || (encoding === "vop3" && operands[0]?.isPartialWrite === true),
    ),
    VGPRS,
  ),
);

/** True if SDWA, or the bits of `op_sel` after those of the sources, select a part of the producer's destination. */
function selectsResultPart({ list, producer }: InstructionPair): boolean {
  const { desc, operands, modifiers } = list.decode(producer);
  if (desc.flags & InstructionFlag.sdwa) return operands[0]!.sel !== "dword";
  return (modifiers["op_sel"] ?? 0) >> Math.min(operands.length - 1, 2) !== 0;
}

/** True if that part does not start at bit 0. */
function shiftsResult(pair: InstructionPair): boolean {
  const { sel } = pair.list.decode(pair.producer).operands[0]!;
  return sel !== "word0" && sel !== "byte0" && selectsResultPart(pair);
}

/** LLVM takes `op_sel_hi` of the first source for the bit of `op_sel` that selects the half of the destination. */
function selectsHighSource({ list, producer }: InstructionPair): boolean {
  return ((list.decode(producer).modifiers["op_sel_hi"] ?? 1) & 1) !== 0;
}

const COMMON_RULES: readonly HazardRule[] = [
  ...UNIFIED_REGISTER_FILE_RULES.map((rule) =>
    rule === LDS_TRANSFER_RULE ? { ...rule, caveat: Caveat.toleratedInPractice } : rule,
  ),
  createStoreDataRule(2),
  { source: TRANSCENDENTAL_RESULT, consumer: matchRead(excludeClasses(VALU, TRANSCENDENTAL), VGPRS), distance: 1 },
  { source: SHIFTED_RESULT, consumer: matchRead(VALU, VGPRS), distance: 1, appliesTo: shiftsResult },
  ...[
    { source: TRANSCENDENTAL_RESULT, consumer: matchReadOrMerge(MERGING_VALU, VGPRS) },
    { source: SHIFTED_RESULT, consumer: matchAccess(VALU, VGPRS), appliesTo: selectsResultPart },
    { source: PACKED_RESULT, consumer: matchAccess(VALU, VGPRS), appliesTo: selectsHighSource },
  ].map((rule) => ({ ...rule, distance: 1, caveat: Caveat.llvmOnly })),

  {
    source: VALU_SCALAR_WRITE,
    consumer: matchRead(VALU, SCALAR_REGISTERS, CONSTANT),
    distance: 2,
    caveat: Caveat.toleratedInPractice,
  },
  ...[matchRead(VALU, SCALAR_REGISTERS, LANE_MASK), matchRead(VALU, VCC)].map((consumer) => ({
    source: VALU_SCALAR_WRITE,
    consumer,
    distance: 2,
    caveat: Caveat.llvmOnly,
  })),
  { source: VALU_EXEC_WRITE, consumer: matchAny(uniteClasses("a lane access", LANE_ACCESS, LANE_READ)), distance: 4 },
  {
    source: VALU_VECTOR_WRITE,
    consumer: matchRead(LANE_READ, VGPRS, selectOperands("as its source", "src0")),
    distance: 1,
  },

  createAccumulationRule(MFMA, MFMA, "same", { 2: 2 }),
  createAccumulationRule(SGEMM, SGEMM_OR_DGEMM, "overlapping", { 2: 2, 8: 8, 16: 16 }),
  createAccumulationRule(DGEMM, SGEMM_OR_DGEMM, "overlapping", { 4: 4, 8: 9, 16: 17 }),
  ...createResultRules(SGEMM, { 2: 4, 8: 10, 16: 18 }),
  ...createAccumulatorOverwriteRules(XDL),
];

export const GFX942_RULES: readonly HazardRule[] = [
  ...COMMON_RULES,
  createAccumulationRule(XDL, MFMA, "overlapping", { 2: 3, 4: 5, 8: 9, 16: 17 }),
  ...createResultRules(XDL, { 2: 5, 4: 7, 8: 11, 16: 19 }),
];

export const GFX950_RULES: readonly HazardRule[] = [
  ...COMMON_RULES,
  createAccumulationRule(XDL, XDL, "overlapping", { 2: 4, 4: 6, 8: 10, 16: 18 }),
  createAccumulationRule(XDL, SGEMM_OR_DGEMM, "overlapping", { 2: 3, 4: 6, 8: 10, 16: 18 }),
  ...createResultRules(XDL, { 2: 5, 4: 8, 8: 12, 16: 20 }),
  { source: defineWaitStateSource(matchWrite(COMPARISON, EXEC)), consumer: matchAny(PERMLANE), distance: 4 },
  { source: VALU_VECTOR_WRITE, consumer: matchRead(PERMLANE, VGPRS), distance: 2 },
];
