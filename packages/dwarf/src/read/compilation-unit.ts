import { Attribute, Form, UnitType } from "../constants.ts";
import { type AbbreviationTable, readAbbreviations } from "./abbreviations.ts";
import type { Cursor } from "./cursor.ts";
import type { DebugSections } from "./debug-sections.ts";
import { type FormValue, readAddressSize, readFormValue, STRING_SECTIONS, type UnitEncoding } from "./forms.ts";

/** A debugging information entry (DIE). */
export interface DebugEntry {
  readonly tag: number;
  readonly hasChildren: boolean;
  readonly attributes: ReadonlyMap<number, FormValue>;
}

const STRING_INDEX_FORMS = new Set<number>([Form.strx, Form.strx1, Form.strx2, Form.strx3, Form.strx4]);
const ADDRESS_INDEX_FORMS = new Set<number>([Form.addrx, Form.addrx1, Form.addrx2, Form.addrx3, Form.addrx4]);
const UNIT_REFERENCE_FORMS = new Set<number>([Form.ref1, Form.ref2, Form.ref4, Form.ref8, Form.refUdata]);
const UNIT_ID_SIZE = 8;

export function findNumber({ attributes }: DebugEntry, attribute: number): number | undefined {
  const value = attributes.get(attribute)?.value;
  return typeof value === "number" ? value : undefined;
}

/** A unit of `.debug_info`. It reads entries on demand, and resolves their indexed attribute values. */
export class CompilationUnit implements UnitEncoding {
  readonly sections: DebugSections;
  /** The offset of the unit header. */
  readonly offset: number;
  readonly version: number;
  readonly addressSize: number;
  readonly offsetSize: number;
  readonly root: DebugEntry;
  readonly #childrenOffset: number;
  readonly #endOffset: number;
  readonly #abbreviations: AbbreviationTable;

  /** Reads the header and root entry of the unit at `offset`, from a cursor that is after its length field. */
  constructor(
    sections: DebugSections,
    offset: number,
    cursor: Cursor,
    getAbbreviations: (offset: number) => AbbreviationTable,
  ) {
    this.sections = sections;
    this.offset = offset;
    this.offsetSize = cursor.offsetSize;
    this.version = cursor.readVersion();
    if (this.version >= 5) {
      const type = cursor.readByte();
      this.addressSize = readAddressSize(cursor);
      this.#abbreviations = getAbbreviations(cursor.readOffset());
      if (type !== UnitType.compile && type !== UnitType.partial) cursor.skip(UNIT_ID_SIZE);
      if (type === UnitType.type || type === UnitType.splitType) cursor.readOffset();
    } else {
      this.#abbreviations = getAbbreviations(cursor.readOffset());
      this.addressSize = readAddressSize(cursor);
    }
    this.root = this.readEntry(cursor) ?? cursor.fail("the unit has no root entry");
    this.#childrenOffset = cursor.offset;
    this.#endOffset = cursor.offset + cursor.remainingSize;
  }

  get lineTableOffset(): number | undefined {
    return findNumber(this.root, Attribute.stmtList);
  }

  /** Creates a cursor from `offset` to the end of the unit. Default: the first child of the root entry. */
  createCursor(offset: number = this.#childrenOffset): Cursor {
    return this.sections.createCursor(".debug_info", offset, this.offsetSize).readBlock(this.#endOffset - offset);
  }

  /** Reads one entry. Returns `undefined` for the null entry that ends a list of siblings. */
  readEntry(cursor: Cursor): DebugEntry | undefined {
    const code = cursor.readUleb();
    if (code === 0) return undefined;
    const abbreviation = this.#abbreviations.get(code) ?? cursor.fail(`abbreviation ${code} is not defined`);
    this.sections.countRecords(1 + (abbreviation.attributes.length >> 3));
    const attributes = new Map<number, FormValue>();
    for (const { attribute, form, implicitValue } of abbreviation.attributes) {
      attributes.set(attribute, implicitValue ?? readFormValue(cursor, form, this));
    }
    return { tag: abbreviation.tag, hasChildren: abbreviation.hasChildren, attributes };
  }

  /** Reads item `index` of the array of `size`-byte integers that `baseAttribute` locates in `sectionName`. */
  readIndexed(sectionName: string, baseAttribute: number, index: number, size: number): number {
    const base = findNumber(this.root, baseAttribute) ?? 0;
    return this.sections.createCursor(sectionName, base + index * size).readUnsigned(size);
  }

  readIndexedAddress(index: number): number {
    return this.readIndexed(".debug_addr", Attribute.addrBase, index, this.addressSize);
  }

  findString({ attributes }: DebugEntry, attribute: number): string | undefined {
    const { form = 0, value } = attributes.get(attribute) ?? {};
    if (typeof value !== "number") return typeof value === "string" ? value : undefined;
    if (STRING_INDEX_FORMS.has(form)) {
      const offset = this.readIndexed(".debug_str_offsets", Attribute.strOffsetsBase, value, this.offsetSize);
      return this.sections.readString(".debug_str", offset);
    }
    const sectionName = STRING_SECTIONS[form];
    return sectionName && this.sections.readString(sectionName, value);
  }

  /** Returns `undefined` if the attribute is absent or is not of the address class. */
  findAddress({ attributes }: DebugEntry, attribute: number): number | undefined {
    const { form = 0, value } = attributes.get(attribute) ?? {};
    if (ADDRESS_INDEX_FORMS.has(form)) return this.readIndexedAddress(Number(value));
    return form === Form.addr ? Number(value) : undefined;
  }

  /** Returns the offset in `.debug_info` of the entry to which the attribute refers. */
  findReference({ attributes }: DebugEntry, attribute: number): number | undefined {
    const { form = 0, value } = attributes.get(attribute) ?? {};
    if (UNIT_REFERENCE_FORMS.has(form)) return this.offset + Number(value);
    return form === Form.refAddr ? Number(value) : undefined;
  }
}

export function readCompilationUnits(sections: DebugSections): CompilationUnit[] {
  const tables = new Map<number, AbbreviationTable>();
  const getAbbreviations = (offset: number): AbbreviationTable =>
    tables.getOrInsertComputed(offset, () => readAbbreviations(sections, offset));
  const units: CompilationUnit[] = [];
  for (const cursor = sections.createCursor(".debug_info"); cursor.remainingSize > 0;) {
    const { offset } = cursor;
    const content = cursor.readUnit();
    if (content.remainingSize > 0) units.push(new CompilationUnit(sections, offset, content, getAbbreviations));
  }
  return units;
}
