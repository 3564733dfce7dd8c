// Mutable copies of input symbols and sections. Fields are listed explicitly, because an input may be a class instance
// with accessors or extra state.

import { type Mutable, type ObjectSymbol, type Section } from "@hsaco/core";

export type MutableSymbol = Mutable<ObjectSymbol>;
export type MutableSection = Mutable<Section>;

/** Copies `symbol`, and records `input`, the index of the object that it came from. */
export function copySymbol(symbol: ObjectSymbol, input: number): MutableSymbol {
  const { name, type, binding, visibility, size, section, offset, special, isUndeclared, location } = symbol;
  const copy = { name, type, binding, visibility, size, section, offset, special, isUndeclared, input, location };
  return copy satisfies Record<keyof ObjectSymbol, unknown>;
}

/** Copies `section` shallowly: the copy still refers to the sections and symbols of the input. */
export function copySection(section: Section): MutableSection {
  return {
    name: section.name,
    type: section.type,
    flags: section.flags,
    alignment: section.alignment,
    size: section.size,
    bytes: section.bytes,
    relocations: section.relocations,
    entrySize: section.entrySize,
    address: section.address,
    group: section.group,
    linkedTo: section.linkedTo,
    significantSymbols: section.significantSymbols,
    location: section.location,
    locate: section.locate,
    annotations: section.annotations,
  } satisfies Record<keyof Section, unknown>;
}
