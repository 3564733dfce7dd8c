// The role of each explicit operand, and whether the instruction reads it, writes it, or writes only a part of it.

import { type FormSummary, FormVariant, type OperandSummary } from "./form-summary.ts";
import { READS_LANE_MASK } from "./implicit-operands.ts";
import type { OperandDesc, OperandRole, OperationClass } from "./instruction-desc.ts";
import { getInstructionGroup, getMajorVersion } from "./mnemonic-table.ts";
import { getAluOperandType, getBitWidth, getMemoryDataType, type OperandType, UNTYPED } from "./value-types.ts";

type OperandAccess = Pick<OperandDesc, "isUse" | "isDef" | "isPartialWrite">;

/** Instructions that compute with the old value of their destination. */
const ACCUMULATES = /^[sv]_(dual_|pk_)?(f?mac|dot\d(c|acc)|smfmac|swmmac|addk|mulk|subvector_loop)_/;

/** Instructions that read and write both operands. */
const SWAPS = /^v_(swap|permlane\d+_swap)/;

/** ALU instructions that may leave bits or active lanes of their destination unchanged, whatever their modifiers. */
const WRITES_PARTIALLY = /^s_(cmov|bitset)|^v_(writelane|permlanex?16_(var_)?b32|cvt_pkaccum|swaprel)|_movrels?d_/;

/**
 * The gfx9 instructions with a result of less than 32 bits that preserve the rest of the register. Other gfx9
 * instructions and all gfx8 instructions clear it, and from gfx10 on all preserve it.
 */
const GFX9_PRESERVES_UNUSED_BITS =
  /^v_((mad|madak|madmk|mac|fma|div_fixup|interp_p2|(min|max|med)3|bitop3)_[biuf]16|(add|sub)_i16)$|_mix(lo|hi)_|^v_(cvt_(pk_[bf][fp]8|sr|scale)|ashr_pk)/;

/** Loads that write one half of their last register, or only the registers that M0 selects. */
const LOADS_PARTIALLY = /_d16(?!\w*_xy(zw)?$)|_load_block$/;

function isPartialAluWrite(form: FormSummary, operand: OperandSummary, { type, elementCount }: OperandType): boolean {
  const { mnemonic, encoding, variant } = form;
  if (WRITES_PARTIALLY.test(mnemonic) || operand.isHalf) return true;
  // The pseudo-scalar instructions, such as v_s_exp_f16, write a whole SGPR.
  if (getInstructionGroup(form) === "scalar" || type === "laneMask" || mnemonic.startsWith("v_s_")) return false;
  if (encoding.endsWith("-sdwa")) return (variant & FormVariant.preservesUnselectedBits) !== 0;
  if (encoding.endsWith("-dpp") && !(variant & FormVariant.writesAllLanes)) return true;
  const major = getMajorVersion(form);
  // On gfx11, a WMMA instruction stores each 16-bit result in the half of a register that op_sel selects.
  if (major === 11 && /^v_wmma_b?f16/.test(mnemonic)) return true;
  const isNarrow = (getBitWidth(type) ?? 32) * elementCount < 32;
  return isNarrow && (major >= 10 || (major === 9 && GFX9_PRESERVES_UNUSED_BITS.test(mnemonic)));
}

function getAluRole(form: FormSummary, operation: OperationClass, operand: OperandSummary): OperandRole {
  const { mnemonic, encoding } = form;
  const { name, kind } = operand;
  if (kind === "branchTarget") return "target";
  if (operand.isWritten && name.includes("dst"))
    return name === "sdst" && encoding.startsWith("vop3") && operation !== "compare" ? "carryOut" : "result";
  if (name === "src2" && READS_LANE_MASK.test(mnemonic)) return operation === "select" ? "condition" : "carryIn";
  if (/^s_((set|swap|add)_?pc|rfe)_/.test(mnemonic)) return name === "ssrc0" ? "target" : "source";
  // The 16-bit immediate of an arithmetic SOPK instruction is a value, and so is a literal that is always present.
  const isValue = kind === "value" || /^s_(c?mov|cmp|add|mul)k_/.test(mnemonic) || /^(constant|integer32)$/.test(name);
  return isValue ? "source" : "control";
}

function createOperandDesc(name: string, role: OperandRole, type: OperandType, access: OperandAccess): OperandDesc {
  const { isUse, isDef, isPartialWrite } = access;
  const isTied = isDef && (isUse || isPartialWrite);
  const { elementCount } = type;
  return Object.freeze({ name, role, type: type.type, elementCount, isUse, isDef, isPartialWrite, isTied });
}

