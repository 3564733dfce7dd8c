// Applies the output modifiers of an ALU instruction, and merges its result into the destination.

import { type DecodedInstruction, getMnemonicStem, InstructionFlag, type Operand } from "@hsaco/instructions";
import { isVectorRegister } from "../operands.ts";
import type { ExecutionTarget } from "../step.ts";
import { ModeBit } from "../wave.ts";
import { getBit, insertBits, shiftLeft, shiftRight, signExtend } from "./bits.ts";
import { call, type Expression, type LaneFunction } from "./expression.ts";
import { getAluFamily } from "./families.ts";
import { defineFloat, defineRounded, isIeeeFloat, keepsDenormals, ModeMask, overrideMode } from "./float-values.ts";
import { applyOperation, getElementWidth, type Operation, type OperationContext, type Value } from "./operation.ts";
import { getOperandWidth, hasModifierBit, SELECTED_BITS } from "./sources.ts";

/** By the value of `omod`. Denormals are flushed, and -0 becomes +0. */
const OUTPUT_SCALES: readonly (Operation | undefined)[] = [
  undefined,
  ...[2, 4, 0.5].map((factor) =>
    overrideMode(
      defineRounded(
        defineFloat((value) => (value === 0 ? 0 : value * factor)),
        (fma, value) => (value === 0 ? 0 : fma(value, factor, 0)),
      ),
      ModeMask.denormals,
      0,
    ),
  ),
];

const clampToUnitRange: LaneFunction = (value) => (value <= 0 ? 0 : value > 1 ? 1 : value);
const clampKeepingNaN = defineFloat(clampToUnitRange);
const clampZeroingNaN = defineFloat((value) => clampToUnitRange(value) || 0);

/** Applies `omod` and `clamp` to one element of a float result. Integer operations saturate by themselves. */
export function applyOutputModifiers(element: Value, context: OperationContext): Value {
  const { modifiers, mode, processor } = context;
  if (!isIeeeFloat(element.type)) return element;
  const ignoresScale =
    !getAluFamily(processor).alwaysScalesOutput &&
    (getBit(mode, ModeBit.ieee) || keepsDenormals(element.type, mode, "output"));
  const scale = ignoresScale ? undefined : OUTPUT_SCALES[modifiers["omod"] ?? 0];
  const scaled = scale ? applyOperation(scale, [element], context) : element;
  if (!modifiers["clamp"]) return scaled;
  const keepsNaN = processor.features.has("ieeeMode") && !getBit(mode, ModeBit.dx10Clamp);
  return applyOperation(keepsNaN ? clampKeepingNaN : clampZeroingNaN, [scaled], context);
}

/** Packs elements of `width` bits, the first one lowest. An element may span two words. */
function packElements(elements: readonly Expression[], width: number): readonly Expression[] {
  if (width >= 32 || elements.length === 1) return elements;
  const words: Expression[] = [];
  for (const [element, value] of elements.entries()) {
    const [index, shift] = [(element * width) >> 5, (element * width) & 31];
    words[index] = shift === 0 ? value : call(insertBits, words[index]!, value, shift, width);
    if (shift + width > 32) words[index + 1] = call(shiftRight, value, 32 - shift);
  }
  return words;
}

const HIGH_HALF_STEMS: ReadonlySet<string> = new Set(["fma_mixhi", "mad_mixhi"]);

/** The bit offset of a result of 8 or 16 bits in its register. */
export function getResultOffset({ desc, operands, modifiers }: DecodedInstruction, destination: Operand): number {
  if (destination.sel !== "dword") return SELECTED_BITS[destination.sel][0];
  const width = getOperandWidth(destination);
  if (width === 8) return 8 * (modifiers["byte_sel"] ?? (modifiers["op_sel"] ?? 0) >> 2);
  if (HIGH_HALF_STEMS.has(getMnemonicStem(desc.mnemonic))) return 16;
  const sourceCount = operands.filter((operand) => operand.desc.role === "source").length;
  return width === 16 && hasModifierBit(modifiers, "op_sel", sourceCount) ? 16 : 0;
}

/** The values of `dst_unused`. */
const SdwaUnused = Object.freeze({ pad: 0, signExtend: 1, preserve: 2 } as const);

function mergeSdwaResult(word: Expression, previous: Expression, selection: number, unused: number): Expression {
  const [offset, width] = Object.values(SELECTED_BITS)[selection]!;
  if (unused === SdwaUnused.signExtend) return call(shiftLeft, call(signExtend, word, width), offset);
  return call(insertBits, unused === SdwaUnused.preserve ? previous : 0, word, offset, width);
}

/** Returns the new words of `destination`, given the words of the result's elements and the previous words. */
export function mergeResult(
  instruction: DecodedInstruction,
  destination: Operand,
  elementWords: readonly Expression[],
  previousWords: readonly Expression[],
  { processor }: ExecutionTarget,
): readonly Expression[] {
  const { desc, modifiers } = instruction;
  const width = getOperandWidth(destination);
  const words = packElements(elementWords, getElementWidth(destination.desc.type));
  const selection = modifiers["dst_sel"];
  if (selection !== undefined && width <= 32) {
    const word = width < 32 ? call(insertBits, 0, words[0]!, 0, width) : words[0]!;
    return [mergeSdwaResult(word, previousWords[0]!, selection, modifiers["dst_unused"] ?? SdwaUnused.pad)];
  }
  if (width >= 32) return words;
  // With DPP, the description has a partial write because of the lanes.
  const clearsHighHalf = desc.flags & InstructionFlag.dpp && getAluFamily(processor).clearsHighHalfWithDpp;
  const preservesUnusedBits = isVectorRegister(destination) && destination.desc.isPartialWrite && !clearsHighHalf;
  const offset = getResultOffset(instruction, destination);
  return [call(insertBits, preservesUnusedBits ? previousWords[0]! : 0, words[0]!, offset, width)];
}
