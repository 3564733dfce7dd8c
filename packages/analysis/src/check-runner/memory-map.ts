import {
  createDataView,
  DESCRIPTOR_KINDS,
  type DescriptorSpec,
  findFloorItem,
  indexRelocations,
  type ObjectSymbol,
  type Relocation,
  type Section,
  SectionFlag,
  SectionType,
} from "@hsaco/core";
import { type ProgramHeader, SegmentFlag, SegmentType } from "@hsaco/elf";
import type { CheckableObject } from "./object-context.ts";

export interface SectionOffset {
  readonly section: Section;
  readonly offset: number;
}

/** The target of an address. Without a `section`, `offset` is an address that no section contains. */
export interface ResolvedAddress {
  readonly section: Section | undefined;
  readonly offset: number;
  /** The symbol of the relocation that gave the address. */
  readonly symbol?: ObjectSymbol;
}

export type Protection = "not loaded" | "read-only" | "writable" | "executable";

const getAddress = ({ address = 0 }: { readonly address?: number }): number => address;

function getProtectionName(isExecutable: number, isWritable: number): Protection {
  return isExecutable ? "executable" : isWritable ? "writable" : "read-only";
}

/** The addresses and protections of a code object after loading, or for a relocatable object after linking. */
export class MemoryMap {
  readonly #object: CheckableObject;
  /** The allocated sections of a linked object, by ascending address. */
  readonly #sections: readonly Section[] = [];
  /** The `PT_LOAD` segments of a linked file, by ascending address. */
  readonly #segments: readonly ProgramHeader[] | undefined;
  readonly #relocationsBySection = new Map<Section, Map<number, Relocation>>();

  constructor(object: CheckableObject) {
    this.#object = object;
    if (!object.isLinked) return;
    this.#sections = object.sections
      .filter(({ flags, size }) => flags & SectionFlag.alloc && size > 0)
      .sort((a, b) => getAddress(a) - getAddress(b));
    this.#segments = object.elf?.segments
      .filter(({ type }) => type === SegmentType.load)
      .sort((a, b) => a.address - b.address);
  }

  findRelocation(section: Section, offset: number): Relocation | undefined {
    return this.#relocationsBySection.getOrInsertComputed(section, indexRelocations).get(offset);
  }

  /** Resolves the address `offset` bytes from the start of `section`. In a linked file it may be in another section. */
  resolveAddress(section: Section, offset: number): ResolvedAddress {
    if (!this.#object.isLinked) return { section, offset };
    const address = getAddress(section) + offset;
    const candidate = findFloorItem(this.#sections, address, getAddress);
    return candidate && address < getAddress(candidate) + candidate.size
      ? { section: candidate, offset: address - getAddress(candidate) }
      : { section: undefined, offset: address };
  }

  /** Returns the entry point of the descriptor at `offset`, or `undefined` if it is an undefined symbol. */
  findEntry(
    { section, offset }: SectionOffset,
    descriptorBytes: Uint8Array,
    kind: DescriptorSpec["kind"],
  ): ResolvedAddress | undefined {
    const fieldOffset = DESCRIPTOR_KINDS[kind].entryOffsetPosition;
    const relocation = this.#object.isLinked ? undefined : this.findRelocation(section, offset + fieldOffset);
    if (!relocation)
      return this.resolveAddress(
        section,
        offset + Number(createDataView(descriptorBytes).getBigInt64(fieldOffset, true)),
      );
    const { symbol, addend } = relocation;
    if (!symbol?.section && !symbol?.special) return undefined;
    return { section: symbol.section, offset: symbol.offset + Number(addend) - fieldOffset, symbol };
  }

  /** Returns the largest power of two, up to `maxAlignment`, that the loaded address is a multiple of. */
  getAlignment({ section, offset }: SectionOffset, maxAlignment: number): number {
    const bits = maxAlignment | (this.#object.isLinked ? getAddress(section) + offset : offset | section.alignment);
    return bits & -bits;
  }

  /** Returns the protection of the `size` bytes at `offset`. */
  getProtection({ section, offset }: SectionOffset, size: number): Protection {
    const { flags, type } = section;
    if (!(flags & SectionFlag.alloc) || type === SectionType.nobits) return "not loaded";
    if (!this.#segments) return getProtectionName(flags & SectionFlag.execute, flags & SectionFlag.write);
    const address = getAddress(section) + offset;
    const segment = findFloorItem(this.#segments, address, getAddress);
    if (!segment || address + size > segment.address + segment.fileSize) return "not loaded";
    return getProtectionName(segment.flags & SegmentFlag.execute, segment.flags & SegmentFlag.write);
  }
}
