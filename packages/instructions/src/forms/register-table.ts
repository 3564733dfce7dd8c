import { Register, SPECIAL_REGISTER_IDS, type RegisterId } from "../desc/registers.ts";
import { IdentifierMap } from "../encoder/identifier-map.ts";
import type { NamedValues } from "./collections.ts";

// An operand code is the hardware's number for a scalar register or a constant (below 256) or for a VGPR (256 to 511).
// AGPRs, which the hardware selects with a separate bit, continue the numbering.
export const FIRST_VGPR_CODE = 256;
export const FIRST_AGPR_CODE = 512;
export const VECTOR_FILE_SIZE = 256;

/** The number of VGPRs that the 32-bit encodings of 16-bit instructions can address. */
export const LOW_VGPR_COUNT = 128;

/** The code of a special register in a width that the processor does not have. */
export const NO_CODE = -1;

/** The parsed width of a name that denotes either one register or a pair, such as `null`. */
export const EITHER_WIDTH = 0;

const createPairEntries = (name: string, className: string, highClassName = className): [string, string][] => [
  [name, className],
  [`${name}_lo`, className],
  [`${name}_hi`, highClassName],
];

/** The register class of each special register of any processor. The tables give the codes that a processor has. */
export const SPECIAL_REGISTER_CLASSES: ReadonlyMap<string, string> = new Map([
  ...createPairEntries("vcc", "vcc", "vcc_hi"),
  ...createPairEntries("exec", "exec", "exec_hi"),
  ...createPairEntries("flat_scratch", "flat_scratch"),
  ...createPairEntries("xnack_mask", "xnack_mask"),
  ...createPairEntries("tba", "trap"),
  ...createPairEntries("tma", "trap"),
  ["m0", "m0"],
  ["null", "null"],
  ["pc", "pc"],
  ["src_scc", "scc"],
  ["src_vccz", "zero_flag"],
  ["src_execz", "zero_flag"],
  ["src_shared_base", "aperture"],
  ["src_shared_limit", "aperture"],
  ["src_private_base", "aperture"],
  ["src_private_limit", "aperture"],
  ["src_pops_exiting_wave_id", "pops"],
  ["src_flat_scratch_base_lo", "scratch_base_lo"],
  ["src_flat_scratch_base_hi", "scratch_base_hi"],
  ["src_lds_direct", "lds_direct"],
]);

/** The bit of each register class that an operand item can name. */
export const REGISTER_CLASS_BITS: ReadonlyMap<string, number> = new Map(
  ["vgpr", "agpr", "sgpr", "ttmp", ...new Set(SPECIAL_REGISTER_CLASSES.values())].map((name, index) => [
    name,
    1 << index,
  ]),
);

const getClassBit = (className: string): number => REGISTER_CLASS_BITS.get(className)!;

export const VGPR_CLASS = getClassBit("vgpr");
export const AGPR_CLASS = getClassBit("agpr");
export const SGPR_CLASS = getClassBit("sgpr");
const TTMP_CLASS = getClassBit("ttmp");
export const NULL_CLASS = getClassBit("null");

/** The classes whose registers are written as a prefix and an index. */
export const NUMBERED_CLASSES = VGPR_CLASS | AGPR_CLASS | SGPR_CLASS | TTMP_CLASS;

/** The classes that the keyword `scalar` stands for in an operand item. */
export const SCALAR_CLASSES =
  ((1 << REGISTER_CLASS_BITS.size) - 1) & ~(VGPR_CLASS | AGPR_CLASS | getClassBit("lds_direct") | getClassBit("pc"));

/** Returns the multiple at which a tuple of `width` SGPRs or trap temporaries must start. */
export const getScalarAlignment = (width: number): number => (width > 2 ? 4 : width);

export interface SpecialRegister {
  readonly name: string;
  readonly classBit: number;
  /** The operand code as one register and as a pair, or `NO_CODE`. */
  readonly singleCode: number;
  readonly pairCode: number;
  /** 1, 2 or `EITHER_WIDTH`. */
  readonly width: number;
}

/** A register file whose registers are written as `prefix` and an index. */
export interface NumberedFile {
  readonly prefix: string;
  readonly classBit: number;
  readonly firstCode: number;
  readonly firstId: RegisterId;
  readonly size: number;
}

