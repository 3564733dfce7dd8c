import { alignUp, type ByteRange, decodeUtf8, fail, LIMITS, quoteName } from "@hsaco/core";

export const ARCHIVE_MAGIC = "!<arch>\n";
export const THIN_ARCHIVE_MAGIC = "!<thin>\n";

/** The start and end offset of each field in the header of a member. */
const HEADER = { name: [0, 16], size: [48, 58], terminator: [58, 60] } as const;
const HEADER_SIZE = 60;
export const ARCHIVE_MEMBER_HEADER = { sizeField: HEADER.size, size: HEADER_SIZE } as const;
const TERMINATOR = "`\n";
const NAME_TABLE = "//";
const SYMBOL_TABLE = /^(\/|\/SYM64\/|\/<\w+>\/|__\.SYMDEF.*)$/;

export interface ArchiveMember {
  readonly name: string;
  readonly range: ByteRange;
  /** The offset of the member's header in the archive. */
  readonly headerOffset: number;
  readonly isSymbolTable: boolean;
}

/** Resolves a long member name, which GNU archives store in a table and BSD archives before the member's content. */
async function resolveMemberName(
  headerName: string,
  range: ByteRange,
  nameTable: ByteRange | undefined,
): Promise<Pick<ArchiveMember, "name" | "range">> {
  const [, tableOffset, length] = /^\/(\d+)$|^#1\/(\d+)$/.exec(headerName) ?? [];
  const nameRange = length
    ? range.slice(0, Number(length), "a member's name")
    : nameTable?.sliceFrom(Number(tableOffset));
  if (!nameRange || !(tableOffset || length)) return { name: headerName.replace(/(?<=^[^/]+)\/$/, ""), range };
  const name = decodeUtf8(await nameRange.peek(LIMITS.containerNameBytes)).split(/\/?\n|\0/, 1)[0]!;
  return { name, range: range.sliceFrom(Number(length ?? 0)) };
}

/** Yields the members of a GNU, BSD or Windows `ar` archive, except its name table. */
export async function* readArchiveMembers(archive: ByteRange): AsyncGenerator<ArchiveMember> {
  let nameTable: ByteRange | undefined;
  for (let headerOffset = ARCHIVE_MAGIC.length; headerOffset < archive.size;) {
    const header = await archive.slice(headerOffset, HEADER_SIZE, "the header of an archive member").read();
    const readField = (name: keyof typeof HEADER): string => decodeUtf8(header.subarray(...HEADER[name]));
    if (readField("terminator") !== TERMINATOR || !/^\d+ *$/.test(readField("size"))) {
      fail("the header of an archive member is corrupt", archive.locate(headerOffset));
    }
    const headerName = readField("name").trimEnd();
    const range = archive.slice(
      headerOffset + HEADER_SIZE,
      Number(readField("size")),
      `archive member ${quoteName(headerName)}`,
      headerOffset,
    );
    if (headerName === NAME_TABLE) nameTable = range;
    else {
      const member = await resolveMemberName(headerName, range, nameTable);
      yield { ...member, headerOffset, isSymbolTable: SYMBOL_TABLE.test(member.name) };
    }
    headerOffset = alignUp(headerOffset + HEADER_SIZE + range.size, 2);
  }
}
