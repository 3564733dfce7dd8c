// The classes of instructions that the hazard tables name.

import { type InstructionDesc, InstructionFlag, type OperationClass, type WaitCounter } from "@hsaco/instructions";

export interface InstructionClass {
  /** The subject of a sentence, such as `a VALU instruction`. */
  readonly name: string;
  includes(this: void, desc: InstructionDesc): boolean;
}

export function defineClass(name: string, includes: InstructionClass["includes"]): InstructionClass {
  return { name, includes };
}

export function matchMnemonic(name: string, pattern: RegExp): InstructionClass {
  return defineClass(name, ({ mnemonic }) => pattern.test(mnemonic));
}

export function matchEncoding(name: string, pattern: RegExp): InstructionClass {
  return defineClass(name, ({ encoding }) => pattern.test(encoding));
}

export function matchOperation(name: string, ...operations: OperationClass[]): InstructionClass {
  return defineClass(name, ({ operation }) => operations.includes(operation));
}

/** The waits for `counter` alone. */
export function matchWait(counter: WaitCounter): InstructionClass {
  return defineClass(`a wait for ${counter}`, ({ awaitedCounters }) => awaitedCounters.join() === counter);
}

export function matchFlag(name: string, flag: number): InstructionClass {
  return defineClass(name, ({ flags }) => (flags & flag) !== 0);
}

export function uniteClasses(name: string, ...classes: InstructionClass[]): InstructionClass {
  return defineClass(name, (desc) => classes.some(({ includes }) => includes(desc)));
}

/** The instructions of `base` that are in none of `excluded`. The result has the name of `base`. */
export function excludeClasses(base: InstructionClass, ...excluded: InstructionClass[]): InstructionClass {
  return defineClass(base.name, (desc) => base.includes(desc) && !excluded.some(({ includes }) => includes(desc)));
}

export const ANY_INSTRUCTION = defineClass("an instruction", () => true);

/** Includes matrix instructions and `v_nop`. */
export const VALU = defineClass("a VALU instruction", ({ unit }) => unit === "valu" || unit === "matrix");
/** Includes program control. */
export const SALU = matchEncoding("a SALU instruction", /^sop/);
export const ALU = uniteClasses("an ALU instruction", SALU, VALU);
export const SMEM = defineClass("a scalar memory instruction", ({ unit }) => unit === "smem");
export const VMEM = defineClass("a vector memory instruction", ({ unit }) => unit === "vmem" || unit === "scratch");
export const FLAT = matchEncoding("a flat, global or scratch instruction", /^(flat|global|scratch)$/);
export const DS = matchEncoding("an LDS instruction", /^ds$/);
export const EXPORT = matchOperation("an export", "export");
export const VMEM_OR_DS = uniteClasses("a vector memory or LDS instruction", VMEM, DS);
export const VMEM_DS_OR_EXPORT = uniteClasses("a vector memory, LDS or export instruction", VMEM, DS, EXPORT);

export const TRANSCENDENTAL = matchFlag("a transcendental instruction", InstructionFlag.transcendental);
export const DPP = matchFlag("a DPP instruction", InstructionFlag.dpp);
export const MFMA = defineClass(
  "an MFMA instruction",
  ({ flags, unit }) => unit === "matrix" && (flags & InstructionFlag.mfma) !== 0,
);
export const WMMA = defineClass(
  "a WMMA instruction",
  ({ flags, unit }) => unit === "matrix" && (flags & InstructionFlag.wmma) !== 0,
);
export const SPARSE_MATRIX = matchMnemonic("a sparse matrix instruction", /^v_s(mfmac|wmmac)_/);
export const NON_MATRIX_VALU = excludeClasses(VALU, MFMA, WMMA);
export const COMPARISON = defineClass("v_cmpx", (desc) => desc.operation === "compare" && VALU.includes(desc));
export const LANE_READ = matchOperation("v_readlane or v_readfirstlane", "readLane", "readFirstLane");
export const PERMLANE = defineClass("v_permlane", (desc) => desc.operation === "permuteLanes" && VALU.includes(desc));

export const S_NOP = defineClass("s_nop", ({ operation, encoding }) => operation === "nop" && encoding === "sopp");
export const WAIT = matchOperation("a wait", "wait");
export const S_WAITCNT = matchMnemonic("s_waitcnt", /^s_waitcnt$/);
export const DEPENDENCY_WAIT = matchMnemonic("a dependency wait", /^s_(waitcnt_depctr|wait_alu)$/);
export const S_GETREG = matchOperation("s_getreg", "getHardwareRegister");
export const S_SETREG = matchOperation("s_setreg", "setHardwareRegister");
