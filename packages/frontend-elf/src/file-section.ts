import {
  type Location,
  type ObjectSymbol,
  getOwnAccessors,
  type Relocation,
  type Section,
  type SectionGroup,
  SectionType,
} from "@hsaco/core";
import { type ElfSection, getSectionBytes } from "@hsaco/elf";

/** Looks up the properties of a section that other tables of the ELF file hold. */
export interface SectionLinks {
  readonly isLinked: boolean;
  getRelocations(section: ElfSection): Relocation[];
  findGroup(section: ElfSection): SectionGroup | undefined;
  findLinkOrderSection(section: ElfSection): Section | undefined;
  findSignificantSymbols(section: ElfSection): ObjectSymbol[] | undefined;
}

const NO_BYTES = new Uint8Array();

/** A section whose bytes and links are looked up when they are used. */
export class FileSection implements Section {
  readonly name: string;
  readonly type: number;
  readonly flags: number;
  readonly alignment: number;
  readonly size: number;
  readonly entrySize: number;
  readonly address: number | undefined;
  readonly location: Location;
  readonly #elfSection: ElfSection;
  readonly #links: SectionLinks;

  constructor(elfSection: ElfSection, links: SectionLinks) {
    const { header } = elfSection;
    this.name = elfSection.name;
    this.type = header.type;
    this.flags = header.flags;
    this.alignment = Math.max(header.alignment, 1);
    // Its symbol indices become symbols, since a writer renumbers them.
    this.size = header.type === SectionType.llvmAddrsig ? 0 : header.size;
    this.entrySize = header.entrySize;
    this.address = links.isLinked ? header.address : undefined;
    this.location = elfSection.range.locate();
    this.#elfSection = elfSection;
    this.#links = links;
  }

  get bytes(): Uint8Array {
    return this.size === 0 || this.#elfSection.range.size === 0 ? NO_BYTES : getSectionBytes(this.#elfSection);
  }

  get relocations(): Relocation[] {
    return this.#links.getRelocations(this.#elfSection);
  }

  get group(): SectionGroup | undefined {
    return this.#links.findGroup(this.#elfSection);
  }

  get linkedTo(): Section | undefined {
    return this.#links.findLinkOrderSection(this.#elfSection);
  }

  get significantSymbols(): ObjectSymbol[] | undefined {
    return this.#links.findSignificantSymbols(this.#elfSection);
  }

  /** Defines the accessors as own properties, so that `{ ...section }` copies their values. */
  makeSpreadable(): void {
    Object.defineProperties(this, OWN_ACCESSORS);
  }
}

const OWN_ACCESSORS = getOwnAccessors(FileSection.prototype);
