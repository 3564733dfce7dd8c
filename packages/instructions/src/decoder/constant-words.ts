import { encodeFloat, FLOAT64 } from "@hsaco/core";
import type { ImmediateOperand, ValueType } from "../desc/index.ts";
import { CONSTANT_TYPES, INLINE_FLOAT_VALUES, splitWords } from "../forms/constant-types.ts";

/** The 64 bits that an ALU reads from a constant, as two signed words. A narrower operand uses the low bits. */
export function getConstantWords(
  operand: ImmediateOperand,
  type: ValueType = operand.desc.type,
): [lowWord: number, highWord: number] {
  const { encoding, value } = operand;
  if (encoding === "literal64") return [value, operand.highWord];
  if (encoding === "literal") return type === "f64" ? [0, value] : [value, type === "i64" ? value >> 31 : 0];
  if (encoding !== "inlineFloat") return [value | 0, value < 0 ? -1 : 0];
  if (type.endsWith("64")) return splitWords(encodeFloat(value, FLOAT64));
  const { inlineFloatBits } = CONSTANT_TYPES[type === "f16" || type === "bf16" ? type : "b32"]!;
  return [inlineFloatBits[INLINE_FLOAT_VALUES.indexOf(value)]!, 0];
}
