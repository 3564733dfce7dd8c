import { alignUp, fail, SectionFlag, SectionType } from "@hsaco/core";
import {
  FILE_HEADER,
  type FileSection,
  packSections,
  PROGRAM_HEADER,
  type ProgramHeader,
  SegmentFlag,
  SegmentType,
  getFileSize,
} from "@hsaco/elf";

const PAGE_SIZE = 0x1000;

/** The name of the section that extends the RELRO region (read-only after relocation) to a page boundary. */
export const RELRO_PADDING = ".relro_padding";

const RELRO_NAMES = new Set([
  ".data.rel.ro",
  ".bss.rel.ro",
  ".ctors",
  ".dtors",
  ".init_array",
  ".fini_array",
  ".preinit_array",
  ".dynamic",
  ".got",
  RELRO_PADDING,
]);
const RELRO_TYPES = new Set<number>([SectionType.initArray, SectionType.finiArray, SectionType.preinitArray]);

/** The regions of a loadable file, in address order. */
const Region = { notes: 0, tables: 1, constants: 2, code: 3, writableCode: 4, relro: 5, data: 6, unloaded: 7 } as const;

function getRegion({ flags, type, name }: FileSection): number {
  if (!(flags & SectionFlag.alloc)) return Region.unloaded;
  if (flags & SectionFlag.execute) return flags & SectionFlag.write ? Region.writableCode : Region.code;
  if (flags & SectionFlag.write) return RELRO_TYPES.has(type) || RELRO_NAMES.has(name) ? Region.relro : Region.data;
  if (type === SectionType.note) return Region.notes;
  return type === SectionType.progbits ? Region.constants : Region.tables;
}

/** Sorts output sections by region. Within a loaded region, `SHT_NOBITS` sections come last. */
export function orderSections(sections: readonly FileSection[]): FileSection[] {
  const getRank = (section: FileSection): number =>
    2 * getRegion(section) + Number(section.type === SectionType.nobits && (section.flags & SectionFlag.alloc) !== 0);
  return sections.toSorted((a, b) => getRank(a) - getRank(b));
}

function getSegmentFlags({ flags }: FileSection): number {
  const write = flags & SectionFlag.write ? SegmentFlag.write : 0;
  return SegmentFlag.read | write | (flags & SectionFlag.execute ? SegmentFlag.execute : 0);
}

/** Splits `sections` between each two adjacent sections for which `isSameRun` is false. */
function splitRuns(
  sections: readonly FileSection[],
  isSameRun: (previous: FileSection, next: FileSection) => boolean,
): FileSection[][] {
  const runs: FileSection[][] = [];
  sections.forEach((section, index) => {
    if (index > 0 && isSameRun(sections[index - 1]!, section)) runs.at(-1)!.push(section);
    else runs.push([section]);
  });
  return runs;
}

function canShareSegment(previous: FileSection, next: FileSection): boolean {
  return (
    getSegmentFlags(previous) === getSegmentFlags(next) &&
    (getRegion(previous) === Region.relro) === (getRegion(next) === Region.relro) &&
    (previous.type !== SectionType.nobits || next.type === SectionType.nobits)
  );
}

function getMaxAlignment(sections: readonly FileSection[], minAlignment = 1): number {
  return sections.reduce((maximum, section) => Math.max(maximum, section.alignment), minAlignment);
}

/** Creates a segment from the start of the first of `sections` to the end of the last. */
function createSectionSegment(
  type: number,
  sections: readonly FileSection[],
  overrides?: Partial<ProgramHeader>,
): ProgramHeader {
  const { offset, address } = sections[0]!;
  const last = sections.at(-1)!;
  return {
    type,
    flags: getSegmentFlags(last),
    offset,
    address,
    physicalAddress: address,
    fileSize: last.offset + getFileSize(last) - offset,
    memorySize: last.address + last.size - address,
    alignment: getMaxAlignment(sections),
    ...overrides,
  };
}

