import { createDataView, encodeUtf8, memoize } from "@hsaco/core";
import type { InstructionPool } from "@hsaco/disassembler";
import type { TextBuffer } from "./text-buffer.ts";

/** The positions of the fields of a step, which prints a piece of text and then a slot unless `mask` is 0. */
const Step = { pieceStart: 0, pieceSize: 1, wordIndex: 2, shift: 3, mask: 4, numbersStart: 5, length: 6 } as const;

/** Text is copied in units of this many bytes, so a copy reads and writes up to 7 bytes past its end. */
const COPY_UNIT_BYTES = 8;
/** The text of a register number, such as `254:255`, fits one unit. The last byte of the unit holds its length. */
const NUMBER_SIZE_OFFSET = COPY_UNIT_BYTES - 1;
const HEX_DIGITS = "0123456789abcdef";
const REGISTER_NUMBER_COUNT = 256;
/** The `numbersStart` of a step that prints a literal. Its eight digits at most fit one unit too. */
const LITERAL = -1;

/** Writes the nonzero 32-bit `value` in hexadecimal without leading zeros, and returns the offset after it. */
function writeHexDigits(bytes: Uint8Array, start: number, value: number): number {
  let offset = start;
  for (let shift = (31 - Math.clz32(value)) & ~3; shift >= 0; shift -= 4) {
    bytes[offset++] = HEX_DIGITS.charCodeAt((value >>> shift) & 0xf);
  }
  return offset;
}

/**
 * Prints instructions from the templates of a pool, which it converts to bytes, so that printing creates no strings.
 */
export class TemplatePrinter {
  /** The ASCII text of all pieces and register numbers. */
  readonly #text: DataView;
  readonly #steps: Int32Array;
  /** By class ID, the index of the first step. */
  readonly #firstSteps: Int32Array;
  readonly #maxLineBytes: number;

  constructor({ classes }: InstructionPool) {
    let text = "";
    const getNumbersStart = memoize((registerCount: number) => {
      const start = text.length;
      for (let first = 0; first < REGISTER_NUMBER_COUNT; first++) {
        const number = registerCount === 1 ? `${first}` : `${first}:${first + registerCount - 1}`;
        text += number.padEnd(NUMBER_SIZE_OFFSET) + String.fromCharCode(number.length);
      }
      return start;
    });
    const steps: number[] = [];
    let maxLineBytes = 0;
    this.#firstSteps = new Int32Array(classes.length);
    for (let id = 1; id < classes.length; id++) {
      const { template, isBranch } = classes[id]!;
      const { pieces, slots } = template;
      let lineBytes = 0;
      this.#firstSteps[id] = steps.length;
      for (let index = 0; index < pieces.length; index++) {
        const slot = slots[index];
        const numbersStart = slot?.registerCount ? getNumbersStart(slot.registerCount) : LITERAL;
        const start = text.length;
        if (index === 0) text += "\t";
        text += pieces[index]!;
        if (!slot && !isBranch) text += "\n";
        steps.push(start, text.length - start, slot?.wordIndex ?? 0, slot?.shift ?? 0, slot?.mask ?? 0, numbersStart);
        lineBytes += text.length - start + COPY_UNIT_BYTES;
      }
      maxLineBytes = Math.max(maxLineBytes, lineBytes);
    }
    this.#text = createDataView(encodeUtf8(text + " ".repeat(COPY_UNIT_BYTES)));
    this.#steps = new Int32Array(steps);
    this.#maxLineBytes = maxLineBytes;
  }

  /** Prints the line of the instruction at `words[index]`. The line of a branch ends before its target. */
  printInstruction(output: TextBuffer, classId: number, words: Uint32Array, index: number): void {
    output.reserve(this.#maxLineBytes);
    const { view } = output;
    const text = this.#text;
    const steps = this.#steps;
    let position = output.length;
    // Eight ASCII bytes are never a NaN, so a copy as a double preserves them.
    for (let step = this.#firstSteps[classId]!; ; step += Step.length) {
      const pieceStart = steps[step + Step.pieceStart]!;
      const pieceSize = steps[step + Step.pieceSize]!;
      for (let offset = 0; offset < pieceSize; offset += COPY_UNIT_BYTES) {
        view.setFloat64(position + offset, text.getFloat64(pieceStart + offset, true), true);
      }
      position += pieceSize;
      const mask = steps[step + Step.mask]!;
      if (mask === 0) break;
      const value = (words[index + steps[step + Step.wordIndex]!]! >>> steps[step + Step.shift]!) & mask;
      const numbersStart = steps[step + Step.numbersStart]!;
      if (numbersStart === LITERAL) {
        position = writeHexDigits(output.bytes, position, value);
        continue;
      }
      const numberStart = numbersStart + value * COPY_UNIT_BYTES;
      view.setFloat64(position, text.getFloat64(numberStart, true), true);
      position += text.getUint8(numberStart + NUMBER_SIZE_OFFSET);
    }
    output.length = position;
  }
}
