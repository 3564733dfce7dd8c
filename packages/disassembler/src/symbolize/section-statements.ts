import {
  type ObjectSymbol,
  type Section,
  SectionFlag,
  SectionType,
  SymbolBinding,
  SymbolType,
  WORD_SIZE,
} from "@hsaco/core";
import type { LineRow } from "@hsaco/dwarf";
import type { DecodedSection } from "../code/decoded-section.ts";
import { isExecutable } from "../elf-properties.ts";
import type { CodeStatement, Statement } from "../listing.ts";
import { AnnotationQueue, type FrameAnnotation, type SectionAnnotations } from "./annotation-queue.ts";
import type { SymbolizationContext } from "./context.ts";
import { compareFragments, type Fragment } from "./fragment.ts";
import { findCodePadding, findDataPadding, type Padding } from "./padding.ts";
import { formatBranchLabel } from "./symbol-names.ts";

/** Receives the statements of a section. */
export interface StatementSink {
  emit(statement: Statement): void;
  /** Emits the binding, visibility and type of `symbol`, unless that was done before. */
  declareSymbol(symbol: ObjectSymbol): void;
}

/** Emits the fragments of one section in order, and the content between them as instructions, data and padding. */
export class SectionEmitter {
  readonly #sink: StatementSink;
  readonly #section: Section;
  readonly #code: DecodedSection | undefined;
  readonly #context: SymbolizationContext;
  /** The largest end offset of the symbols emitted so far. Only later bytes can be padding. */
  #symbolEnd = 0;
  readonly #rows: AnnotationQueue<LineRow>;
  readonly #frameStatements: AnnotationQueue<FrameAnnotation>;

  constructor(sink: StatementSink, section: Section, context: SymbolizationContext, annotations?: SectionAnnotations) {
    this.#rows = new AnnotationQueue(annotations?.rows ?? []);
    this.#frameStatements = new AnnotationQueue(annotations?.frameStatements ?? []);
    this.#sink = sink;
    this.#section = section;
    this.#code = context.decodedSections.get(section);
    this.#context = context;
  }

  emitContent(fragments: readonly Fragment[]): void {
    const { size } = this.#section;
    let position = 0;
    for (const fragment of fragments.toSorted(compareFragments)) {
      const offset = Math.min(Math.max(fragment.offset, position), size);
      if (position < offset || fragment.kind === "alignment") this.#emitGap(position, offset, fragment);
      // An annotation inside the previous fragment must not move past the end of its frame.
      this.#emitAnnotations(fragment.size > 0 && fragment.kind !== "omitted" ? offset : offset - 1);
      this.#emitFragment(fragment, offset);
      const fragmentEnd = fragment.offset + fragment.size;
      position = fragmentEnd > size ? offset : Math.max(offset, fragmentEnd);
      if ("symbol" in fragment) {
        this.#symbolEnd = Math.max(this.#symbolEnd, fragment.symbol.offset + fragment.symbol.size);
      }
    }
    if (position < size) this.#emitGap(position, size, undefined);
  }

