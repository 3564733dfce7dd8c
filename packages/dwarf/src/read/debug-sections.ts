import {
  type CodeObjectParts,
  concatBytes,
  createDataView,
  fail,
  findFloorItem,
  LIMITS,
  RELOCATIONS,
  type Section,
  SectionFlag,
} from "@hsaco/core";
import { getRelocatedFieldSize, writeRelocatedField } from "@hsaco/elf";
import { Cursor, type SectionData } from "./cursor.ts";

/** The part of a `CodeObject` from which debug information is read. */
export type DebugObject = Pick<CodeObjectParts, "isLinked" | "sections" | "symbols">;

/** The address that is assigned to the first code section of a relocatable object. Lower values are tombstones. */
const FIRST_CODE_ADDRESS = 0x1000;
/** The number of string characters that count as one record. */
const CHARACTERS_PER_RECORD = 64;
const PC_RELATIVE_TYPES: ReadonlySet<number> = new Set([RELOCATIONS.rel32.type, RELOCATIONS.rel64.type]);

/**
 * Presents the debug sections of any object as a linker would: sections of one name are concatenated, code sections
 * have distinct addresses, and relocations are applied. It also enforces `LIMITS.debugRecords`.
 */
export class DebugSections {
  readonly #object: DebugObject;
  readonly #sectionsByName: Map<string, Section[]>;
  readonly #addresses = new Map<Section, number>();
  /** The code sections, by ascending address. */
  readonly #codeSections: Section[];
  readonly #contents = new Map<string, SectionData>();
  readonly #strings = new Map<string, Map<number, string>>();
  #recordCount = 0;

  constructor(object: DebugObject) {
    this.#object = object;
    this.#sectionsByName = Map.groupBy(object.sections, ({ name }) => name);
    for (const sections of this.#sectionsByName.values()) this.#assignAddresses(sections, 0);
    this.#codeSections = object.sections.filter(({ flags, size }) => flags & SectionFlag.execute && size > 0);
    if (object.isLinked) this.#codeSections.sort((first, second) => this.getAddress(first) - this.getAddress(second));
    else this.#assignAddresses(this.#codeSections, FIRST_CODE_ADDRESS);
  }

  #assignAddresses(sections: readonly Section[], firstAddress: number): void {
    let address = firstAddress;
    for (const section of sections) {
      this.#addresses.set(section, section.address ?? address);
      address += section.size;
    }
  }

  getAddress(section: Section): number {
    return this.#addresses.get(section) ?? 0;
  }

  /** Finds the code section that contains `address`. The address of discarded code lies in none. */
  findCodeSection(address: number): Section | undefined {
    const section = findFloorItem(this.#codeSections, address, (candidate) => this.getAddress(candidate));
    return section && address < this.getAddress(section) + section.size ? section : undefined;
  }

  /** Returns the address of the first section that is called `name`. */
  getBaseAddress(name: string): number {
    return this.#sectionsByName.get(name)?.[0]?.address ?? 0;
  }

  /** Creates a cursor at `offset` of the section `name`. A missing section is empty. */
  createCursor(name: string, offset = 0, offsetSize = 4): Cursor {
    const data = this.#contents.getOrInsertComputed(name, () => this.#loadSection(name));
    return new Cursor(data, offset, data.bytes.length, offsetSize);
  }

  /** Reads the string at `offset` of the string section `name`. */
  readString(name: string, offset: number): string {
    const strings = this.#strings.getOrInsertComputed(name, () => new Map());
    return strings.getOrInsertComputed(offset, () => {
      const text = this.createCursor(name, offset).readString();
      this.countRecords(Math.ceil(text.length / CHARACTERS_PER_RECORD));
      return text;
    });
  }

  /** Adds `count` to the number of records that were read. Units may share lists, so size alone bounds nothing. */
  countRecords(count = 1): void {
    this.#recordCount += count;
    if (this.#recordCount > LIMITS.debugRecords) {
      fail(`the debug information of one object is limited to ${LIMITS.debugRecords} records`);
    }
  }

  #loadSection(name: string): SectionData {
    const sections = this.#sectionsByName.get(name) ?? [];
    const parts = sections.map((section) => this.#applyRelocations(section));
    return { name, bytes: parts.length === 1 ? parts[0]! : concatBytes(parts), location: sections[0]?.location };
  }

  #applyRelocations(section: Section): Uint8Array {
    if (section.flags & SectionFlag.compressed) {
      fail(`${section.name} is compressed, and was not decompressed when the object was read`, section.location);
    }
    if (this.#object.isLinked || section.relocations.length === 0) return section.bytes;
    const bytes = new Uint8Array(section.bytes);
    const view = createDataView(bytes);
    for (const relocation of section.relocations) {
      const { offset, type, symbol, addend } = relocation;
      const symbolAddress = symbol?.section ? this.getAddress(symbol.section) + symbol.offset : 0;
      const origin = PC_RELATIVE_TYPES.has(type) ? this.getAddress(section) + offset : 0;
      const value = BigInt(symbolAddress - origin) + addend;
      writeRelocatedField(view, offset, getRelocatedFieldSize(section, relocation), value);
    }
    return bytes;
  }
}
