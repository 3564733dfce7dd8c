import { LIMITS, quoteName, type RelocationKind, type TextLocation, WORD_SIZE } from "@hsaco/core";
import type { Integer } from "../expression/operators.ts";
import type { Value } from "../expression/value.ts";
import { abortAssembly } from "../fatal-error.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import { writeInteger, type SectionBuilder, type Subsection } from "./section-builder.ts";

interface FixupBase {
  readonly subsection: Subsection;
  readonly value: Value;
  readonly location: TextLocation;
}

/** A field whose value is written, or converted to a relocation, at the end of the pass. */
export interface FieldFixup extends FixupBase {
  readonly kind: "data" | "literal" | "branch";
  /** The offset of the field in `subsection`. */
  readonly offset: number;
  readonly size: number;
}

/** A relocation that `.reloc` requests. */
export interface ExplicitRelocation extends FixupBase {
  readonly kind: "explicit";
  readonly relocationKind: RelocationKind;
  /** A label, or an offset in the section of `subsection`. */
  readonly address: Value;
}

export type Fixup = FieldFixup | ExplicitRelocation;

/** Appends bytes and fixups to the current subsection. */
export class SectionWriter {
  readonly fixups: Fixup[] = [];
  /** The current subsection, which `SectionTable` selects. */
  subsection!: Subsection;
  /** Called before an instruction or data is appended, but not before padding. */
  onContent: (() => void) | undefined;
  readonly #input: Pick<InputStack, "getLocation" | "chargeBudget">;
  #totalSize = 0;

  constructor(input: Pick<InputStack, "getLocation" | "chargeBudget">) {
    this.#input = input;
  }

  get section(): SectionBuilder {
    return this.subsection.section;
  }

  /** The location counter: the offset of the next byte in `section`. */
  get offset(): number {
    return this.subsection.baseOffset + this.subsection.length;
  }

  /** Appends zeros without allocating them. They count towards the size limit only if they occupy the file. */
  writeZeros(size: number): void {
    const { subsection } = this;
    const isUnlimited = !subsection.section.hasFileContents && subsection.length + size <= Number.MAX_SAFE_INTEGER;
    if (isUnlimited) subsection.length += size;
    else this.#extendSubsection(size);
  }

  #extendSubsection(size: number): void {
    if ((this.#totalSize += size) > LIMITS.objectBytes) {
      abortAssembly(`the sections of a code object may hold ${LIMITS.objectBytes} bytes`, this.#input.getLocation());
    }
    this.subsection.length += size;
  }

  /** Appends allocated zeros, and returns their offset in `subsection`. */
  reserveBytes(size: number): number {
    this.onContent?.();
    return this.#allocateBytes(size);
  }

  #allocateBytes(size: number): number {
    const { subsection } = this;
    const offset = subsection.length;
    this.#extendSubsection(size);
    if (subsection.length > subsection.bytes.length) {
      if (offset > LIMITS.objectBytes) {
        abortAssembly(
          `section ${quoteName(subsection.section.name)} is too large to hold data`,
          this.#input.getLocation(),
        );
      }
      subsection.ensureCapacity(subsection.length);
    }
    return offset;
  }

  writeBytes(bytes: Uint8Array): void {
    const offset = this.reserveBytes(bytes.length);
    if (bytes.length > 0) this.subsection.bytes.set(bytes, offset);
  }

  writeWords(words: Int32Array | Uint32Array, firstIndex: number, wordCount: number): void {
    const offset = this.reserveBytes(WORD_SIZE * wordCount);
    const { view } = this.subsection;
    for (let index = 0; index < wordCount; index++)
      view.setInt32(offset + WORD_SIZE * index, words[firstIndex + index]! | 0, true);
  }

  writeInteger(value: Integer, size: number): void {
    const offset = this.reserveBytes(size);
    writeInteger(this.subsection.bytes, offset, value, size);
  }

  /** Appends `count` copies of the low `size` bytes of `value`, as data. */
  writeRepeated(count: number, size: number, value: Integer): void {
    if (count > 0) this.onContent?.();
    this.writePadding(count, size, value);
  }

  /** Like `writeRepeated`, for bytes that a pending `.loc` does not describe. */
  writePadding(count: number, size: number, value: Integer): void {
    const totalSize = count * size;
    if (!value || totalSize === 0) return this.writeZeros(totalSize);
    this.#input.chargeBudget(totalSize * ExpansionCost.byte);
    const offset = this.#allocateBytes(totalSize);
    const { bytes } = this.subsection;
    writeInteger(bytes, offset, value, size);
    for (let filledSize = size; filledSize < totalSize; filledSize *= 2) {
      bytes.copyWithin(offset + filledSize, offset, offset + Math.min(filledSize, totalSize - filledSize));
    }
  }

  /** Raises the section's alignment to `alignment`, and returns the padding size that aligns the location counter. */
  requireAlignment(alignment: number): number {
    const { section } = this;
    section.alignment = Math.max(section.alignment, alignment);
    return (alignment - (this.offset % alignment)) % alignment;
  }

  /** Adds a fixup for the field at `offset` in `subsection`. */
  addFixup(kind: FieldFixup["kind"], offset: number, size: number, value: Value, location: TextLocation): FieldFixup {
    const fixup = { kind, subsection: this.subsection, offset, size, value, location };
    this.fixups.push(fixup);
    return fixup;
  }
}
