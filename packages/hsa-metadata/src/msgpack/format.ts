// The msgpack header format, for code that finds the boundaries of values without decoding them.

export const ValueType = { invalid: 0, scalar: 1, float: 2, string: 3, array: 4, map: 5 } as const;

/** The type bytes that this package refers to by name. */
export const TypeByte = {
  false: 0xc2,
  true: 0xc3,
  float32: 0xca,
  float64: 0xcb,
  uint8: 0xcc,
  uint32: 0xce,
  uint64: 0xcf,
  int64: 0xd3,
  fixext4: 0xd6,
} as const;

/** Consecutive type bytes of one `ValueType`. Each has either a fixed payload size or a length field. */
interface TypeByteRange {
  readonly firstByte: number;
  readonly type: number;
  readonly payloadSizes?: readonly number[];
  readonly lengthFieldSizes?: readonly number[];
}

const TYPE_BYTE_RANGES: readonly TypeByteRange[] = [
  { firstByte: 0xc0, type: ValueType.scalar, payloadSizes: [0] },
  { firstByte: 0xc2, type: ValueType.scalar, payloadSizes: [0, 0] },
  { firstByte: 0xc4, type: ValueType.scalar, lengthFieldSizes: [1, 2, 4] },
  { firstByte: 0xca, type: ValueType.float, payloadSizes: [4, 8] },
  { firstByte: 0xcc, type: ValueType.scalar, payloadSizes: [1, 2, 4, 8, 1, 2, 4, 8] },
  { firstByte: 0xd9, type: ValueType.string, lengthFieldSizes: [1, 2, 4] },
  { firstByte: 0xdc, type: ValueType.array, lengthFieldSizes: [2, 4] },
  { firstByte: 0xde, type: ValueType.map, lengthFieldSizes: [2, 4] },
];

/** The `ValueType` of each type byte. Extension types are `invalid`, because metadata does not use them. */
export const VALUE_TYPES = new Uint8Array(256)
  .fill(ValueType.scalar, 0x00, 0x80)
  .fill(ValueType.map, 0x80, 0x90)
  .fill(ValueType.array, 0x90, 0xa0)
  .fill(ValueType.string, 0xa0, 0xc0)
  .fill(ValueType.scalar, 0xe0);
/** The length that each type byte implies: bytes for a scalar, items for an array, entries for a map. */
const IMPLIED_LENGTHS = new Uint8Array(256);
/** The size in bytes of the big-endian length field that follows each type byte. */
export const LENGTH_FIELD_SIZES = new Uint8Array(256);
for (let byte = 0x80; byte < 0xc0; byte++) IMPLIED_LENGTHS[byte] = byte & (byte < 0xa0 ? 0x0f : 0x1f);
for (const { firstByte, type, payloadSizes = [], lengthFieldSizes = [] } of TYPE_BYTE_RANGES) {
  VALUE_TYPES.fill(type, firstByte, firstByte + payloadSizes.length + lengthFieldSizes.length);
  IMPLIED_LENGTHS.set(payloadSizes, firstByte);
  LENGTH_FIELD_SIZES.set(lengthFieldSizes, firstByte);
}

/** Reads the length from the header at `offset`. Returns NaN if the header is truncated. */
export function readLength(bytes: Uint8Array, offset: number): number {
  const typeByte = bytes[offset]!;
  let length = IMPLIED_LENGTHS[typeByte]!;
  for (let index = 1; index <= LENGTH_FIELD_SIZES[typeByte]!; index++) length = length * 256 + bytes[offset + index]!;
  return length;
}

const HEADER_BYTES = { array: [0x90, 0xdc, 0xdd], map: [0x80, 0xde, 0xdf] } as const;

/** Encodes the shortest header for a container of `length` items or entries. */
export function encodeHeader(type: "array" | "map", length: number): Uint8Array {
  const [fixByte, byte16, byte32] = HEADER_BYTES[type];
  if (length < 16) return Uint8Array.of(fixByte | length);
  if (length <= 0xffff) return Uint8Array.of(byte16, length >>> 8, length);
  return Uint8Array.of(byte32, length >>> 24, length >>> 16, length >>> 8, length);
}

/** Compares `size` bytes of two views, four at a time. */
export function areRangesEqual(
  first: DataView,
  firstStart: number,
  second: DataView,
  secondStart: number,
  size: number,
): boolean {
  let index = 0;
  for (; index + 4 <= size; index += 4) {
    if (first.getInt32(firstStart + index, true) !== second.getInt32(secondStart + index, true)) return false;
  }
  for (; index < size; index++) {
    if (first.getUint8(firstStart + index) !== second.getUint8(secondStart + index)) return false;
  }
  return true;
}

/** Returns the offset after `count` values that begin at `start`, or -1 if they are malformed. */
export function skipValues(bytes: Uint8Array, start: number, count: number): number {
  let offset = start;
  for (let remainingCount = count; remainingCount > 0; remainingCount--) {
    if (!(offset < bytes.length)) return -1;
    const typeByte = bytes[offset++]!;
    // Nearly all values are a fixstr or a positive fixint.
    if (typeByte >> 5 === 0b101) offset += typeByte & 0x1f;
    else if (typeByte >= 0x80) {
      const type = VALUE_TYPES[typeByte]!;
      const length = readLength(bytes, offset - 1);
      offset += LENGTH_FIELD_SIZES[typeByte]!;
      if (type === ValueType.invalid || !(length <= bytes.length)) return -1;
      if (type < ValueType.array) offset += length;
      else remainingCount += type === ValueType.map ? 2 * length : length;
    }
  }
  return offset > bytes.length ? -1 : offset;
}
