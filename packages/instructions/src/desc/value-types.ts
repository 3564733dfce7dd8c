// The value types of operands. Most follow from the type suffixes of the mnemonic; a table lists the exceptions.

import { memoize } from "@hsaco/core";
import type { FormSummary, OperandSummary } from "./form-summary.ts";
import type { OperandDesc, ValueType } from "./instruction-desc.ts";
import { findValue, type MnemonicTable } from "./mnemonic-table.ts";

export type OperandType = Pick<OperandDesc, "type" | "elementCount">;

export const UNTYPED: OperandType = { type: "untyped", elementCount: 1 };

export function isFloatType(type: ValueType): boolean {
  return type.startsWith("f") || type.startsWith("bf");
}

/** The size of one element in bits, or `undefined` for `laneMask` and `untyped`. */
export const getBitWidth: (type: ValueType) => number | undefined = memoize((type) => {
  const digits = /\d+$/.exec(type);
  return digits ? Number(digits[0]) : undefined;
});

/** A type at the end of a word of a mnemonic. Matrix instructions append it to the shape, as in `32x32x8f16`. */
const TYPE_SUFFIX = /(?<=[_\d])(b(8|16|32|64)|i?[iu](4|8|16|24|32|64)|f(16|32|64)|bf(16|[68])|fp[468])(?=_|$)/g;

/** The types that the mnemonic names: usually that of the result, then that of the sources. */
function parseTypeSuffixes(mnemonic: string): ValueType[] {
  // A modifier decides whether the elements of an `iu` type are signed.
  return (mnemonic.match(TYPE_SUFFIX) ?? []).map((suffix) => suffix.replace("iu", "i") as ValueType);
}

/**
 * The exceptions, as the types of the result and of each source. `f16x2` is two elements. `-` keeps the default, and
 * `=` is the type of the result.
 */
const SIGNATURES: MnemonicTable<string> = [
  [/^v_cmpx?_class/, "- - b32"],
  [/^v_(dual_)?(lshl|lshr|ashr)rev_[bi](32|64)/, "- u32"],
  [/^v_(lshl|lshr|ashr)rev_/, "- u16"],
  [/^[sv]_(lshl|lshr|ashr|bfe|bitcmp\d|lshl_add)_[biu](32|64)/, "- - u32"],
  [/^s_(bfm|bitset\d)_/, "- u32 u32"],
  [/^s_rfe_restore/, "- b32"],
  [/^v_ldexp_f16/, "- - i16"],
  [/^v_ldexp_/, "- - i32"],
  [/^v_(trig_preop|readlane|writelane)_/, "- - u32"],
  [/^v_(mad(_co|_nc)?_[iu]\d+_[iu]\d+|mbcnt|bcnt)/, "- - - ="],
  [/^v_(fma|mad)_mix/, "- f32 f32 f32"],
  [/^v_cvt_f32_ubyte/, "- b32"],
  [/^v_cvt_pk(accum)?_u8_f32/, "u8x4 f32 u32 u8x4"],
  [/^v_pack_b32_f16/, "f16x2"],
  [/^v_(m?sad(_hi)?)_u8/, "u32 u8x4 u8x4 u32"],
  [/^v_sad_u16/, "u32 u16x2 u16x2 u32"],
  [/^v_lerp_u8/, "u8x4 u8x4 u8x4 u8x4"],
  [/^v_m?qsad_pk/, "u16x4 u8x8 u8x4 u16x4"],
  [/^v_mqsad_u32/, "u32x4 u8x8 u8x4 u32x4"],
  [/^v_ashr_pk/, "- - - u32"],
  [/^v_perm_pk16/, "untyped untyped untyped untyped"],
  [/^v_interp_p1(l[lv]|0(_rtz)?)_f16/, "f32 f32 f32 f32"],
  [/^v_interp_p2(_legacy|_rtz)?_f16/, "- f32 f32 f32"],
];

function parseSignatureEntry(entry: string): OperandType {
  const [type, count = 1] = entry.split("x");
  return { type: type as ValueType, elementCount: Number(count) };
}

/** The type of an operand whose elements fill its registers. */
function fillRegisters(type: ValueType, { registerCount }: Pick<OperandSummary, "registerCount">): OperandType {
  const bitWidth = getBitWidth(type);
  return bitWidth && registerCount ? { type, elementCount: Math.floor((32 * registerCount) / bitWidth) } : UNTYPED;
}

