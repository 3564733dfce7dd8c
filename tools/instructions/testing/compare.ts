// Compares hsaco's encoder and decoder with llvm-mc.

import { type Evaluator, type InstructionSet, InstructionError, loadInstructionSet } from "@hsaco/instructions";
import { evaluateNumber } from "../../../packages/instructions/src/encoder/number-evaluator.ts";
import { loadCatalog } from "../../../packages/instructions/src/forms/load-catalog.ts";
import { Random } from "@hsaco/testing/random";
import { assembleLines, CRASH_MESSAGE, disassembleWords, type AssemblyResult, type Words } from "../llvm.ts";
import { listIndices } from "../indices.ts";
import { createWords } from "../words.ts";
import { hasDisassembler, type Target, getTrue16Target } from "../targets.ts";
import { findDifference } from "./differences.ts";
import { SAMPLINGS } from "./groups.ts";
import { generateStatement } from "./random-statements.ts";

export interface Comparison {
  /** The number of statements or word lists that were compared. `accepted` counts those that both tools accept. */
  readonly count: number;
  readonly accepted: number;
  readonly mismatches: string[];
  /** The name of the deliberate difference for each input that shows one. */
  readonly differences: string[];
}

/** Evaluates numbers, and treats every identifier as an unresolved symbol. */
const evaluateExpression: Evaluator<string> = (text, start, end) => {
  const name = /^-?[a-z_.][\w.@]*([-+][\w.]+)?/i.exec(text.slice(start, end))?.[0];
  return name ? { end: start + name.length, value: undefined, unresolved: name } : evaluateNumber(text, start, end);
};

const formatWords = (words: Words | undefined): string =>
  words?.map((word) => word.toString(16).padStart(8, "0")).join(" ") ?? "rejected";

function encodeLine(isa: InstructionSet, line: string): AssemblyResult {
  try {
    const { words, wordCount } = isa.encode(
      line,
      0,
      line.length,
      line.includes("UC_VERSION") ? undefined : evaluateExpression,
    );
    return { words: [...words.subarray(0, wordCount)], text: "" };
  } catch (error) {
    if (!(error instanceof InstructionError)) throw new Error(`${line} threw`, { cause: error });
    return { words: undefined, text: error.message };
  }
}

const loadTarget = ({ processor, wavefrontSize, isTrue16 }: Target): Promise<InstructionSet> =>
  loadInstructionSet(processor, { wavefrontSize, true16: isTrue16 });

/** Encodes each line with hsaco and with llvm-mc. `words` has the encodings of the lines on which both agree. */
export async function compareEncoding(
  target: Target,
  lines: readonly string[],
): Promise<Comparison & { words: Words[] }> {
  const isa = await loadTarget(target);
  const mismatches: string[] = [];
  const differences: string[] = [];
  const words: Words[] = [];
  for (const [index, llvm] of assembleLines(target, lines).entries()) {
    const line = lines[index]!;
    const actual = encodeLine(isa, line);
    if (formatWords(actual.words) === formatWords(llvm.words)) {
      if (actual.words) words.push(actual.words);
      continue;
    }
    const difference = llvm.text === CRASH_MESSAGE ? CRASH_MESSAGE : findDifference(target, line, actual, llvm)?.name;
    if (difference) differences.push(difference);
    else
      mismatches.push(
        `${line}\n  hsaco: ${formatWords(actual.words)} ${actual.text}\n  llvm:  ${formatWords(llvm.words)} ${llvm.text}`,
      );
  }
  return { count: lines.length, accepted: words.length, mismatches, differences, words };
}

/** Checks that hsaco prints LLVM's text if that text assembles to the same words, and decodes nothing otherwise. */
export async function compareDecoding(target: Target, lists: readonly Words[]): Promise<Comparison> {
  const isa = await loadTarget(target);
  const decoded = lists.map((words) => isa.decode(Uint32Array.from(words), 0));
  const printed = hasDisassembler(target) ? disassembleWords(target, lists) : [];
  // If LLVM cannot disassemble the words, it can still confirm that hsaco's text assembles to them.
  const texts = decoded.map((item, index) => printed[index] || (item?.text ?? ""));
  const assembleTexts = (lines: readonly string[]): AssemblyResult[] =>
    assembleLines(
      target,
      lines.map((text) => (text === "" || /\/\*|;/.test(text) ? "s_nop 0x7e57" : text)),
    );
  const reassembled = assembleTexts(texts);
  const matchesWords = (result: AssemblyResult, words: Words): boolean =>
    result.words?.every((word, position) => word === words[position]) ?? false;
  // LLVM misprints a few literals. In that case hsaco's text must assemble to the original words.
  const differingIndices = decoded.flatMap((item, index) =>
    item && !matchesWords(reassembled[index]!, lists[index]!) ? [index] : [],
  );
  const results = assembleTexts(differingIndices.map((index) => decoded[index]!.text));
  const resultsForActualText = new Map(differingIndices.map((index, position) => [index, results[position]!]));
  const mismatches: string[] = [];
  const differences: string[] = [];
  for (const [index, words] of lists.entries()) {
    const text = texts[index]!;
    const llvm = reassembled[index]!;
    const isExact = matchesWords(llvm, words);
    const actual = decoded[index]?.text;
    const confirmation = resultsForActualText.get(index);
    if (actual === (isExact ? text : undefined) || (confirmation && matchesWords(confirmation, words))) continue;
    const line = actual ?? text;
    const difference =
      actual && isExact ? undefined : findDifference(target, line, encodeLine(isa, line), confirmation ?? llvm);
    if (difference) differences.push(difference.name);
    else mismatches.push(`${formatWords(words)}\n  hsaco: ${actual}\n  llvm:  ${text}${isExact ? "" : " (inexact)"}`);
  }
  return { count: lists.length, accepted: decoded.filter(Boolean).length, mismatches, differences };
}

