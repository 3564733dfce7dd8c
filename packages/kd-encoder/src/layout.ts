// Resolves a field table for one processor, and reads and writes its fields.
import {
  fail,
  quoteName,
  readField,
  formatUnknownName,
  writeField,
  type DescriptorValues,
  type Processor,
  type ReservedBits,
  type DecodedFields,
  type DecodedValue,
  toJsonInteger,
} from "@hsaco/core";
import { createUserSgprTable, type UserSgprTable } from "@hsaco/user-sgpr";
import { isAvailable } from "./availability.ts";
import type { Field, FieldTable, DefaultContext } from "./field.ts";
import type { FieldName } from "./kernel-descriptor.ts";

/** A field's position in the descriptor. `bit` counts from the dword at byte `offset`. */
export interface Slot {
  readonly name: string;
  readonly row: Field;
  readonly offset: number;
  readonly bit: number;
  readonly width: number;
  readonly signed: boolean;
  /** The directive with its prefix, such as `.amdhsa_ieee_mode`. */
  readonly directive: string | undefined;
}

export const getBitPosition = ({ offset, bit }: Slot): number => offset * 8 + bit;

// Creating a DataView moves a small array off the V8 heap, which costs more than these byte accesses.
function readDword(bytes: Uint8Array, offset: number): number {
  return bytes[offset]! | (bytes[offset + 1]! << 8) | (bytes[offset + 2]! << 16) | (bytes[offset + 3]! << 24);
}

function writeDword(bytes: Uint8Array, offset: number, dword: number): void {
  for (let index = 0; index < 4; index++) bytes[offset + index] = dword >>> (8 * index);
}

/** Returns a bigint for a 64-bit field, and a number for any other. */
export function readSlot(bytes: Uint8Array, slot: Slot): number | bigint {
  const { offset, width, signed } = slot;
  if (width === 64) {
    const highDword = readDword(bytes, offset + 4);
    return (BigInt(signed ? highDword : highDword >>> 0) << 32n) | BigInt(readDword(bytes, offset) >>> 0);
  }
  const value = readField(readDword(bytes, offset), slot);
  return signed ? value | 0 : value;
}

/** Accepts `value` if it fits `width` bits as signed or as unsigned, since integers in assembly are signed 64-bit. */
function encodeWideValue(value: number | bigint, width: number, label: string): bigint {
  const integer = typeof value === "bigint" || Number.isInteger(value) ? BigInt(value) : undefined;
  if (
    integer === undefined ||
    (BigInt.asIntN(width, integer) !== integer && BigInt.asUintN(width, integer) !== integer)
  ) {
    fail(`${label} is ${value}, which does not fit its ${width}-bit field`);
  }
  return BigInt.asUintN(width, integer);
}

export function writeSlot(bytes: Uint8Array, slot: Slot, value: number | bigint, label = slot.name): void {
  const { offset, width, signed } = slot;
  if (width === 64 || signed) {
    const bits = encodeWideValue(value, width, label);
    for (let shift = 0; shift < width; shift += 32)
      writeDword(bytes, offset + shift / 8, Number((bits >> BigInt(shift)) & 0xffffffffn));
  } else {
    writeDword(bytes, offset, writeField(readDword(bytes, offset), slot, Number(value), label));
  }
}

/** Accepts a string only if `toJsonInteger` would return it. */
function parseFieldValue(name: string, value: unknown): number | bigint {
  if (typeof value === "number" || typeof value === "bigint") return value;
  if (typeof value === "boolean") return Number(value);
  if (typeof value === "string" && /^-?\d{16,20}$/.test(value)) return BigInt(value);
  return fail(`descriptor field ${quoteName(name)} must be a number`);
}

function createSlot(name: string, row: Field, { words, directivePrefix }: FieldTable, size: number): Slot {
  const start = Object.hasOwn(words, row.word)
    ? words[row.word]! * 8 + row.bit
    : fail(`descriptor field ${quoteName(name)} is in an ${formatUnknownName("word", row.word, Object.keys(words))}`);
  const { width = 1 } = row;
  const bit = start % 32;
  if (start + width > size * 8)
    fail(`descriptor field ${quoteName(name)} in word ${row.word} ends past the descriptor's ${size} bytes`);
  if (start < 0 || width < 1 || (bit + width > 32 && !(bit === 0 && width === 64))) {
    fail(`descriptor field ${quoteName(name)} must lie within one dword of the descriptor, or fill two`);
  }
  const directive = row.directive === undefined ? undefined : directivePrefix + row.directive;
  return { name, row, offset: (start - bit) / 8, bit, width, signed: row.signed === true, directive };
}

/** The fields of a table that exist on one processor. */
export class DescriptorLayout {
  /** The size of the descriptor in bytes. */
  readonly size: number;
  readonly processor: Processor;
  /** The fields of this processor, in table order. */
  readonly slots: readonly Slot[];
  /** The rows that exist only on other processors. */
  readonly unavailableSlots: readonly Slot[];
  readonly enableBits: ReadonlyMap<string, Slot>;
  /** The built-in user SGPRs, and those that a version adds. */
  readonly userSgprTable: UserSgprTable;
  readonly #slotsWithDefaults: readonly Slot[];
  readonly #fields: ReadonlyMap<string, Slot>;
  #reservedSlots: readonly Slot[] | undefined;

