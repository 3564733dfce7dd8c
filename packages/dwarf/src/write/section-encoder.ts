import { alignUp, createDataView, encodeSleb, encodeUleb, encodeUtf8 } from "@hsaco/core";

/** A field that holds an address, which becomes a relocation. Its bytes are zero. */
export interface Reference<Target> {
  readonly offset: number;
  readonly size: number;
  /** The caller's section or symbol, or the name of another generated section. */
  readonly target: Target | string;
  readonly addend: number;
  readonly isPcRelative: boolean;
}

/** The size of a length or a section offset, in the 32-bit DWARF format. */
export const OFFSET_SIZE = 4;
const INITIAL_CAPACITY = 256;

/** The content of one generated section. `Target` is how the caller identifies its sections and symbols. */
export class SectionEncoder<Target> {
  readonly name: string;
  readonly references: Reference<Target>[] = [];
  /** The offset at which each of the caller's symbols is to be defined. */
  readonly labels: Map<Target, number> = new Map();
  alignment = 1;
  size = 0;
  #buffer = new Uint8Array(INITIAL_CAPACITY);

  constructor(name: string) {
    this.name = name;
  }

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.size);
  }

  /** Appends `count` zeros, and returns their offset. */
  #reserveBytes(count: number): number {
    const offset = this.size;
    this.size += count;
    if (this.size > this.#buffer.length) {
      const buffer = new Uint8Array(2 * this.size);
      buffer.set(this.#buffer);
      this.#buffer = buffer;
    }
    return offset;
  }

  writeByte(value: number): void {
    const offset = this.#reserveBytes(1);
    this.#buffer[offset] = value;
  }

  writeBytes(bytes: ArrayLike<number>): void {
    const offset = this.#reserveBytes(bytes.length);
    this.#buffer.set(bytes, offset);
  }

  /** Appends the low `size` bytes of `value`, which may be negative. */
  writeInteger(value: number, size: number): void {
    for (let index = 0, rest = value; index < size; index++, rest = Math.floor(rest / 256)) this.writeByte(rest & 0xff);
  }

  writeUleb(value: number): void {
    if (value >= 0 && value < 0x80) this.writeByte(value);
    else this.writeBytes(encodeUleb(value));
  }

  writeSleb(value: number): void {
    for (const byte of encodeSleb(value)) this.writeByte(byte);
  }

  writeString(text: string): void {
    this.writeBytes(encodeUtf8(`${text}\0`));
  }

  writeReference(target: Target | string, addend: number, size: number, isPcRelative = false): void {
    this.references.push({ offset: this.#reserveBytes(size), size, target, addend, isPcRelative });
  }

  /** Pads with zeros to a multiple of `alignment`. */
  writePadding(alignment: number): void {
    this.#reserveBytes(alignUp(this.size, alignment) - this.size);
  }

  /** Appends a length field, followed by the content that `writeContent` appends. */
  writeWithLength(writeContent: () => void): void {
    const offset = this.#reserveBytes(OFFSET_SIZE);
    writeContent();
    createDataView(this.#buffer).setUint32(offset, this.size - offset - OFFSET_SIZE, true);
  }
}

/** The generated sections of one object, in order of creation. */
export class GeneratedSections<Target> {
  readonly #encoders = new Map<string, SectionEncoder<Target>>();

  getSection(name: string): SectionEncoder<Target> {
    return this.#encoders.getOrInsertComputed(name, () => new SectionEncoder(name));
  }

  listSections(): SectionEncoder<Target>[] {
    return [...this.#encoders.values()];
  }
}
