// Determines which modifiers a vector form accepts, and which bits encode them.

import { memoize } from "@hsaco/core";
import { DPP_CONTROLS } from "../../../packages/instructions/src/encodings/vector/dpp.ts";
import {
  BIT_LIST_MODIFIERS,
  MODIFIER_VALUE_NAMES,
  VECTOR_FLAG_MODIFIERS,
  INTEGER_MODIFIERS,
  SDWA_MODIFIERS,
} from "../../../packages/instructions/src/encodings/vector/item-handlers.ts";
import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import {
  IGNORED_ELEMENT,
  MAX_BIT_LIST_LENGTH,
  ZERO_ELEMENT,
} from "../../../packages/instructions/src/syntax/list-modifiers.ts";
import { listIndices } from "../indices.ts";
import type { Words } from "../llvm.ts";
import { getLlvmMcClient } from "../llvm-mc-client.ts";
import { hasDisassembler, type Target } from "../targets.ts";
import { formatRegister } from "../value-probe.ts";
import { findChangedBits, readField } from "../words.ts";
import { formatStatement, assembleChanges, type Change, type Sample } from "./sample.ts";

export interface ProbedModifier {
  readonly name: string;
  readonly args: readonly (string | number)[];
  /** A bit that makes the disassembler print the modifier when it is flipped. */
  readonly visibleBit?: number | undefined;
  /** The fields whose default values the item sets, and which are therefore not part of `fixed`. */
  readonly fields?: readonly Field[];
  /** For a matrix format modifier: the position of its source operand, and that operand's width in each format. */
  readonly matrix?: { readonly position: number; readonly widths: readonly number[] };
}

const flipBits = (words: Words, bits: readonly number[]): Words =>
  words.map(
    (word, index) => bits.reduce((result, bit) => (bit >> 5 === index ? result ^ (1 << bit) : result), word) >>> 0,
  );

function findSingleChangedBit(sample: Sample, modifierText: string, left: Words, right: Words): number | undefined {
  const bits = findChangedBits(left, right);
  if (bits.length > 1)
    throw new Error(
      `${modifierText} changes bits ${bits.join()} of ${formatStatement(sample)} on ${sample.llvmMc.target.processor}`,
    );
  return bits[0];
}

async function probeBitList(sample: Sample, name: string, zeros: Words): Promise<ProbedModifier> {
  const formatOneHotList = (bitIndex: number): string =>
    `${name}:[${listIndices(MAX_BIT_LIST_LENGTH)
      .map((index) => Number(index === bitIndex))
      .join()}]`;
  // An element that selects a register half is accepted only if that operand has the suffix .h.
  const highHalves = sample.operands.flatMap(({ isHalf, text }, position) =>
    isHalf ? [{ [position]: text.replace(".l", ".h") }] : [],
  );
  const elements = await Promise.all(
    listIndices(MAX_BIT_LIST_LENGTH).map(async (bitIndex) => {
      const results = await assembleChanges(
        sample,
        [{}, ...highHalves].map((operands) => ({ operands, modifier: formatOneHotList(bitIndex) })),
      );
      const words = results.find(Boolean);
      return words
        ? (findSingleChangedBit(sample, formatOneHotList(bitIndex), zeros, words) ?? IGNORED_ELEMENT)
        : ZERO_ELEMENT;
    }),
  );
  if (highHalves.length > 0 && elements[2] === ZERO_ELEMENT && elements[3] === ZERO_ELEMENT) {
    // An accumulator is both the third source and the destination, so its two elements must be set together.
    const [words] = await assembleChanges(sample, [{ operands: highHalves[0]!, modifier: `${name}:[0,0,1,1]` }]);
    if (words) elements.fill(findSingleChangedBit(sample, name, zeros, words)!, 2);
  }
  const visibleBit = elements.find((element) => typeof element === "number");
  const [baseText, flippedText] = await sample.llvmMc.disassemble([
    sample.words,
    flipBits(sample.words, visibleBit === undefined ? [] : [visibleBit]),
  ]);
  const printedCount =
    new RegExp(` ${name}:\\[(.*?)\\]`).exec(`${flippedText} ${baseText}`)?.[1]!.split(",").length ?? 0;
  return {
    name,
    args: [printedCount, ...elements, ...(baseText!.includes(` ${name}:`) ? ["always"] : [])],
    visibleBit,
  };
}

