// The hardware bugs of gfx10 that LLVM works around. The hardware itself resolves the data dependencies of gfx9.

import { formatRegisters, InstructionFlag, Register } from "@hsaco/instructions";
import {
  DependencyCounter,
  type HazardRule,
  type HazardSource,
  type InstructionPair,
  WAIT_STATES,
} from "../hazard-rule.ts";
import {
  ANY_INSTRUCTION,
  COMPARISON,
  defineClass,
  DEPENDENCY_WAIT,
  DS,
  excludeClasses,
  type InstructionClass,
  matchEncoding,
  matchFlag,
  matchMnemonic,
  matchWait,
  PERMLANE,
  S_WAITCNT,
  SALU,
  SMEM,
  uniteClasses,
  VALU,
  VMEM,
  VMEM_OR_DS,
  WAIT,
} from "../instruction-classes.ts";
import {
  EXEC,
  EXPLICIT_OPERANDS,
  ignoreOverlap,
  matchAny,
  matchRead,
  matchWrite,
  matchZeroBits,
  type Pattern,
  SCALAR_REGISTERS,
  SGPRS_AND_VCC,
} from "../patterns.ts";

const IMMEDIATE_BITS = 0xffff;
const LGKMCNT_BITS = 0x3f00;
export const WAIT_FOR_ALL_COUNTERS: Pattern = matchZeroBits(S_WAITCNT, IMMEDIATE_BITS);

/** The fix is a move, since the hardware discards `v_nop`. */
export const PERMLANE_RULE: HazardRule = {
  source: {
    producer: matchWrite(COMPARISON, EXEC),
    endedBy: [matchAny(matchFlag(VALU.name, InstructionFlag.computesVector))],
    formatFix({ operands }) {
      const register = formatRegisters(operands[1]!.firstRegister);
      return `v_mov_b32 ${register}, ${register}`;
    },
  },
  consumer: matchAny(PERMLANE),
};

/** An access of one kind, a branch, and then an access of the other kind. */
function createBranchRule(first: InstructionClass, second: InstructionClass): HazardRule {
  const storeWait = matchZeroBits(matchWait("vscnt"), IMMEDIATE_BITS);
  const access: HazardSource = { producer: matchAny(first), endedBy: [storeWait, matchAny(second)] };
  const branch = defineClass(
    "a branch",
    ({ controlFlow }) => controlFlow === "branch" || controlFlow === "conditional",
  );
  const source: HazardSource = {
    producer: matchAny(branch),
    after: { source: access, continuation: "carry" },
    endedBy: [storeWait, matchAny(first), matchAny(second)],
    weakenedBy: [matchAny(WAIT)],
    formatFix: () => "s_waitcnt_vscnt null, 0",
  };
  return { source, consumer: matchAny(second) };
}

/** An image instruction with an address list of 16 bytes or more, before a buffer offset with bit 1 or 2 set. */
function isAffectedByAddressList({ list, producer, consumer }: InstructionPair): boolean {
  return list.decode(producer).size >= 16 && (list.decode(consumer).memoryOffset & 0b110) !== 0;
}

const SEGMENT_VMEM = excludeClasses(VMEM, matchEncoding("a flat instruction", /^flat$/));
const PROGRAM_CONTROL = uniteClasses(
  "a program control instruction",
  matchEncoding("a SOPP instruction", /^sopp/),
  matchMnemonic("a SOPK wait", /^s_(waitcnt_|setvskip|version)/),
);

const DENORM_MODE_RULE: HazardRule = {
  source: {
    producer: matchAny(matchMnemonic("a floating-point atomic operation", /^(buffer|flat|global|image)_atomic_f/)),
    unit: WAIT_STATES,
    endedBy: [matchAny(VALU), matchAny(excludeClasses(WAIT, DEPENDENCY_WAIT))],
  },
  consumer: matchAny(matchMnemonic("s_denorm_mode", /^s_denorm_mode/)),
  distance: 3,
};

export const GFX103_RULES: readonly HazardRule[] = [DENORM_MODE_RULE];

export const GFX101_RULES: readonly HazardRule[] = [
  DENORM_MODE_RULE,
  PERMLANE_RULE,
  {
    source: {
      producer: matchRead(VMEM_OR_DS, SCALAR_REGISTERS),
      endedBy: [matchAny(VALU), WAIT_FOR_ALL_COUNTERS],
      weakenedBy: [matchAny(WAIT)],
      dependencyCounters: DependencyCounter.vm_vsrc,
    },
    consumer: matchWrite(uniteClasses("a scalar instruction", SALU, SMEM), SCALAR_REGISTERS, EXPLICIT_OPERANDS),
  },
  {
    source: {
      producer: matchRead(SMEM, SCALAR_REGISTERS),
      endedBy: [
        matchAny(excludeClasses(SALU, PROGRAM_CONTROL)),
        matchZeroBits(S_WAITCNT, LGKMCNT_BITS),
        matchZeroBits(matchWait("lgkmcnt"), IMMEDIATE_BITS),
      ],
      formatFix: () => "s_mov_b32 null, 0",
    },
    consumer: matchWrite(VALU, SCALAR_REGISTERS),
  },
  {
    source: {
      producer: matchRead(excludeClasses(ANY_INSTRUCTION, VALU), EXEC),
      endedBy: [
        ignoreOverlap(matchWrite(VALU, SGPRS_AND_VCC)),
        ignoreOverlap(matchWrite(VALU, [Register.null, Register.null + 1])),
        ignoreOverlap(matchWrite(VALU, EXEC)),
      ],
      dependencyCounters: DependencyCounter.sa_sdst,
    },
    consumer: matchWrite(VALU, EXEC),
  },
  createBranchRule(DS, SEGMENT_VMEM),
  createBranchRule(SEGMENT_VMEM, DS),
  {
    source: { producer: matchAny(matchEncoding("an image instruction", /^mimg/)), unit: WAIT_STATES },
    consumer: matchAny(matchEncoding("a buffer instruction", /^m[ut]buf/)),
    distance: 1,
    appliesTo: isAffectedByAddressList,
  },
];
