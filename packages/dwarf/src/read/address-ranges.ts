import { Attribute, Form, RangeListEntry } from "../constants.ts";
import { type CompilationUnit, type DebugEntry, findNumber } from "./compilation-unit.ts";

export type AddressRange = readonly [start: number, end: number];

const getBaseAddress = (unit: CompilationUnit): number => unit.findAddress(unit.root, Attribute.lowPc) ?? 0;

/** Reads a list of `.debug_ranges`, as in DWARF 2 to 4. */
function* readLegacyList(unit: CompilationUnit, offset: number): Generator<AddressRange> {
  const { sections, addressSize } = unit;
  const cursor = sections.createCursor(".debug_ranges", offset);
  const baseSelector = 2 ** (8 * addressSize) - 1;
  for (let base = getBaseAddress(unit); ;) {
    sections.countRecords();
    const [start, end] = [cursor.readUnsigned(addressSize), cursor.readUnsigned(addressSize)];
    if (start === 0 && end === 0) return;
    if (start === baseSelector) base = end;
    else if (isLiveBase(unit, base)) yield [base + start, base + end];
  }
}

/** Offsets from the tombstone of discarded code could reach other code. A unit's own base may be 0, for no base. */
function isLiveBase(unit: CompilationUnit, base: number): boolean {
  return (unit.version < 5 && base === 0) || unit.sections.findCodeSection(base) !== undefined;
}

/** Reads a list of `.debug_rnglists`, as in DWARF 5. */
function* readList(unit: CompilationUnit, offset: number): Generator<AddressRange> {
  const cursor = unit.sections.createCursor(".debug_rnglists", offset);
  const readDirect = (): number => cursor.readUnsigned(unit.addressSize);
  const readIndexed = (): number => unit.readIndexedAddress(cursor.readUleb());
  const readLength = (start: number): AddressRange => [start, start + cursor.readUleb()];
  let base = getBaseAddress(unit);
  for (let kind = cursor.readByte(); kind !== RangeListEntry.endOfList; kind = cursor.readByte()) {
    unit.sections.countRecords();
    if (kind === RangeListEntry.baseAddressx) base = readIndexed();
    else if (kind === RangeListEntry.baseAddress) base = readDirect();
    else if (kind === RangeListEntry.startxEndx) yield [readIndexed(), readIndexed()];
    else if (kind === RangeListEntry.startEnd) yield [readDirect(), readDirect()];
    else if (kind === RangeListEntry.startxLength) yield readLength(readIndexed());
    else if (kind === RangeListEntry.startLength) yield readLength(readDirect());
    else if (kind === RangeListEntry.offsetPair) {
      const range = [base + cursor.readUleb(), base + cursor.readUleb()] as const;
      if (isLiveBase(unit, base)) yield range;
    } else cursor.fail(`unknown range list entry kind ${kind}`);
  }
}

/** Reads the address ranges of the code that `entry` describes. */
export function readAddressRanges(unit: CompilationUnit, entry: DebugEntry): Iterable<AddressRange> {
  const list = findNumber(entry, Attribute.ranges);
  if (list === undefined) {
    const start = unit.findAddress(entry, Attribute.lowPc);
    if (start === undefined) return [];
    return [[start, unit.findAddress(entry, Attribute.highPc) ?? start + (findNumber(entry, Attribute.highPc) ?? 0)]];
  }
  if (unit.version < 5) return readLegacyList(unit, list);
  if (entry.attributes.get(Attribute.ranges)?.form !== Form.rnglistx) return readList(unit, list);
  const base = findNumber(unit.root, Attribute.rnglistsBase) ?? 0;
  return readList(unit, base + unit.readIndexed(".debug_rnglists", Attribute.rnglistsBase, list, unit.offsetSize));
}
