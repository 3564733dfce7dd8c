import { fail, type Mutable, type TextLocation } from "@hsaco/core";
import type { AssembledFrame, FrameInstruction, FrameSectionName } from "@hsaco/dwarf";
import type { AsmSymbol } from "../expression/value.ts";
import type { SectionBuilder } from "../object/section-builder.ts";
import type { SectionTable } from "../object/section-table.ts";
import type { SectionWriter } from "../object/section-writer.ts";

export interface OpenFrame extends Mutable<AssembledFrame<AsmSymbol>> {
  readonly instructions: (FrameInstruction<AsmSymbol> & { readonly offset: number })[];
  readonly location: TextLocation;
  /** The offset of the current CFA rule, to which some directives are relative. */
  cfaOffset: number;
}

/** Collects the frames of `.cfi_*` directives. Each section may have one open frame. */
export class FrameRecorder {
  /** The frames in the order in which they start. */
  readonly frames: OpenFrame[] = [];
  sectionNames: ReadonlySet<FrameSectionName> = new Set([".eh_frame"] as const);
  readonly #openFrames = new Map<SectionBuilder, OpenFrame>();
  readonly #writer: SectionWriter;
  readonly #sections: SectionTable;

  constructor(writer: SectionWriter, sections: SectionTable) {
    this.#writer = writer;
    this.#sections = sections;
  }

  startFrame(isSimple: boolean, location: TextLocation): void {
    const { section, offset } = this.#writer;
    if (this.#openFrames.has(section)) fail("the previous .cfi_startproc of this section has no .cfi_endproc");
    const { symbol } = this.#sections.entries.get(section)!;
    const frame = {
      section: symbol,
      startOffset: offset,
      endOffset: offset,
      instructions: [],
      isSimple,
      location,
      cfaOffset: 0,
    };
    this.frames.push(frame);
    this.#openFrames.set(section, frame);
  }

  /** Returns the open frame of the current section, and extends it to the location counter. */
  extendFrame(): OpenFrame {
    const { section, offset } = this.#writer;
    const frame =
      this.#openFrames.get(section) ??
      fail("this directive must be between .cfi_startproc and .cfi_endproc, in their section");
    if (offset < frame.endOffset) fail("a frame cannot continue in an earlier subsection");
    frame.endOffset = offset;
    return frame;
  }

  endFrame(): void {
    this.extendFrame();
    this.#openFrames.delete(this.#writer.section);
  }

  requireClosedFrames(): void {
    for (const { location } of this.#openFrames.values()) fail("this .cfi_startproc has no .cfi_endproc", location);
  }
}