  constructor(table: FieldTable, size: number, processor: Processor) {
    this.size = size;
    this.processor = processor;
    const slots: Slot[] = [];
    const unavailableSlots: Slot[] = [];
    for (const [name, rows] of Object.entries(table.fields)) {
      const candidates = [rows].flat().map((row) => createSlot(name, row, table, size));
      const availableSlot = candidates.find(({ row }) => isAvailable(row, processor));
      for (const slot of candidates) (slot === availableSlot ? slots : unavailableSlots).push(slot);
    }
    this.slots = slots;
    this.unavailableSlots = unavailableSlots;
    this.enableBits = new Map(
      slots.flatMap((slot) => {
        const input = slot.row.input ?? slot.row.userSgpr?.name;
        return input ? [[input, slot]] : [];
      }),
    );
    this.userSgprTable = createUserSgprTable(slots.flatMap(({ row }) => row.userSgpr ?? []));
    this.#slotsWithDefaults = slots.filter(({ row }) => row.default);
    this.#fields = new Map(slots.filter(({ row }) => !row.isCombined).map((slot) => [slot.name, slot]));
  }

  /** Throws, and suggests a similar name, if the processor has no such field. */
  getSlot(name: string): Slot {
    const slot = this.#fields.get(name);
    if (slot) return slot;
    const isUnavailable = this.unavailableSlots.some((candidate) => candidate.name === name);
    if (isUnavailable) fail(`${this.processor.name} has no descriptor field ${quoteName(name)}`);
    return fail(formatUnknownName("descriptor field", name, this.#fields.keys()));
  }

  /** Returns 0 if the processor has no such field. */
  readValue(bytes: Uint8Array, name: FieldName): number {
    const slot = this.#fields.get(name);
    return slot ? Number(readSlot(bytes, slot)) : 0;
  }

  checkSize(bytes: Uint8Array): void {
    if (!(bytes instanceof Uint8Array)) fail("a descriptor must be a Uint8Array");
    if (bytes.length !== this.size) fail(`a descriptor has ${this.size} bytes, not ${bytes.length}`);
  }

  /** Returns the descriptor that the assembler creates for a block with no directives. */
  encodeDefaults(defaultContext: DefaultContext): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.size);
    for (const slot of this.#slotsWithDefaults) writeSlot(bytes, slot, Number(slot.row.default!(defaultContext)));
    return bytes;
  }

  encode(values: DescriptorValues): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.size);
    if (typeof values !== "object" || !values) fail("values must be an object of descriptor fields");
    for (const [name, value] of Object.entries(values)) {
      if (value !== undefined) writeSlot(bytes, this.getSlot(name), parseFieldValue(name, value));
    }
    return bytes;
  }

  decode(bytes: Uint8Array): DecodedFields {
    this.checkSize(bytes);
    const values: Record<string, DecodedValue> = {};
    this.#fields.forEach((slot, name) => (values[name] = toJsonInteger(readSlot(bytes, slot))));
    return values;
  }

  reservedBits(bytes: Uint8Array): ReservedBits[] {
    this.checkSize(bytes);
    this.#reservedSlots ??= this.#findReservedSlots();
    return this.#reservedSlots
      .filter((slot) => readSlot(bytes, slot))
      .map((slot) => ({
        name: slot.name,
        bit: getBitPosition(slot),
        width: slot.width,
        value: Number(readSlot(bytes, slot)),
        harmless: slot.row.reserved === "harmless",
      }));
  }

  /**
   * Returns the bits outside all usable fields, named after a reserved field or another processor's field if one
   * matches.
   */
  #findReservedSlots(): Slot[] {
    const isCovered = new Uint8Array(this.size * 8);
    const getCoverage = (slot: Slot): Uint8Array =>
      isCovered.subarray(getBitPosition(slot), getBitPosition(slot) + slot.width);
    const ownSlots = [...this.#fields.values()];
    for (const slot of ownSlots) if (!slot.row.reserved) getCoverage(slot).fill(1);
    const reservedSlots: Slot[] = [];
    for (const slot of [...ownSlots, ...this.unavailableSlots]) {
      if (getCoverage(slot).includes(1)) continue;
      getCoverage(slot).fill(1);
      reservedSlots.push(slot);
    }
    for (let start = isCovered.indexOf(0); start >= 0; start = isCovered.indexOf(0, start)) {
      const bit = start % 32;
      let width = 0;
      while (bit + width < 32 && !isCovered[start + width]) isCovered[start + width++] = 1;
      const row = { word: "", bit, width };
      reservedSlots.push({
        name: "reserved",
        row,
        offset: (start - bit) / 8,
        bit,
        width,
        signed: false,
        directive: undefined,
      });
    }
    return reservedSlots.sort((a, b) => getBitPosition(a) - getBitPosition(b));
  }
}
