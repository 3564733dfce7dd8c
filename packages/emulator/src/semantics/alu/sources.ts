// Reads the sources of an ALU instruction: selects their elements, and applies their modifiers.

import {
  type DecodedInstruction,
  getConstantWords,
  InstructionFlag,
  isFloatType,
  type Modifiers,
  type Operand,
  type OperandSelection,
  Register,
  type ValueType,
} from "@hsaco/instructions";
import { compileScalarRead, isStoredScalar, isVectorRegister } from "../operands.ts";
import { type ExecutionTarget, UnsupportedError } from "../step.ts";
import { and, extractBits, funnelShiftRight, getBit, getBit64, shiftRight, signExtend, xor } from "./bits.ts";
import {
  call,
  createParameter,
  type Expression,
  LANE_INDEX,
  loadScalar,
  loadVector,
  loadWithReader,
} from "./expression.ts";
import { getAluFamily } from "./families.ts";
import { decodeExactly, isIeeeFloat } from "./float-values.ts";
import { getElementWidth, type Value } from "./operation.ts";

/** The bit ranges that SDWA and true16 select, in the order of the values of `dst_sel`. */
export const SELECTED_BITS: Readonly<Record<OperandSelection, readonly [offset: number, width: number]>> = {
  byte0: [0, 8],
  byte1: [8, 8],
  byte2: [16, 8],
  byte3: [24, 8],
  word0: [0, 16],
  word1: [16, 16],
  dword: [0, 32],
};

export const getOperandWidth = ({ desc }: Operand): number => getElementWidth(desc.type) * desc.elementCount;

/** Returns the words of `operand` before any selection or modifier. `type` is that of a constant. */
export function loadWords(operand: Operand, wordCount: number, type: ValueType = operand.desc.type): Expression[] {
  return Array.from({ length: wordCount }, (_, index) => {
    if (operand.kind === "immediate") return createParameter(getConstantWords(operand, type)[index] ?? 0);
    if (isVectorRegister(operand)) return loadVector(operand.firstRegister + index);
    if (isStoredScalar(operand)) return loadScalar(operand.firstRegister + index);
    return loadWithReader(compileScalarRead(operand, index));
  });
}

/** Returns the element of `type` at bit `offset` of `words`. */
export function extractElement(words: readonly Expression[], offset: number, type: ValueType): Value {
  const width = getElementWidth(type);
  const [index, shift] = [offset >> 5, offset & 31];
  if (shift === 0) return { type, words: words.slice(index, index + Math.ceil(width / 32)) };
  const isSplit = shift + width > 32;
  const word = isSplit
    ? call(funnelShiftRight, words[index]!, words[index + 1]!, shift)
    : call(shiftRight, words[index]!, shift);
  return { type, words: [word] };
}

const negate = (value: number): number => -value;

/** Both modifiers act on the sign bit, so they leave a NaN's payload unchanged. */
function applySignModifiers(value: Value, takesAbsolute: boolean, negates: boolean): Value {
  const { type, words } = value;
  const signBit = 1 << (getElementWidth(type) === 16 ? 15 : 31);
  let word = words.at(-1)!;
  let number = isIeeeFloat(type) ? decodeExactly(value) : undefined;
  if (takesAbsolute) [word, number] = [call(and, word, ~signBit), number && call(Math.abs, number)];
  if (negates) [word, number] = [call(xor, word, signBit), number && call(negate, number)];
  return { type, words: words.with(-1, word), number };
}

export const hasModifierBit = (modifiers: Modifiers, name: string, index: number): boolean =>
  getBit(modifiers[name] ?? 0, index) !== 0;

/** The bit offset that `op_sel` or `byte_sel` selects in the register of a source of 8 or 16 bits. */
function getNarrowOffset(operand: Operand, index: number, modifiers: Modifiers): number {
  const width = getOperandWidth(operand);
  if (width === 8) return 8 * (modifiers["byte_sel"] ?? (modifiers["op_sel"] ?? 0) & 3);
  return width === 16 && hasModifierBit(modifiers, "op_sel", index) ? 16 : 0;
}

