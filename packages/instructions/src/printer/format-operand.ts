import { WORD_SIZE } from "@hsaco/core";
import { needsLitSyntax } from "../decoder/literal-fidelity.ts";
import type { DecodedOperand } from "../decoder/operand.ts";
import { formatHex } from "../forms/bits.ts";
import type { ConstantSpec } from "../forms/constant-spec.ts";
import {
  FIRST_INLINE_FLOAT_CODE,
  INLINE_FLOAT_TEXTS,
  INVERSE_TWO_PI_FLOAT64,
  isInlineInteger,
} from "../forms/constant-types.ts";
import type { OperandSpec } from "../forms/operand-spec.ts";
import { FIRST_VGPR_CODE, type RegisterTable } from "../forms/register-table.ts";

const formatWord = (word: number): string => formatHex(word >>> 0);

/** Formats a register or a constant with its source modifiers. `expression` replaces a literal. */
export function formatValueOperand(
  operand: DecodedOperand,
  spec: OperandSpec,
  registers: RegisterTable,
  expression?: string,
): string {
  const isRegister = operand.kind === "register";
  let text = isRegister
    ? registers.formatRegister(operand.code, operand.width || spec.width)
    : operand.literalWordCount > 0
      ? (expression ?? formatLiteral(operand, spec.constants!))
      : formatInlineConstant(operand, spec.constants);
  if (spec.isHalf && operand.code >= FIRST_VGPR_CODE) text += operand.sel === "word1" ? ".h" : ".l";
  if (operand.sext) return `sext(${text})`;
  if (operand.abs) text = `|${text}|`;
  if (!operand.neg) return text;
  // A minus sign before a number would be part of the number.
  return isRegister || operand.abs ? `-${text}` : `neg(${text})`;
}

function formatInlineConstant({ encoding, code, value }: DecodedOperand, spec: ConstantSpec | undefined): string {
  if (encoding === "inlineInteger" || value === INVERSE_TWO_PI_FLOAT64) return String(value);
  const index = code - FIRST_INLINE_FLOAT_CODE;
  const printedFloatBits = spec?.type.printedFloatBits;
  return printedFloatBits ? formatHex(printedFloatBits[index]!) : INLINE_FLOAT_TEXTS[index]!;
}

function formatLiteral({ encoding, value, highWord }: DecodedOperand, spec: ConstantSpec): string {
  const { type } = spec;
  if (encoding === "literal64") {
    if (highWord === 0) return `lit64(${formatWord(value)})`;
    return formatWord(highWord) + (type.isFloat && value === 0 ? "" : (value >>> 0).toString(16).padStart(8, "0"));
  }
  if (needsLitSyntax(spec, value)) return `lit(${formatWord(value)})`;
  if (type.bitWidth < 64 && spec.printsSmallLiteralsInDecimal && isInlineInteger(value)) return String(value);
  return formatWord(type.bitWidth === 16 && spec.isSource ? value & 0xffff : value);
}

/** Formats the branch offset as LLVM does: a count of words, as an unsigned 16-bit value. */
export function formatBranchTarget({ displacement }: DecodedOperand, expression?: string): string {
  return expression ?? String((displacement / WORD_SIZE) & 0xffff);
}

/** Formats a value in the range of the inline integers in decimal, and any other in hexadecimal. */
export const formatDecimalOrHex = (value: number): string =>
  isInlineInteger(value) ? String(value) : formatWord(value);
