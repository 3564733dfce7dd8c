import {
  FIRST_REGISTER_IDS,
  getRegisterFile,
  Register,
  type OperandDesc,
  type OperandSelection,
} from "../desc/index.ts";
import type { Field } from "../forms/bits.ts";
import { createFilledArray } from "../forms/collections.ts";
import type { ConstantSpec } from "../forms/constant-spec.ts";
import {
  decodeInlineInteger,
  FIRST_INLINE_FLOAT_CODE,
  INLINE_FLOAT_VALUES,
  INVERSE_TWO_PI_CODE,
  INVERSE_TWO_PI_FLOAT64,
  isInlineFloatCode,
  isInlineIntegerCode,
  LITERAL_64_CODE,
  LITERAL_CODE,
  type ConstantType,
} from "../forms/constant-types.ts";
import type { OperandSpec } from "../forms/operand-spec.ts";
import {
  EITHER_WIDTH,
  FIRST_VGPR_CODE,
  getScalarAlignment,
  LOW_VGPR_COUNT,
  VECTOR_FILE_SIZE,
  type RegisterTable,
} from "../forms/register-table.ts";
import { formatValueOperand } from "../printer/format-operand.ts";
import { Fidelity } from "./fidelity.ts";
import { getLiteral64Fidelity, getLiteralFidelity, needsLitSyntax } from "./literal-fidelity.ts";
import { DecodedOperand, type OperandDecoder, type OperandFormatter, type OperandProperties } from "./operand.ts";

/** The bits of `ValueLayout.flags`: the properties that bits outside the operand's field select. */
export const ValueFlag = {
  neg: 1 << 0,
  abs: 1 << 1,
  sext: 1 << 2,
  highHalf: 1 << 3,
  /** A VGPR code denotes the AGPR of the same index. */
  agpr: 1 << 4,
  requiresEvenIndex: 1 << 5,
  /** A half or AGPR bit is set that only the text of a vector register would show. */
  expectsVectorRegister: 1 << 6,
  /** The assembler has another encoding for VCC in this operand. */
  avoidsVcc: 1 << 7,
} as const;

/** Where a register or constant operand is stored, given the modifier bits of one instruction. */
export interface ValueLayout {
  readonly spec: OperandSpec;
  readonly field: Field;
  /** The operand code is `firstCode + (fieldValue << shift)`. */
  readonly firstCode: number;
  readonly shift: number;
  /** The width in registers. */
  readonly width: number;
  /** A bitwise OR of `ValueFlag` values. */
  readonly flags: number;
  /** An index into `SELECTIONS`. */
  readonly selectionIndex: number;
}

/** In the order of the values of the SDWA selector fields. */
const SELECTIONS: readonly OperandSelection[] = ["byte0", "byte1", "byte2", "byte3", "word0", "word1", "dword"];
export const DWORD_SELECTION_INDEX = SELECTIONS.indexOf("dword");

/** Returns a number that is equal for two layouts of one spec if they decode each field value alike. */
export function computeLayoutKey({ field, firstCode, shift, width, flags, selectionIndex }: ValueLayout): number {
  return (firstCode << 23) | (field[1] << 19) | (shift << 17) | (width << 11) | (flags << 3) | selectionIndex;
}

type KindProperties = Omit<OperandProperties, "desc" | "formatter">;

/** Decodes a field that holds a register or a constant. Equal operands of all instructions are one frozen object. */
export class ValueDecoder implements OperandDecoder {
  readonly cache: (DecodedOperand | undefined)[];
  readonly constantType: ConstantType | undefined;
  readonly #registers: RegisterTable;
  readonly #desc: OperandDesc;
  readonly #layout: ValueLayout;
  readonly #formatter: OperandFormatter;

  constructor(registers: RegisterTable, desc: OperandDesc, layout: ValueLayout) {
    this.cache = createFilledArray(1 << layout.field[1], undefined);
    this.constantType = layout.spec.constants?.type;
    this.#registers = registers;
    this.#desc = desc;
    this.#layout = layout;
    this.#formatter = (operand, expression) => formatValueOperand(operand, layout.spec, registers, expression);
  }

  decodeOperand(fieldValue: number, literalLowWord: number, literalHighWord: number): DecodedOperand | undefined {
    const { spec, firstCode, shift, flags } = this.#layout;
    const { constants } = spec;
    const code = firstCode + (fieldValue << shift);
    if (constants && (code === LITERAL_CODE || (code === LITERAL_64_CODE && constants.acceptsLiteral64)))
      return this.#decodeLiteral(constants, code, literalLowWord, literalHighWord);
    const isInline = isInlineIntegerCode(code) || isInlineFloatCode(code);
    const properties = isInline ? decodeInlineConstant(constants, code) : this.#decodeRegister(code, flags);
    return (this.cache[fieldValue] = properties && this.#createOperand(properties));
  }

  #createOperand(properties: KindProperties): DecodedOperand {
    const { flags, selectionIndex } = this.#layout;
    const hidesSetBit = (flags & ValueFlag.expectsVectorRegister) !== 0 && properties.code! < FIRST_VGPR_CODE;
    return new DecodedOperand({
      kind: properties.kind,
      desc: this.#desc,
      formatter: this.#formatter,
      firstRegister: properties.firstRegister,
      registerCount: properties.registerCount,
      file: properties.file,
      index: properties.index,
      encoding: properties.encoding,
      value: properties.value,
      highWord: properties.highWord,
      neg: (flags & ValueFlag.neg) !== 0,
      abs: (flags & ValueFlag.abs) !== 0,
      sext: (flags & ValueFlag.sext) !== 0,
      sel: properties.sel ?? SELECTIONS[selectionIndex],
      code: properties.code,
      width: properties.width,
      fidelity: Math.max(properties.fidelity!, hidesSetBit ? Fidelity.lossy : Fidelity.exact),
    });
  }

