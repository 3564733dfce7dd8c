import { ByteRange, createDataView, fail, LIMITS, quoteName, SectionFlag } from "@hsaco/core";
import type { ElfFile, ElfSection } from "@hsaco/elf";
import { MAX_DEFLATE_RATIO, MAX_ZSTD_RATIO, portableCodec } from "@hsaco/offload-bundle";

/** The size of `Elf64_Chdr`, and the offsets of its fields. */
const HEADER = { size: 24, type: 0, contentSize: 8, alignment: 16 } as const;
/** The method of each `ELFCOMPRESS_*` value. */
const METHODS = new Map([
  [1, { decompressor: "decompressZlib", maxRatio: MAX_DEFLATE_RATIO } as const],
  [2, { decompressor: "decompressZstd", maxRatio: MAX_ZSTD_RATIO } as const],
]);

async function decompressStream(
  stream: ByteRange,
  decompressor: "decompressZlib" | "decompressZstd",
  size: number,
): Promise<Uint8Array> {
  const content = await portableCodec[decompressor](await stream.read(), size).catch(() => undefined);
  return content?.length === size
    ? content
    : fail(`${stream.description} does not decompress to its declared ${size} bytes`, stream.locate());
}

/** Returns a section that has the size and the content of `section` once decompressed, which is done on first read. */
async function expandSection(section: ElfSection): Promise<ElfSection> {
  const { name, range } = section;
  const view = createDataView(await range.slice(0, HEADER.size, "the compression header").read());
  const type = view.getUint32(HEADER.type, true);
  const [size, alignment] = [HEADER.contentSize, HEADER.alignment].map((offset) =>
    Number(view.getBigUint64(offset, true)),
  ) as [number, number];
  const method =
    METHODS.get(type) ?? fail(`section ${quoteName(name)} has the unknown compression type ${type}`, range.locate());
  const stream = range.sliceFrom(HEADER.size);
  if (size > method.maxRatio * stream.size) {
    fail(
      `section ${quoteName(name)} declares ${size} bytes, which its ${stream.size} bytes cannot hold`,
      range.locate(),
    );
  }
  let content: Promise<Uint8Array> | undefined;
  const read = async (offset: number, length: number): Promise<Uint8Array> =>
    (await (content ??= decompressStream(stream, method.decompressor, size))).subarray(offset, offset + length);
  return {
    ...section,
    header: { ...section.header, size, alignment, flags: section.header.flags - SectionFlag.compressed },
    range: new ByteRange({ name: `${range.source.name} (${name})`, size, read }, range.description),
    bytes: undefined,
  };
}

/** Replaces the compressed sections of `elf`, such as the debug sections of `clang -gz`, with their content. */
export async function expandCompressedSections(elf: ElfFile): Promise<ElfFile> {
  const isCompressed = ({ header }: ElfSection): boolean => (header.flags & SectionFlag.compressed) !== 0;
  if (!elf.sections.some(isCompressed)) return elf;
  const sections: ElfSection[] = [];
  for (const section of elf.sections) sections.push(isCompressed(section) ? await expandSection(section) : section);
  if (sections.reduce((total, { range }) => total + range.size, 0) > LIMITS.objectBytes) {
    fail(`a code object is limited to ${LIMITS.objectBytes} bytes once decompressed`, elf.range.locate());
  }
  return { ...elf, sections };
}