  /** Emits the annotations up to and including `offset`. Returns true if they include a source line. */
  #emitAnnotations(offset: number): boolean {
    if (this.#rows.nextOffset > offset && this.#frameStatements.nextOffset > offset) return false;
    for (const statement of this.#frameStatements.takeItems(offset)) this.#sink.emit(statement);
    const rows = this.#rows.takeItems(offset);
    for (const row of rows) this.#sink.emit({ kind: "sourceLine", row });
    return rows.length > 0;
  }

  #findPadding(start: number, end: number, nextFragment: Fragment | undefined): Padding | undefined {
    const section = this.#section;
    const minStart = Math.min(Math.max(start, this.#symbolEnd), end);
    if (!isExecutable(section)) {
      return nextFragment && "symbol" in nextFragment ? findDataPadding(section, minStart, end) : undefined;
    }
    if (nextFragment?.kind === "alignment") {
      return findCodePadding(section, this.#code, nextFragment.isInsideSymbol ? start : minStart, end, true);
    }
    const endsCode = !nextFragment || nextFragment.kind === "omitted";
    return endsCode ? findCodePadding(section, this.#code, minStart, end, false) : undefined;
  }

  /** Emits the content from `start` to `end`, where `nextFragment` begins or the section ends. */
  #emitGap(start: number, end: number, nextFragment: Fragment | undefined): void {
    const section = this.#section;
    if (section.type === SectionType.nobits) return this.#sink.emit({ kind: "zeros", size: end - start });
    // An annotated word is not padding.
    const annotatedEnd =
      Math.max(this.#rows.findLastOffset(end), this.#frameStatements.findLastOffset(end)) + WORD_SIZE;
    const padding = this.#findPadding(Math.min(Math.max(start, annotatedEnd), end), end, nextFragment);
    const contentEnd = padding?.start ?? end;
    if (this.#code) this.#emitCode(this.#code, start, contentEnd);
    else
      this.#emitData(
        start,
        contentEnd,
        isExecutable(section) ? "words" : section.flags & SectionFlag.strings ? "strings" : "mixed",
      );
    for (const statement of padding?.statements ?? []) this.#sink.emit(statement);
  }

  #emitData(start: number, end: number, format: (Statement & { kind: "data" })["format"]): void {
    for (let offset = start, nextOffset; offset < end; offset = nextOffset) {
      const hasSourceLine = this.#emitAnnotations(offset);
      nextOffset = Math.min(this.#rows.nextOffset, this.#frameStatements.nextOffset, end);
      // Mixed data may start with `.zero`, which a `.loc` does not describe.
      const bytes = this.#section.bytes.subarray(offset, nextOffset);
      this.#sink.emit({ kind: "data", bytes, format: hasSourceLine ? "words" : format });
    }
  }

  /** Emits the instructions from `start` to `end`. Bytes that are not a whole instruction become data. */
  #emitCode(code: DecodedSection, start: number, end: number): void {
    for (let offset = start, nextOffset; offset < end; offset = nextOffset) {
      if (code.getInstructionSize(offset) > 0) this.#emitAnnotations(offset);
      // Each instruction that gets notes is a statement of its own.
      const runLimit = this.#context.annotate ? Math.min(offset + code.getInstructionSize(offset), end) : end;
      nextOffset = code.findExactRunEnd(offset, Math.min(this.#frameStatements.nextOffset, runLimit));
      if (nextOffset > offset) {
        const rows = this.#rows.takeItems(nextOffset - 1);
        this.#emitInstructions({ kind: "instructions", code, start: offset, end: nextOffset, rows }, offset);
        continue;
      }
      this.#emitBranchLabel(offset);
      nextOffset = offset + code.getInstructionSize(offset);
      if (nextOffset > offset && nextOffset <= end) {
        const words = code.words.subarray(offset / WORD_SIZE, nextOffset / WORD_SIZE);
        this.#emitInstructions(
          { kind: "encodedInstruction", words, instruction: code.findInstruction(offset) },
          offset,
        );
        continue;
      }
      nextOffset = offset - (offset % WORD_SIZE) + WORD_SIZE;
      while (nextOffset < end && code.getInstructionSize(nextOffset) === 0) nextOffset += WORD_SIZE;
      this.#emitData(offset, Math.min(nextOffset, end), "mixed");
    }
  }

  #emitInstructions(statement: CodeStatement, offset: number): void {
    const notes = this.#context.annotate?.(this.#section, offset, this.#code!.getInstructionSize(offset));
    this.#sink.emit(notes ? { kind: "annotated", statement, ...notes } : statement);
  }

  #emitBranchLabel(offset: number): void {
    const labelId = this.#code!.branchLabelIds[offset / WORD_SIZE];
    if (labelId) this.#sink.emit({ kind: "label", name: formatBranchLabel(labelId), displacement: 0 });
  }

  /** `position` differs from the fragment's offset if that is outside the section, or inside the previous fragment. */
  #emitFragment(fragment: Fragment, position: number): void {
    const sink = this.#sink;
    const displacement = fragment.offset - position;
    switch (fragment.kind) {
      case "instruction":
      case "statements":
      case "frameEnd":
        if (fragment.kind === "instruction") this.#emitBranchLabel(fragment.offset);
        return fragment.statements.forEach((statement) =>
          statement.kind === "instruction" || statement.kind === "encodedBranch"
            ? this.#emitInstructions(statement, fragment.offset)
            : sink.emit(statement),
        );
      case "label":
      case "endLabel":
        return sink.emit({ kind: "label", name: fragment.name, displacement });
      case "descriptor":
        if (fragment.block.entry) sink.declareSymbol(fragment.block.entry);
        return fragment.block.statements.forEach((statement) => sink.emit(statement));
      case "symbol":
        return this.#emitSymbol(fragment, displacement);
      case "omitted":
        return this.#emitRealignment(fragment);
      case "alignment":
        // The padding of the preceding gap has the alignment statement.
        return;
    }
  }

  #emitSymbol({ symbol, endLabel, isRawDescriptor }: Fragment & { kind: "symbol" }, displacement: number): void {
    const sink = this.#sink;
    const { names, descriptors } = this.#context;
    const name = names.getName(symbol);
    if (symbol.binding !== SymbolBinding.local || symbol.type !== SymbolType.none) sink.emit({ kind: "blankLine" });
    sink.declareSymbol(symbol);
    const size = endLabel ? { minuend: endLabel, subtrahend: name, addend: 0n } : BigInt(symbol.size);
    if (size !== 0n) sink.emit({ kind: "symbolSize", name, size });
    sink.emit({ kind: "label", name, displacement });
    if (isRawDescriptor) sink.emit(descriptors!.createFieldComment(symbol));
  }

  /**
   * Emits the zeros that keep the alignment of the data after an omitted range. Code has alignment fragments instead.
   */
  #emitRealignment({ offset, size }: Fragment): void {
    const section = this.#section;
    const remainder = size % (section.alignment || 1);
    if (this.#code || remainder === 0 || offset + size === section.size) return;
    this.#sink.emit({ kind: "zeros", size: remainder });
  }
}
