import { encodeUleb } from "@hsaco/core";
import { ADDRESS_SIZE, CODE_ALIGNMENT, ExtendedLineOpcode, LineFlag, LineOpcode, MAX_OPCODE } from "../constants.ts";
import type { LineRow, LineState } from "../line-table.ts";
import type { FileTable } from "./file-table.ts";
import { LINE_BASE, LINE_RANGE, OPCODE_BASE, writeLineHeader } from "./line-header.ts";
import type { GeneratedSections, SectionEncoder } from "./section-encoder.ts";

/** Ends the current sequence at `offset`, and defines `label` at the start of the next one in `.debug_line`. */
export interface SequenceLabel<Target> {
  readonly offset: number;
  readonly label: Target;
}

/** The line-table entries of one section, in ascending order. */
export interface SectionLines<Target> {
  readonly section: Target;
  readonly size: number;
  readonly entries: readonly (LineRow | SequenceLabel<Target>)[];
}

const INITIAL_STATE: LineState = { file: 1, line: 1, column: 0, flags: LineFlag.isStmt, isa: 0, discriminator: 0 };
/** The number of words by which `DW_LNS_const_add_pc` advances. */
const CONST_ADD_WORDS = Math.floor((MAX_OPCODE - OPCODE_BASE) / LINE_RANGE);

const countWords = (startOffset: number, endOffset: number): number =>
  Math.floor((endOffset - startOffset) / CODE_ALIGNMENT);

/** Encodes the rows of one section as a line-number program. */
class ProgramWriter<Target> {
  readonly #encoder: SectionEncoder<Target>;
  readonly #version: number;
  readonly #section: Target;
  /** `undefined` at the start of a sequence. */
  #previousRow: LineRow | undefined;

  constructor(encoder: SectionEncoder<Target>, version: number, section: Target) {
    this.#encoder = encoder;
    this.#version = version;
    this.#section = section;
  }

  writeRow(row: LineRow): void {
    const encoder = this.#encoder;
    const previousRow = this.#previousRow;
    const state = previousRow ?? INITIAL_STATE;
    const { flags } = row;
    if (row.file !== state.file) this.#writeStandard(LineOpcode.setFile, row.file);
    if (row.column !== state.column) this.#writeStandard(LineOpcode.setColumn, row.column);
    if (row.discriminator !== 0 && this.#version >= 4) {
      const operand = encodeUleb(row.discriminator);
      this.#beginExtended(ExtendedLineOpcode.setDiscriminator, operand.length);
      encoder.writeBytes(operand);
    }
    if (row.isa !== state.isa) this.#writeStandard(LineOpcode.setIsa, row.isa);
    if ((flags ^ state.flags) & LineFlag.isStmt) encoder.writeByte(LineOpcode.negateStmt);
    if (flags & LineFlag.basicBlock) encoder.writeByte(LineOpcode.setBasicBlock);
    if (flags & LineFlag.prologueEnd) encoder.writeByte(LineOpcode.setPrologueEnd);
    if (flags & LineFlag.epilogueBegin) encoder.writeByte(LineOpcode.setEpilogueBegin);
    if (!previousRow) {
      this.#beginExtended(ExtendedLineOpcode.setAddress, ADDRESS_SIZE);
      encoder.writeReference(this.#section, row.offset, ADDRESS_SIZE);
    }
    this.#writeAdvance(row.line - state.line, previousRow ? countWords(previousRow.offset, row.offset) : 0);
    this.#previousRow = row;
  }

  endSequence(endOffset: number): void {
    if (!this.#previousRow) return;
    const wordCount = countWords(this.#previousRow.offset, endOffset);
    if (wordCount === CONST_ADD_WORDS) this.#encoder.writeByte(LineOpcode.constAddPc);
    else if (wordCount > 0) this.#writeStandard(LineOpcode.advancePc, wordCount);
    this.#beginExtended(ExtendedLineOpcode.endSequence, 0);
    this.#previousRow = undefined;
  }

  #writeStandard(opcode: number, operand: number): void {
    this.#encoder.writeByte(opcode);
    this.#encoder.writeUleb(operand);
  }

  #beginExtended(opcode: number, operandSize: number): void {
    this.#writeStandard(LineOpcode.extended, 1 + operandSize);
    this.#encoder.writeByte(opcode);
  }

  /** Advances the line and the address with the fewest opcodes, the last of which appends a row. */
  #writeAdvance(lineDelta: number, wordCount: number): void {
    const encoder = this.#encoder;
    const fitsSpecialOpcode = lineDelta >= LINE_BASE && lineDelta < LINE_BASE + LINE_RANGE;
    if (!fitsSpecialOpcode) {
      encoder.writeByte(LineOpcode.advanceLine);
      encoder.writeSleb(lineDelta);
    }
    const remainingDelta = fitsSpecialOpcode ? lineDelta : 0;
    const lineOnlyOpcode = OPCODE_BASE + remainingDelta - LINE_BASE;
    const maxWordCount = Math.floor((MAX_OPCODE - lineOnlyOpcode) / LINE_RANGE);
    if (remainingDelta === 0 && wordCount === 0) encoder.writeByte(LineOpcode.copy);
    else if (wordCount <= maxWordCount) encoder.writeByte(lineOnlyOpcode + LINE_RANGE * wordCount);
    else if (wordCount <= maxWordCount + CONST_ADD_WORDS) {
      encoder.writeByte(LineOpcode.constAddPc);
      encoder.writeByte(lineOnlyOpcode + LINE_RANGE * (wordCount - CONST_ADD_WORDS));
    } else {
      this.#writeStandard(LineOpcode.advancePc, wordCount);
      encoder.writeByte(fitsSpecialOpcode ? lineOnlyOpcode : LineOpcode.copy);
    }
  }
}

/** Generates `.debug_line`, and for DWARF 5 `.debug_line_str`, with the bytes that `llvm-mc` writes. */
export function writeLineTable<Target>(
  output: GeneratedSections<Target>,
  files: FileTable,
  sections: Iterable<SectionLines<Target>>,
): void {
  const encoder = output.getSection(".debug_line");
  encoder.writeWithLength(() => {
    writeLineHeader(output, files);
    for (const { section, size, entries } of sections) {
      const writer = new ProgramWriter(encoder, files.version, section);
      for (const entry of entries) {
        if ("line" in entry) writer.writeRow(entry);
        else {
          writer.endSequence(entry.offset);
          encoder.labels.set(entry.label, encoder.size);
        }
      }
      writer.endSequence(size);
    }
  });
}
