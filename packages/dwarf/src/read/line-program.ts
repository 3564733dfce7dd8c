import type { Section } from "@hsaco/core";
import { ADDRESS_SIZE, ExtendedLineOpcode, LineFlag, LineOpcode, MAX_OPCODE } from "../constants.ts";
import type { LineRow, LineSequence } from "../line-table.ts";
import type { Cursor } from "./cursor.ts";
import type { DebugSections } from "./debug-sections.ts";
import { type LineHeader, readLegacyFile } from "./line-header.ts";

/** The line-number state machine, for one sequence. */
class SequenceReader {
  readonly #cursor: Cursor;
  readonly #header: LineHeader;
  readonly #sections: DebugSections;
  readonly #rows: LineRow[] = [];
  /** The section of the first row. It is undefined for discarded code. */
  #section: Section | undefined;
  #sectionAddress = 0;
  #isEnded = false;
  #address = 0;
  #file = 1;
  #line = 1;
  #column = 0;
  #flags: number;
  #isa = 0;
  #discriminator = 0;

  constructor(cursor: Cursor, header: LineHeader, sections: DebugSections) {
    this.#cursor = cursor;
    this.#header = header;
    this.#sections = sections;
    this.#flags = header.defaultIsStmt ? LineFlag.isStmt : 0;
  }

  /** Returns `undefined` for a sequence that is empty or unterminated, or that describes no code of the object. */
  readSequence(): LineSequence | undefined {
    const cursor = this.#cursor;
    const { opcodeBase, lineBase, lineRange } = this.#header;
    while (!this.#isEnded && cursor.remainingSize > 0) {
      const opcode = cursor.readByte();
      if (opcode >= opcodeBase) {
        this.#advanceAddress(Math.floor((opcode - opcodeBase) / lineRange));
        this.#line += lineBase + ((opcode - opcodeBase) % lineRange);
        this.#appendRow();
      } else if (opcode === LineOpcode.extended) this.#executeExtended(cursor.readBlock(cursor.readUleb()));
      else this.#executeStandard(opcode);
    }
    if (!this.#isEnded || !this.#section) return undefined;
    return { section: this.#section, rows: this.#rows, endOffset: this.#address - this.#sectionAddress };
  }

  #advanceAddress(instructionCount: number): void {
    this.#address += instructionCount * this.#header.minInstructionLength;
  }

  #appendRow(): void {
    if (this.#rows.length === 0) {
      this.#section = this.#sections.findCodeSection(this.#address);
      this.#sectionAddress = this.#section ? this.#sections.getAddress(this.#section) : 0;
    }
    this.#sections.countRecords();
    this.#rows.push({
      offset: this.#address - this.#sectionAddress,
      file: this.#file,
      line: this.#line >>> 0,
      column: this.#column,
      flags: this.#flags,
      isa: this.#isa,
      discriminator: this.#discriminator,
    });
    this.#flags &= LineFlag.isStmt;
    this.#discriminator = 0;
  }

  #executeStandard(opcode: number): void {
    const cursor = this.#cursor;
    const { opcodeBase, lineRange, operandCounts } = this.#header;
    if (opcode === LineOpcode.setColumn) this.#column = cursor.readUleb();
    else if (opcode === LineOpcode.negateStmt) this.#flags ^= LineFlag.isStmt;
    else if (opcode === LineOpcode.advanceLine) this.#line += cursor.readSleb();
    else if (opcode === LineOpcode.setFile) this.#file = cursor.readUleb();
    else if (opcode === LineOpcode.copy) this.#appendRow();
    else if (opcode === LineOpcode.advancePc) this.#advanceAddress(cursor.readUleb());
    else if (opcode === LineOpcode.constAddPc) this.#advanceAddress(Math.floor((MAX_OPCODE - opcodeBase) / lineRange));
    else if (opcode === LineOpcode.fixedAdvancePc) this.#address += cursor.readUnsigned(2);
    else if (opcode === LineOpcode.setBasicBlock) this.#flags |= LineFlag.basicBlock;
    else if (opcode === LineOpcode.setPrologueEnd) this.#flags |= LineFlag.prologueEnd;
    else if (opcode === LineOpcode.setEpilogueBegin) this.#flags |= LineFlag.epilogueBegin;
    else if (opcode === LineOpcode.setIsa) this.#isa = cursor.readUleb();
    else for (let count = operandCounts[opcode - 1]!; count > 0; count--) cursor.readUleb();
  }

  #executeExtended(cursor: Cursor): void {
    const opcode = cursor.readByte();
    if (opcode === ExtendedLineOpcode.endSequence) this.#isEnded = true;
    else if (opcode === ExtendedLineOpcode.setDiscriminator) this.#discriminator = cursor.readUleb();
    else if (opcode === ExtendedLineOpcode.setAddress) {
      const address = cursor.readUnsigned(Math.min(cursor.remainingSize, ADDRESS_SIZE));
      if (this.#section && address < this.#address) cursor.fail("the address decreases within a sequence");
      this.#address = address;
    } else if (opcode === ExtendedLineOpcode.defineFile) {
      this.#sections.countRecords();
      this.#header.files.push(readLegacyFile(cursor, cursor.readString(), this.#header.directories));
    }
  }
}

/** Runs the line-number program from `cursor` to the end of its unit. */
export function readLineSequences(cursor: Cursor, header: LineHeader, sections: DebugSections): LineSequence[] {
  const sequences: LineSequence[] = [];
  while (cursor.remainingSize > 0) {
    const sequence = new SequenceReader(cursor, header, sections).readSequence();
    if (sequence) sequences.push(sequence);
  }
  return sequences;
}
