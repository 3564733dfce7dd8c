import { LineFlag, type LineRow, type LineState, type SequenceLabel } from "@hsaco/dwarf";
import type { Mutable } from "@hsaco/core";
import type { AsmSymbol } from "../expression/value.ts";
import type { SectionBuilder } from "../object/section-builder.ts";
import type { SectionWriter } from "../object/section-writer.ts";

/** Collects the rows of `.loc`. A row belongs to the next instruction or data, in whichever section that is. */
export class LineRecorder {
  /** The entries of each section, in order of each section's first entry. */
  readonly entriesBySection: Map<SectionBuilder, (LineRow | SequenceLabel<AsmSymbol>)[]> = new Map();
  /** `LineFlag.isStmt` or 0. It is the only state that one `.loc` inherits from the previous one. */
  inheritedFlags: number = LineFlag.isStmt;
  readonly #writer: SectionWriter;
  #pendingRow: Mutable<LineRow> | undefined;

  constructor(writer: SectionWriter) {
    this.#writer = writer;
  }

  setLocation({ file, line, column, flags, isa, discriminator }: LineState): void {
    // A `.loc` that describes no code still gets a row.
    this.#addPendingRow();
    this.#pendingRow = { offset: 0, file, line, column, flags, isa, discriminator };
    this.#writer.onContent = this.#addPendingRow;
    this.inheritedFlags = flags & LineFlag.isStmt;
  }

  addSequenceLabel(label: AsmSymbol): void {
    this.#addEntry({ offset: this.#writer.offset, label });
  }

  readonly #addPendingRow = (): void => {
    const row = this.#pendingRow;
    if (!row) return;
    row.offset = this.#writer.offset;
    this.#addEntry(row);
    this.#pendingRow = this.#writer.onContent = undefined;
  };

  #addEntry(entry: LineRow | SequenceLabel<AsmSymbol>): void {
    this.entriesBySection.getOrInsertComputed(this.#writer.section, () => []).push(entry);
  }
}
