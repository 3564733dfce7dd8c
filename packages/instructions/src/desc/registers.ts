/**
 * Identifies one 32-bit register, with the same number on every processor. Consecutive registers of a file have
 * consecutive IDs, so a register tuple is an ID and a count. IDs are not the operand codes of the hardware, which
 * differ between generations.
 */
export type RegisterId = number;

/** The IDs of the special registers, and of the first register of each numbered file. */
export const Register = Object.freeze({
  sgpr0: 0,
  ttmp0: 112,
  vccLo: 128,
  vccHi: 129,
  execLo: 130,
  execHi: 131,
  flatScratchLo: 132,
  flatScratchHi: 133,
  xnackMaskLo: 134,
  xnackMaskHi: 135,
  tbaLo: 136,
  tbaHi: 137,
  tmaLo: 138,
  tmaHi: 139,
  m0: 140,
  /** Also the source operand `src_scc`. */
  scc: 141,
  /** The MODE hardware register, which no operand can name. */
  mode: 142,
  null: 143,
  pc: 144,
  vccz: 145,
  execz: 146,
  sharedBase: 147,
  sharedLimit: 148,
  privateBase: 149,
  privateLimit: 150,
  popsExitingWaveId: 151,
  flatScratchBaseLo: 152,
  flatScratchBaseHi: 153,
  ldsDirect: 154,
  vgpr0: 256,
  /** Processors with VGPR banks have 1024 VGPRs, and an operand may extend past the last, so the AGPR IDs leave a gap. */
  agpr0: 1312,
} as const);

/** Every `RegisterId` is less than this. */
export const REGISTER_ID_COUNT = 1568;

/** `source` holds the read-only operands such as `src_shared_base`. */
export type RegisterFile =
  | "sgpr"
  | "ttmp"
  | "vcc"
  | "exec"
  | "flatScratch"
  | "xnackMask"
  | "tba"
  | "tma"
  | "m0"
  | "scc"
  | "mode"
  | "null"
  | "source"
  | "vgpr"
  | "agpr";

/** The first ID of each register file, in ascending order. */
export const FIRST_REGISTER_IDS: Readonly<Record<RegisterFile, RegisterId>> = Object.freeze({
  sgpr: Register.sgpr0,
  ttmp: Register.ttmp0,
  vcc: Register.vccLo,
  exec: Register.execLo,
  flatScratch: Register.flatScratchLo,
  xnackMask: Register.xnackMaskLo,
  tba: Register.tbaLo,
  tma: Register.tmaLo,
  m0: Register.m0,
  scc: Register.scc,
  mode: Register.mode,
  null: Register.null,
  source: Register.pc,
  vgpr: Register.vgpr0,
  agpr: Register.agpr0,
});

const REGISTER_FILES = Object.keys(FIRST_REGISTER_IDS) as RegisterFile[];

/** The IDs of the special registers, by their names in assembly. The name of a pair has the ID of its low half. */
export const SPECIAL_REGISTER_IDS: ReadonlyMap<string, RegisterId> = new Map([
  ...(
    [
      ["vcc", Register.vccLo],
      ["exec", Register.execLo],
      ["flat_scratch", Register.flatScratchLo],
      ["xnack_mask", Register.xnackMaskLo],
      ["tba", Register.tbaLo],
      ["tma", Register.tmaLo],
    ] as const
  ).flatMap(([name, low]): [string, RegisterId][] => [
    [name, low],
    [`${name}_lo`, low],
    [`${name}_hi`, low + 1],
  ]),
  ["m0", Register.m0],
  ["src_scc", Register.scc],
  ["scc", Register.scc],
  ["mode", Register.mode],
  ["null", Register.null],
  ["pc", Register.pc],
  ["src_vccz", Register.vccz],
  ["src_execz", Register.execz],
  ["src_shared_base", Register.sharedBase],
  ["src_shared_limit", Register.sharedLimit],
  ["src_private_base", Register.privateBase],
  ["src_private_limit", Register.privateLimit],
  ["src_pops_exiting_wave_id", Register.popsExitingWaveId],
  ["src_flat_scratch_base_lo", Register.flatScratchBaseLo],
  ["src_flat_scratch_base_hi", Register.flatScratchBaseHi],
  ["src_lds_direct", Register.ldsDirect],
]);

/** Throws a `RangeError` unless `register` is a `RegisterId`. */
export function validateRegisterId(register: RegisterId): void {
  if (!Number.isInteger(register) || register < 0 || register >= REGISTER_ID_COUNT)
    throw new RangeError(`register ID ${register} is not an integer from 0 to ${REGISTER_ID_COUNT - 1}`);
}

export function getRegisterFile(register: RegisterId): RegisterFile {
  validateRegisterId(register);
  return REGISTER_FILES.findLast((file) => FIRST_REGISTER_IDS[file] <= register)!;
}

/** The assembly name of `count` registers from `firstRegister` on, such as `v3`, `s[4:5]`, `vcc` or `vcc_lo`. */
export function formatRegisters(firstRegister: RegisterId, count = 1): string {
  const file = getRegisterFile(firstRegister);
  if (firstRegister >= Register.vccLo && firstRegister < Register.vgpr0) {
    const names = [...SPECIAL_REGISTER_IDS.keys()].filter((name) => SPECIAL_REGISTER_IDS.get(name) === firstRegister);
    if (names.length === 0) throw new RangeError(`register ID ${firstRegister} is unassigned`);
    return names.at(count > 1 ? 0 : -1)!;
  }
  const prefix = file === "ttmp" ? file : file[0];
  const index = firstRegister - FIRST_REGISTER_IDS[file];
  return count === 1 ? `${prefix}${index}` : `${prefix}[${index}:${index + count - 1}]`;
}
