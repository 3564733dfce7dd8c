import type { ConstantSpec } from "../forms/constant-spec.ts";
import { isInlineInteger, MAX_INLINE_INTEGER } from "../forms/constant-types.ts";
import { NO_CODE } from "../forms/register-table.ts";
import { Fidelity } from "./fidelity.ts";

// These functions compute the `Fidelity` of the text that `formatLiteral` returns for a literal. Words are signed.

const toFidelity = (isExact: boolean): number => (isExact ? Fidelity.exact : Fidelity.lossy);

/** Tests whether a one-word literal is printed inside `lit()`, since it would otherwise assemble to an inline constant. */
export function needsLitSyntax(spec: ConstantSpec, word: number): boolean {
  if (spec.type.bitWidth === 64) return !spec.type.isFloat && word >>> 0 <= MAX_INLINE_INTEGER;
  return spec.findInlineCode(word) !== NO_CODE;
}

export function getLiteralFidelity(spec: ConstantSpec, word: number): number {
  const { bitWidth, isFloat } = spec.type;
  if (bitWidth === 32) return Fidelity.exact;
  if (bitWidth === 16) {
    if (word >>> 16 === 0) return Fidelity.exact;
    if (needsLitSyntax(spec, word)) return Fidelity.invalid;
    return toFidelity(spec.printsSmallLiteralsInDecimal && isInlineInteger(word) && !spec.zeroExtendsInt16);
  }
  // The literal is the high word of a float. Its text is an integer, which must not be an inline constant in either role.
  if (isFloat) {
    const isInline = spec.findInlineCode64(word, 0) !== NO_CODE || spec.findInlineCode64(0, word) !== NO_CODE;
    return toFidelity(!isInline && !spec.requiresLiteral64);
  }
  // Where 64-bit literals exist, the assembler uses one for `lit()` and for values from 2^31 on.
  return toFidelity(!spec.acceptsLiteral64 || word > MAX_INLINE_INTEGER);
}

export function getLiteral64Fidelity(spec: ConstantSpec, lowWord: number, highWord: number): number {
  // A value below 2^32 is printed inside `lit64()`.
  if (highWord === 0) return Fidelity.exact;
  if (spec.findInlineCode64(lowWord, highWord) !== NO_CODE) return Fidelity.lossy;
  if (!spec.type.isFloat) return Fidelity.exact;
  // Only the high word is printed.
  if (lowWord === 0) return toFidelity(spec.requiresLiteral64 && spec.findInlineCode64(highWord, 0) === NO_CODE);
  // The assembler reads a negative 32-bit value as the high word.
  return toFidelity(highWord !== -1 || lowWord >= 0);
}
