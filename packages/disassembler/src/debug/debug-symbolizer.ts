import type { Section } from "@hsaco/core";
import {
  createDebugSection,
  type DecodedFrame,
  GeneratedSections,
  type SectionEncoder,
  writeCompilationUnit,
} from "@hsaco/dwarf";
import type { Statement } from "../listing.ts";
import type { KernelSelection } from "../select/kernel-selection.ts";
import type { FrameAnnotation, SectionAnnotations } from "../symbolize/annotation-queue.ts";
import type { Fragment } from "../symbolize/fragment.ts";
import type { SymbolNames } from "../symbolize/symbol-names.ts";
import type { RecoveredDebugInfo } from "./recover-debug-info.ts";

interface SectionBounds {
  readonly startLabel: string;
  readonly endLabel: string;
}

const createFrameStatement = (name: string, ...operands: (number | string)[]): Statement => ({
  kind: "callFrame",
  name,
  operands,
});

/** Creates the statements that open `frame` and change its rules. Those at its end are part of `createFrameEnd`. */
function* annotateFrame(frame: DecodedFrame): Generator<FrameAnnotation> {
  const { startOffset, endOffset, returnColumn } = frame;
  yield { offset: startOffset, ...createFrameStatement("startproc") };
  if (returnColumn !== undefined) yield { offset: startOffset, ...createFrameStatement("return_column", returnColumn) };
  if (frame.isSignalFrame) yield { offset: startOffset, ...createFrameStatement("signal_frame") };
  for (const { offset, name, operands } of frame.instructions) {
    if (offset < endOffset) yield { offset, kind: "callFrame", name, operands };
  }
}

function createFrameEnd({ endOffset, instructions }: DecodedFrame): Fragment {
  const statements = instructions
    .filter(({ offset }) => offset === endOffset)
    .map(({ name, operands }): Statement => ({ kind: "callFrame", name, operands }));
  return { kind: "frameEnd", offset: endOffset, size: 0, statements: [...statements, createFrameStatement("endproc")] };
}

/** Converts line and frame tables to directives, and adds the compilation unit through which debuggers find the lines. */
export class DebugSymbolizer {
  /** The labels around each listed section that has lines. */
  readonly sectionBounds: Map<Section, SectionBounds> = new Map();
  readonly #info: RecoveredDebugInfo;
  readonly #selection: KernelSelection | undefined;

  constructor(info: RecoveredDebugInfo, names: SymbolNames, selection: KernelSelection | undefined) {
    this.#info = info;
    this.#selection = selection;
    for (const [section, rows] of info.lines?.rowsBySection ?? []) {
      if (!rows.some(({ offset }) => this.#keepsOffset(section, offset))) continue;
      this.sectionBounds.set(section, {
        startLabel: names.allocateLabel("start"),
        endLabel: names.allocateLabel("end"),
      });
    }
  }

  #keepsOffset(section: Section, offset: number): boolean {
    return this.#selection?.keepsOffset(section, offset) ?? true;
  }

  #listFrames(section: Section): DecodedFrame[] {
    const isKept = ({ startOffset, endOffset, instructions }: DecodedFrame): boolean =>
      [startOffset, endOffset - 1, ...instructions.map(({ offset }) => Math.min(offset, endOffset - 1))].every(
        (offset) => this.#keepsOffset(section, offset),
      );
    return this.#info.framesBySection.get(section)?.filter(isKept) ?? [];
  }

  /** Creates the statements that precede all sections. */
  createHeading(): Statement[] {
    const { lines, frameSectionNames, warnings } = this.#info;
    const files = this.sectionBounds.size > 0 ? [...lines!.files] : [];
    return [
      ...warnings.map((warning): Statement => ({ kind: "comment", lines: [`Warning: ${warning}.`] })),
      ...files.map(([fileNumber, file]): Statement => ({ kind: "sourceFile", fileNumber, file })),
      ...(frameSectionNames.length > 0 ? [createFrameStatement("sections", ...frameSectionNames)] : []),
    ];
  }

  createFrameEnds(section: Section): Fragment[] {
    return this.#listFrames(section).map(createFrameEnd);
  }

  createAnnotations(section: Section): SectionAnnotations {
    const rows = this.#info.lines?.rowsBySection.get(section) ?? [];
    return {
      rows: this.#selection ? rows.filter(({ offset }) => this.#keepsOffset(section, offset)) : rows,
      frameStatements: this.#listFrames(section).flatMap((frame) => [...annotateFrame(frame)]),
    };
  }

  /** Creates the sections of a compilation unit whose addresses are labels. */
  createUnitStatements(): Statement[] {
    if (this.sectionBounds.size === 0) return [];
    const { version, compilationDirectory, files } = this.#info.lines!;
    const { name } = files.values().next().value!;
    const ranges = Array.from(this.sectionBounds.keys(), (section) => ({ section, size: section.size }));
    const output = new GeneratedSections<Section>();
    writeCompilationUnit(output, { version, name, compilationDirectory, ranges, labels: [], isEditable: true });
    // The unit refers to this section, which the assembler fills.
    output.getSection(".debug_line");
    return output.listSections().flatMap((encoder) => [...this.#listContent(encoder)]);
  }

  *#listContent(encoder: SectionEncoder<Section>): Generator<Statement> {
    const section = createDebugSection(encoder);
    yield { kind: "blankLine" };
    yield {
      kind: "section",
      section,
      name: section.name,
      groupName: undefined,
      linkedToLabel: undefined,
      uniqueId: undefined,
    };
    let position = 0;
    for (const { offset, size, target, addend } of encoder.references) {
      if (position < offset) yield { kind: "data", bytes: section.bytes.subarray(position, offset), format: "mixed" };
      const value =
        typeof target === "string"
          ? { symbol: target, addend: BigInt(addend) }
          : { symbol: this.sectionBounds.get(target)![addend === 0 ? "startLabel" : "endLabel"], addend: 0n };
      yield { kind: "integer", size, value };
      position = offset + size;
    }
    if (position < section.size) yield { kind: "data", bytes: section.bytes.subarray(position), format: "mixed" };
  }
}
