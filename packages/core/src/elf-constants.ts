// The ELF constants of a `CodeObject`. Its fields are plain numbers, so values not listed here are kept too.

export const OsAbi = { unknown: 0, amdhsa: 64, amdpal: 65, mesa3d: 66 } as const;

export const SectionType = {
  progbits: 1,
  symtab: 2,
  strtab: 3,
  rela: 4,
  hash: 5,
  dynamic: 6,
  note: 7,
  nobits: 8,
  rel: 9,
  dynsym: 11,
  initArray: 14,
  finiArray: 15,
  preinitArray: 16,
  group: 17,
  symtabIndices: 18,
  llvmAddrsig: 0x6fff4c03,
  gnuHash: 0x6ffffff6,
} as const;

export const SectionFlag = {
  write: 0x1,
  alloc: 0x2,
  execute: 0x4,
  merge: 0x10,
  strings: 0x20,
  infoLink: 0x40,
  linkOrder: 0x80,
  group: 0x200,
  tls: 0x400,
  compressed: 0x800,
  retain: 0x200000,
  exclude: 0x80000000,
} as const;

/** The flags of a `.section` directive. */
export const SECTION_FLAG_LETTERS = [
  ["a", SectionFlag.alloc],
  ["e", SectionFlag.exclude],
  ["x", SectionFlag.execute],
  ["w", SectionFlag.write],
  ["M", SectionFlag.merge],
  ["S", SectionFlag.strings],
  ["T", SectionFlag.tls],
  ["o", SectionFlag.linkOrder],
  ["G", SectionFlag.group],
  ["R", SectionFlag.retain],
] as const;

/** The types of a `.section` directive, without their `@`. */
export const SECTION_TYPE_NAMES: Readonly<Record<number, string>> = {
  [SectionType.progbits]: "progbits",
  [SectionType.nobits]: "nobits",
  [SectionType.note]: "note",
  [SectionType.initArray]: "init_array",
  [SectionType.finiArray]: "fini_array",
  [SectionType.preinitArray]: "preinit_array",
};

export const SymbolType = {
  none: 0,
  object: 1,
  function: 2,
  section: 3,
  file: 4,
  common: 5,
  tls: 6,
  hsaKernel: 10,
} as const;
export const SymbolBinding = { local: 0, global: 1, weak: 2, unique: 10 } as const;
export const SymbolVisibility = { default: 0, internal: 1, hidden: 2, protected: 3 } as const;
export const SpecialSection = { lds: 0xff00, absolute: 0xfff1, common: 0xfff2 } as const;

/** The `R_AMDGPU_*` types: number, bytes patched, relocation specifier, and whether the loader applies them. */
export const RELOCATIONS = {
  none: { type: 0, size: 0 },
  abs32_lo: { type: 1, size: 4, specifier: "abs32@lo", loadable: true },
  abs32_hi: { type: 2, size: 4, specifier: "abs32@hi", loadable: true },
  abs64: { type: 3, size: 8, specifier: "abs64", loadable: true },
  rel32: { type: 4, size: 4 },
  rel64: { type: 5, size: 8, specifier: "rel64" },
  abs32: { type: 6, size: 4, loadable: true },
  gotpcrel: { type: 7, size: 4, specifier: "gotpcrel" },
  gotpcrel32_lo: { type: 8, size: 4, specifier: "gotpcrel32@lo" },
  gotpcrel32_hi: { type: 9, size: 4, specifier: "gotpcrel32@hi" },
  rel32_lo: { type: 10, size: 4, specifier: "rel32@lo" },
  rel32_hi: { type: 11, size: 4, specifier: "rel32@hi" },
  relative64: { type: 13, size: 8, loadable: true },
  rel16: { type: 14, size: 2 },
} as const satisfies Record<string, Omit<RelocationKind, "name">>;

export type RelocationName = keyof typeof RELOCATIONS;

export interface RelocationKind {
  readonly name: RelocationName;
  readonly type: number;
  readonly size: number;
  readonly specifier?: string;
  readonly loadable?: boolean;
}

export const RELOCATION_KINDS: ReadonlyMap<number, RelocationKind> = new Map(
  Object.entries(RELOCATIONS).map(([name, row]) => [row.type, { name: name as RelocationName, ...row }]),
);

/** Formats a relocation type as assembly and messages write it, such as `R_AMDGPU_REL64`. */
export function formatRelocationType(type: number): string {
  const kind = RELOCATION_KINDS.get(type);
  return kind ? `R_AMDGPU_${kind.name.toUpperCase()}` : `relocation type ${type}`;
}

/** Returns the value that a debug section holds for a discarded address. In some sections, 0 would end a list. */
export function findDebugTombstone(sectionName: string): bigint | undefined {
  if (sectionName === ".debug_loc" || sectionName === ".debug_ranges") return 1n;
  if (sectionName === ".debug_names") return -1n;
  return sectionName.startsWith(".debug") ? 0n : undefined;
}
