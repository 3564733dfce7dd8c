import {
  alignUp,
  findDebugTombstone,
  DiagnosticList,
  type ObjectSymbol,
  quoteName,
  type Relocation,
  RELOCATION_KINDS,
  type RelocationName,
  formatRelocationType,
  RELOCATIONS,
  type Section,
  SectionFlag,
  SpecialSection,
  SymbolBinding,
  SymbolType,
} from "@hsaco/core";
import { type FileSection, getRelocatedFieldSize } from "@hsaco/elf";
import type { LinkedSymbols } from "./linked-symbols.ts";
import type { OutputSections } from "./output-sections.ts";

/** How the value of a relocated field is computed. */
interface RelocationFormula {
  /** In the ELF specification's terms, `absolute` is S + A, `pcRelative` is S + A - P, and `got` is G + GOT + A - P. */
  readonly kind: "absolute" | "pcRelative" | "got";
  /** Converts the value to the content of the field. */
  readonly encode?: (value: bigint) => bigint;
  /** The range that the result must be in. If absent, the result is truncated to the field. */
  readonly range?: "signed" | "signedOrUnsigned";
}

const getHighHalf = (value: bigint): bigint => value >> 32n;

/** The relocation types that can be linked. */
const FORMULAS: Partial<Record<RelocationName, RelocationFormula>> = {
  abs32: { kind: "absolute", range: "signedOrUnsigned" },
  abs64: { kind: "absolute" },
  // A branch offset is a count of words from the next instruction.
  rel16: { kind: "pcRelative", encode: (distance) => (distance - 4n) / 4n, range: "signed" },
  rel32: { kind: "pcRelative", range: "signed" },
  rel32_lo: { kind: "pcRelative" },
  rel32_hi: { kind: "pcRelative", encode: getHighHalf },
  rel64: { kind: "pcRelative" },
  gotpcrel: { kind: "got", range: "signed" },
  gotpcrel32_lo: { kind: "got" },
  gotpcrel32_hi: { kind: "got", encode: getHighHalf },
};

function findFormula(type: number): RelocationFormula | undefined {
  const kind = RELOCATION_KINDS.get(type);
  return kind && FORMULAS[kind.name];
}

const GOT_ENTRY_SIZE = RELOCATIONS.abs64.size;

/** A 64-bit address that the loader writes. */
export interface DynamicRelocation {
  readonly symbol: ObjectSymbol;
  readonly addend: bigint;
  /** Returns the address of the relocated field. Valid only after layout. */
  getAddress(): number;
}

/** The final value of a relocated field of `size` bytes. */
export interface RelocatedField {
  readonly fileOffset: number;
  readonly size: number;
  readonly value: bigint;
}

function describeSymbol(symbol: ObjectSymbol): string {
  return symbol.type === SymbolType.section && symbol.section
    ? `section ${quoteName(symbol.section.name)}`
    : `symbol ${quoteName(symbol.name)}`;
}

/** Returns an error message if `symbol` is discarded, undefined or otherwise not a valid target of `relocation`. */
function findSymbolError(symbol: ObjectSymbol, relocation: Relocation, symbols: LinkedSymbols): string | undefined {
  if (symbols.isDiscarded(symbol)) return `${describeSymbol(symbol)} is in a section that is discarded from the output`;
  if (symbol.special?.index === SpecialSection.lds) {
    return `${describeSymbol(symbol)} is in LDS, where a loadable object cannot place it; use its offset instead`;
  }
  if (symbol.type === SymbolType.section && symbols.isMerged(symbol)) {
    const offset = symbol.offset + Number(relocation.addend);
    if (offset < 0 || offset > symbol.section!.size)
      return `offset ${offset} is outside mergeable ${describeSymbol(symbol)}`;
  }
  if (!symbols.isUndefined(symbol) || symbol.binding === SymbolBinding.weak) return undefined;
  const canBindAtLoadTime = findFormula(relocation.type)?.kind === "got" || relocation.type === RELOCATIONS.abs64.type;
  if (!symbols.isPreemptible(symbol) || !canBindAtLoadTime) return `undefined ${describeSymbol(symbol)}`;
  return symbol.isUndeclared
    ? `undefined ${describeSymbol(symbol)}; if the loader provides it, declare it with .globl`
    : undefined;
}

/** Processes relocations in two passes: the constructor scans them before layout, and `resolveFields` runs after it. */
export class Relocator {
  readonly dynamicRelocations: DynamicRelocation[] = [];
  readonly #outputSections: OutputSections;
  readonly #symbols: LinkedSymbols;
  readonly #got: FileSection;
  /** The offset in `.got` of the entry of each symbol that has one. */
  readonly #gotOffsets = new Map<ObjectSymbol, number>();
  readonly #diagnostics = new DiagnosticList();

  /** Allocates entries in `got`, and collects dynamic relocations. Throws if any relocation cannot be linked. */
  constructor(outputSections: OutputSections, symbols: LinkedSymbols, got: FileSection) {
    this.#outputSections = outputSections;
    this.#symbols = symbols;
    this.#got = got;
    for (const section of outputSections.placements.keys()) {
      for (const relocation of section.relocations) {
        getRelocatedFieldSize(section, relocation);
        const errorMessage = this.#scanRelocation(section, relocation);
        if (errorMessage) this.#diagnostics.error(errorMessage, relocation.location ?? section.location);
      }
    }
    this.#diagnostics.throwIfErrors();
    if (this.#gotOffsets.size > 0) this.#allocateGotEntries();
  }

  #isLoaded(section: Section): boolean {
    return (section.flags & SectionFlag.alloc) !== 0;
  }

