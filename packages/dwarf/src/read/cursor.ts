import { createDataView, decodeUtf8, fail, type Location } from "@hsaco/core";

/** The content of all debug sections that have one name, with their relocations applied. */
export interface SectionData {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly location?: Location;
}

const DWARF64_ESCAPE = 0xffffffff;
/** The longest LEB128 number that is accepted, padding included. */
const MAX_LEB_BYTES = 16;

/** Reads little-endian DWARF data from a range of a section. Integers above 2^53 are rounded. */
export class Cursor {
  readonly #data: SectionData;
  readonly #bytes: Uint8Array;
  readonly #end: number;
  offset: number;
  /** The size of a section offset: 4 in the 32-bit DWARF format, and 8 in the 64-bit one. */
  readonly offsetSize: number;

  constructor(data: SectionData, offset = 0, end: number = data.bytes.length, offsetSize = 4) {
    this.#data = data;
    this.#bytes = data.bytes;
    this.#end = end;
    this.offset = offset;
    this.offsetSize = offsetSize;
  }

  get remainingSize(): number {
    return this.#end - this.offset;
  }

  fail(message: string): never {
    fail(`${this.#data.name} is invalid at offset 0x${this.offset.toString(16)}: ${message}`, this.#data.location);
  }

  /** Advances by `size` bytes, and returns the previous offset. */
  skip(size: number): number {
    const start = this.offset;
    if (!(size <= this.#end - start && size >= 0 && start >= 0)) {
      this.fail(`a field of ${size} bytes extends past the end of its unit or section`);
    }
    this.offset += size;
    return start;
  }

  readByte(): number {
    return this.#bytes[this.skip(1)]!;
  }

  readUnsigned(size: number): number {
    const start = this.skip(size);
    let value = 0;
    for (let index = start + size - 1; index >= start; index--) value = value * 256 + this.#bytes[index]!;
    return value;
  }

  readSigned(size: 2 | 4 | 8): number {
    const view = createDataView(this.readBytes(size));
    if (size === 8) return Number(view.getBigInt64(0, true));
    return size === 4 ? view.getInt32(0, true) : view.getInt16(0, true);
  }

  readOffset(): number {
    return this.readUnsigned(this.offsetSize);
  }

  readUleb(): number {
    let value = 0;
    for (let count = 0, scale = 1; count < MAX_LEB_BYTES; count++, scale *= 128) {
      const byte = this.readByte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    return this.fail(`a LEB128 number is longer than ${MAX_LEB_BYTES} bytes`);
  }

  readSleb(): number {
    const start = this.offset;
    this.readUleb();
    let value = (this.#bytes[this.offset - 1]! << 25) >> 25;
    for (let index = this.offset - 2; index >= start; index--) value = value * 128 + (this.#bytes[index]! & 0x7f);
    return value;
  }

  readBytes(size: number): Uint8Array {
    return this.#bytes.subarray(this.skip(size), this.offset);
  }

  readString(): string {
    const end = this.#bytes.indexOf(0, this.offset);
    if (end < 0) this.fail("a string has no terminator");
    return decodeUtf8(this.readBytes(end + 1 - this.offset).subarray(0, -1));
  }

  /** Skips `size` bytes, and returns a cursor over them. */
  readBlock(size: number, offsetSize: number = this.offsetSize): Cursor {
    return new Cursor(this.#data, this.skip(size), this.offset, offsetSize);
  }

  /** Skips a unit that starts with an initial length field, and returns a cursor over its content. */
  readUnit(): Cursor {
    const length = this.readUnsigned(4);
    return length === DWARF64_ESCAPE ? this.readBlock(this.readUnsigned(8), 8) : this.readBlock(length, 4);
  }

  /** Reads the version field of a unit. */
  readVersion(): number {
    const version = this.readUnsigned(2);
    return version >= 2 && version <= 5 ? version : this.fail(`DWARF version ${version} is not between 2 and 5`);
  }
}