/** Creates a segment in the part of the file where addresses equal file offsets. */
function createHeaderSegment(
  type: number,
  flags: number,
  start: number,
  size: number,
  alignment: number,
): ProgramHeader {
  const position = { offset: start, address: start, physicalAddress: start };
  return { type, flags, ...position, fileSize: size, memorySize: size, alignment };
}

/**
 * Assigns addresses and file offsets to the sections of each `PT_LOAD` segment, and returns the end file offset. Each
 * segment starts on a new page, at the page offset where the previous segment ended.
 */
function assignAddresses(loadGroups: readonly (readonly FileSection[])[], headersEnd: number): number {
  let address = headersEnd;
  let offset = headersEnd;
  loadGroups.forEach((load, loadIndex) => {
    if (loadIndex > 0) address = alignUp(address, PAGE_SIZE) + (address % PAGE_SIZE);
    for (const section of load) {
      section.address = alignUp(address, section.alignment);
      const isPadding = section.name === RELRO_PADDING && !section.content;
      if (isPadding) section.size = alignUp(section.address, PAGE_SIZE) - section.address;
      else address = section.address + section.size;
    }
    const first = load[0]!;
    const isEmpty = address === first.address;
    const alignment = isEmpty ? first.alignment : getMaxAlignment(load, PAGE_SIZE);
    const alignmentOffset = first.address % alignment;
    const addressDelta =
      loadIndex > 0 ? first.address - (alignUp(offset - alignmentOffset, alignment) + alignmentOffset) : 0;
    for (const section of load) {
      const isInFile = section.type !== SectionType.nobits || (section === first && !isEmpty);
      section.offset = isInFile ? section.address - addressDelta : offset;
      offset = section.offset + getFileSize(section);
    }
  });
  if (address > Number.MAX_SAFE_INTEGER) fail("the sections do not fit in the address space");
  return offset;
}

/**
 * Assigns addresses and file offsets to `sections`, which `orderSections` has sorted. Returns the program headers, and
 * the file offset of the end of the last section.
 */
export function layOutSegments(sections: readonly FileSection[]): { segments: ProgramHeader[]; end: number } {
  const loadedSections = sections.filter((section) => getRegion(section) !== Region.unloaded);
  const loadGroups = splitRuns(loadedSections, canShareSegment);
  const notes = splitRuns(loadedSections, (a, b) => a.type === b.type && a.alignment === b.alignment).filter(
    (run) => run[0]!.type === SectionType.note,
  );
  const dynamic = loadedSections.filter((section) => section.type === SectionType.dynamic);
  const relro = loadedSections.filter((section) => getRegion(section) === Region.relro);
  const createOtherSegments = (): ProgramHeader[] => [
    createSectionSegment(SegmentType.dynamic, dynamic),
    createSectionSegment(SegmentType.gnuRelro, relro, { flags: SegmentFlag.read, alignment: 1 }),
    createHeaderSegment(SegmentType.gnuStack, SegmentFlag.read | SegmentFlag.write, 0, 0, 0),
    ...notes.map((run) => createSectionSegment(SegmentType.note, run)),
  ];

  // As in LLD, an empty `PT_LOAD` segment is omitted, but its entry still counts toward the size of the table.
  const tableSize = (1 + loadGroups.length + createOtherSegments().length) * PROGRAM_HEADER.size;
  const loadedEnd = assignAddresses(loadGroups, FILE_HEADER.size + tableSize);
  const loadSegments = loadGroups.map((load, index) => {
    const segment = createSectionSegment(SegmentType.load, load, { alignment: getMaxAlignment(load, PAGE_SIZE) });
    if (index > 0) return segment;
    const { offset, fileSize, memorySize, flags, alignment } = segment;
    return {
      ...createHeaderSegment(SegmentType.load, flags, 0, offset + fileSize, alignment),
      memorySize: offset + memorySize,
    };
  });
  return {
    segments: [
      createHeaderSegment(SegmentType.programHeaders, SegmentFlag.read, FILE_HEADER.size, tableSize, 8),
      ...loadSegments.filter((segment) => segment.memorySize > 0),
      ...createOtherSegments(),
    ],
    end: packSections(sections.slice(loadedSections.length), loadedEnd),
  };
}