/** Reads a source of an instruction that has no modifiers for each half. */
function readPlainSource(operand: Operand, index: number, modifiers: Modifiers): Value[] {
  const { type, elementCount } = operand.desc;
  let words = loadWords(operand, Math.ceil(getOperandWidth(operand) / 32));
  if (operand.sel !== "dword") {
    const [offset, width] = SELECTED_BITS[operand.sel];
    const field = call(extractBits, words[0]!, offset, width);
    words = [operand.sext ? call(signExtend, field, width) : field];
  }
  if ("unprinted_op_sel" in modifiers && getOperandWidth(operand) <= 16)
    throw new UnsupportedError("op_sel on an instruction whose syntax lacks it");
  // The hardware applies these to integers too, although no assembler syntax does.
  const takesAbsolute = operand.abs || hasModifierBit(modifiers, "unprinted_abs", index);
  const negates = operand.neg || hasModifierBit(modifiers, "unprinted_neg", index);
  const firstOffset = operand.sel === "dword" ? getNarrowOffset(operand, index, modifiers) : 0;
  return Array.from({ length: elementCount }, (_, element) =>
    applySignModifiers(
      extractElement(words, firstOffset + element * getElementWidth(type), type),
      takesAbsolute,
      negates,
    ),
  );
}

/** Reads a source of two elements, each of which has its own selection and negation. */
function readPackedSource(operand: Operand, index: number, modifiers: Modifiers): Value[] {
  const { type } = operand.desc;
  const words = loadWords(operand, getOperandWidth(operand) / 32);
  const readElement = (isHighSelected: boolean, negation: string): Value => {
    const negates = hasModifierBit(modifiers, negation, index);
    if (negates && !isFloatType(type)) throw new UnsupportedError(`${negation} on an operand of type ${type}`);
    return applySignModifiers(extractElement(words, isHighSelected ? getElementWidth(type) : 0, type), false, negates);
  };
  return [
    readElement(hasModifierBit(modifiers, "op_sel", index), "neg_lo"),
    readElement(getBit(modifiers["op_sel_hi"] ?? -1, index) !== 0, "neg_hi"),
  ];
}

/** In a `mix` instruction, `op_sel_hi` makes a source a float16, and `op_sel` selects its half. */
function readMixedSource(operand: Operand, index: number, modifiers: Modifiers): Value {
  const type = hasModifierBit(modifiers, "op_sel_hi", index) ? "f16" : "f32";
  const offset = type === "f16" && hasModifierBit(modifiers, "op_sel", index) ? 16 : 0;
  return applySignModifiers(extractElement(loadWords(operand, 1, type), offset, type), operand.abs, operand.neg);
}

/** The `mix` instructions are the only ones with `op_sel_hi` and no packed source. */
export function isMixedPrecision({ desc, modifiers }: DecodedInstruction): boolean {
  return "op_sel_hi" in modifiers && desc.operands.every(({ elementCount }) => elementCount === 1);
}

/** Returns the elements of `operand`, which is the source at `index` of `instruction`. */
export function readSource(
  instruction: DecodedInstruction,
  operand: Operand,
  index: number,
  { processor }: ExecutionTarget,
): Value[] {
  const { desc, modifiers } = instruction;
  const { type, elementCount } = operand.desc;
  if (isMixedPrecision(instruction)) return [readMixedSource(operand, index, modifiers)];
  if ("neg_lo" in modifiers && elementCount === 2) return readPackedSource(operand, index, modifiers);
  const elements = readPlainSource(operand, index, modifiers);
  // For the accumulator of a float dot product, neg_hi takes the absolute value.
  if ("neg_lo" in modifiers && type === "f32") {
    const [takesAbsolute, negates] = ["neg_hi", "neg_lo"].map((name) => hasModifierBit(modifiers, name, index));
    return [applySignModifiers(elements[0]!, takesAbsolute!, negates!)];
  }
  const isInlineConstant = operand.kind === "immediate" && operand.encoding.startsWith("inline");
  const isSplat =
    isInlineConstant && desc.flags & InstructionFlag.packed && getAluFamily(processor).splatsPackedConstants;
  return isSplat ? [elements[0]!, elements[0]!] : elements;
}

/** Returns the carry or condition bit that `instruction` reads, if any: SCC, or the lane's bit of a mask. */
export function readConditionBit({ desc, operands }: DecodedInstruction, laneCount: number): Value[] {
  if (desc.implicitUses.has(Register.scc)) return [{ type: "laneMask", words: [loadScalar(Register.scc)] }];
  const operand = operands.find(({ desc: { role } }) => role === "carryIn" || role === "condition");
  if (!operand && !desc.implicitUses.has(Register.vccLo)) return [];
  const [low, high] = operand ? loadWords(operand, 2) : [loadScalar(Register.vccLo), loadScalar(Register.vccHi)];
  const bit = laneCount === 64 ? call(getBit64, low!, high!, LANE_INDEX) : call(getBit, low!, LANE_INDEX);
  return [{ type: "laneMask", words: [bit] }];
}