function describeAluOperands(form: FormSummary, operation: OperationClass): OperandDesc[] {
  const { mnemonic, encoding } = form;
  const roles = form.operands.map((operand) => getAluRole(form, operation, operand));
  const sources = form.operands.filter((_, index) => roles[index] === "source");
  return form.operands.map((operand, index) => {
    const role = roles[index]!;
    const isResult = role === "result";
    let type = UNTYPED;
    if (role === "carryIn" || role === "carryOut" || role === "condition" || (isResult && operation === "compare"))
      type = { type: "laneMask", elementCount: 1 };
    else if (isResult || role === "source")
      type = getAluOperandType(form, operand, sources.indexOf(operand), sources.length);
    else if (role === "target" && operand.kind === "value")
      type = { type: operation === "addPc" ? "i64" : "u64", elementCount: 1 };
    const isSwapped = SWAPS.test(mnemonic);
    const isDef = isResult || role === "carryOut" || isSwapped;
    // In the VINTRP encodings, the second interpolation step adds to the result of the first.
    const accumulates = ACCUMULATES.test(mnemonic) || (mnemonic === "v_interp_p2_f32" && encoding !== "vinterp");
    const isUse = !isDef || isSwapped || (isResult && accumulates);
    const isPartialWrite = isDef && isPartialAluWrite(form, operand, type);
    return createOperandDesc(operand.name, role, type, { isUse, isDef, isPartialWrite });
  });
}

/** The roles of memory operands, by the prefixes of their names. Any other operand is data or a result. */
const MEMORY_ROLES: readonly (readonly [RegExp, OperandRole])[] = [
  [/^(sbase|saddr|vaddr|bufferAddress|imageAddress)/, "address"],
  [/^(soffset|soleOffset|offset|immediate|literalOffset)/, "offset"],
  [/^(srsrc|sgroup)/, "resource"],
  [/^ssamp/, "sampler"],
];

function getMemoryRole({ mnemonic }: FormSummary, { name, kind, isWritten }: OperandSummary): OperandRole {
  if (name === "sbase" && /^s_(buffer_|atc_probe_buffer)/.test(mnemonic)) return "resource";
  // These have data in the address field.
  if (name === "vaddr" && /^ds_(swizzle|gws|ordered_count)/.test(mnemonic)) return "data";
  const role = MEMORY_ROLES.find(([pattern]) => pattern.test(name))?.[1];
  if (role) return role;
  if (kind !== "value") return "control";
  // An asynchronous transfer has its LDS address in the data or destination field.
  if (/_async_(to|from)_lds/.test(mnemonic)) return "address";
  // An atomic operation returns its result in its data operand, unless it has a destination field.
  return isWritten && (name === "vdst" || !mnemonic.includes("atomic")) ? "result" : "data";
}

function getMemoryOperandAccess(form: FormSummary, role: OperandRole): OperandAccess {
  const { mnemonic, encoding, variant } = form;
  // With tfe or lwe, a failed access writes only the status register.
  const mayFail = (variant & FormVariant.textureFail) !== 0;
  if (role === "result") {
    // gfx80x gives each 16-bit component a register of its own.
    const { major, minor } = form.processor.isaVersion;
    const loadsHalf = LOADS_PARTIALLY.test(mnemonic) || (variant & FormVariant.d16) !== 0;
    const isPartialWrite = mayFail || (loadsHalf && !(major === 8 && minor === 0));
    return { isUse: false, isDef: true, isPartialWrite };
  }
  if (role === "data" && variant & FormVariant.returnsValue && mnemonic.includes("atomic")) {
    const isDef = !/^(flat|global|ds)$/.test(encoding);
    // A compare-and-swap returns one value in the first half of its data.
    return { isUse: true, isDef, isPartialWrite: isDef && (mayFail || mnemonic.includes("cmpswap")) };
  }
  // These update the stack address, or the ray's origin and direction among the address registers.
  const isDef = role === "address" && /^(ds_bvh_stack|image_bvh(8|_dual))/.test(mnemonic);
  return { isUse: true, isDef, isPartialWrite: isDef && encoding !== "ds" };
}

function getMemoryOperandType(form: FormSummary, operand: OperandSummary, role: OperandRole): OperandType {
  if (role === "result" || role === "data") return getMemoryDataType(form, operand);
  const isInteger = role === "offset" || (role === "address" && !/^(t?buffer|image)_/.test(form.mnemonic));
  return isInteger ? { type: operand.registerCount === 2 ? "u64" : "u32", elementCount: 1 } : UNTYPED;
}

export function describeOperands(form: FormSummary, operation: OperationClass): OperandDesc[] {
  if (getInstructionGroup(form) !== "memory") return describeAluOperands(form, operation);
  return form.operands.map((operand) => {
    const role = getMemoryRole(form, operand);
    const type = getMemoryOperandType(form, operand, role);
    return createOperandDesc(operand.name, role, type, getMemoryOperandAccess(form, role));
  });
}
