import { SectionType, createDataView, type TextLocation } from "@hsaco/core";
import type { Integer } from "../expression/operators.ts";

export interface SectionAttributes {
  readonly name: string;
  readonly type: number;
  readonly flags: number;
  readonly entrySize: number;
}

/** Writes the low `size` bytes of `value` in little-endian order. */
export function writeInteger(bytes: Uint8Array, offset: number, value: Integer, size: number): void {
  for (let index = 0; index < size; index++) {
    bytes[offset + index] = typeof value === "number" ? value & 0xff : Number(value & 0xffn);
    value = typeof value === "number" ? Math.floor(value / 256) : value >> 8n;
  }
}

const EMPTY_BYTES = new Uint8Array(0);
const MIN_CAPACITY = 64;

/** The contents of one subsection. The bytes from `bytes.length` to `length` are zeros that are not allocated. */
export class Subsection {
  readonly section: SectionBuilder;
  /** The offset of the subsection in its section. */
  readonly baseOffset: number;
  length = 0;
  bytes: Uint8Array = EMPTY_BYTES;
  view: DataView = createDataView(EMPTY_BYTES);
  /** The offset of each instruction that is written directly in the main file, and the index of its text there. */
  readonly instructionOffsets: number[] = [];
  readonly sourceOffsets: number[] = [];

  constructor(section: SectionBuilder, baseOffset: number) {
    this.section = section;
    this.baseOffset = baseOffset;
  }

  ensureCapacity(capacity: number): void {
    if (capacity <= this.bytes.length) return;
    const bytes = new Uint8Array(Math.max(capacity, 2 * this.bytes.length, MIN_CAPACITY));
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = createDataView(bytes);
  }
}

/** A section under construction. Its subsections are laid out in the order of their numbers. */
export class SectionBuilder {
  readonly attributes: SectionAttributes;
  readonly name: string;
  readonly location: TextLocation;
  readonly subsections = new Map<number, Subsection>();
  alignment = 1;

  constructor(attributes: SectionAttributes, location: TextLocation) {
    this.attributes = attributes;
    this.name = attributes.name;
    this.location = location;
  }

  /** False for a `SHT_NOBITS` section such as `.bss`. */
  get hasFileContents(): boolean {
    return this.attributes.type !== SectionType.nobits;
  }

  get size(): number {
    return this.computeSubsectionOffset(Infinity);
  }

  /** Returns the total size of the subsections with a number below `subsectionNumber`. */
  computeSubsectionOffset(subsectionNumber: number): number {
    let offset = 0;
    for (const [otherNumber, { length }] of this.subsections) if (otherNumber < subsectionNumber) offset += length;
    return offset;
  }

  /** Concatenates the subsections. Without `hasFileContents`, the result omits unallocated trailing zeros. */
  getContents(): Uint8Array {
    const allocated = [...this.subsections.values()].filter(({ bytes }) => bytes.length > 0);
    const size = this.hasFileContents
      ? this.size
      : Math.max(0, ...allocated.map(({ baseOffset, length, bytes }) => baseOffset + Math.min(length, bytes.length)));
    const [first] = allocated;
    if (allocated.length === 1 && first!.baseOffset === 0 && first!.length === size && first!.bytes.length >= size) {
      return first!.bytes.subarray(0, size);
    }
    const contents = new Uint8Array(size);
    for (const { bytes, length, baseOffset } of allocated) contents.set(bytes.subarray(0, length), baseOffset);
    return contents;
  }
}
