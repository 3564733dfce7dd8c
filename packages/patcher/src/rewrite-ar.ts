import { type ByteRange, createDataView, encodeUtf8 } from "@hsaco/core";
import { ARCHIVE_MEMBER_HEADER, type ArchiveMember, readArchiveMembers } from "@hsaco/frontend-elf/formats";
import { applyEdits, type Content, createOverwrite, type Edit, measureContent } from "./content.ts";
import { fitContent } from "./rewrite-options.ts";

/** The width of the big-endian count and member offsets with which each GNU symbol table starts. */
const SYMBOL_TABLE_WIDTHS: ReadonlyMap<string, number> = new Map([
  ["/", 4],
  ["/SYM64/", 8],
]);

/** Adds `shift` to the offsets in a GNU symbol table that are greater than `headerOffset`. */
async function shiftSymbolTable(
  archive: ByteRange,
  table: ArchiveMember,
  headerOffset: number,
  shift: number,
): Promise<Edit> {
  const width = SYMBOL_TABLE_WIDTHS.get(table.name)!;
  const bytes = Uint8Array.from(await table.range.read());
  const view = createDataView(bytes);
  const readValue = (offset: number): number =>
    width === 4 ? view.getUint32(offset) : Number(view.getBigUint64(offset));
  const end = bytes.length < width ? 0 : Math.min((readValue(0) + 1) * width, bytes.length);
  for (let offset = width; offset + width <= end; offset += width) {
    const value = readValue(offset);
    if (value <= headerOffset) continue;
    if (width === 4) view.setUint32(offset, value + shift);
    else view.setBigUint64(offset, BigInt(value + shift));
  }
  return createOverwrite(table.range.start - archive.start, bytes);
}

/** Replaces a member of a static archive. If the archive has a BSD or Windows symbol table, the member keeps its size. */
export async function rewriteArchive(archive: ByteRange, member: ArchiveMember, content: Content): Promise<Content> {
  const { range, headerOffset } = member;
  const offset = range.start - archive.start;
  const tables = (await Array.fromAsync(readArchiveMembers(archive))).filter(({ isSymbolTable }) => isSymbolTable);
  const canResize = tables.length <= 1 && tables.every(({ name }) => SYMBOL_TABLE_WIDTHS.has(name));
  const size = measureContent(content);
  if (!canResize || size === range.size)
    return applyEdits(archive, [{ offset, size: range.size, content: fitContent(content, range) }]);
  // Each member starts at an even offset. The size field includes a BSD name.
  const [oldPadding, newPadding] = [(offset + range.size) % 2, (offset + size) % 2];
  const shift = size + newPadding - range.size - oldPadding;
  const [fieldStart, fieldEnd] = ARCHIVE_MEMBER_HEADER.sizeField;
  const sizeField = String(offset + size - headerOffset - ARCHIVE_MEMBER_HEADER.size).padEnd(fieldEnd - fieldStart);
  return applyEdits(archive, [
    ...(await Promise.all(tables.map((table) => shiftSymbolTable(archive, table, headerOffset, shift)))),
    createOverwrite(headerOffset + fieldStart, encodeUtf8(sizeField)),
    { offset, size: range.size + oldPadding, content: [...content, encodeUtf8("\n".repeat(newPadding))] },
  ]);
}
