import { ADDRESS_SIZE, Attribute, Form, RangeListEntry, Tag, UnitType } from "../constants.ts";
import { type GeneratedSections, OFFSET_SIZE, type SectionEncoder } from "./section-encoder.ts";

/** A section that a unit covers entirely. */
export interface CodeRange<Target> {
  readonly section: Target;
  readonly size: number;
}

export interface SourceLabel<Target> {
  readonly name: string;
  readonly file: number;
  readonly line: number;
  readonly section: Target;
  readonly offset: number;
}

/** The compilation unit of an assembly source, through which debuggers find its line table. */
export interface AssemblyUnit<Target> {
  readonly version: number;
  readonly name: string;
  readonly compilationDirectory: string;
  /** There must be at least one. */
  readonly ranges: readonly CodeRange<Target>[];
  readonly labels: readonly SourceLabel<Target>[];
  /** If true, a range ends at an address and has no length field, so that it can follow an edit of the code. */
  readonly isEditable?: boolean;
}

/** An attribute, its form, and a function that appends its value. */
type AttributeValue = readonly [attribute: number, form: number, write: () => void];

const PRODUCER = "hsaco";
/** `DW_LANG_Mips_Assembler`, which is the convention for any assembly. */
const ASSEMBLY_LANGUAGE = 0x8001;
const [UNIT_CODE, LABEL_CODE] = [1, 2];
const ADDRESS_RANGES_VERSION = 2;
/** The address size and the segment selector size, as unit headers state them. */
const ADDRESS_FORMAT = [ADDRESS_SIZE, 0];

function writeAddressRanges<Target>(encoder: SectionEncoder<Target>, ranges: readonly CodeRange<Target>[]): void {
  encoder.writeWithLength(() => {
    encoder.writeInteger(ADDRESS_RANGES_VERSION, 2);
    encoder.writeReference(".debug_info", 0, OFFSET_SIZE);
    encoder.writeBytes(ADDRESS_FORMAT);
    encoder.writePadding(2 * ADDRESS_SIZE);
    for (const { section, size } of ranges) {
      encoder.writeReference(section, 0, ADDRESS_SIZE);
      encoder.writeInteger(size, ADDRESS_SIZE);
    }
    encoder.writeInteger(0, 2 * ADDRESS_SIZE);
  });
}

function writeLegacyRangeList<Target>(
  encoder: SectionEncoder<Target>,
  { ranges, isEditable }: AssemblyUnit<Target>,
): void {
  const baseAddressSelector = -1;
  for (const { section, size } of ranges) {
    if (!isEditable) encoder.writeInteger(baseAddressSelector, ADDRESS_SIZE);
    encoder.writeReference(section, 0, ADDRESS_SIZE);
    if (isEditable) encoder.writeReference(section, size, ADDRESS_SIZE);
    else for (const offset of [0, size]) encoder.writeInteger(offset, ADDRESS_SIZE);
  }
  encoder.writeInteger(0, 2 * ADDRESS_SIZE);
}

/** Returns the offset of the list, after the header of the table. */
function writeRangeList<Target>(encoder: SectionEncoder<Target>, unit: AssemblyUnit<Target>): number {
  const offsetEntryCount = 0;
  let listOffset = 0;
  encoder.writeWithLength(() => {
    encoder.writeInteger(unit.version, 2);
    encoder.writeBytes(ADDRESS_FORMAT);
    encoder.writeInteger(offsetEntryCount, 4);
    listOffset = encoder.size;
    for (const { section, size } of unit.ranges) {
      encoder.writeByte(unit.isEditable ? RangeListEntry.startEnd : RangeListEntry.startLength);
      encoder.writeReference(section, 0, ADDRESS_SIZE);
      if (unit.isEditable) encoder.writeReference(section, size, ADDRESS_SIZE);
      else encoder.writeUleb(size);
    }
    encoder.writeByte(RangeListEntry.endOfList);
  });
  return listOffset;
}

/** Creates the attributes of the entries of one unit. */
class AttributeFactory<Target> {
  readonly #output: GeneratedSections<Target>;
  readonly #info: SectionEncoder<Target>;
  readonly #unit: AssemblyUnit<Target>;

  constructor(output: GeneratedSections<Target>, unit: AssemblyUnit<Target>) {
    this.#output = output;
    this.#info = output.getSection(".debug_info");
    this.#unit = unit;
  }