  /** Whether the address of `symbol` is known only at load time. */
  #isDynamic(symbol: ObjectSymbol): boolean {
    return this.#symbols.isPreemptible(symbol) || !this.#symbols.isAbsolute(symbol);
  }

  /** Records the GOT entry or dynamic relocation that `relocation` needs. Returns an error message if it is invalid. */
  #scanRelocation(section: Section, relocation: Relocation): string | undefined {
    const { type, addend } = relocation;
    const symbols = this.#symbols;
    const symbol = relocation.symbol && symbols.resolve(relocation.symbol);
    const formula = findFormula(type);
    if (!this.#isLoaded(section) && formula && formula.kind !== "got") return undefined;
    const errorMessage = symbol && findSymbolError(symbol, relocation, symbols);
    if (errorMessage) return errorMessage;
    if (!formula) return `${formatRelocationType(type)} cannot be linked into a loadable object`;
    if (!this.#isLoaded(section)) return `${formatRelocationType(type)} cannot be used in a section that is not loaded`;
    if (!symbol) return formula.kind === "absolute" ? undefined : `${formatRelocationType(type)} needs a symbol`;

    if (formula.kind === "got") this.#gotOffsets.set(symbol, 0);
    else if (formula.kind === "pcRelative") {
      if (symbols.isPreemptible(symbol)) {
        return `${formatRelocationType(type)} cannot refer to ${describeSymbol(symbol)}, which the loader may bind elsewhere; make it .protected or .hidden`;
      }
      if (symbol.special && symbols.isAbsolute(symbol)) {
        return `${formatRelocationType(type)} cannot refer to absolute ${describeSymbol(symbol)}`;
      }
    } else if (this.#isDynamic(symbol)) {
      const cause = `the address of ${describeSymbol(symbol)} is not known until the object is loaded`;
      if (type !== RELOCATIONS.abs64.type) return `${cause}, so it needs 64 bits`;
      if (!(section.flags & SectionFlag.write)) {
        return `${cause}, so it cannot go in read-only ${quoteName(section.name)}; use .data.rel.ro or a PC-relative offset`;
      }
      this.dynamicRelocations.push({
        symbol,
        addend,
        getAddress: () => this.#getSectionAddress(section) + relocation.offset,
      });
    }
    return undefined;
  }

  #getSectionAddress(section: Section): number {
    const { output, offset } = this.#outputSections.placements.get(section)!;
    return output.address + offset;
  }

  /** Allocates GOT entries in symbol order, with the entries of local symbols last. */
  #allocateGotEntries(): void {
    const getRank = (symbol: ObjectSymbol): number => Number(symbol.binding === SymbolBinding.local);
    const gotSymbols = this.#symbols.all.filter((symbol) => this.#gotOffsets.has(symbol));
    for (const symbol of gotSymbols.sort((a, b) => getRank(a) - getRank(b))) {
      const offset = alignUp(this.#got.size, GOT_ENTRY_SIZE);
      this.#got.size = offset + GOT_ENTRY_SIZE;
      this.#gotOffsets.set(symbol, offset);
      if (this.#isDynamic(symbol))
        this.dynamicRelocations.push({ symbol, addend: 0n, getAddress: () => this.#got.address + offset });
    }
  }

  /** Computes the value of every field that is resolved at link time. Throws if a value is out of range. */
  resolveFields(): RelocatedField[] {
    const fields: RelocatedField[] = [];
    for (const [symbol, offset] of this.#gotOffsets) {
      if (this.#isDynamic(symbol)) continue;
      fields.push({
        fileOffset: this.#got.offset + offset,
        size: GOT_ENTRY_SIZE,
        value: this.#symbols.getValue(symbol),
      });
    }
    for (const [section, { output, offset }] of this.#outputSections.placements) {
      for (const relocation of section.relocations) {
        const value = this.#computeValue(section, relocation, output.address + offset + relocation.offset);
        const { size } = RELOCATION_KINDS.get(relocation.type)!;
        if (value !== undefined) fields.push({ fileOffset: output.offset + offset + relocation.offset, size, value });
      }
    }
    this.#diagnostics.throwIfErrors();
    return fields;
  }

  /** Returns `undefined` for a field that the loader relocates. */
  #computeValue(section: Section, relocation: Relocation, fieldAddress: number): bigint | undefined {
    const { type, addend, location } = relocation;
    const { kind, encode, range } = findFormula(type)!;
    const symbol = relocation.symbol && this.#symbols.resolve(relocation.symbol);
    if (kind === "absolute" && symbol) {
      if (this.#isLoaded(section) && this.#isDynamic(symbol)) return undefined;
      const isMissing = this.#symbols.isUndefined(symbol) || this.#symbols.isDiscarded(symbol);
      if (isMissing) return findDebugTombstone(section.name) ?? addend;
    }
    let value = addend;
    if (kind === "got") value += BigInt(this.#got.address + this.#gotOffsets.get(symbol!)!);
    else if (symbol) value = this.#symbols.getValue(symbol, addend);
    if (kind !== "absolute") value -= BigInt(fieldAddress);
    if (encode) value = encode(BigInt.asIntN(64, value));
    if (range) {
      value = BigInt.asIntN(64, value);
      const bits = 8 * RELOCATION_KINDS.get(type)!.size;
      if (value !== BigInt.asIntN(bits, value) && (range === "signed" || value !== BigInt.asUintN(bits, value))) {
        const target = symbol ? ` to ${describeSymbol(symbol)}` : "";
        const message = `${formatRelocationType(type)}${target} is ${value}, which does not fit ${bits} bits`;
        this.#diagnostics.error(message, location ?? section.location);
      }
    }
    return value;
  }
}
