import { type ByteRange, decodeUtf8, LIMITS, quoteName, SectionType, createDataView } from "@hsaco/core";
import { openElf, TABLE_TYPES } from "@hsaco/elf";
import { BUNDLE_MAGIC } from "@hsaco/offload-bundle";

/** A section of a host file that may hold device code. */
export interface HostSection {
  readonly name: string;
  readonly range: ByteRange;
  /**
   * - `containers`: a sequence of offload containers.
   * - `entry`: the one bundle entry `entryId`.
   * - `kpack-reference`: the location of the archives to which the device code was moved.
   * - `data`: anything, which may include embedded code objects and bundles.
   */
  readonly role: "containers" | "entry" | "kpack-reference" | "data";
  readonly entryId?: string;
  /** True if the section has a size in memory, but no content in the file. */
  readonly isContentMissing?: boolean;
}

/** Windows executables truncate section names to 8 bytes. */
const CONTAINER_SECTION = /^(\.hip_fat(bin)?|\.llvm\.of(floading(\..*)?)?)$/;
const KPACK_REFERENCE_SECTION = /^\.(rocm_kpack_ref|kpackrf)$/;
/** Debug sections are large, and cannot hold a program's data. */
const DEBUG_SECTION = /^\.z?debug[_$]/;

function createHostSection(name: string, range: ByteRange): HostSection {
  if (name.startsWith(BUNDLE_MAGIC)) return { name, range, role: "entry", entryId: name.slice(BUNDLE_MAGIC.length) };
  if (KPACK_REFERENCE_SECTION.test(name)) return { name, range, role: "kpack-reference" };
  return { name, range, role: CONTAINER_SECTION.test(name) ? "containers" : "data" };
}

/** Returns `undefined` if the file was stripped of its section table. */
export async function findElfHostSections(file: ByteRange): Promise<HostSection[] | undefined> {
  const { sections } = await openElf(file);
  // The ELF reader still presents the note segments of such a file as sections.
  if (sections.every(({ header }) => header.type === SectionType.note)) return undefined;
  return sections
    .filter(({ name, header }) => !TABLE_TYPES.has(header.type) && !DEBUG_SECTION.test(name))
    .map(({ name, range, header }) => ({
      ...createHostSection(name, range),
      isContentMissing: header.size > range.size,
    }));
}

const COFF = {
  dosMagic: 0x5a4d,
  signaturePosition: 0x3c,
  signature: 0x4550,
  /** The machine numbers of x86-64 and AArch64. */
  machines: [0x8664, 0xaa64],
  header: { sectionCount: 2, symbols: 8, symbolCount: 12, optionalSize: 16, end: 20 },
  section: { nameEnd: 8, memorySize: 8, size: 16, offset: 20, end: 40 },
  symbolSize: 18,
};

/** Returns the COFF header offset of a Windows object, executable or library, or `undefined` for any other file. */
export async function findCoffHeaderOffset(file: ByteRange): Promise<number | undefined> {
  const start = createDataView(await file.peek(COFF.signaturePosition + 4));
  if (start.byteLength < COFF.signaturePosition + 4) return undefined;
  const magic = start.getUint16(0, true);
  if (COFF.machines.includes(magic)) {
    // A COFF object has only a two-byte magic number, which an unrelated file may also start with.
    const tableEnd = COFF.header.end + start.getUint16(COFF.header.sectionCount, true) * COFF.section.end;
    return start.getUint16(COFF.header.optionalSize, true) === 0 && tableEnd <= file.size ? 0 : undefined;
  }
  if (magic !== COFF.dosMagic) return undefined;
  const offset = start.getUint32(COFF.signaturePosition, true);
  const signature = createDataView(await file.sliceFrom(offset).peek(4));
  return signature.byteLength === 4 && signature.getUint32(0, true) === COFF.signature ? offset + 4 : undefined;
}

export async function findCoffHostSections(file: ByteRange, headerOffset: number): Promise<HostSection[]> {
  const header = createDataView(await file.slice(headerOffset, COFF.header.end, "the COFF header").read());
  const tableOffset = headerOffset + COFF.header.end + header.getUint16(COFF.header.optionalSize, true);
  const tableSize = header.getUint16(COFF.header.sectionCount, true) * COFF.section.end;
  const table = await file.slice(tableOffset, tableSize, "the section table", headerOffset).read();
  const stringTableOffset =
    header.getUint32(COFF.header.symbols, true) + header.getUint32(COFF.header.symbolCount, true) * COFF.symbolSize;
  const decodeCString = (bytes: Uint8Array): string => decodeUtf8(bytes).split("\0", 1)[0]!;
  const sections: HostSection[] = [];
  let totalSize = 0;
  for (let entryOffset = 0; entryOffset < table.length; entryOffset += COFF.section.end) {
    let name = decodeCString(table.subarray(entryOffset, entryOffset + COFF.section.nameEnd));
    if (/^\/\d+$/.test(name))
      name = decodeCString(
        await file.sliceFrom(stringTableOffset + Number(name.slice(1))).peek(LIMITS.containerNameBytes),
      );
    if (DEBUG_SECTION.test(name)) continue;
    const readField = (fieldOffset: number): number => createDataView(table).getUint32(entryOffset + fieldOffset, true);
    // An executable pads each section on disk, and stores the unpadded size separately.
    const size = Math.min(readField(COFF.section.size), readField(COFF.section.memorySize) || Infinity);
    const offset = readField(COFF.section.offset);
    // Uninitialized data has no offset. A file that only resembles a COFF object has sections that do not fit it.
    const isOffloadSection = createHostSection(name, file).role !== "data";
    if (offset === 0 || (!isOffloadSection && offset + size > file.size)) continue;
    const range = file.slice(offset, size, `section ${quoteName(name)}`, tableOffset + entryOffset);
    // Sections that overlap would be searched repeatedly.
    if ((totalSize += size) <= file.size || isOffloadSection) sections.push(createHostSection(name, range));
  }
  return sections;
}
