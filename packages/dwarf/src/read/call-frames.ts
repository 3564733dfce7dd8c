import type { Section } from "@hsaco/core";
import type { CallFrame, FrameDirective, FrameSectionName } from "../call-frame.ts";
import { ADDRESS_SIZE, DATA_ALIGNMENT, PC_REGISTER, PointerEncoding } from "../constants.ts";
import type { Cursor } from "./cursor.ts";
import { type DebugObject, DebugSections } from "./debug-sections.ts";
import { type LocatedDirective, readFrameInstructions } from "./frame-instructions.ts";

export type DecodedFrame = CallFrame<Section, FrameDirective>;

/** The fields of a common information entry (CIE) that its frames inherit. */
interface CommonInformation {
  readonly codeAlignment: number;
  readonly returnColumn: number;
  readonly isSignalFrame: boolean;
  readonly initialInstructions: readonly LocatedDirective[];
}

/** The augmentations that `.cfi_*` directives can reproduce. That of ROCm's LLVM only announces its extensions. */
const AUGMENTATIONS: Readonly<Record<FrameSectionName, RegExp>> = {
  ".eh_frame": /^zRS?$/,
  ".debug_frame": /^(\[llvm:v[\d.]+\])?$/,
};

/** Reads the frames of one section. */
class FrameReader {
  readonly #sections: DebugSections;
  readonly #name: FrameSectionName;
  readonly #isEh: boolean;
  readonly #entries = new Map<number, CommonInformation>();

  constructor(object: DebugObject, name: FrameSectionName) {
    this.#sections = new DebugSections(object);
    this.#name = name;
    this.#isEh = name === ".eh_frame";
  }

  readFrames(): DecodedFrame[] {
    const frames: DecodedFrame[] = [];
    for (const cursor = this.#sections.createCursor(this.#name); cursor.remainingSize > 0;) {
      const entry = cursor.readUnit();
      const cieOffset = entry.remainingSize > 0 ? this.#readCiePointer(entry) : undefined;
      if (cieOffset === undefined) continue;
      const frame = this.#readFde(
        entry,
        this.#entries.getOrInsertComputed(cieOffset, () => this.#readCie(cieOffset)),
      );
      if (frame) frames.push(frame);
    }
    return frames;
  }

  /** Reads the first field of an entry. Returns the offset of an FDE's CIE, or `undefined` for a CIE. */
  #readCiePointer(entry: Cursor): number | undefined {
    const { offset } = entry;
    const pointer = entry.readOffset();
    if (this.#isEh) return pointer === 0 ? undefined : offset - pointer;
    return pointer === 2 ** (8 * entry.offsetSize) - 1 ? undefined : pointer;
  }

  #readCie(offset: number): CommonInformation {
    const cursor: Cursor = this.#sections.createCursor(this.#name, offset).readUnit();
    if (this.#readCiePointer(cursor) !== undefined) cursor.fail("an FDE refers to another FDE");
    const version = cursor.readByte();
    const augmentation = cursor.readString();
    if (!AUGMENTATIONS[this.#name].test(augmentation)) cursor.fail("the augmentation of a CIE is not supported");
    if (version >= 4 && cursor.readUnsigned(2) !== ADDRESS_SIZE) cursor.fail(`the address size is not ${ADDRESS_SIZE}`);
    const codeAlignment = cursor.readUleb();
    if (cursor.readSleb() !== DATA_ALIGNMENT) cursor.fail(`the data alignment factor is not ${DATA_ALIGNMENT}`);
    const returnColumn = version === 1 ? cursor.readByte() : cursor.readUleb();
    if (this.#isEh && cursor.readBlock(cursor.readUleb()).readByte() !== PointerEncoding.pcrelSdata4) {
      cursor.fail("the pointer encoding of a CIE is not supported");
    }
    const initialInstructions = readFrameInstructions(cursor, this.#sections, 0, 0);
    return { codeAlignment, returnColumn, isSignalFrame: augmentation.endsWith("S"), initialInstructions };
  }

  /** Returns `undefined` for the frame of discarded code. */
  #readFde(cursor: Cursor, cie: CommonInformation): DecodedFrame | undefined {
    const sections = this.#sections;
    const address = this.#isEh
      ? sections.getBaseAddress(this.#name) + cursor.offset + cursor.readSigned(4)
      : cursor.readUnsigned(ADDRESS_SIZE);
    const size = cursor.readUnsigned(this.#isEh ? 4 : ADDRESS_SIZE);
    if (this.#isEh) cursor.skip(cursor.readUleb());
    const section = sections.findCodeSection(address);
    if (!section) return undefined;
    const startOffset = address - sections.getAddress(section);
    const endOffset = startOffset + size;
    const instructions = readFrameInstructions(cursor, sections, startOffset, cie.codeAlignment);
    if (endOffset > section.size || (instructions.at(-1)?.offset ?? 0) > endOffset) {
      cursor.fail("a frame extends past the end of its function or section");
    }
    if (cie.initialInstructions.length > 0 && instructions.some(({ name }) => name === "restore")) {
      cursor.fail("DW_CFA_restore is not supported with a CIE that has initial instructions");
    }
    for (const { operands } of cie.initialInstructions) sections.countRecords(1 + operands.length);
    return {
      section,
      startOffset,
      endOffset,
      instructions: [
        ...cie.initialInstructions.map((directive) => ({ ...directive, offset: startOffset })),
        ...instructions,
      ],
      returnColumn: cie.returnColumn === PC_REGISTER ? undefined : cie.returnColumn,
      isSignalFrame: cie.isSignalFrame,
    };
  }
}

/** Decodes the section `name` to `.cfi_*` directives. Throws an `HsacoError` if it is invalid or none express it. */
export function readCallFrames(object: DebugObject, name: FrameSectionName): DecodedFrame[] {
  return new FrameReader(object, name).readFrames();
}