  #decodeLiteral(spec: ConstantSpec, code: number, lowWord: number, nextWord: number): DecodedOperand | undefined {
    if (!spec.acceptsLiteral) return undefined;
    const { flags } = this.#layout;
    const isLong = code === LITERAL_64_CODE;
    const highWord = isLong ? nextWord : 0;
    let fidelity = isLong ? getLiteral64Fidelity(spec, lowWord, highWord) : getLiteralFidelity(spec, lowWord);
    // The assembler ignores `lit()` inside `|x|` and `sext(x)`.
    if (flags & (ValueFlag.abs | ValueFlag.sext) && needsLitSyntax(spec, lowWord)) fidelity ||= Fidelity.lossy;
    // It applies `neg` and `abs` to a 64-bit literal only if that is written as a float.
    if (flags & (ValueFlag.neg | ValueFlag.abs) && spec.type.bitWidth === 64) fidelity = Fidelity.invalid;
    const encoding = isLong ? "literal64" : "literal";
    return this.#createOperand({ kind: "immediate", encoding, value: lowWord, highWord, code, fidelity });
  }

  #decodeRegister(fieldCode: number, flags: number): KindProperties | undefined {
    const registers = this.#registers;
    const { spec, width } = this.#layout;
    const isVector = fieldCode >= FIRST_VGPR_CODE;
    // In the 32-bit encodings, the top bit of a VGPR index selects the high half.
    const hasHalfInIndex = isVector && spec.isHalf && spec.isLowVgprOnly;
    const isHighHalf = hasHalfInIndex ? fieldCode >= FIRST_VGPR_CODE + LOW_VGPR_COUNT : flags & ValueFlag.highHalf;
    let code = hasHalfInIndex ? FIRST_VGPR_CODE + (fieldCode % LOW_VGPR_COUNT) : fieldCode;
    if (isVector && flags & ValueFlag.agpr) code += VECTOR_FILE_SIZE;

    const numberedFile = registers.findNumberedFile(code);
    const specialRegister = numberedFile ? undefined : registers.findSpecialRegister(code, width);
    let isValid: boolean;
    let hasIgnoredBits = false;
    if (numberedFile) {
      // The low bits of a scalar tuple's index are unused, since the tuple is always aligned.
      const ignoredBits = isVector ? 0 : (code - numberedFile.firstCode) % getScalarAlignment(width);
      hasIgnoredBits = ignoredBits !== 0;
      code -= ignoredBits;
      const index = code - numberedFile.firstCode;
      if (!registers.containsTuple(numberedFile, index, width)) return undefined;
      const alignment = isVector && flags & ValueFlag.requiresEvenIndex ? 2 : 1;
      const isAddressable = !(isVector && spec.isLowVgprOnly) || index < LOW_VGPR_COUNT;
      isValid = (spec.classMask & numberedFile.classBit) !== 0 && index % alignment === 0 && isAddressable;
    } else if (specialRegister) {
      const { classBit } = specialRegister;
      isValid = (spec.classMask & classBit) !== 0 && spec.acceptsWidth(classBit, specialRegister.width, width);
    } else return undefined;

    const firstRegister = registers.getRegisterId(code, width);
    const file = getRegisterFile(firstRegister);
    const parsedWidth = specialRegister?.width ?? width;
    const isLossy = hasIgnoredBits || ((flags & ValueFlag.avoidsVcc) !== 0 && firstRegister === Register.vccLo);
    return {
      kind: "register",
      firstRegister,
      registerCount: parsedWidth === EITHER_WIDTH || file === "source" ? 1 : parsedWidth,
      file,
      index: firstRegister - FIRST_REGISTER_IDS[file],
      sel: isVector && spec.isHalf ? (isHighHalf ? "word1" : "word0") : undefined,
      code,
      width: parsedWidth,
      fidelity: isValid ? (isLossy ? Fidelity.lossy : Fidelity.exact) : Fidelity.invalid,
    };
  }
}

/** `spec` is `undefined` for an operand that accepts only registers. */
function decodeInlineConstant(spec: ConstantSpec | undefined, code: number): KindProperties {
  let fidelity: number = spec?.acceptsInline ? Fidelity.exact : Fidelity.invalid;
  if (isInlineIntegerCode(code))
    return { kind: "immediate", encoding: "inlineInteger", value: decodeInlineInteger(code), code, fidelity };
  const isInverseTwoPi = code === INVERSE_TWO_PI_CODE;
  const isFloat64 = spec?.type.bitWidth === 64;
  const value =
    isInverseTwoPi && isFloat64 ? INVERSE_TWO_PI_FLOAT64 : INLINE_FLOAT_VALUES[code - FIRST_INLINE_FLOAT_CODE];
  // The text of these constants assembles to a literal.
  if (spec?.type.hasLossyInlineFloats || (isInverseTwoPi && !spec?.acceptsInverseTwoPi)) fidelity ||= Fidelity.lossy;
  return { kind: "immediate", encoding: "inlineFloat", value, code, fidelity };
}