/** Flips one or two bits, to reach opcodes and fields that may be missing from the tables. */
function flipRandomBits(random: Random, words: Words): Words {
  const copy = [...words, random.pick([1, 0x3c00, 0x3f800000, 0x12345678, 0xffffffef])];
  for (let remainingCount = random.nextInteger(1, 2); remainingCount > 0; remainingCount--) {
    const bit = random.nextInteger(0, 32 * words.length - 1);
    copy[bit >> 5] = (copy[bit >> 5]! ^ (1 << bit)) >>> 0;
  }
  return copy;
}

/** True for the SDWA words that crash LLVM's disassembler. Isolating one by bisection would take a dozen runs. */
function hasReservedSelector([first = 0, second = 0]: Words): boolean {
  const isComparison = first >>> 25 === 0x3e;
  const selectorBits = isComparison ? [16, 24] : [8, 16, 24];
  return (first & 0x800001ff) === 0xf9 && selectorBits.some((bit) => ((second >> bit) & 7) === 7);
}

const createRandom = ({ processor }: Target, seed: number): Random =>
  new Random(Array.from(processor).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, seed));

/** Calls `generate` `averageCount` times. The fractional part is the probability of one more call. */
function generateItems<Item>(random: Random, averageCount: number, generate: () => Item): Item[] {
  return Array.from({ length: Math.floor(averageCount) + Number(random.nextBoolean(averageCount % 1)) }, generate);
}

/**
 * Compares the encodings of `perForm` random statements for each form (which may be a fraction), and then the
 * disassembly of those encodings, both unchanged and with bits flipped. With a `donor`, the statements use that
 * target's forms of the mnemonics, which reveals forms that are missing from the tables of `target`.
 */
export async function compareForms(
  target: Target,
  perForm: number,
  seed: number,
  donor = target,
): Promise<{ forms: number; encoding: Comparison; decoding: Comparison }> {
  const catalog = await loadCatalog(donor.processor, donor.wavefrontSize);
  const { mnemonics } = donor === target ? catalog : await loadCatalog(target.processor, target.wavefrontSize);
  const random = createRandom(target, seed);
  const rows = catalog.rows.filter(({ mnemonic }) => mnemonics.has(mnemonic));
  const lines = SAMPLINGS.flatMap((sampling) =>
    rows
      .filter(({ shape }) => sampling.encodings.test(shape.encoding))
      .flatMap((row) => generateItems(random, perForm, () => generateStatement(random, catalog, row, sampling))),
  );
  const encoding = await compareEncoding(target, lines);
  const lists = [...encoding.words, ...encoding.words.map((words) => flipRandomBits(random, words))].filter(
    (words) => !hasReservedSelector(words),
  );
  return { forms: rows.length, encoding, decoding: await compareDecoding(target, lists) };
}

/** Compares `perForm` random statements for each form that needs `+real-true16`, with that feature on. */
export async function compareHalves(target: Target, perForm: number, seed: number): Promise<Comparison> {
  const catalog = await loadCatalog(target.processor, target.wavefrontSize);
  const random = createRandom(target, seed);
  const sampling = SAMPLINGS.find(({ encodings }) => encodings.test("vop3"))!;
  const lines = catalog.rows
    .filter((row) => catalog.getForm(row).isTrue16)
    .flatMap((row) => generateItems(random, perForm, () => generateStatement(random, catalog, row, sampling)));
  return compareEncoding(getTrue16Target(target), lines);
}

/**
 * Compares the disassembly of `perOpcode` random instructions (which may be a fraction) for every opcode value of every
 * encoding.
 */
export async function compareOpcodes(target: Target, perOpcode: number, seed: number): Promise<Comparison> {
  const catalog = await loadCatalog(target.processor, target.wavefrontSize);
  const random = createRandom(target, seed);
  const generateSourceCode = (width: number): number =>
    random.pick([0, 4 * random.nextInteger(0, 20), ...(width === 9 ? [256 + 4 * random.nextInteger(0, 50)] : [])]);
  const usedEncodings = new Set(catalog.rows.map(({ shape }) => shape.encoding));
  const lists = catalog.encodings
    .filter(({ name, isPartial }) => usedEncodings.has(name) && !isPartial)
    .flatMap((encoding) =>
      listIndices(1 << encoding.fields.op[1]).flatMap((op) =>
        generateItems(random, perOpcode, () => {
          const registers = Object.entries(encoding.fields).filter(([name]) => /(src\d|dst)$/.test(name));
          // Unused register fields must be zero, and they are always the last ones.
          const values = registers
            .slice(0, random.nextInteger(2, registers.length + 1))
            .map(([name, [, width]]) => [name, generateSourceCode(width)]);
          return createWords(encoding, { ...(Object.fromEntries(values) as Record<string, number>), op }, 1);
        }),
      ),
    );
  return compareDecoding(target, lists);
}