const MATRIX_POSITIONS: Readonly<Record<string, number>> = { cbsz: 1, blgp: 2, matrix_a_fmt: 1, matrix_b_fmt: 2 };
const MATRIX_WIDTHS = [4, 6, 8, 12, 16];

async function probeMatrixFormat(sample: Sample, name: string, position: number): Promise<ProbedModifier> {
  const { index } = sample.operands[position]!;
  const formats = await Promise.all(
    listIndices(8).map(async (format) => {
      const createChange = (width: number): Change => ({
        operands: { [position]: formatRegister("v", index, width) },
        modifier: `${name}:${format}`,
      });
      const results = await assembleChanges(sample, MATRIX_WIDTHS.map(createChange));
      return { width: MATRIX_WIDTHS[results.findIndex(Boolean)], words: results.find(Boolean) };
    }),
  );
  const bits = [1, 2, 4].map((format) => findSingleChangedBit(sample, name, sample.words, formats[format]!.words!)!);
  return {
    name,
    args: bits,
    visibleBit: bits[0],
    matrix: { position, widths: formats.flatMap(({ width }) => width ?? []) },
  };
}

async function probeNumber(
  sample: Sample,
  name: string,
  zero: Words,
  createChange: (text: string) => Change,
): Promise<ProbedModifier> {
  const position = MATRIX_POSITIONS[name];
  if (position && sample.mnemonic.endsWith("f8f6f4")) return probeMatrixFormat(sample, name, position);
  const results = await assembleChanges(
    sample,
    listIndices(name === "bitop3" ? 8 : 4).map((bit) => createChange(`${name}:${1 << bit}`)),
  );
  const changedBits = results.map((words) => words && findSingleChangedBit(sample, name, sample.words, words));
  const bits = changedBits.slice(0, [...changedBits, undefined].indexOf(undefined)) as number[];
  return {
    name,
    args: [...bits, ...(findChangedBits(zero, sample.words).length > 0 ? ["legacy"] : [])],
    visibleBit: bits[0],
  };
}

const formatDppControl = (name: string): string =>
  name === "quad_perm" ? "quad_perm:[0,1,2,3]" : [name, ...(DPP_CONTROLS[name]!.args?.slice(0, 1) ?? [])].join(":");

export const getDppControls = memoize(async (target: Target): Promise<string[]> => {
  const names = ["quad_perm", ...Object.keys(DPP_CONTROLS)];
  const results = await getLlvmMcClient(target).assemble(
    names.map((name) => `v_mov_b32 v0, v1 ${formatDppControl(name)}`),
  );
  return names.filter((_, index) => results[index]);
});

async function probeDppModifiers(sample: Sample): Promise<ProbedModifier[]> {
  const getFields = (...names: string[]): Field[] => names.map((name) => sample.encoding.fields[name]!);
  if (sample.encoding.name.endsWith("dpp8")) return [{ name: "dpp8", args: [], fields: getFields("dpp8", "marker") }];
  const controls = await getDppControls(sample.llvmMc.target);
  // 64-bit instructions accept fewer DPP controls, so their samples use another control than row_shl. Comparisons that
  // omit VCC may also accept fewer.
  const mayHaveFewerControls = !sample.tail.startsWith("row_shl") || sample.encoding.name === "vopc-dpp";
  const results = mayHaveFewerControls
    ? await assembleChanges(
        sample,
        controls.map((name) => ({ tail: formatDppControl(name) })),
      )
    : [];
  const args = results.includes(undefined) ? controls.filter((_, index) => results[index]) : [];
  const appendToTail = (text: string): Change => ({ tail: `${sample.tail} ${text}` });
  const names = ["bound_ctrl", "fi"];
  const zeros = await assembleChanges(
    sample,
    names.map((name) => appendToTail(`${name}:0`)),
  );
  const numbers = await Promise.all(
    names.flatMap((name, index) => (zeros[index] ? [probeNumber(sample, name, zeros[index], appendToTail)] : [])),
  );
  // These are one-bit fields. LLVM lets larger values overflow into the neighboring bits.
  const flags = numbers.map(({ name, args: [bit, ...rest] }) => ({
    name,
    args: [bit!, ...rest.filter((word) => word === "legacy")],
  }));
  return [{ name: "dpp", args, fields: getFields("dpp", "row_mask", "bank_mask") }, ...flags];
}

