// The operation class, control flow and execution unit of each instruction.

import type { FormSummary } from "./form-summary.ts";
import type { ControlFlow, ExecutionUnit, OperationClass } from "./instruction-desc.ts";
import { findValue, getInstructionGroup, type MnemonicTable } from "./mnemonic-table.ts";

/** The operation classes of ALU and program control instructions, by the stems of their mnemonics. */
const STEMS: Readonly<Partial<Record<OperationClass, string>>> = {
  move: "mov movk accvgpr_mov accvgpr_read accvgpr_write",
  conditionalMove: "cmov cmovk",
  moveToIndexed: "movreld",
  select: "cselect cndmask",
  swap: "swap",
  readFirstLane: "readfirstlane",
  readLane: "readlane",
  writeLane: "writelane",
  add: "add add_co add_nc addk addk_co pk_add",
  add3: "add3",
  addWithCarry: "addc addc_co add_co_ci",
  subtract: "sub sub_co sub_nc subrev subrev_co subrev_nc pk_sub",
  subtractWithBorrow: "subb subb_co sub_co_ci subbrev subbrev_co subrev_co_ci",
  multiply: "mul mulk mul_lo pk_mul pk_mul_lo",
  multiplyHigh: "mul_hi",
  multiplyAdd: "mad mad_co mad_nc madak madmk mac fma fmaak fmamk fmac pk_mad pk_fma pk_fmac",
  minimum: "min min_num minimum pk_min pk_min_num pk_minimum",
  maximum: "max max_num maximum pk_max pk_max_num pk_maximum",
  absolute: "abs",
  signExtend: "sext",
  and: "and",
  or: "or",
  or3: "or3",
  andOr: "and_or",
  xor: "xor",
  not: "not",
  shiftLeft: "lshl lshlrev pk_lshlrev",
  shiftRight: "lshr lshrrev ashr ashrrev pk_lshrrev pk_ashrrev",
  shiftLeftAdd: "lshl_add lshl1_add lshl2_add lshl3_add lshl4_add",
  shiftLeftOr: "lshl_or",
  addShiftLeft: "add_lshl",
  bitFieldExtract: "bfe",
  getPc: "getpc get_pc",
  setPc: "setpc set_pc",
  swapPc: "swappc swap_pc",
  addPc: "add_pc",
  call: "call",
  nop: "nop",
  endProgram: "endpgm endpgm_saved endpgm_ordered_ps_done",
  codeEnd: "code_end",
  trap: "trap illegal",
  halt: "sethalt setkill",
  sendMessage: "sendmsg sendmsg_rtn sendmsghalt",
  getHardwareRegister: "getreg",
  setHardwareRegister: "setreg setreg_imm32",
  allocateVgprs: "alloc_vgpr",
  enableVgprIndexing: "set_gpr_idx_on",
  disableVgprIndexing: "set_gpr_idx_off",
  clause: "clause",
};

const OPERATIONS_BY_STEM: ReadonlyMap<string, OperationClass> = new Map(
  Object.entries(STEMS).flatMap(([operation, stems]) =>
    stems.split(" ").map((stem) => [stem, operation as OperationClass] as const),
  ),
);

/** The classes that have too many stems to list. */
const OPERATIONS_BY_PATTERN: MnemonicTable<OperationClass> = [
  [/^[sv]_(bit)?cmp/, "compare"],
  [/^[sv]_cvt_/, "convert"],
  [/^s_(c?branch|subvector_loop)/, "branch"],
  [/^s_wait/, "wait"],
  [/_(save|wr)exec_/, "saveExec"],
  [/^v_(dual_)?dot/, "dotProduct"],
  [/^v_(mfma|smfmac|wmma|swmmac)_(?!ld_)/, "matrixMultiply"],
  [/^v_permlane(?!_idx)/, "permuteLanes"],
  [/^s_(get_|wakeup_)?barrier/, "barrier"],
  [/^s_icache_inv/, "cacheControl"],
];

const MEMORY_OPERATIONS: MnemonicTable<OperationClass> = [
  [/^exp/, "export"],
  [/^ds_nop/, "nop"],
  [/^ds_(swizzle|b?permute)/, "permuteLanes"],
  [/^s_(dcache|atc)_|_(prefetch|(inv|wb|wbinv)(l\d|$))/, "cacheControl"],
  [/^(s_(mem|get)|image_get|tensor_stop)/, "other"],
  [/_(load|read|sample|gather|intersect)/, "load"],
  [/_(store(?!xchg)|write(?!_src2)|save)/, "store"],
];

/** The mnemonic without its unit prefix and type suffixes, such as `add_co_ci` for `v_add_co_ci_u32`. */
export function getMnemonicStem(mnemonic: string): string {
  return mnemonic.replace(/^(s|v_dual|v)_|(_(bf|fp|iu|[biuf])\d+)+$/g, "");
}

export function getOperationClass(form: FormSummary): OperationClass {
  const { mnemonic } = form;
  // Every DS instruction that is neither a load nor a store modifies memory atomically.
  if (getInstructionGroup(form) === "memory") return findValue(MEMORY_OPERATIONS, mnemonic) ?? "atomic";
  return OPERATIONS_BY_STEM.get(getMnemonicStem(mnemonic)) ?? findValue(OPERATIONS_BY_PATTERN, mnemonic) ?? "other";
}

const CONTROL_FLOWS: MnemonicTable<ControlFlow> = [
  [/^s_(endpgm|code_end)/, "end"],
  [/^s_branch$/, "branch"],
  [/^s_(call|swap_?pc)_/, "call"],
  [/^s_(set_?pc_|add_pc_|rfe_|cbranch_(g_fork|join))/, "jump"],
  [/^s_(cbranch|subvector_loop)_/, "conditional"],
];

export function getControlFlow(form: FormSummary): ControlFlow {
  return (getInstructionGroup(form) === "scalar" && findValue(CONTROL_FLOWS, form.mnemonic)) || "next";
}

/** The units of the memory encodings that do not run in `vmem`. */
const MEMORY_UNITS: Readonly<Partial<Record<string, ExecutionUnit>>> = {
  smem: "smem",
  ds: "lds",
  ldsdir: "lds",
  scratch: "scratch",
  exp: "export",
};

export function getExecutionUnit(form: FormSummary, operation: OperationClass, flow: ControlFlow): ExecutionUnit {
  const group = getInstructionGroup(form);
  if (group === "memory") return MEMORY_UNITS[form.encoding] ?? "vmem";
  if (group === "vector") return operation === "matrixMultiply" ? "matrix" : "valu";
  if (operation === "wait") return "wait";
  if (flow !== "next" && flow !== "end") return "branch";
  return form.encoding === "sopp" || operation === "barrier" || operation === "sendMessage" ? "control" : "salu";
}

/** The dimensions M, N and K in the mnemonic of a matrix multiplication. */
export function getMatrixDimensions(mnemonic: string): [m: number, n: number, k: number] | undefined {
  const match = /_(\d+)x(\d+)x(\d+)/.exec(mnemonic);
  return match ? [Number(match[1]), Number(match[2]), Number(match[3])] : undefined;
}
