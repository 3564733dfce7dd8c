// Constants of the ELF file format. Those that appear in a `CodeObject`, such as section types, are in `@hsaco/core`.

/** The `FILE_HEADER` fields that are equal in all AMD GPU code objects: "\x7fELF", 64-bit, little-endian, EM_AMDGPU. */
export const ELF_IDENTITY = {
  magic: 0x464c457f,
  class: 2,
  encoding: 1,
  identVersion: 1,
  machine: 224,
  version: 1,
} as const;

/** Values of `e_type`. */
export const FileType = { relocatable: 1, executable: 2, shared: 3 } as const;

/**
 * Special section indices (`SHN_*`). Indices from `firstReserved` up do not refer to sections. A real index in that
 * range is written as `extended`, and stored in `.symtab_shndx` (for a symbol) or in `sh_link` of section 0 (for
 * `e_shstrndx`). A section count in that range is written as 0, and stored in `sh_size` of section 0.
 */
export const SectionIndex = { undefined: 0, firstReserved: 0xff00, extended: 0xffff } as const;

/** Bit fields of a symbol: `type` and `binding` are in `st_info`, and `visibility` is in `st_other`. */
export const SYMBOL_BITS = {
  type: { bit: 0, width: 4 },
  binding: { bit: 4, width: 4 },
  visibility: { bit: 0, width: 2 },
} as const;

/** Flags in the first word of a group section. Each further word is the index of a member section. */
export const GroupFlag = { comdat: 1 } as const;

/** Values of `p_type`. */
export const SegmentType = {
  load: 1,
  dynamic: 2,
  note: 4,
  programHeaders: 6,
  tls: 7,
  gnuStack: 0x6474e551,
  gnuRelro: 0x6474e552,
} as const;

/** Bits of `p_flags`. */
export const SegmentFlag = { execute: 1, write: 2, read: 4 } as const;

/** Values of `d_tag`. `end` is `DT_NULL`, and `relativeCount` is `DT_RELACOUNT`. */
export const DynamicTag = {
  end: 0,
  hash: 4,
  strtab: 5,
  symtab: 6,
  rela: 7,
  relaSize: 8,
  relaEntrySize: 9,
  strtabSize: 10,
  symbolSize: 11,
  init: 12,
  fini: 13,
  initArray: 25,
  finiArray: 26,
  initArraySize: 27,
  finiArraySize: 28,
  gnuHash: 0x6ffffef5,
  relativeCount: 0x6ffffff9,
} as const;