/** Dot products and matrix instructions: the result and the accumulator, then the factors A and B. */
function getProductType(form: FormSummary, operand: OperandSummary, sourceIndex: number): OperandType {
  const { mnemonic } = form;
  const [resultType, typeA, typeB = typeA] = parseTypeSuffixes(mnemonic);
  // In these, modifiers select the format of the factors, or the accumulator and the result have different types.
  const hasNoFactorType = /f8f6f4|_f4$|xf32/.test(mnemonic);
  if (sourceIndex === 0 || sourceIndex === 1) {
    const type = mnemonic.includes("bf16f32") ? "bf16" : sourceIndex === 0 ? typeA : typeB;
    return type && !hasNoFactorType ? fillRegisters(type, operand) : UNTYPED;
  }
  // The third source of a sparse instruction holds the sparsity indices.
  if (sourceIndex > 2 || (sourceIndex === 2 && /^v_(smf|swm)mac/.test(mnemonic))) return UNTYPED;
  if (mnemonic.includes("bf16f32")) {
    const isAccumulator = sourceIndex === 2 || mnemonic.startsWith("v_swmmac");
    return fillRegisters(isAccumulator ? "f32" : "bf16", operand);
  }
  return mnemonic.includes("dot") ? { type: resultType!, elementCount: 1 } : fillRegisters(resultType!, operand);
}

/** The number of results of a packing conversion, such as 2 for `cvt_pk` and 32 for `cvt_scalef32_2xpk16`. */
function getPackedResultCount(mnemonic: string): number {
  const match = /_(2x)?pk(\d*)/.exec(mnemonic);
  return match ? Number(match[2] || 2) * (match[1] ? 2 : 1) : 1;
}

/** The sources of a conversion are the values, then a random seed if it rounds stochastically, then any scale. */
function getConversionType(form: FormSummary, operand: OperandSummary, index: number, count: number): OperandType {
  const { mnemonic } = form;
  const types = parseTypeSuffixes(mnemonic);
  const resultCount = getPackedResultCount(mnemonic);
  if (index < 0) return { type: types[0]!, elementCount: resultCount };
  const hasScale = mnemonic.includes("_scale");
  const valueOperandCount = count - Number(hasScale) - Number(mnemonic.includes("_sr_"));
  if (index < valueOperandCount)
    return { type: types.at(-1)!, elementCount: Math.ceil(resultCount / valueOperandCount) };
  const isFloatScale = index === count - 1 && mnemonic.includes("_scalef32");
  return fillRegisters(isFloatScale ? "f32" : "b32", operand);
}

/** The type of the result (`sourceIndex` is -1) or of one of the `sourceCount` sources of an ALU instruction. */
export function getAluOperandType(
  form: FormSummary,
  operand: OperandSummary,
  sourceIndex: number,
  sourceCount: number,
): OperandType {
  const { mnemonic } = form;
  const types = parseTypeSuffixes(mnemonic);
  const entry = findValue(SIGNATURES, mnemonic)?.split(" ")[sourceIndex + 1] ?? "-";
  if (entry !== "-") return parseSignatureEntry(entry === "=" ? types[0]! : entry);
  if (types.length === 0) return UNTYPED;
  if (/^v_(dual_)?(dot|(mfma|smfmac|wmma|swmmac)_(?!ld_))/.test(mnemonic))
    return getProductType(form, operand, sourceIndex);
  if (/^[sv]_(cvt|sat|ashr_pk)/.test(mnemonic)) return getConversionType(form, operand, sourceIndex, sourceCount);
  return { type: types.at(sourceIndex < 0 ? 0 : -1)!, elementCount: mnemonic.startsWith("v_pk_") ? 2 : 1 };
}

/** The types of the memory mnemonics before gfx11, which spell out the size. */
const LEGACY_MEMORY_TYPES: MnemonicTable<ValueType> = [
  [/_ubyte/, "u8"],
  [/_sbyte/, "i8"],
  [/_byte/, "b8"],
  [/_ushort/, "u16"],
  [/_sshort/, "i16"],
  [/_short/, "b16"],
  [/_fcmpswap_x2|_f(min|max)_x2/, "f64"],
  [/_fcmpswap|_f(min|max)/, "f32"],
  [/_s(min|max)_x2/, "i64"],
  [/_s(min|max)/, "i32"],
  [/atomic_\w+_x2|^s_mem/, "u64"],
  [/atomic_/, "u32"],
];

/** The type of the value that a memory instruction loads, stores or combines with memory. */
export function getMemoryDataType(
  { mnemonic }: Pick<FormSummary, "mnemonic">,
  operand: Pick<OperandSummary, "registerCount">,
): OperandType {
  // A resource descriptor or a modifier gives the format of these.
  if (/format|^image_|^exp|_tr\d*_/.test(mnemonic)) return UNTYPED;
  const type = parseTypeSuffixes(mnemonic).at(-1) ?? findValue(LEGACY_MEMORY_TYPES, mnemonic) ?? "b32";
  const isSingleValue = operand.registerCount === 0 || (getBitWidth(type)! < 32 && !mnemonic.includes("_pk_"));
  if (isSingleValue) return { type, elementCount: 1 };
  // An operand may be narrower than the suffix, such as a stack entry of `ds_bvh_stack_push8_pop2_rtn_b64`.
  return fillRegisters(32 * operand.registerCount < getBitWidth(type)! ? "b32" : type, operand);
}

/** The first type that the mnemonic names, for instructions without a typed operand. */
export function getMnemonicType(mnemonic: string): ValueType {
  return parseTypeSuffixes(mnemonic)[0] ?? "untyped";
}
