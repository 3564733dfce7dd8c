import type { Processor, ProcessorFamily } from "@hsaco/core";
import { UnsupportedError } from "../step.ts";

export type HardwareRegisterName =
  | "mode"
  | "memoryBases"
  | "flatScratchLow"
  | "flatScratchHigh"
  | "hardwareId"
  | "hardwareId1"
  | "hardwareId2"
  | "xccId"
  | "shaderCycles"
  | "shaderCyclesLow"
  | "shaderCyclesHigh"
  | "schedulingMode";

/** What differs between the ALUs of the families, apart from their instruction sets. */
export interface AluFamily {
  /** MODE has the bits that enable VGPR indexing and VSKIP. */
  readonly hasIndexingMode: boolean;
  /** DPP has the controls that shift or rotate the whole wave, and `row_bcast`. */
  readonly hasWaveDppControls: boolean;
  /** A 16-bit result of a DPP instruction clears the high half of its register. */
  readonly clearsHighHalfWithDpp: boolean;
  /** The supported hardware registers, by their IDs in `s_getreg_b32` and `s_setreg_b32`. */
  readonly hardwareRegisters: Readonly<Partial<Record<number, HardwareRegisterName>>>;
  /** A packed instruction without `op_sel_hi` has an inline constant in both halves. */
  readonly splatsPackedConstants: boolean;
  /** `omod` applies in the IEEE mode and with output denormals too. */
  readonly alwaysScalesOutput?: boolean;
  /** Matrix instructions flush the denormals of float16 and bfloat16 factors. */
  readonly flushesHalfFactors?: boolean;
  /** The register layout of matrix operands. */
  readonly matrixLayout?: "cdna" | "rdna3" | "rdna4";
}

const RDNA_HARDWARE_REGISTERS = {
  1: "mode",
  20: "flatScratchLow",
  21: "flatScratchHigh",
  23: "hardwareId1",
  24: "hardwareId2",
} as const;

const gfx9: AluFamily = {
  hasIndexingMode: true,
  hasWaveDppControls: true,
  clearsHighHalfWithDpp: true,
  hardwareRegisters: { 1: "mode", 4: "hardwareId", 15: "memoryBases" },
  splatsPackedConstants: false,
  matrixLayout: "cdna",
};
const gfx10: AluFamily = {
  hasIndexingMode: false,
  hasWaveDppControls: false,
  clearsHighHalfWithDpp: false,
  hardwareRegisters: { ...RDNA_HARDWARE_REGISTERS, 15: "memoryBases", 29: "shaderCycles" },
  splatsPackedConstants: false,
};
const gfx11: AluFamily = { ...gfx10, splatsPackedConstants: true, matrixLayout: "rdna3" };
const gfx12: AluFamily = {
  ...gfx11,
  hardwareRegisters: {
    ...RDNA_HARDWARE_REGISTERS,
    26: "schedulingMode",
    29: "shaderCyclesLow",
    30: "shaderCyclesHigh",
  },
  alwaysScalesOutput: true,
  matrixLayout: "rdna4",
};

const FAMILIES: Readonly<Partial<Record<ProcessorFamily, AluFamily>>> = {
  gfx9,
  gfx90a: { ...gfx9, flushesHalfFactors: true },
  gfx94: { ...gfx9, hardwareRegisters: { ...gfx9.hardwareRegisters, 20: "xccId" } },
  "gfx10.1": gfx10,
  "gfx10.3": gfx10,
  gfx11,
  gfx12,
};

export function getAluFamily({ name, family }: Processor): AluFamily {
  const aluFamily = FAMILIES[family];
  if (!aluFamily) throw new UnsupportedError(`the processor ${name}`);
  return aluFamily;
}
