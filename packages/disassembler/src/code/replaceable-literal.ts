import { tryOrUndefined, WORD_SIZE } from "@hsaco/core";
import type { Evaluator } from "@hsaco/instructions";
import type { DecodedSection } from "./decoded-section.ts";

/** Stands for an expression whose value the assembler does not know yet. */
const PLACEHOLDER = "?";

/** Evaluates the placeholder as unresolved, and any other operand as the integer that the instruction printer wrote. */
const evaluateOperand: Evaluator<true> = (text, start) => {
  if (text[start] === PLACEHOLDER) return { end: start + 1, value: undefined, unresolved: true };
  const [match = "", sign, digits = "0"] = /^(-?)(0x[\da-f]+|\d+)/.exec(text.slice(start)) ?? [];
  return { end: start + match.length, value: sign ? -BigInt(digits) : BigInt(digits) };
};

/**
 * Returns the section offset of the literal of the instruction at `offset`, if a symbolic expression can replace it.
 * That is not always so: the encoder may choose another literal size, or reject an expression for the operand.
 */
export function findReplaceableLiteral(code: DecodedSection, offset: number): number | undefined {
  const instruction = code.findInstruction(offset)!;
  const text = instruction.formatWithExpression(PLACEHOLDER);
  if (text.split(PLACEHOLDER).length !== 2) return undefined;
  const { instructionSet } = code.getPool(offset);
  return tryOrUndefined(() => {
    const { fixup, words, wordCount } = instructionSet.encode(text, 0, text.length, evaluateOperand);
    if (!fixup || fixup.kind === "branch" || wordCount !== instruction.wordCount) return undefined;
    const leadingWords = words.subarray(0, fixup.byteOffset / WORD_SIZE);
    const isUnchanged = leadingWords.every((word, index) => word === code.words[offset / WORD_SIZE + index]);
    return isUnchanged ? offset + fixup.byteOffset : undefined;
  });
}
