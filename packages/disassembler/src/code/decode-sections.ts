import {
  type CodeObjectParts,
  fail,
  LIMITS,
  memoize,
  quoteName,
  type Section,
  SectionType,
  SymbolType,
} from "@hsaco/core";
import type { InstructionSet } from "@hsaco/instructions";
import { isExecutable, isNamedSymbol } from "../elf-properties.ts";
import { findDescriptorKind, findKernelEntries, isDescriptor } from "../kernel-entries.ts";
import { DecodedSection, type OffsetRange, type SectionStructure } from "./decoded-section.ts";
import { InstructionPool } from "./instruction-pool.ts";

/** The text of a code section has at least this many bytes per byte of code. */
const MIN_TEXT_EXPANSION = 4;

function findSectionStructures(object: CodeObjectParts, sections: readonly Section[]): Map<Section, SectionStructure> {
  const structures = new Map<Section, { dataRanges: OffsetRange[]; symbolStarts: Set<number> }>(
    sections.map((section) => [section, { dataRanges: [], symbolStarts: new Set() }]),
  );
  const addBoundary = (section: Section, offset: number, dataSize: number, isSymbolStart: boolean): void => {
    const structure = structures.get(section);
    structure?.dataRanges.push({ start: offset, end: offset + dataSize });
    if (isSymbolStart && offset >= 0 && offset < section.size) structure?.symbolStarts.add(offset);
  };
  const kind = findDescriptorKind(object);
  for (const symbol of object.symbols) {
    const { section, offset, size, type } = symbol;
    if (!section || !isNamedSymbol(symbol)) continue;
    const descriptorSize = kind && isDescriptor(symbol, kind) ? kind.size : 0;
    const dataSize = Math.max(descriptorSize, type === SymbolType.object ? size : 0);
    addBoundary(section, offset, dataSize, type !== SymbolType.none);
  }
  for (const { section, offset } of findKernelEntries(object)) addBoundary(section, offset, 0, true);
  return structures;
}

/** Returns the instruction set for `offset` in the code section at position `sectionIndex` among the code sections. */
export type InstructionSetSelector = (sectionIndex: number, offset: number) => InstructionSet;

/** Decodes every code section of a relocatable object. */
export function decodeSections(
  object: CodeObjectParts,
  selectInstructionSet: InstructionSetSelector,
): Map<Section, DecodedSection> {
  const sections = object.sections.filter((section) => isExecutable(section) && section.type !== SectionType.nobits);
  const structures = findSectionStructures(object, sections);
  const getSetPool = memoize((instructionSet: InstructionSet) => new InstructionPool(instructionSet));
  return new Map(
    sections.map((section, index) => {
      if (section.size * MIN_TEXT_EXPANSION > LIMITS.textBytes) {
        fail(`section ${quoteName(section.name)} has too much code for one source file`, section.location);
      }
      const getPool = (offset: number): InstructionPool => getSetPool(selectInstructionSet(index, offset));
      return [section, new DecodedSection(section, structures.get(section)!, getPool)];
    }),
  );
}
