import { fail, type FileLine, resolveFileLine, SectionFlag, type Source, type TextLocation } from "@hsaco/core";
import {
  createFileTable,
  type FileTable,
  FRAME_SECTION_NAMES,
  GeneratedSections,
  SourceLines,
  writeFrameTable,
  writeLineTable,
} from "@hsaco/dwarf";
import type { AsmSymbol } from "../expression/value.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionBuilder } from "../object/section-builder.ts";
import type { AssemblyContext } from "../options.ts";
import { appendGeneratedSections, type SectionOutput } from "./append-sections.ts";
import { FrameRecorder } from "./frame-recorder.ts";
import { LineRecorder } from "./line-recorder.ts";

interface DebugComponents extends SectionOutput {
  readonly input: Pick<InputStack, "getInvocationLocation" | "chargeBudget">;
}

/** The debug information of one pass: that of the source's own directives, or else the source lines of `-g`. */
export class DebugInfo {
  readonly lines: LineRecorder;
  readonly frames: FrameRecorder;
  readonly #components: DebugComponents;
  readonly #context: AssemblyContext;
  #files: FileTable | undefined;
  /** The location of the last numbered `.file`. */
  #fileLocation: TextLocation | undefined;
  #sourceLines: SourceLines<AsmSymbol> | undefined;

  constructor(components: DebugComponents, context: AssemblyContext) {
    this.lines = new LineRecorder(components.writer);
    this.frames = new FrameRecorder(components.writer, components.sections);
    this.#components = components;
    this.#context = context;
  }

  /** The files that `.file` defines. */
  get files(): FileTable {
    return (this.#files ??= this.#createFileTable());
  }

  #createFileTable(): FileTable {
    return createFileTable(this.#context.options ?? {}, this.#context.host);
  }

  /** Starts to record the line of each instruction and label. A leading line marker replaces the name of `source`. */
  recordSourceLines(source: Source, md5: Uint8Array | undefined): void {
    const files = this.#createFileTable();
    const originalFile = source.findOriginalLine?.(2)?.file;
    files.defineRootPath(originalFile ?? source.name, originalFile === undefined ? md5 : undefined);
    this.#sourceLines = new SourceLines(files);
    // As in LLVM, a later `.file` then omits the compilation directory, as it does after `.file 0`.
    this.files.rootFile = { directory: files.compilationDirectory, name: "" };
  }

  /** Must be called for each numbered `.file`. As in LLVM, a source that has its own line table gets no other. */
  recordFileDirective(location: TextLocation): void {
    this.#fileLocation = location;
    this.#sourceLines = undefined;
  }

  /** Must be called before each instruction is written, if source lines are recorded. */
  recordInstruction(): void {
    const { section, offset } = this.#components.writer;
    if (!(section.attributes.flags & SectionFlag.execute)) return;
    this.#sourceLines?.addInstruction(this.#getSectionSymbol(section), offset, this.#getCurrentLine());
  }

  recordLabel({ name, isTemporary, section, offset }: AsmSymbol): void {
    if (!this.#sourceLines || isTemporary || !(section!.attributes.flags & SectionFlag.execute)) return;
    // LLVM takes a leading underscore for the prefix that some platforms give to C names.
    this.#sourceLines.addLabel(
      name.replace(/^_/, ""),
      this.#getSectionSymbol(section!),
      offset,
      this.#getCurrentLine(),
    );
  }

  #getCurrentLine(): FileLine {
    const { input } = this.#components;
    input.chargeBudget(ExpansionCost.lineRow);
    return resolveFileLine(input.getInvocationLocation());
  }

  #getSectionSymbol(section: SectionBuilder): AsmSymbol {
    return this.#components.sections.entries.get(section)!.symbol;
  }

  /** Appends the frame and line tables to their sections. It must be called when all sizes are final. */
  writeSections(): void {
    const output = new GeneratedSections<AsmSymbol>();
    const { frames, sectionNames } = this.frames;
    this.frames.requireClosedFrames();
    for (const name of frames.length > 0 ? FRAME_SECTION_NAMES : []) {
      if (sectionNames.has(name)) writeFrameTable(output, name, frames, this.files.version);
    }
    if (this.#sourceLines) this.#sourceLines.writeSections(output, ({ section }) => section!.size);
    else if (this.#fileLocation || this.lines.entriesBySection.size > 0) this.#writeLineTable(output);
    appendGeneratedSections(output.listSections(), this.#components);
  }

  #writeLineTable(output: GeneratedSections<AsmSymbol>): void {
    const missingNumber = this.files.findMissingNumber();
    if (missingNumber !== undefined) {
      fail(`file numbers must be consecutive, but no .file defines number ${missingNumber}`, this.#fileLocation);
    }
    const sections = Array.from(this.lines.entriesBySection, ([section, entries]) => ({
      section: this.#getSectionSymbol(section),
      size: section.size,
      // Subsections are not laid out in source order.
      entries: section.subsections.size > 1 ? entries.sort((first, second) => first.offset - second.offset) : entries,
    }));
    writeLineTable(output, this.files, sections);
  }
}
