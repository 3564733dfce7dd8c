// The wait states of gfx6 to gfx9, from the table of software-inserted wait states in each ISA manual.

import { InstructionFlag, Register, type RegisterId } from "@hsaco/instructions";
import type { InstructionList } from "@hsaco/machine-code";
import { Caveat, type HazardRule, type HazardSource, type InstructionPair, WAIT_STATES } from "../hazard-rule.ts";
import {
  ANY_INSTRUCTION,
  defineClass,
  DPP,
  excludeClasses,
  type InstructionClass,
  LANE_READ,
  matchEncoding,
  matchFlag,
  matchMnemonic,
  matchOperation,
  NON_MATRIX_VALU,
  S_GETREG,
  S_SETREG,
  SALU,
  SMEM,
  uniteClasses,
  VALU,
  VMEM,
  VMEM_OR_DS,
} from "../instruction-classes.ts";
import {
  EXEC,
  EXPLICIT_OPERANDS,
  ignoreOverlap,
  IMPLICIT_OPERANDS,
  M0,
  matchAccess,
  matchAny,
  matchRead,
  matchWrite,
  type Pattern,
  type RegisterRange,
  SCALAR_REGISTERS,
  selectOperands,
  VCC,
  VECTOR_REGISTERS,
  VGPRS,
} from "../patterns.ts";

export function defineWaitStateSource(producer: Pattern): HazardSource {
  return { producer, unit: WAIT_STATES };
}

const VALU_WITH_SCALAR_RESULT = defineClass(
  VALU.name,
  (desc) =>
    VALU.includes(desc) &&
    (desc.implicitDefs.size > 0 ||
      LANE_READ.includes(desc) ||
      desc.operands.some(({ isDef, type }) => isDef && type === "laneMask")),
);

/** A SALU instruction that accesses the register stalls until the VALU has written it. */
function defineScalarWriteSource(registers: RegisterRange): HazardSource {
  return {
    ...defineWaitStateSource(matchWrite(VALU_WITH_SCALAR_RESULT, registers)),
    weakenedBy: [matchAccess(SALU, registers)],
  };
}

export const VALU_SCALAR_WRITE = defineScalarWriteSource(SCALAR_REGISTERS);
export const VALU_EXEC_WRITE = defineScalarWriteSource(EXEC);
export const VALU_VECTOR_WRITE = defineWaitStateSource(matchWrite(NON_MATRIX_VALU, VECTOR_REGISTERS));
const VALU_VCC_WRITE = defineScalarWriteSource(VCC);
const SALU_M0_WRITE = defineWaitStateSource(matchWrite(SALU, M0));
const SETREG: HazardSource = { ...defineWaitStateSource(matchAny(S_SETREG)), keepsEarlierProducers: true };
const STORE_DATA_READ: HazardSource = {
  ...defineWaitStateSource(
    matchRead(VMEM, VECTOR_REGISTERS, {
      name: "as data wider than 64 bits",
      includes: ({ role }) => role === "data",
      minRegisterCount: 3,
    }),
  ),
  keepsEarlierProducers: true,
};

export const LANE_ACCESS = matchOperation("v_readlane or v_writelane", "readLane", "writeLane");

const LDS_TRANSFER = defineClass(
  "a transfer to or from LDS",
  ({ memoryAccess }) => memoryAccess?.isLdsTransfer === true,
);
const BUFFER_LOAD = defineClass(
  "a buffer load",
  ({ encoding, operation }) => encoding === "mubuf" && operation === "load",
);

export const HardwareRegister = Object.freeze({ mode: 1, status: 2, trapStatus: 3 } as const);
const VSKIP_BIT = 28;

export const getHardwareRegisterId = (immediate: number): number => immediate & 0x3f;

function accessesSameHardwareRegister({ list, producer, consumer }: InstructionPair): boolean {
  return getHardwareRegisterId(list.getImmediate(producer)) === getHardwareRegisterId(list.getImmediate(consumer));
}

function getBitRange(list: InstructionList, index: number): [first: number, end: number] {
  const { hwreg_offset: offset = 0, hwreg_size: size = 0 } = list.decode(index).modifiers;
  return [offset, offset + size];
}

function accessesSameBits({ list, producer, consumer }: InstructionPair): boolean {
  const [[first, end], [otherFirst, otherEnd]] = [getBitRange(list, producer), getBitRange(list, consumer)];
  return first < otherEnd && otherFirst < end;
}

function setsVskip({ list, producer }: InstructionPair): boolean {
  const [first, end] = getBitRange(list, producer);
  const isMode = getHardwareRegisterId(list.getImmediate(producer)) === HardwareRegister.mode;
  return isMode && first === VSKIP_BIT && end === VSKIP_BIT + 1;
}

/** A buffer store with an SGPR as its offset, and an image store with a 256-bit resource, read their data in time. */
function isLateDataRead({ list, producer }: InstructionPair): boolean {
  const { desc, operands } = list.decode(producer);
  const space = desc.memoryAccess?.space;
  if (space !== "buffer") return space !== "image";
  return !operands.some((operand) => operand.desc.role === "offset" && operand.kind === "register");
}

export function createStoreDataRule(distance: number): HazardRule {
  return { source: STORE_DATA_READ, consumer: matchWrite(VALU, VECTOR_REGISTERS), distance, appliesTo: isLateDataRead };
}

