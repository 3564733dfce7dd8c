import {
  type CodeObjectParts,
  fail,
  findFloorItem,
  type ObjectSymbol,
  OsAbi,
  type Relocation,
  RELOCATION_KINDS,
  formatRelocationType,
  RELOCATIONS,
  type Section,
  SectionFlag,
  SymbolBinding,
  SymbolType,
} from "@hsaco/core";
import { isExecutable, isLocalLabel } from "../elf-properties.ts";
import type { Statement, SymbolReference } from "../listing.ts";
import type { SymbolNames } from "./symbol-names.ts";

/** The program counter value that the literal of an instruction is added to. */
export interface PcAnchor {
  readonly instructionOffset: number;
  /** The section offset that the program counter value refers to. */
  readonly pcOffset: number;
  /** The label at `pcOffset`. */
  readonly label: string;
}

/**
 * The addend of a PC-relative relocation includes the distance from the program counter value to the instruction.
 * Replaces that constant by a label difference, so that it stays correct when code is inserted between the two.
 */
function applyAnchor(reference: SymbolReference, anchor: PcAnchor | undefined): SymbolReference {
  if (!anchor) return reference;
  const addend = reference.addend - BigInt(anchor.instructionOffset - anchor.pcOffset);
  return { ...reference, addend, pcLabel: anchor.label };
}

/** Converts relocations to expressions from which the assembler creates the same relocations. */
export class RelocationSymbolizer {
  /** True if addends are stored in the relocated fields (`SHT_REL`). */
  readonly hasImplicitAddends: boolean;
  readonly #names: SymbolNames;
  /** The local labels of each section, sorted by offset. */
  readonly #localsBySection: ReadonlyMap<Section | undefined, ObjectSymbol[]>;
  readonly #sectionsByName: ReadonlyMap<string, Section[]>;

  constructor({ header, sections }: CodeObjectParts, symbols: readonly ObjectSymbol[], names: SymbolNames) {
    this.hasImplicitAddends = header.osAbi !== OsAbi.amdhsa;
    this.#names = names;
    this.#sectionsByName = Map.groupBy(sections, ({ name }) => name);
    const locals = symbols.filter(isLocalLabel).sort((a, b) => a.offset - b.offset);
    this.#localsBySection = Map.groupBy(locals, ({ section }) => section);
  }

  /**
   * Finds an expression that assembles to a relocation against `symbol` with `addend`. The assembler replaces a local
   * symbol by its section symbol, except with a nonzero addend in a mergeable section. `bias` is the part of `addend`
   * that compensates for the position of the relocated field, and so is not part of the target's offset.
   */
  #findReference(symbol: ObjectSymbol, addend: bigint, bias: number): SymbolReference | undefined {
    const names = this.#names;
    const { section } = symbol;
    const isMergeable = ((section?.flags ?? 0) & SectionFlag.merge) !== 0;
    if (symbol.type !== SymbolType.section || !section) {
      const isSymbolPreserved = symbol.binding !== SymbolBinding.local || (isMergeable && addend !== 0n);
      return isSymbolPreserved ? { symbol: names.getName(symbol), addend } : undefined;
    }
    const targetOffset = Number(addend) - (isMergeable ? 0 : bias);
    const nearest = findFloorItem(this.#localsBySection.get(section) ?? [], targetOffset, ({ offset }) => offset);
    // An offset into a function would become wrong when an instruction is inserted, so code gets a label instead.
    const isInsideVariable =
      nearest && !isMergeable && !isExecutable(section) && targetOffset < nearest.offset + nearest.size;
    if (nearest && (nearest.offset === targetOffset || isInsideVariable)) {
      return { symbol: names.getName(nearest), addend: addend - BigInt(nearest.offset) };
    }
    const labelOffset = Math.min(Math.max(targetOffset, 0), section.size);
    if (isMergeable && labelOffset !== targetOffset) return undefined;
    return { symbol: names.getOrCreateLabel(section, labelOffset), addend: addend - BigInt(labelOffset) };
  }

  /** Finds the operand of a data directive in `section` that assembles to `relocation`. */
  findDataOperand(section: Section, { type, symbol, addend }: Relocation, bias: number): SymbolReference | undefined {
    const isAbsolute = type === RELOCATIONS.abs32.type || type === RELOCATIONS.abs64.type;
    const isPcRelative = type === RELOCATIONS.rel32.type && symbol?.section !== section;
    const specifier = isAbsolute ? undefined : RELOCATION_KINDS.get(type)?.specifier;
    if (!symbol || !(isAbsolute || isPcRelative || specifier)) return undefined;
    const reference = this.#findReference(symbol, addend, bias);
    return reference && { ...reference, specifier, isPcRelative };
  }

  /** Finds the literal operand of an instruction that assembles to `relocation`. */
  findLiteralOperand(relocation: Relocation, anchor: PcAnchor | undefined): SymbolReference | undefined {
    const { type, symbol, addend, offset } = relocation;
    const specifier = RELOCATION_KINDS.get(type)?.specifier;
    if (!symbol || !specifier) return undefined;
    const reference = this.#findReference(symbol, addend, anchor ? offset - anchor.pcOffset : 0);
    return reference && applyAnchor({ ...reference, specifier }, anchor);
  }

  /** Finds the target operand of a branch in `section` that assembles to `relocation`. */
  findBranchOperand(section: Section, { type, symbol, addend }: Relocation): SymbolReference | undefined {
    // The assembler resolves a branch to a local symbol in the same section, and emits no relocation for it.
    const needsLinker = symbol?.section && (symbol.section !== section || symbol.binding !== SymbolBinding.local);
    const reference = type === RELOCATIONS.rel16.type && needsLinker && this.#findReference(symbol, addend, 0);
    return reference && reference.addend === 0n ? reference : undefined;
  }

  /** Creates an explicit relocation statement, to be listed at `statementOffset` of the relocation's section. */
  createStatement(relocation: Relocation, statementOffset: number, anchor?: PcAnchor): Statement {
    const { type, symbol, addend, offset, location } = relocation;
    if (!RELOCATION_KINDS.has(type)) fail(`assembly has no name for ${formatRelocationType(type)}`, location);
    const section = symbol?.type === SymbolType.section ? symbol.section : undefined;
    const isAmbiguous = section && this.#sectionsByName.get(section.name)?.length !== 1;
    const name = isAmbiguous ? this.#names.getOrCreateLabel(section, 0) : symbol && this.#names.getName(symbol);
    const target = name === undefined ? addend : applyAnchor({ symbol: name, addend }, anchor);
    return { kind: "relocation", displacement: offset - statementOffset, type, target };
  }
}
