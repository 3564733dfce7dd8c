import {
  fail,
  quoteName,
  type Relocation,
  RELOCATION_KINDS,
  formatRelocationType,
  RELOCATIONS,
  type Section,
} from "@hsaco/core";

/** Returns the size in bytes of the field that `relocation` modifies. Throws if the field is not inside `section`. */
export function getRelocatedFieldSize(section: Section, { type, offset, location }: Relocation): number {
  const size = RELOCATION_KINDS.get(type)?.size ?? 0;
  if (offset < 0 || offset + size > section.bytes.length) {
    fail(
      `${formatRelocationType(type)} at offset ${offset} lies outside the ${section.bytes.length} bytes of ${quoteName(section.name)}`,
      location ?? section.location,
    );
  }
  return size;
}

/** Writes the low `size` bytes of `value` at `offset`, little-endian. */
export function writeRelocatedField(view: DataView, offset: number, size: number, value: bigint): void {
  if (size === 8) view.setBigUint64(offset, value, true);
  else if (size === 4) view.setUint32(offset, Number(BigInt.asUintN(32, value)), true);
  else if (size === 2) view.setUint16(offset, Number(BigInt.asUintN(16, value)), true);
}

/** Computes the content of a relocated field that stores `addend`, as in an `SHT_REL` section. */
export function encodeImplicitAddend(type: number, addend: bigint): bigint {
  // The field of a branch is a count of words from the next instruction.
  return type === RELOCATIONS.rel16.type ? (addend - 4n) / 4n : addend;
}

/** Reads the addend that is stored in the field at `offset`, for a relocation of `type` in an `SHT_REL` section. */
export function readImplicitAddend(view: DataView, offset: number, type: number): bigint {
  const { size = 0, name = "" } = RELOCATION_KINDS.get(type) ?? {};
  if (size === 0) return 0n;
  if (size === 8) return view.getBigInt64(offset, true);
  if (type === RELOCATIONS.rel16.type) return BigInt(4 * view.getInt16(offset, true) + 4);
  // The specification zero-extends the addend, which changes only the high half of a result.
  return BigInt(name.endsWith("_hi") ? view.getUint32(offset, true) : view.getInt32(offset, true));
}
