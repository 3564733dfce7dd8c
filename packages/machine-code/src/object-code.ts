import {
  type CodeObject,
  findFloorItem,
  type Processor,
  RELOCATIONS,
  type Section,
  SectionFlag,
  SymbolType,
  WORD_SIZE,
} from "@hsaco/core";
import type { CodeAddress, CodeSource } from "./code-range.ts";
import { CodeSection, type SymbolRange } from "./code-section.ts";

/** A word-aligned offset in an executable section. */
export interface CodeLocation {
  readonly code: CodeSection;
  readonly offset: number;
}

/** Where a kernel starts. It bounds the function before it even if the kernel has no symbol with a size. */
export interface EntryPoint {
  readonly name: string;
  readonly section: Section;
  readonly offset: number;
}

/** True if the section is executable and its contents have been read. */
export function isCodeSection(section: Section): boolean {
  // Reading `bytes` throws if the section is not loaded, so `flags` is tested first.
  return (section.flags & SectionFlag.execute) !== 0 && section.bytes.length === section.size;
}

const getAddress = ({ address = 0 }: Section): number => address;

/** Returns what the dynamic relocations of a linked object write to its GOT, by the address of each entry. */
function readGotTargets(sections: readonly Section[]): Map<number, CodeAddress> {
  const targets = new Map<number, CodeAddress>();
  const got = sections.find(({ name }) => name === ".got");
  if (!got) return targets;
  for (const { offset, type, symbol, addend } of got.relocations) {
    const address = getAddress(got) + offset;
    if (type === RELOCATIONS.relative64.type)
      targets.set(address, { base: got, offset: Number(addend) - getAddress(got) });
    else if (type === RELOCATIONS.abs64.type && symbol && !symbol.special)
      targets.set(address, { base: symbol.section ?? symbol.name, offset: symbol.offset + Number(addend) });
  }
  return targets;
}

/** The executable sections of a code object. */
export class ObjectCode {
  readonly #processor: Processor;
  readonly #symbolRanges = new Map<Section, SymbolRange[]>();
  readonly #codeSections = new Map<Section, CodeSection>();
  /** The loaded sections in ascending order of address; `undefined` if the object is relocatable. */
  readonly #loadedSections: readonly Section[] | undefined;
  readonly #findGotTarget: CodeSource["findGotTarget"];

  constructor(
    object: Pick<CodeObject, "sections" | "symbols" | "isLinked">,
    processor: Processor,
    entryPoints: Iterable<EntryPoint> = [],
  ) {
    this.#processor = processor;
    this.#loadedSections = object.isLinked
      ? object.sections
          .filter(({ flags, size }) => flags & SectionFlag.alloc && size > 0)
          .sort((left, right) => getAddress(left) - getAddress(right))
      : undefined;
    const gotTargets = readGotTargets(this.#loadedSections ?? []);
    this.#findGotTarget = ({ base, offset }) =>
      typeof base === "string" ? undefined : gotTargets.get(getAddress(base) + offset);
    for (const { name, section, offset, size, type } of object.symbols) {
      if (size > 0 && section && type !== SymbolType.section) this.#addSymbolRange({ name, section, offset }, size);
    }
    for (const entryPoint of entryPoints) this.#addSymbolRange(entryPoint, 0);
  }

  /** Returns `undefined` unless `isCodeSection(section)`. */
  findCodeSection(section: Section): CodeSection | undefined {
    if (!isCodeSection(section)) return undefined;
    return this.#codeSections.getOrInsertComputed(
      section,
      () => new CodeSection(section, this.#symbolRanges.get(section) ?? [], this.#processor, this.#findGotTarget),
    );
  }

  /** The location of `address`, which in a linked object may lie in another section. `undefined` if no instruction can start there. */
  findLocation({ base, offset: baseOffset }: CodeAddress): CodeLocation | undefined {
    if (typeof base === "string") return undefined;
    const address = getAddress(base) + baseOffset;
    const section = this.#loadedSections ? findFloorItem(this.#loadedSections, address, getAddress) : base;
    const code = section && this.findCodeSection(section);
    if (!code) return undefined;
    const offset = address - getAddress(section);
    return offset >= 0 && offset % WORD_SIZE === 0 && offset < code.endOffset ? { code, offset } : undefined;
  }

  #addSymbolRange({ name, section, offset }: EntryPoint, size: number): void {
    if (!isCodeSection(section)) return;
    const startOffset = WORD_SIZE * Math.floor(offset / WORD_SIZE);
    const endOffset = size > 0 ? WORD_SIZE * Math.ceil((offset + size) / WORD_SIZE) : startOffset;
    this.#symbolRanges.getOrInsertComputed(section, () => []).push({ name, offset: startOffset, endOffset });
  }
}
