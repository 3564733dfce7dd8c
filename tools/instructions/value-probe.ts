// Determines which registers and constants an operand accepts, by assembling variations of one statement.

import { memoize } from "@hsaco/core";
import type { Field } from "../../packages/instructions/src/forms/bits.ts";
import {
  FIRST_INLINE_FLOAT_CODE,
  INLINE_FLOAT_TEXTS,
  INLINE_ZERO_CODE,
} from "../../packages/instructions/src/forms/constant-types.ts";
import {
  REGISTER_CLASS_BITS,
  SCALAR_CLASSES,
  type RegisterTable,
} from "../../packages/instructions/src/forms/register-table.ts";
import type { Words } from "./llvm.ts";
import type { LlvmMcClient } from "./llvm-mc-client.ts";
import { findChangedBits, readField, containsBit } from "./words.ts";

/** One operand of a statement that llvm-mc accepts. */
export interface OperandSlot {
  readonly llvmMc: Pick<LlvmMcClient, "assemble">;
  readonly registers: RegisterTable;
  /** Returns the statement with `text` in place of this operand. */
  readonly formatLine: (text: string) => string;
  /** The operand's field; `undefined` if the operand is always the literal. */
  readonly field: Field | undefined;
  /** The word count of the encoding, without a literal. */
  readonly wordCount: number;
  readonly width: number;
  /** The index of a vector register that is a multiple of 4 and overlaps no other operand. */
  readonly vectorIndex?: number;
  /** True if the operand is a register half, such as `v0.l`. */
  readonly isHalf?: boolean;
}

export function formatRegister(prefix: string, first: number, width: number): string {
  return width === 1 ? `${prefix}${first}` : `${prefix}[${first}:${first + width - 1}]`;
}

/** Assembles the statement with each of `texts` as the operand, and returns the encodings by text. */
export async function assembleOperandTexts(
  slot: OperandSlot,
  texts: readonly string[],
): Promise<Map<string, Words | undefined>> {
  const results = await slot.llvmMc.assemble(texts.map(slot.formatLine));
  return new Map(texts.map((text, index) => [text, results[index]]));
}

/**
 * For operands of 1, 2 and more registers, returns the name of one register of each special class that the processor
 * has.
 */
const getSpecialRegisterSamples = memoize((registers: RegisterTable) =>
  [1, 2, 3].map((width) => {
    const samples = new Map<string, string>();
    for (const [name, { classBit, singleCode, pairCode }] of registers.specialRegisters) {
      const className = [...REGISTER_CLASS_BITS].find(([, bit]) => bit === classBit)![0];
      const exists = width === 1 ? singleCode >= 0 : pairCode >= 0 && (width === 2 || singleCode >= 0);
      if (exists && !samples.has(className)) samples.set(className, name);
    }
    return samples;
  }),
);

/** Returns the bits outside the operand's field in which two encodings differ. */
export function findChangedBitsOutsideField({ field, wordCount }: OperandSlot, left: Words, right: Words): number[] {
  return findChangedBits(left, right, wordCount).filter((bit) => !field || !containsBit(field, bit));
}

const appendBitIndex = (word: string, bits: readonly number[]): string =>
  bits.length === 1 ? `${word}@${bits[0]}` : word;

async function probeScalarClasses(slot: OperandSlot, sgpr: Words | undefined): Promise<string[]> {
  const samples = new Map([
    ["ttmp", formatRegister("ttmp", 0, slot.width)],
    ...getSpecialRegisterSamples(slot.registers)[Math.min(slot.width, 3) - 1]!,
  ]);
  const results = await assembleOperandTexts(slot, [...samples.values()]);
  const acceptsClass = (name: string): boolean => {
    const words = results.get(samples.get(name)!);
    const { singleCode = -1, pairCode = -1 } = slot.registers.specialRegisters.get(samples.get(name)!) ?? {};
    // For a few operands LLVM accepts a register but encodes an unrelated number, which counts as a rejection.
    const isChecked = words && name !== "ttmp" && slot.field![1] >= 8;
    return isChecked ? readField(words, slot.field!) === Math.max(singleCode, pairCode) : words !== undefined;
  };
  const names = [...samples.keys()];
  if (!sgpr) return names.filter(acceptsClass);
  const isScalar = (name: string): boolean => (REGISTER_CLASS_BITS.get(name)! & SCALAR_CLASSES) !== 0;
  return [
    "scalar",
    ...names.filter((name) => isScalar(name) && !acceptsClass(name)).map((name) => `-${name}`),
    ...names.filter((name) => !isScalar(name) && acceptsClass(name)),
  ];
}

const INLINE_ONE = FIRST_INLINE_FLOAT_CODE + INLINE_FLOAT_TEXTS.indexOf("1.0");
const INLINE_MINUS_ONE = INLINE_ZERO_CODE + 65;