  createUnitAttributes(): AttributeValue[] {
    const { name, compilationDirectory } = this.#unit;
    return [
      this.#createSectionOffset(Attribute.stmtList, ".debug_line", 0),
      ...this.#createRangeAttributes(),
      this.#createString(Attribute.name, name),
      ...(compilationDirectory ? [this.#createString(Attribute.compDir, compilationDirectory)] : []),
      this.#createString(Attribute.producer, PRODUCER),
      [Attribute.language, Form.data2, () => this.#info.writeInteger(ASSEMBLY_LANGUAGE, 2)],
    ];
  }

  createLabelAttributes({ name, file, line, section, offset }: SourceLabel<Target>): AttributeValue[] {
    return [
      this.#createString(Attribute.name, name),
      [Attribute.declFile, Form.data4, () => this.#info.writeInteger(file, 4)],
      [Attribute.declLine, Form.data4, () => this.#info.writeInteger(line, 4)],
      this.#createAddress(Attribute.lowPc, section, offset),
    ];
  }

  /** Also generates the range list that the attributes refer to. DWARF 2 has none, and covers only the first range. */
  #createRangeAttributes(): AttributeValue[] {
    const unit = this.#unit;
    if (unit.ranges.length === 1 || unit.version === 2) {
      const { section, size } = unit.ranges[0]!;
      return [this.#createAddress(Attribute.lowPc, section, 0), this.#createAddress(Attribute.highPc, section, size)];
    }
    const encoder = this.#output.getSection(unit.version >= 5 ? ".debug_rnglists" : ".debug_ranges");
    if (unit.version < 5) writeLegacyRangeList(encoder, unit);
    const listOffset = unit.version >= 5 ? writeRangeList(encoder, unit) : 0;
    return [this.#createSectionOffset(Attribute.ranges, encoder.name, listOffset)];
  }

  #createString(attribute: number, text: string): AttributeValue {
    return [attribute, Form.string, () => this.#info.writeString(text)];
  }

  #createAddress(attribute: number, section: Target, offset: number): AttributeValue {
    return [attribute, Form.addr, () => this.#info.writeReference(section, offset, ADDRESS_SIZE)];
  }

  #createSectionOffset(attribute: number, sectionName: string, offset: number): AttributeValue {
    const form = this.#unit.version >= 4 ? Form.secOffset : Form.data4;
    return [attribute, form, () => this.#info.writeReference(sectionName, offset, OFFSET_SIZE)];
  }
}

function writeAbbreviation(encoder: SectionEncoder<unknown>, header: number[], attributes: AttributeValue[]): void {
  const specifications = attributes.flatMap(([attribute, form]) => [attribute, form]);
  for (const value of [...header, ...specifications, 0, 0]) encoder.writeUleb(value);
}

function writeEntry(encoder: SectionEncoder<unknown>, code: number, attributes: AttributeValue[]): void {
  encoder.writeUleb(code);
  for (const [, , write] of attributes) write();
}

/** Generates `.debug_info` and the sections that it needs, in the layout of `llvm-mc -g`. */
export function writeCompilationUnit<Target>(output: GeneratedSections<Target>, unit: AssemblyUnit<Target>): void {
  const { version, ranges, labels, isEditable } = unit;
  const factory = new AttributeFactory(output, unit);
  const [info, abbreviations] = [output.getSection(".debug_info"), output.getSection(".debug_abbrev")];
  if (!isEditable) writeAddressRanges(output.getSection(".debug_aranges"), ranges);
  const unitAttributes = factory.createUnitAttributes();
  const hasChildren = labels.length > 0;
  writeAbbreviation(abbreviations, [UNIT_CODE, Tag.compileUnit, Number(hasChildren)], unitAttributes);
  if (hasChildren)
    writeAbbreviation(abbreviations, [LABEL_CODE, Tag.label, 0], factory.createLabelAttributes(labels[0]!));
  abbreviations.writeByte(0);
  info.writeWithLength(() => {
    info.writeInteger(version, 2);
    if (version >= 5) info.writeBytes([UnitType.compile, ADDRESS_SIZE]);
    info.writeReference(abbreviations.name, 0, OFFSET_SIZE);
    if (version < 5) info.writeByte(ADDRESS_SIZE);
    writeEntry(info, UNIT_CODE, unitAttributes);
    for (const label of labels) writeEntry(info, LABEL_CODE, factory.createLabelAttributes(label));
    if (hasChildren) info.writeByte(0);
  });
}
