import { SectionType } from "@hsaco/core";

/** The section types that a `CodeObject` represents as symbols, relocations and groups, or that a writer generates. */
export const TABLE_TYPES: ReadonlySet<number> = new Set([
  SectionType.symtab,
  SectionType.strtab,
  SectionType.rela,
  SectionType.hash,
  SectionType.dynamic,
  SectionType.rel,
  SectionType.dynsym,
  SectionType.group,
  SectionType.symtabIndices,
  SectionType.gnuHash,
]);
