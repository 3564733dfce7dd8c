import { bigI64, bigU64, defineRecord, type RecordValues, u8, u16, u32, u64 } from "./record.ts";

export const FILE_HEADER = defineRecord({
  magic: u32,
  class: u8,
  encoding: u8,
  identVersion: u8,
  osAbi: u8,
  abiVersion: u8,
  padding8: u8,
  padding16: u16,
  padding32: u32,
  type: u16,
  machine: u16,
  version: u32,
  entry: bigU64,
  programHeaderOffset: u64,
  sectionHeaderOffset: u64,
  flags: u32,
  headerSize: u16,
  programHeaderSize: u16,
  programHeaderCount: u16,
  sectionHeaderSize: u16,
  sectionHeaderCount: u16,
  sectionNamesIndex: u16,
});

export const SECTION_HEADER = defineRecord({
  name: u32,
  type: u32,
  flags: u64,
  address: u64,
  offset: u64,
  size: u64,
  link: u32,
  info: u32,
  alignment: u64,
  entrySize: u64,
});

export const PROGRAM_HEADER = defineRecord({
  type: u32,
  flags: u32,
  offset: u64,
  address: u64,
  physicalAddress: u64,
  fileSize: u64,
  memorySize: u64,
  alignment: u64,
});

/** `info` and `other` hold the bit fields of `SYMBOL_BITS`. An absolute symbol's value needs all 64 bits. */
export const SYMBOL = defineRecord({ name: u32, info: u8, other: u8, sectionIndex: u16, value: bigU64, size: u64 });

const RELOCATION_FIELDS = { offset: u64, type: u32, symbol: u32 };

/** A relocation whose addend is stored in the relocated field, as in early v2 code objects and outside HSA. */
export const REL = defineRecord(RELOCATION_FIELDS);
export const RELA = defineRecord({ ...RELOCATION_FIELDS, addend: bigI64 });

export const DYNAMIC_ENTRY = defineRecord({ tag: u64, value: bigU64 });

export type FileHeader = RecordValues<typeof FILE_HEADER>;
export type SectionHeader = RecordValues<typeof SECTION_HEADER>;
export type ProgramHeader = RecordValues<typeof PROGRAM_HEADER>;
