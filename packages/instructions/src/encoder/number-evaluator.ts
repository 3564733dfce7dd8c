import { InstructionError } from "../instruction-error.ts";
import { getCharCode, isDigit, isSpace, isSymbolPart, MINUS, parseIntegerLiteral } from "../lexical/index.ts";
import type { Evaluated } from "./types.ts";

/** The default evaluator, for callers that have no symbols. It accepts one integer literal with an optional minus sign. */
export function evaluateNumber(text: string, start: number, end: number): Evaluated<never> {
  const isNegative = getCharCode(text, start, end) === MINUS;
  let literalStart = isNegative ? start + 1 : start;
  while (isSpace(getCharCode(text, literalStart, end))) literalStart++;
  const literal = isDigit(getCharCode(text, literalStart, end)) && parseIntegerLiteral(text, literalStart, end);
  if (!literal || Number.isNaN(literal.value) || isSymbolPart(getCharCode(text, literal.end, end)))
    throw new InstructionError("expected a register or a number", start);
  if (literal.value >= 2 ** 64) throw new InstructionError("the number does not fit in 64 bits", start);
  const magnitude = BigInt(literal.value);
  return { end: literal.end, value: BigInt.asIntN(64, isNegative ? -magnitude : magnitude) };
}