function createSetregRules(consumers: InstructionClass, distance: number): HazardRule[] {
  const rule = { source: SETREG, consumer: matchAny(consumers), distance };
  return [
    { ...rule, appliesTo: (pair) => accessesSameHardwareRegister(pair) && accessesSameBits(pair) },
    { ...rule, appliesTo: accessesSameHardwareRegister, caveat: Caveat.omittedByAmd },
  ];
}

function createM0Rule(consumers: InstructionClass): HazardRule {
  return { source: SALU_M0_WRITE, consumer: matchAny(consumers), distance: 1 };
}

/** The rule for a VALU operand such as `src_vccz`, whose value derives from the register that `source` writes. */
function createDerivedOperandRule(source: HazardSource, operand: RegisterId, distance: number): HazardRule {
  const consumer = ignoreOverlap(matchRead(VALU, [operand, operand + 1]));
  return { source: { ...source, requiredRegister: operand }, consumer, distance };
}

const COMMON_RULES: readonly HazardRule[] = [
  {
    source: VALU_SCALAR_WRITE,
    consumer: matchRead(LANE_ACCESS, SCALAR_REGISTERS, selectOperands("as the lane select", "src1")),
    distance: 4,
  },
  { source: VALU_VCC_WRITE, consumer: matchAny(matchMnemonic("v_div_fmas", /^v_div_fmas/)), distance: 4 },
  createDerivedOperandRule(VALU_VCC_WRITE, Register.vccz, 5),
  createDerivedOperandRule(VALU_EXEC_WRITE, Register.execz, 5),
  ...createSetregRules(S_GETREG, 2),
  {
    source: defineWaitStateSource(matchAny(matchMnemonic("s_setvskip", /^s_setvskip/))),
    consumer: matchAny(S_GETREG, (immediate) => getHardwareRegisterId(immediate) === HardwareRegister.mode),
    distance: 2,
  },
  {
    source: SETREG,
    consumer: matchAny(uniteClasses("a vector instruction", VALU, VMEM_OR_DS)),
    distance: 2,
    appliesTo: setsVskip,
  },
];

export const GFX6_RULES: readonly HazardRule[] = [
  ...COMMON_RULES,
  ...createSetregRules(S_SETREG, 1),
  { source: VALU_SCALAR_WRITE, consumer: matchRead(SMEM, SCALAR_REGISTERS), distance: 4 },
  {
    source: defineWaitStateSource(matchWrite(SALU, SCALAR_REGISTERS)),
    consumer: matchRead(matchMnemonic("s_buffer_load", /^s_buffer_load/), SCALAR_REGISTERS),
    distance: 4,
    caveat: Caveat.llvmOnly,
  },
];

export const GFX7_RULES: readonly HazardRule[] = [
  ...COMMON_RULES,
  ...createSetregRules(S_SETREG, 1),
  createStoreDataRule(1),
];

export const GFX8_RULES: readonly HazardRule[] = [
  ...COMMON_RULES,
  ...createSetregRules(S_SETREG, 2),
  createStoreDataRule(1),
  {
    source: SETREG,
    consumer: matchAny(matchMnemonic("s_rfe", /^s_rfe/)),
    distance: 1,
    appliesTo: ({ list, producer }) =>
      getHardwareRegisterId(list.getImmediate(producer)) === HardwareRegister.trapStatus,
  },
  createM0Rule(matchMnemonic("a message", /^s_(sendmsg|ttracedata)/)),
  createM0Rule(defineClass("a GDS instruction", ({ memoryAccess }) => memoryAccess?.space === "gds")),
  { source: VALU_SCALAR_WRITE, consumer: matchRead(VMEM, SCALAR_REGISTERS, EXPLICIT_OPERANDS), distance: 5 },
  {
    source: defineScalarWriteSource([Register.execLo, Register.m0 + 1]),
    consumer: matchRead(VMEM, SCALAR_REGISTERS, IMPLICIT_OPERANDS),
    distance: 5,
    caveat: Caveat.llvmOnly,
  },
  { source: VALU_EXEC_WRITE, consumer: matchAny(DPP), distance: 5 },
  {
    source: VALU_VECTOR_WRITE,
    consumer: matchRead(DPP, VGPRS, selectOperands("from other lanes", "src0")),
    distance: 2,
  },
  { source: VALU_VECTOR_WRITE, consumer: matchAccess(DPP, VGPRS), distance: 2, caveat: Caveat.llvmOnly },
  {
    source: defineWaitStateSource(matchWrite(excludeClasses(ANY_INSTRUCTION, VALU), VGPRS)),
    consumer: matchAccess(DPP, VGPRS),
    distance: 2,
    caveat: Caveat.llvmOnly,
  },
];

export const LDS_TRANSFER_RULE: HazardRule = createM0Rule(excludeClasses(LDS_TRANSFER, BUFFER_LOAD));

export const GFX9_RULES: readonly HazardRule[] = [
  ...GFX8_RULES,
  createM0Rule(matchFlag("s_movrel", InstructionFlag.indexesSgprs)),
  createM0Rule(matchMnemonic("an LDS instruction that adds the thread ID", /^ds_\w+_addtid/)),
  createM0Rule(matchEncoding("an interpolation", /^vintrp/)),
  LDS_TRANSFER_RULE,
  {
    ...createM0Rule(
      defineClass("a buffer load into LDS", (desc) => LDS_TRANSFER.includes(desc) && BUFFER_LOAD.includes(desc)),
    ),
    caveat: Caveat.llvmOnly,
  },
  createDerivedOperandRule(SALU_M0_WRITE, Register.ldsDirect, 1),
];
