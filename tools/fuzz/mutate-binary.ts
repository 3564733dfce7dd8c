import { concatBytes, SectionType, createDataView } from "@hsaco/core";
import { FILE_HEADER, PROGRAM_HEADER, RELA, SECTION_HEADER, SYMBOL } from "@hsaco/elf";
import { mutateBytes } from "@hsaco/testing/mutate";
import type { Random } from "@hsaco/testing/random";
import { BOUNDARY_NUMBERS } from "./boundary-values.ts";

export interface Span {
  readonly offset: number;
  readonly size: number;
}

interface Layout {
  readonly size: number;
  readonly fields: Readonly<Record<string, Span>>;
}

/** Sets a little-endian field to a boundary value, or to a value near its old one or near the file's size. */
function mutateField(bytes: Uint8Array, { offset, size }: Span, random: Random): void {
  const field = bytes.subarray(offset, offset + size);
  const word = new BigUint64Array(1);
  new Uint8Array(word.buffer).set(field);
  const step = BigInt(random.pick([-64, -24, -8, -4, -1, 0, 1, 2, 4, 8, 24, 64]));
  const [boundaryValue, smallValue] = [random.pick(BOUNDARY_NUMBERS), BigInt(random.nextInteger(0, 20))];
  word[0] = random.pick([boundaryValue, boundaryValue, smallValue, word[0]! + step, BigInt(bytes.length) + step]);
  field.set(new Uint8Array(word.buffer, 0, field.length));
}

/** Mutates `spans` in place in a copy of `sample`, so that the offsets in the rest of the file stay valid. */
export function mutateSpans(sample: Uint8Array, spans: readonly Span[], random: Random): Uint8Array {
  const bytes = sample.slice();
  do {
    const { offset, size } = random.pick(spans);
    const width = random.pick([1, 2, 4, 8]);
    const position = offset + random.nextInteger(0, size - 1);
    const kind = random.nextInteger(0, 3);
    if (kind === 0) bytes.set(mutateBytes(bytes.subarray(offset, offset + size), random).subarray(0, size), offset);
    else if (kind === 1) bytes[position]! ^= 1 << random.nextInteger(0, 7);
    else
      mutateField(
        bytes,
        { offset: random.nextBoolean(0.7) ? position - (position % width) : position, size: width },
        random,
      );
  } while (random.nextBoolean(0.5));
  return bytes;
}

export interface ElfSample {
  readonly bytes: Uint8Array;
  readonly sections: readonly (Span & { readonly type: number; readonly header: number })[];
  /** The fields of the file header, of the section headers and of each table. A mutation picks a group first. */
  readonly fieldGroups: readonly (readonly Span[])[];
}

const TABLES: Readonly<Record<number, Layout>> = {
  [SectionType.symtab]: SYMBOL,
  [SectionType.dynsym]: SYMBOL,
  [SectionType.rela]: RELA,
};

export function parseElfSample(bytes: Uint8Array): ElfSample {
  const view = createDataView(bytes);
  const file = FILE_HEADER.read(view, 0);
  const getRecordOffsets = (layout: Layout, start: number, length: number): number[] =>
    Array.from({ length }, (_, index) => start + index * layout.size);
  const getFieldSpans = (layout: Layout, start: number, count: number): Span[] =>
    getRecordOffsets(layout, start, count).flatMap((position) =>
      Object.values(layout.fields).map(({ offset, size }) => ({ offset: position + offset, size })),
    );
  const sections = getRecordOffsets(SECTION_HEADER, file.sectionHeaderOffset, file.sectionHeaderCount)
    .map((header) => ({ ...SECTION_HEADER.read(view, header), header }))
    .filter(({ type, size }) => size > 0 && type !== SectionType.nobits);
  const sectionFields = getFieldSpans(SECTION_HEADER, file.sectionHeaderOffset, file.sectionHeaderCount);
  const fieldGroups = [
    [
      ...getFieldSpans(FILE_HEADER, 0, 1),
      ...getFieldSpans(PROGRAM_HEADER, file.programHeaderOffset, file.programHeaderCount),
    ],
    sectionFields,
    sectionFields,
    ...sections.map(({ type, offset, size }) =>
      TABLES[type] ? getFieldSpans(TABLES[type], offset, size / TABLES[type].size) : [],
    ),
  ];
  return { bytes, sections, fieldGroups: fieldGroups.filter((group) => group.length > 0) };
}

export function mutateElf({ bytes: sample, sections, fieldGroups }: ElfSample, random: Random): Uint8Array {
  if (random.nextBoolean(0.05)) return mutateBytes(sample, random);
  if (random.nextBoolean(0.25)) return mutateSpans(sample, sections, random);
  const bytes = sample.slice();
  do mutateField(bytes, random.pick(random.pick(fieldGroups)), random);
  while (random.nextBoolean(0.5));
  return bytes;
}

/** Returns a copy of the file whose note section holds `notes`, which are appended to it. */
export function replaceNotes({ bytes, sections }: ElfSample, notes: Uint8Array): Uint8Array {
  const { header } = sections.find(({ type }) => type === SectionType.note)!;
  const copy = concatBytes([bytes, notes]);
  SECTION_HEADER.fields.offset.write(createDataView(copy), header, bytes.length);
  SECTION_HEADER.fields.size.write(createDataView(copy), header, notes.length);
  return copy;
}