/** Returns the modifiers that the sample's encoding may have, in their usual order. */
function getCandidateModifiers({ encoding: { name }, mnemonic }: Sample): string[] {
  if (name.endsWith("sdwa")) return ["clamp", "omod", ...SDWA_MODIFIERS];
  if (!name.startsWith("vop3")) return [];
  const isMatrix = /mfma|wmma/.test(mnemonic);
  const isForMatrices = (modifier: string): boolean => /^(matrix_|index_key|cbsz|abid|blgp|neg$)/.test(modifier);
  return [...BIT_LIST_MODIFIERS, ...INTEGER_MODIFIERS, ...VECTOR_FLAG_MODIFIERS, "noclamp", "omod"].filter(
    (modifier) => isMatrix || !isForMatrices(modifier),
  );
}

/** Returns a text of the modifier that every form with that modifier accepts. */
function formatDefaultModifier(name: string): string {
  if (name === "omod") return "mul:2";
  if (VECTOR_FLAG_MODIFIERS.includes(name) || name === "noclamp") return name;
  return BIT_LIST_MODIFIERS.includes(name)
    ? `${name}:[0]`
    : `${name}:${SDWA_MODIFIERS.includes(name) ? MODIFIER_VALUE_NAMES[name]!.at(-1) : 0}`;
}

async function sortInPrintedOrder(
  sample: Sample,
  modifiers: readonly ProbedModifier[],
): Promise<readonly ProbedModifier[]> {
  if (modifiers.length < 2 || sample.encoding.name.endsWith("sdwa") || !hasDisassembler(sample.llvmMc.target))
    return modifiers;
  const [text] = await sample.llvmMc.disassemble([
    flipBits(sample.words, [...new Set(modifiers.flatMap(({ visibleBit }) => visibleBit ?? []))]),
  ]);
  const findPrintedIndex = ({ name }: ProbedModifier): number =>
    text!.search(new RegExp(` ${name === "omod" ? "mul" : name}\\b`));
  const printedModifiers = modifiers
    .filter((modifier) => findPrintedIndex(modifier) >= 0)
    .sort((a, b) => findPrintedIndex(a) - findPrintedIndex(b));
  return modifiers.map((modifier) => (findPrintedIndex(modifier) >= 0 ? printedModifiers.shift()! : modifier));
}

export async function probeModifiers(sample: Sample): Promise<ProbedModifier[]> {
  const candidates = getCandidateModifiers(sample);
  const results = await assembleChanges(
    sample,
    candidates.map((name) => ({ modifier: formatDefaultModifier(name) })),
  );
  const probeModifier = async (name: string, words: Words): Promise<ProbedModifier[]> => {
    if (name === "noclamp") return results[candidates.indexOf("clamp")] ? [] : [{ name, args: [] }];
    if (BIT_LIST_MODIFIERS.includes(name)) return [await probeBitList(sample, name, words)];
    if (INTEGER_MODIFIERS.includes(name)) return [await probeNumber(sample, name, words, (modifier) => ({ modifier }))];
    if (SDWA_MODIFIERS.includes(name)) {
      const [other] = await assembleChanges(sample, [{ modifier: `${name}:0` }]);
      const field = sample.encoding.fields[name]!;
      return [
        { name, args: [], fields: [field] },
        ...(other ? [] : [{ name: "only", args: [name, readField(words, field)] }]),
      ];
    }
    const [visibleBit] = findChangedBits(sample.words, words);
    // A modifier that LLVM accepts but does not encode is treated as unsupported.
    if (visibleBit === undefined) return [];
    return [{ name, args: [visibleBit], visibleBit }];
  };
  const [dppModifiers, ...modifierLists] = await Promise.all([
    sample.tail ? probeDppModifiers(sample) : [],
    ...candidates.flatMap((name, index) => (results[index] ? [probeModifier(name, results[index])] : [])),
  ]);
  return [...(await sortInPrintedOrder(sample, modifierLists.flat())), ...dppModifiers];
}
