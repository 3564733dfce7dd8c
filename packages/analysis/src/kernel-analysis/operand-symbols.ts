// Names the addresses in a function's instructions, so that their text does not depend on where the code lies.

import { type CodeObject, findFloorItem, type ObjectSymbol, type Section, SymbolType, WORD_SIZE } from "@hsaco/core";
import { type CodeAddress, type MachineFunction, resolvePcRelativeAddress } from "@hsaco/machine-code";

const formatAddend = (addend: number): string =>
  addend === 0 ? "" : `${addend < 0 ? "-" : "+"}0x${Math.abs(addend).toString(16)}`;

const LITERAL_SUFFIXES = { low: "@lo", lowOnly: "@lo", high: "@hi", whole: "" } as const;

export class AddressNamer {
  readonly #object: CodeObject;
  #symbolsBySection: ReadonlyMap<Section | undefined, ObjectSymbol[]> | undefined;

  constructor(object: CodeObject) {
    this.#object = object;
  }

  /** Returns the symbol that contains `address`, or else its section, with any offset. */
  formatAddress({ base, offset: baseOffset }: CodeAddress): string {
    if (typeof base === "string") return base + formatAddend(baseOffset);
    const { isLinked, sections, symbols } = this.#object;
    const absolute = (base.address ?? 0) + baseOffset;
    const containsAddress = ({ address, size }: Section): boolean =>
      !!address && absolute >= address && absolute < address + size;
    const section = (isLinked && sections.find(containsAddress)) || base;
    const offset = absolute - (section.address ?? 0);
    this.#symbolsBySection ??= Map.groupBy(
      symbols
        .filter(({ name, type }) => name && type !== SymbolType.section)
        .sort((left, right) => left.offset - right.offset),
      (symbol) => symbol.section,
    );
    const symbol = findFloorItem(this.#symbolsBySection.get(section) ?? [], offset, (candidate) => candidate.offset);
    return symbol && offset - symbol.offset < Math.max(symbol.size, 1)
      ? symbol.name + formatAddend(offset - symbol.offset)
      : section.name + formatAddend(offset);
  }

  /** Returns an expression for the literal of each instruction that holds a PC-relative address, by its offset. */
  formatPcRelativeLiterals(
    { range, pcRelativeAddresses }: MachineFunction,
    labels: ReadonlyMap<number, string>,
  ): Map<number, string> {
    const expressions = new Map<number, string>();
    for (const pcRelativeAddress of pcRelativeAddresses) {
      const address = resolvePcRelativeAddress(range, pcRelativeAddress);
      if (!address) continue;
      const gotTarget = address.isGotEntry ? address : range.findGotTarget?.(address);
      const label = address.base === range.section ? labels.get(address.offset) : undefined;
      const name = gotTarget
        ? `${this.formatAddress(gotTarget)}@gotpcrel32`
        : `${label ?? this.formatAddress(address)}@rel32`;
      for (const { instructionOffset, part } of pcRelativeAddress.literals)
        expressions.set(instructionOffset, name + LITERAL_SUFFIXES[part]);
    }
    return expressions;
  }

  /** Returns the target of the relocation of the instruction at `offset`, which has `size` bytes. */
  formatRelocation({ range }: MachineFunction, offset: number, size: number): string | undefined {
    const relocation = range.findRelocation?.(offset + size - WORD_SIZE) ?? range.findRelocation?.(offset);
    const symbol = relocation?.symbol;
    return symbol && this.formatAddress({ base: symbol.base, offset: symbol.offset + relocation.addend });
  }
}
