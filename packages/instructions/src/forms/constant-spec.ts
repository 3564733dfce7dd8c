import { encodeFloat, FLOAT64 } from "@hsaco/core";
import { signExtend } from "./bits.ts";
import type { NamedValues } from "./collections.ts";
import {
  encodeInlineInteger,
  FIRST_INLINE_FLOAT_CODE,
  INVERSE_TWO_PI_CODE,
  INVERSE_TWO_PI_FLOAT64,
  isInlineInteger,
  splitWords,
  type ConstantType,
} from "./constant-types.ts";
import { NO_CODE } from "./register-table.ts";

const [INVERSE_TWO_PI_LOW_WORD] = splitWords(encodeFloat(INVERSE_TWO_PI_FLOAT64, FLOAT64));

/** The constants that one operand accepts: inline constants, literals or both. */
export class ConstantSpec {
  readonly type: ConstantType;
  readonly acceptsInline: boolean;
  readonly acceptsLiteral: boolean;
  /** True if the literal may be two words long. */
  readonly acceptsLiteral64: boolean;
  /** True if the literal is two words long even when its low word is zero. */
  readonly requiresLiteral64: boolean;
  /** True if the literal may be an expression whose value is not known yet. */
  readonly acceptsSymbol: boolean;
  readonly acceptsInverseTwoPi: boolean;
  /** True if the operand also accepts registers, and false for the mandatory literal of an instruction such as `v_fmaak_f32`. */
  readonly isSource: boolean;
  /** True if a literal from -16 to 64 is printed in decimal although the operand has no inline constants. */
  readonly printsSmallLiteralsInDecimal: boolean;
  /** True if the processor has 64-bit literals, in this operand or others. */
  readonly targetHasLiteral64: boolean;
  /** True if the processor's assembler zero-extends the literal of a negative 16-bit integer. */
  readonly zeroExtendsInt16: boolean;

  constructor(type: ConstantType, keywords: ReadonlySet<string>, acceptsRegisters: boolean, properties: NamedValues) {
    this.type = type;
    this.acceptsInline = keywords.has("inline");
    this.acceptsLiteral = keywords.has("literal");
    this.acceptsLiteral64 = keywords.has("literal64");
    this.requiresLiteral64 = keywords.has("always64");
    this.acceptsSymbol = keywords.has("symbol");
    this.acceptsInverseTwoPi = properties.has("inverseTwoPi") && !keywords.has("-inverseTwoPi");
    this.isSource = acceptsRegisters;
    this.printsSmallLiteralsInDecimal = acceptsRegisters && !this.acceptsInline;
    this.targetHasLiteral64 = properties.has("literal64");
    this.zeroExtendsInt16 = properties.has("unsignedShorts");
  }

  /** Returns the code of the inline constant that a 16-bit or 32-bit operand reads as the signed `bits`, or `NO_CODE`. */
  findInlineCode(bits: number): number {
    if (!this.acceptsInline) return NO_CODE;
    const isFloat16 = this.type.bitWidth === 16 && this.type.isFloat;
    const integer = isFloat16 ? signExtend(bits, 16) : bits;
    if (isInlineInteger(integer)) return encodeInlineInteger(integer);
    return this.#findInlineFloatCode(isFloat16 ? bits & 0xffff : bits);
  }

  /** Returns the code of the inline constant that a 64-bit operand reads as these signed words, or `NO_CODE`. */
  findInlineCode64(lowWord: number, highWord: number): number {
    if (!this.acceptsInline) return NO_CODE;
    if (highWord === lowWord >> 31 && isInlineInteger(lowWord)) return encodeInlineInteger(lowWord);
    const code = this.#findInlineFloatCode(highWord);
    return lowWord === (code === INVERSE_TWO_PI_CODE ? INVERSE_TWO_PI_LOW_WORD : 0) ? code : NO_CODE;
  }

  #findInlineFloatCode(bits: number): number {
    const index = this.type.inlineFloatBits.indexOf(bits);
    const code = FIRST_INLINE_FLOAT_CODE + index;
    return index < 0 || (code === INVERSE_TWO_PI_CODE && !this.acceptsInverseTwoPi) ? NO_CODE : code;
  }
}
