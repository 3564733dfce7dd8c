import { type CodeObjectParts, type Section } from "@hsaco/core";

const DEBUG_SECTION_NAME = /^\.(z?debug_.+|eh_frame(_hdr)?|gdb_index)$/;
const STRING_SECTION_NAME = /_str(\.dwo)?$/;
/** DWARF in a relocatable object has one of these sections, whose code offsets have no relocations. */
const TABLE_SECTION_NAME = /^\.(z?debug_(abbrev|line|frame)|eh_frame)$/;

/**
 * Finds the debug sections of `object` if they hold code addresses or sizes as constants, which an edit would make
 * stale. `wasLinked` is true if `object` is the result of unlinking.
 */
export function findFixedDebugSections({ sections }: CodeObjectParts, wasLinked: boolean): Set<Section> {
  const debugSections = sections.filter(({ name }) => DEBUG_SECTION_NAME.test(name));
  const hasConstants = ({ name, size }: Section): boolean =>
    size > 0 && (wasLinked ? !STRING_SECTION_NAME.test(name) : TABLE_SECTION_NAME.test(name));
  return new Set(debugSections.some(hasConstants) ? debugSections : []);
}

function* listReferencedSections(section: Section): Generator<Section | undefined> {
  yield section.linkedTo;
  yield section.group?.signature.section;
  for (const symbol of section.significantSymbols ?? []) yield symbol.section;
  for (const { symbol } of section.relocations) yield symbol?.section;
}

/** Finds those of `debugSections` that the other sections of an object refer to, directly or indirectly. */
export function findReferencedDebugSections(
  { sections }: CodeObjectParts,
  debugSections: ReadonlySet<Section>,
): Set<Section> {
  const reachedSections = new Set(sections).difference(debugSections);
  for (const section of reachedSections) {
    for (const target of listReferencedSections(section)) if (target) reachedSections.add(target);
  }
  return reachedSections.intersection(debugSections);
}

/** Returns `object` without `removedSections` and their symbols. No other section may depend on them. */
export function removeSections(
  object: CodeObjectParts,
  removedSections: ReadonlySet<Section | undefined>,
): CodeObjectParts {
  const { header, target, version, location, isLinked } = object;
  const sections = object.sections.filter((section) => !removedSections.has(section));
  const symbols = object.symbols.filter(({ section }) => !removedSections.has(section));
  return { header, target, version, location, isLinked, sections, symbols };
}