/** The registers of one processor, with their operand codes. */
export class RegisterTable {
  readonly processorName: string;
  readonly vgprs: NumberedFile;
  /** Has size 0 on processors without AGPRs. */
  readonly agprs: NumberedFile;
  readonly sgprs: NumberedFile;
  readonly ttmps: NumberedFile;
  /** True if there are more VGPRs than a field can address, so that a tuple may extend past v255. */
  readonly hasVgprBanks: boolean;
  /** Every special register by name. The `src_` prefix of a name is optional. */
  readonly specialRegisters = new Map<string, SpecialRegister>();
  readonly specialRegisterIdentifiers: IdentifierMap<SpecialRegister>;
  readonly #singlesByCode = new Map<number, SpecialRegister>();
  readonly #pairsByCode = new Map<number, SpecialRegister>();

  constructor(processorName: string, getNamedValues: (listName: string) => NamedValues) {
    const properties = getNamedValues("features");
    const createFile = (
      prefix: string,
      classBit: number,
      firstCode: number,
      firstId: RegisterId,
      size: number,
    ): NumberedFile => ({ prefix, classBit, firstCode, firstId, size });
    const agprCount = properties.has("agprs") ? VECTOR_FILE_SIZE : 0;
    this.processorName = processorName;
    this.vgprs = createFile("v", VGPR_CLASS, FIRST_VGPR_CODE, Register.vgpr0, VECTOR_FILE_SIZE);
    this.agprs = createFile("a", AGPR_CLASS, FIRST_AGPR_CODE, Register.agpr0, agprCount);
    this.sgprs = createFile("s", SGPR_CLASS, 0, Register.sgpr0, properties.get("sgprs")!);
    this.ttmps = createFile("ttmp", TTMP_CLASS, properties.get("firstTtmp")!, Register.ttmp0, properties.get("ttmps")!);
    this.hasVgprBanks = properties.has("vgprBanks");
    for (const [name, className] of SPECIAL_REGISTER_CLASSES) {
      const singleCode = getNamedValues("registers").get(name) ?? NO_CODE;
      const pairCode = getNamedValues("register-pairs").get(name) ?? NO_CODE;
      const width = singleCode === NO_CODE ? 2 : pairCode === NO_CODE ? 1 : EITHER_WIDTH;
      const register = { name, classBit: getClassBit(className), singleCode, pairCode, width };
      this.specialRegisters.set(name, register);
      if (!className.startsWith("scratch_base")) this.specialRegisters.set(name.replace(/^src_/, ""), register);
      if (singleCode !== NO_CODE) this.#singlesByCode.set(singleCode, register);
      if (pairCode !== NO_CODE) this.#pairsByCode.set(pairCode, register);
    }
    this.specialRegisterIdentifiers = new IdentifierMap(this.specialRegisters);
  }

  getSpecialRegister(name: string): SpecialRegister {
    return this.specialRegisters.get(name)!;
  }

  /** Returns the special register that `code` denotes in an operand of `width` registers. */
  findSpecialRegister(code: number, width: number): SpecialRegister | undefined {
    return (width === 1 ? this.#singlesByCode : this.#pairsByCode).get(code);
  }

  findNumberedFile(code: number): NumberedFile | undefined {
    const { vgprs, agprs, sgprs, ttmps } = this;
    const file = code >= FIRST_AGPR_CODE ? agprs : code >= FIRST_VGPR_CODE ? vgprs : code < sgprs.size ? sgprs : ttmps;
    return code >= file.firstCode && code < file.firstCode + file.size ? file : undefined;
  }

  /** Tests whether the `width` registers from `index` on exist in `file`. */
  containsTuple(file: NumberedFile, index: number, width: number): boolean {
    return index + (file === this.vgprs && this.hasVgprBanks ? 1 : width) <= file.size;
  }

  /** Returns the target-independent ID of the register that `code` denotes in an operand of `width` registers. */
  getRegisterId(code: number, width: number): RegisterId {
    const file = this.findNumberedFile(code);
    if (file) return file.firstId + code - file.firstCode;
    return SPECIAL_REGISTER_IDS.get(this.findSpecialRegister(code, width)!.name)!;
  }

  /** Returns the assembly name of the `width` registers from `code` on. */
  formatRegister(code: number, width: number): string {
    const file = this.findNumberedFile(code);
    if (!file) return this.findSpecialRegister(code, width)!.name;
    const index = code - file.firstCode;
    return width === 1 ? `${file.prefix}${index}` : `${file.prefix}[${index}:${index + width - 1}]`;
  }
}