/**
 * Identifies each constant type by the integer that is encoded as the inline constant 1.0. A 16-bit type also encodes
 * 0xffff as -1.
 */
const FLOAT_ONE_ENCODINGS: readonly (readonly [text: string, type: string, sixteenBitType?: string])[] = [
  ["0x3ff00000", "f64"],
  ["0x3ff0000000000000", "i64"],
  ["0x3c00", "f16x2", "f16"],
  ["0x3f80", "bf16x2", "bf16"],
  ["0x3c003c00", "f16splat"],
  ["0x3f800000", "b32"],
];

const PROBE_NUMBERS = [
  ...FLOAT_ONE_ENCODINGS.map(([text]) => text),
  "0xffff",
  "1",
  "1.5",
  "0x1234",
  "0x123456789",
  "symbol",
];

async function probeNumbers(slot: OperandSlot): Promise<string[]> {
  const { field, wordCount } = slot;
  const results = await assembleOperandTexts(slot, PROBE_NUMBERS);
  const hasCode = (text: string, code: number): boolean => {
    const words = results.get(text);
    return words !== undefined && field !== undefined && readField(words, field) === code;
  };
  const acceptsInline = hasCode("1", INLINE_ZERO_CODE + 1);
  const getLiteralWords = (text: string): Words => results.get(text)?.slice(wordCount) ?? [];
  const float = getLiteralWords("1.5").at(-1);
  const [, wideType, narrowType = wideType] = FLOAT_ONE_ENCODINGS.find(([text]) => hasCode(text, INLINE_ONE)) ?? [];
  let type = hasCode("0xffff", INLINE_MINUS_ONE) ? narrowType : wideType;
  if (float === 0x3ff80000) type = "f64";
  type ??= acceptsInline ? "i16" : float === 0x3fc00000 ? "b32" : results.get("0x3f800000") ? "f16x2" : "f16";
  const acceptsLiteral = getLiteralWords("0x1234").length > 0;
  if (!acceptsLiteral && !acceptsInline) return [];
  return [
    type,
    ...(acceptsInline ? ["inline"] : []),
    ...(acceptsLiteral ? ["literal"] : []),
    ...(getLiteralWords("0x123456789").length === 2 ? ["literal64"] : []),
    ...(getLiteralWords("1.5").length === 2 ? ["always64"] : []),
    ...(acceptsLiteral && getLiteralWords("symbol").length > 0 ? ["symbol"] : []),
  ];
}

/** Probes the registers and numbers that an operand accepts, and returns the arguments of its table item. */
export async function probeValue(slot: OperandSlot): Promise<string[]> {
  const { width, vectorIndex = 8, isHalf, field } = slot;
  const formatVectorRegister = (prefix: string, index: number, half = ".l"): string =>
    formatRegister(prefix, index, width) + (isHalf ? half : "");
  const [vgpr, agpr, sgpr, number, special] = await slot.llvmMc.assemble(
    [
      formatVectorRegister("v", vectorIndex),
      formatVectorRegister("a", vectorIndex),
      formatRegister("s", 32, width),
      "1",
      width > 1 ? "null" : "m0",
    ].map(slot.formatLine),
  );
  const probeVector = async (sample: Words): Promise<string[]> => {
    const prefix = vgpr ? "v" : "a";
    const [oddIndexWords, upper, high] = await slot.llvmMc.assemble(
      [
        formatVectorRegister(prefix, vectorIndex + 1),
        formatVectorRegister(prefix, 200),
        ...(isHalf ? [formatVectorRegister(prefix, vectorIndex, ".h")] : []),
      ].map(slot.formatLine),
    );
    return [
      ...(vgpr ? ["vgpr"] : []),
      ...(agpr ? [appendBitIndex("agpr", vgpr ? findChangedBitsOutsideField(slot, agpr, vgpr) : [])] : []),
      ...(oddIndexWords ? [] : ["even"]),
      ...(upper ? [] : ["low"]),
      ...(isHalf ? [appendBitIndex("half", high ? findChangedBits(sample, high) : [])] : []),
    ];
  };
  const mayBeScalar = sgpr || special || number || field?.[1] === 9 || !(vgpr ?? agpr);
  const parts = await Promise.all([
    (vgpr ?? agpr) ? probeVector((vgpr ?? agpr)!) : [],
    field && mayBeScalar ? probeScalarClasses(slot, sgpr) : [],
    // LLVM accepts numbers for one destination operand, although its 7-bit field cannot encode them.
    number && field?.[1] !== 7 ? probeNumbers(slot) : [],
  ]);
  const otherBits = vgpr && (sgpr ?? number) ? findChangedBitsOutsideField(slot, vgpr, (sgpr ?? number)!) : [];
  return [
    String(width),
    ...parts.flat(),
    ...(otherBits.length === 1 && field![1] === 8 ? [`noVgpr@${otherBits[0]}`] : []),
  ];
}
