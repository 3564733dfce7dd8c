import type { DecodedOperand } from "../decoder/operand.ts";
import type { OperandField, Plan } from "../decoder/plan.ts";
import { CONSTANT_TYPES, isInlineInteger } from "../forms/constant-types.ts";
import { VECTOR_FILE_SIZE } from "../forms/register-table.ts";
import { COLON, getCharCode, getDigitValue, isDigit } from "../lexical/index.ts";
import type { TextLayout } from "./text-layout.ts";

/**
 * A number in the text of an instruction, whose value is `(words[wordIndex] >>> shift) & mask`: the `5` in `v5`, the
 * `4:5` in `s[4:5]`, or the hexadecimal digits of a literal.
 */
export interface TemplateSlot {
  readonly wordIndex: number;
  readonly shift: number;
  readonly mask: number;
  /** 0 for a literal. */
  readonly registerCount: number;
}

/** The text of all instructions that differ from one exact instruction only in `variableMasks`. They are exact too. */
export interface TextTemplate {
  /**
   * For each word, the bits that may differ: low bits of register numbers, a branch offset, or a whole literal word.
   * Such a literal must satisfy `isPlainLiteral`.
   */
  readonly variableMasks: readonly number[];
  /** The text before, between and after the slots. The text of a branch ends before its target. */
  readonly pieces: readonly string[];
  readonly slots: readonly TemplateSlot[];
}

/** The numbers of a register file that a template can generalize over. */
interface VariableRange {
  /** The bits of a register number that may vary. */
  readonly mask: number;
  /** The low bits that the alignment of a long tuple fixes. */
  readonly alignmentMask: number;
  /** A tuple must end by this register number, so that it neither leaves the file nor reaches a special register. */
  readonly end: number;
}

/** The top bit of a vector register number is fixed, since some forms accept only the lower half of the file. */
const VECTOR_RANGE: VariableRange = { mask: 0x7f, alignmentMask: 1, end: VECTOR_FILE_SIZE };

const VARIABLE_RANGES: Readonly<Partial<Record<string, VariableRange>>> = {
  vgpr: VECTOR_RANGE,
  agpr: VECTOR_RANGE,
  sgpr: { mask: 0x3f, alignmentMask: 3, end: 96 },
};

const FLOAT32_FRACTION_MASK = 0x7fffff;
const INVERSE_TWO_PI_FLOAT32 = 0x3e22f983;

/** Tests whether the signed `word` is certainly not the value of a 32-bit inline constant, and so is printed in hexadecimal. */
export function isPlainLiteral(word: number): boolean {
  return !isInlineInteger(word) && (word & FLOAT32_FRACTION_MASK) !== 0 && word !== INVERSE_TWO_PI_FLOAT32;
}

/** Tests whether the instruction has a literal that any plain literal can replace. */
function hasReplaceableLiteral(fields: readonly OperandField[], operands: readonly DecodedOperand[]): boolean {
  let hasLiteral = false;
  for (let index = 0; index < operands.length; index++) {
    const { literalWordCount, value } = operands[index]!;
    if (literalWordCount === 0) continue;
    if (fields[index]!.decoder.constantType !== CONSTANT_TYPES["b32"] || !isPlainLiteral(value)) return false;
    hasLiteral = true;
  }
  return hasLiteral;
}

/** Returns the bits of a field that hold the register number `index`. A higher bit may select a register half. */
const getNumberMask = ({ mask }: VariableRange, index: number): number => (index > mask ? 2 * mask + 1 : mask);

/** Returns the bits of `field` that can change without making `operand` invalid or changing the rest of its text. */
function getVariableRegisterBits(field: OperandField, operand: DecodedOperand, fieldValue: number): number {
  const range = operand.file && VARIABLE_RANGES[operand.file];
  if (!range) return 0;
  const { index, registerCount } = operand;
  const numberMask = getNumberMask(range, index);
  if ((fieldValue & numberMask) !== index || (field.mask & numberMask) !== numberMask) return 0;
  let variableBits = range.mask & ~(registerCount === 1 ? 0 : registerCount === 2 ? 1 : range.alignmentMask);
  if ((index | variableBits) + registerCount > range.end) variableBits &= range.mask >> 1;
  if ((index | variableBits) + registerCount > range.end) return 0;
  // Some fields hold a scaled register number.
  const testBit = (range.mask + 1) >> 2;
  const testOperand = field.cache[fieldValue ^ testBit] ?? field.decoder.decodeOperand(fieldValue ^ testBit, 0, 0);
  return testOperand?.index === (index ^ testBit) ? variableBits : 0;
}

