import type { Processor, WavefrontSize } from "@hsaco/core";

/** What the encoding tables say about one explicit operand. */
export interface OperandSummary {
  /** The name of its field or table item, such as `vdst`, `src0`, `sbase`, `constant` or `simm16`. */
  readonly name: string;
  /** `value` holds a register or a constant; `immediate` is always a number, as `simm16` and offsets are. */
  readonly kind: "value" | "immediate" | "branchTarget";
  /** The width in 32-bit registers; 0 if it depends on modifiers or the operand is no `value`. */
  readonly registerCount: number;
  /** True if the tables mark it `out` or `inout`, or its name contains `dst` and they do not mark it `in`. */
  readonly isWritten: boolean;
  /** True if it is not written, or the tables mark it `inout`. */
  readonly isRead: boolean;
  /** True if it names a true16 register half, such as `v0.l`. */
  readonly isHalf: boolean;
}

/** The bits of `FormSummary.variant`: the modifier values that change an instruction's description. */
export const FormVariant = Object.freeze({
  /** The cache policy makes an atomic operation return the old value (`glc`, `sc0` or `th:TH_ATOMIC_RETURN`). */
  returnsValue: 1 << 0,
  /** `gds` is set, or is always set in the form. */
  gds: 1 << 1,
  /** `lds` is set, or is always set in the form. */
  lds: 1 << 2,
  /** `tfe` or `lwe` is set. */
  textureFail: 1 << 3,
  /** SDWA with `dst_unused:UNUSED_PRESERVE` and a `dst_sel` other than `DWORD`. */
  preservesUnselectedBits: 1 << 4,
  /** DPP16 with `row_mask:0xf bank_mask:0xf bound_ctrl:1`, which writes every active lane. */
  writesAllLanes: 1 << 5,
  /** `row_en` is set in an export, which then takes its row from M0. */
  exportsRow: 1 << 6,
  /** `d16` is set in an image instruction, whose last result register may then receive only one half. */
  d16: 1 << 7,
} as const);

/** The input of `describeInstruction`: one form of the encoding tables, on one target. */
export interface FormSummary {
  readonly processor: Processor;
  readonly wavefrontSize: WavefrontSize;
  /** As the disassembler prints it, without an encoding suffix. */
  readonly mnemonic: string;
  readonly encoding: string;
  /** In assembly order, without `off` and without a `vcc` that no field encodes. */
  readonly operands: readonly OperandSummary[];
  /** A bitwise OR of `FormVariant` values. */
  readonly variant: number;
}
