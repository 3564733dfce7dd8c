import { createDataView, encodeUtf8, formatRelocationType, type Note, NOTE_ALIGNMENT, WORD_SIZE } from "@hsaco/core";
import type { DataStatement } from "@hsaco/disassembler";
import { formatAddend, formatExpression, formatHex, formatStringLiteral, isPrintableAscii } from "./syntax.ts";
import { NEWLINE, TAB, type TextBuffer } from "./text-buffer.ts";

const BYTES_PER_LINE = 16;
const CHARACTERS_PER_LINE = 96;
/** Shorter runs of zeros or of text are printed as integers. */
const MIN_ZERO_RUN_BYTES = 16;
const MIN_TEXT_RUN_BYTES = 8;

const INTEGER_DIRECTIVES: Readonly<Record<number, string>> = { 1: ".byte", 2: ".short", 4: ".long", 8: ".quad" };

/** Packs two or four ASCII characters into a little-endian integer. */
const packAscii = (text: string): number => createDataView(encodeUtf8(text.padEnd(4, "\0"))).getInt32(0, true);
/** The two hexadecimal digits of each byte value, packed. */
const HEX_DIGIT_PAIRS = Uint16Array.from({ length: 256 }, (_, byte) => packAscii(byte.toString(16).padStart(2, "0")));
// Each line starts with "\t.long 0x", which is stored as three overlapping groups of four characters.
const LINE_START = packAscii("\t.lo");
const LINE_MIDDLE = packAscii("ng 0");
const FIRST_WORD_PREFIX = packAscii("g 0x");
const NEXT_WORD_PREFIX = packAscii(", 0x");

/**
 * Prints `.long` lines for the words from `start` to `end`. Libraries have megabytes of them, so it makes no strings.
 */
function printWords(output: TextBuffer, data: DataView, start: number, end: number): void {
  output.reserve(4 * (end - start) + 2 * BYTES_PER_LINE);
  const { bytes, view } = output;
  const digitPairs = HEX_DIGIT_PAIRS;
  let position = output.length;
  for (let offset = start; offset < end;) {
    view.setInt32(position, LINE_START, true);
    view.setInt32(position + 4, LINE_MIDDLE, true);
    position += 5;
    const lineEnd = Math.min(offset + BYTES_PER_LINE, end);
    for (let prefix = FIRST_WORD_PREFIX; offset < lineEnd; offset += WORD_SIZE, position += 12) {
      const word = data.getInt32(offset, true);
      view.setInt32(position, prefix, true);
      view.setInt32(position + 4, digitPairs[word >>> 24]! | (digitPairs[(word >> 16) & 0xff]! << 16), true);
      view.setInt32(position + 8, digitPairs[(word >> 8) & 0xff]! | (digitPairs[word & 0xff]! << 16), true);
      prefix = NEXT_WORD_PREFIX;
    }
    bytes[position++] = NEWLINE;
  }
  output.length = position;
}

/** Prints the bytes from `start` to `end` as words, followed by the remaining bytes. */
function printIntegers(output: TextBuffer, bytes: Uint8Array, start: number, end: number): void {
  const wordsEnd = end - ((end - start) % WORD_SIZE);
  if (wordsEnd > start) printWords(output, createDataView(bytes), start, wordsEnd);
  if (wordsEnd === end) return;
  output.writeLine(`\t.byte ${Array.from(bytes.subarray(wordsEnd, end), (byte) => formatHex(byte, 1)).join(", ")}`);
}

function printText(output: TextBuffer, text: Uint8Array, isNulTerminated: boolean): void {
  for (let offset = 0; offset < text.length; offset += CHARACTERS_PER_LINE) {
    const lineEnd = offset + CHARACTERS_PER_LINE;
    const directive = isNulTerminated && lineEnd >= text.length ? ".asciz" : ".ascii";
    output.writeLine(`\t${directive} ${formatStringLiteral(text.subarray(offset, lineEnd))}`);
  }
}

function findZeroRunEnd(bytes: Uint8Array, start: number): number {
  let end = start;
  while (end < bytes.length && bytes[end] === 0) end++;
  return end;
}

function findTextRunEnd(bytes: Uint8Array, start: number): number {
  let end = start;
  while (end < bytes.length && (isPrintableAscii(bytes[end]!) || bytes[end] === TAB || bytes[end] === NEWLINE)) end++;
  return end;
}