/** Finds the first number in `text`: a register number such as `4:5`, or the digits after the `0x` of a literal. */
function findSlotRange(text: string, isLiteral: boolean): { start: number; end: number } {
  let start = 0;
  while (!isDigit(text.charCodeAt(start))) start++;
  if (isLiteral) start += "0x".length;
  let end = start;
  while (getDigitValue(getCharCode(text, end)) < 16 || getCharCode(text, end) === COLON) end++;
  return { start, end };
}

/** Splits the text of the instruction that has `operands` at the numbers that `slotsByOperand` replaces. */
function splitText(
  { fragments, operandIndexes }: TextLayout,
  operands: readonly DecodedOperand[],
  slotsByOperand: readonly (TemplateSlot | undefined)[],
): Pick<TextTemplate, "pieces" | "slots"> {
  const pieces: string[] = [];
  const slots: TemplateSlot[] = [];
  let piece = fragments[0]!;
  for (let position = 0; position < operandIndexes.length; position++) {
    const operand = operands[operandIndexes[position]!]!;
    const slot = slotsByOperand[operandIndexes[position]!];
    if (slot) {
      const { text } = operand;
      const { start, end } = findSlotRange(text, slot.registerCount === 0);
      pieces.push(piece + text.slice(0, start));
      slots.push(slot);
      piece = text.slice(end);
    } else if (operand.kind !== "branchTarget") piece += operand.text;
    piece += fragments[position + 1]!;
  }
  pieces.push(piece);
  return { pieces, slots };
}

/** Creates the template of the exact instruction at `words[index]`, which `plan` prints with `operands`. */
export function createTextTemplate(
  plan: Plan,
  operands: readonly DecodedOperand[],
  words: Uint32Array,
  index: number,
): TextTemplate {
  const { form, fields, wordCount } = plan;
  const hasFixedRegisters = form.hasOverlapConstraint || form.dualIssue !== undefined;
  // The constant bus limit depends on which scalar sources are equal.
  const hasFixedScalarSources =
    form.operandConstraints.length > 0 && operands.filter(({ file, desc }) => file === "sgpr" && desc.isUse).length > 1;
  const hasVariableLiteral = hasReplaceableLiteral(fields, operands);
  const variableMasks: number[] = [];
  const fixedMasks: number[] = [];
  for (let wordIndex = 0; wordIndex < wordCount; wordIndex++) {
    variableMasks.push(0);
    fixedMasks.push(plan.getMask(wordIndex));
  }

  const slotsByOperand: (TemplateSlot | undefined)[] = [];
  for (let operandIndex = 0; operandIndex < operands.length; operandIndex++) {
    const operand = operands[operandIndex]!;
    const field = fields[operandIndex]!;
    const { wordIndex, shift, mask } = field;
    const { kind, file, registerCount } = operand;
    const isFixed = hasFixedRegisters || (hasFixedScalarSources && file === "sgpr");
    const fieldValue = (words[index + wordIndex]! >>> shift) & mask;
    const registerBits = isFixed ? 0 : getVariableRegisterBits(field, operand, fieldValue);
    const variableBits = kind === "branchTarget" ? mask : registerBits;
    variableMasks[wordIndex]! |= variableBits << shift;
    // Two operands can share a field.
    fixedMasks[wordIndex]! |= (mask & ~variableBits) << shift;
    let slot: TemplateSlot | undefined;
    if (registerBits !== 0)
      slot = { wordIndex, shift, mask: getNumberMask(VARIABLE_RANGES[file!]!, operand.index), registerCount };
    else if (hasVariableLiteral && operand.literalWordCount > 0)
      slot = { wordIndex: wordCount, shift: 0, mask: -1, registerCount: 0 };
    slotsByOperand.push(slot);
  }
  for (let wordIndex = 0; wordIndex < wordCount; wordIndex++) variableMasks[wordIndex]! &= ~fixedMasks[wordIndex]!;
  if (hasVariableLiteral) variableMasks.push(-1);
  const { pieces, slots } = splitText(plan.textLayout, operands, slotsByOperand);
  return { variableMasks, pieces, slots };
}
