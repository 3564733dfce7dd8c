import {
  alignUp,
  type CodeAnnotation,
  createDataView,
  fail,
  findFloorItem,
  LIMITS,
  type Location,
  type Mutable,
  type Relocation,
  type Section,
  SectionType,
  WORD_SIZE,
} from "@hsaco/core";

/** Assigns offsets to the fragments of a section first, so that the section's bytes are allocated once. */
export class SectionBuilder {
  readonly section: Mutable<Section> & { relocations: Relocation[] };
  readonly #fragments: { offset: number; size: number; bytes: Uint8Array | undefined }[] = [];
  readonly #locators: { start: number; locate: NonNullable<Section["locate"]> }[] = [];
  readonly #annotations = new Map<number, CodeAnnotation>();
  /** The word that fills alignment gaps: `s_nop` in code, and 0 elsewhere. */
  readonly #fillWord: number;

  constructor(name: string, type: number, flags: number, fillWord = 0) {
    this.section = { name, type, flags, alignment: 1, size: 0, bytes: new Uint8Array(), relocations: [] };
    this.#fillWord = fillWord;
  }

  get isEmpty(): boolean {
    return this.#fragments.length === 0;
  }

  /** Appends a fragment of `size` bytes, which are `bytes` followed by zeros. Returns the fragment's offset. */
  appendFragment(size: number, alignment: number, bytes?: Uint8Array, location?: Location): number {
    const { section } = this;
    const offset = alignUp(section.size, alignment);
    section.size = offset + size;
    section.alignment = Math.max(section.alignment, alignment);
    if (section.size > LIMITS.objectBytes && section.type !== SectionType.nobits) {
      fail(`section ${section.name} would exceed the limit of ${LIMITS.objectBytes} bytes`, location);
    }
    this.#fragments.push({ offset, size, bytes });
    return offset;
  }

  /** Registers the source map and the annotations of the last fragment, whose code begins at offset `start`. */
  addSourceMap(start: number, { locate, annotations }: Pick<Section, "locate" | "annotations">): void {
    for (const [offset, annotation] of annotations ?? [])
      this.section.annotations = this.#annotations.set(start + offset, annotation);
    if (!locate) return;
    this.#locators.push({ start, locate });
    this.section.locate ??= (offset) => {
      const locator = findFloorItem(this.#locators, offset, (candidate) => candidate.start);
      return locator?.locate(offset - locator.start);
    };
  }

  buildSection(): Section {
    const { section } = this;
    if (section.type === SectionType.nobits) return section;
    section.bytes = new Uint8Array(section.size);
    const view = createDataView(section.bytes);
    let end = 0;
    for (const { offset, size, bytes } of this.#fragments) {
      if (this.#fillWord) for (; end < offset; end += WORD_SIZE) view.setUint32(end, this.#fillWord, true);
      if (bytes) section.bytes.set(bytes, offset);
      end = offset + size;
    }
    return section;
  }
}