/** Skips the words at which neither a run of zeros nor a run of text can start, testing eight bytes at once. */
function findRunCandidate(data: DataView, start: number): number {
  const fourTabs = TAB * 0x01010101;
  let offset = start;
  for (const lastOffset = data.byteLength - MIN_TEXT_RUN_BYTES; offset <= lastOffset; offset += WORD_SIZE) {
    const first = data.getInt32(offset, true);
    const second = data.getInt32(offset + WORD_SIZE, true);
    // The subtraction sets the top bit of each byte that is less than TAB.
    const nonTextBits = (first | second | (first - fourTabs) | (second - fourTabs)) & 0x80808080;
    if (nonTextBits === 0 || (first | second) === 0) break;
  }
  return offset;
}

/**
 * Prints runs of zeros as `.zero`, runs of text as strings, and other bytes as integers. Runs start at word offsets,
 * unless `holdsStrings` is true; then a run can start at any byte, and text of any length is a string.
 */
function printMixedData(output: TextBuffer, bytes: Uint8Array, holdsStrings: boolean): void {
  const data = createDataView(bytes);
  let printedEnd = 0;
  for (let offset = 0; offset < bytes.length;) {
    if (!holdsStrings) offset = findRunCandidate(data, offset);
    const zerosEnd = findZeroRunEnd(bytes, offset);
    const textEnd = findTextRunEnd(bytes, offset);
    if (zerosEnd - offset >= Math.min(MIN_ZERO_RUN_BYTES, bytes.length)) {
      printIntegers(output, bytes, printedEnd, offset);
      // The run is cut to whole words, so that the following words keep their alignment.
      printedEnd = zerosEnd === bytes.length || holdsStrings ? zerosEnd : zerosEnd - ((zerosEnd - offset) % WORD_SIZE);
      output.writeLine(`\t.zero ${printedEnd - offset}`);
    } else if (textEnd - offset >= (holdsStrings ? 1 : MIN_TEXT_RUN_BYTES)) {
      printIntegers(output, bytes, printedEnd, offset);
      printText(output, bytes.subarray(offset, textEnd), bytes[textEnd] === 0);
      printedEnd = bytes[textEnd] === 0 ? textEnd + 1 : textEnd;
    }
    offset = printedEnd > offset ? printedEnd : offset + (holdsStrings ? 1 : WORD_SIZE);
  }
  printIntegers(output, bytes, printedEnd, bytes.length);
}

function printNote(output: TextBuffer, { name, type, payload }: Note): void {
  const nameBytes = encodeUtf8(name);
  const alignDirective = `\t.p2align ${Math.log2(NOTE_ALIGNMENT)}`;
  output.writeLine(`\t.long ${nameBytes.length + 1}, ${payload.length}, ${type}`);
  output.writeLine(`\t.asciz ${formatStringLiteral(nameBytes)}`);
  output.writeLine(alignDirective);
  printMixedData(output, payload, false);
  output.writeLine(alignDirective);
}

export function printDataStatement(output: TextBuffer, statement: DataStatement): void {
  switch (statement.kind) {
    case "data": {
      const { bytes, format } = statement;
      if (format === "words") return printIntegers(output, bytes, 0, bytes.length);
      return printMixedData(output, bytes, format === "strings");
    }
    case "integer":
      return output.writeLine(`\t${INTEGER_DIRECTIVES[statement.size]} ${formatExpression(statement.value)}`);
    case "zeros":
      return output.writeLine(`\t.zero ${statement.size}`);
    case "fill":
      return output.writeLine(`\t.fill ${statement.wordCount}, ${WORD_SIZE}, ${formatHex(statement.word, WORD_SIZE)}`);
    case "align": {
      const { alignment, fillWord } = statement;
      if (fillWord === undefined) return output.writeLine(`\t.p2align ${Math.log2(alignment)}`);
      return output.writeLine(`\t.p2alignl ${Math.log2(alignment)}, ${formatHex(fillWord, WORD_SIZE)}`);
    }
    case "relocation": {
      const { displacement, type, target } = statement;
      const operands = [`.${formatAddend(displacement)}`, formatRelocationType(type), formatExpression(target)];
      return output.writeLine(`\t.reloc ${operands.join(", ")}`);
    }
    case "note":
      return printNote(output, statement.note);
  }
}
