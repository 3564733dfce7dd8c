import {
  type CodeObjectParts,
  concatBytes,
  createDataView,
  findFloorItem,
  type ObjectSymbol,
  type Relocation,
  type Section,
} from "@hsaco/core";

/** A common information entry (CIE) or a frame description entry (FDE) of an input section. */
interface FrameRecord {
  readonly offset: number;
  readonly bytes: Uint8Array;
  readonly relocations: Relocation[];
  /** Absent for a CIE. */
  readonly cie: FrameRecord | undefined;
}

const SECTION_NAME = ".eh_frame";
// The offsets of a record's fields, after its length.
const CIE_POINTER_OFFSET = 4;
const CODE_ADDRESS_OFFSET = 8;
/** A record with a length of 0 ends the section. */
const TERMINATOR = new Uint8Array(4);

/** Splits `section` into records. Returns `undefined` if it is not a valid frame table. */
function splitRecords({ bytes, relocations }: Section): FrameRecord[] | undefined {
  const view = createDataView(bytes);
  const records = new Map<number, FrameRecord>();
  for (let offset = 0, end; offset < bytes.length; offset = end) {
    if (offset + TERMINATOR.length > bytes.length) return undefined;
    end = offset + CIE_POINTER_OFFSET + view.getUint32(offset, true);
    if (end === offset + TERMINATOR.length) break;
    if (end > bytes.length || end < offset + CODE_ADDRESS_OFFSET) return undefined;
    const ciePointer = view.getUint32(offset + CIE_POINTER_OFFSET, true);
    const cie = records.get(offset + CIE_POINTER_OFFSET - ciePointer);
    if (ciePointer !== 0 && (!cie || cie.cie)) return undefined;
    records.set(offset, { offset, bytes: bytes.subarray(offset, end), relocations: [], cie });
  }
  const list = [...records.values()];
  for (const relocation of relocations)
    findFloorItem(list, relocation.offset, ({ offset }) => offset)?.relocations.push(relocation);
  return list;
}

/** Groups the FDEs of retained code under the first of each set of equal CIEs. Each group starts with its CIE. */
function groupRecords(records: readonly FrameRecord[]): FrameRecord[][] {
  const groups: FrameRecord[][] = [];
  const groupsByPersonality = new Map<ObjectSymbol | undefined, Map<string, FrameRecord[]>>();
  const groupsByCie = new Map<FrameRecord, FrameRecord[]>();
  for (const record of records) {
    const { offset, bytes, relocations, cie } = record;
    if (!cie) {
      const groupsByContent = groupsByPersonality.getOrInsertComputed(relocations[0]?.symbol, () => new Map());
      const group = groupsByContent.getOrInsertComputed(bytes.toHex(), () => groups[groups.push([record]) - 1]!);
      groupsByCie.set(record, group);
    } else if (relocations.some((relocation) => relocation.offset === offset + CODE_ADDRESS_OFFSET)) {
      groupsByCie.get(cie)!.push(record);
    }
  }
  return groups;
}

function joinRecords(groups: readonly FrameRecord[][]): Pick<Section, "bytes" | "size" | "relocations"> {
  const bytes = concatBytes([...groups.flat().map((record) => record.bytes), TERMINATOR]);
  const view = createDataView(bytes);
  const relocations: Relocation[] = [];
  let offset = 0;
  for (const group of groups) {
    const cieOffset = offset;
    for (const record of group) {
      if (record.cie) view.setUint32(offset + CIE_POINTER_OFFSET, offset + CIE_POINTER_OFFSET - cieOffset, true);
      for (const relocation of record.relocations) {
        relocations.push({ ...relocation, offset: relocation.offset - record.offset + offset });
      }
      offset += record.bytes.length;
    }
  }
  return { bytes, size: bytes.length, relocations };
}

/**
 * Returns the sections of `object` with those called `.eh_frame` merged, as LLD does: equal CIEs are shared, and the
 * FDEs of discarded code are removed. They are left to be concatenated if one is invalid or defines a symbol.
 */
export function mergeFrameSections({ sections, symbols }: CodeObjectParts): readonly Section[] {
  const inputs = sections.filter(({ name }) => name === SECTION_NAME);
  if (inputs.length === 0 || symbols.some(({ section }) => section?.name === SECTION_NAME)) return sections;
  const recordLists = inputs.map(splitRecords);
  if (!recordLists.every((records) => records !== undefined)) return sections;
  const alignment = inputs.reduce((maximum, section) => Math.max(maximum, section.alignment), 1);
  const merged = { ...inputs[0]!, alignment, ...joinRecords(groupRecords(recordLists.flat())) };
  return sections.flatMap((section) => (section === inputs[0] ? merged : section.name === SECTION_NAME ? [] : section));
}
