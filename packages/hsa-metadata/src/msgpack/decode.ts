// Decodes a metadata note with @msgpack/msgpack.
//
// A scan of the headers runs first. It enforces the limits, gives each error a byte offset, and finds the values that
// the library would reject or change. Each of those reaches the library as an extension value that refers to the
// correct result.
import {
  decodeUtf8,
  fail,
  LIMITS,
  type MetadataMap,
  type MetadataScalar,
  type MetadataValue,
  createDataView,
} from "@hsaco/core";
import { Decoder } from "@msgpack/msgpack";
import { createDeepValueCounter, formatTypedKey, isMap, NESTING_LIMIT_MESSAGE } from "../maps.ts";
import { decodeFloat64Bits, narrowInteger, wrapFloat } from "../scalars.ts";
import { ByteRangeCache } from "./byte-range-cache.ts";
import {
  encodeHeader,
  LENGTH_FIELD_SIZES,
  readLength,
  skipValues,
  TypeByte,
  VALUE_TYPES,
  ValueType,
} from "./format.ts";
import { KeyDecoder } from "./key-decoder.ts";

/** The depth of a kernel's argument list, and of one argument. The root map has depth 0. */
const ARGUMENT_LIST_DEPTH = 3;
const ARGUMENT_DEPTH = 4;

/** The library rejects these map keys. */
const RESERVED_KEYS: readonly string[] = ["__proto__", "constructor", "prototype"];

/** The library decodes strings in JavaScript, which for mangled names is several times slower than `TextDecoder`. */
const MAX_LIBRARY_STRING_SIZE = 48;

/** A fixext4 value: the type byte, the extension type and a 32-bit index. */
const REFERENCE_SIZE = 6;

/** A range of the payload that the library reads as a reference to `value`. */
interface Substitution {
  readonly start: number;
  readonly end: number;
  readonly value: MetadataValue;
}

function failAtByte(offset: number, message: string): never {
  return fail(`bad msgpack at byte ${offset} of the metadata: ${message}`);
}

class NoteDecoder {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #library: Decoder;
  readonly #sharesArguments: boolean;
  readonly #countDeepValues = createDeepValueCounter();
  /** The substitutions inside the containers that are not decoded yet, in payload order. */
  readonly #substitutions: Substitution[] = [];
  /** The decoded arguments and argument lists, which kernels repeat. `undefined` once the note is unsuitable. */
  #argumentCache: ByteRangeCache<MetadataValue> | undefined;
  /** The library's input, after substitution. */
  #input = new Uint8Array(0);

  constructor(bytes: Uint8Array, sharesArguments: boolean) {
    this.#bytes = bytes;
    this.#view = createDataView(bytes);
    this.#sharesArguments = sharesArguments;
    this.#argumentCache = new ByteRangeCache(this.#view);
    this.#library = new Decoder({
      keyDecoder: new KeyDecoder(),
      extensionCodec: {
        tryToEncode: () => null,
        decode: (index) => this.#substitutions[index.reduce((total, byte) => total * 256 + byte)]!.value,
      },
    });
  }

  decodeDocument(): MetadataMap {
    const end = this.#scanValue(0, 0);
    if (VALUE_TYPES[this.#bytes[0]!] !== ValueType.map) failAtByte(0, "the root value is not a map");
    // Some producers count the note's zero padding as payload.
    if (this.#bytes.subarray(end).some(Boolean)) failAtByte(end, "data follows the document");
    return this.#decodeRange(0, end, 0) as MetadataMap;
  }

  /** Validates the value at `start`, records its substitutions, and returns its end offset. */
  #scanValue(start: number, depth: number): number {
    const bytes = this.#bytes;
    if (start >= bytes.length) failAtByte(start, "the payload ends before the document does");
    const typeByte = bytes[start]!;
    if (typeByte < 0x80) return start + 1;
    const type = VALUE_TYPES[typeByte]!;
    if (type === ValueType.invalid) failAtByte(start, `type 0x${typeByte.toString(16)} is not used in metadata`);
    const length = readLength(bytes, start);
    const contentStart = start + 1 + LENGTH_FIELD_SIZES[typeByte]!;
    // Each item of a container takes at least one byte.
    const end = contentStart + length;
    if (!(end <= bytes.length)) failAtByte(start, "this value runs past the end of the payload");
    if (type >= ValueType.array) return this.#scanCachedContainer(start, contentStart, length, depth);
    if (type === ValueType.string && length <= MAX_LIBRARY_STRING_SIZE) return end;
    const value = this.#decodeLossyScalar(typeByte, contentStart, end);
    if (value !== undefined) this.#substitutions.push({ start, end, value });
    return end;
  }

  /**
   * Decodes a scalar that the library would change: it returns the float 1.0 as the integer 1, rounds 64-bit integers,
   * drops a byte-order mark from a long string, and aliases its input for binary data.
   */
  #decodeLossyScalar(typeByte: number, start: number, end: number): MetadataScalar | undefined {
    if (typeByte === TypeByte.float32) return wrapFloat(this.#view.getFloat32(start));
    if (typeByte === TypeByte.float64) return decodeFloat64Bits(this.#view.getBigUint64(start));
    if (typeByte === TypeByte.uint64) return narrowInteger(this.#view.getBigUint64(start));
    if (typeByte === TypeByte.int64) return narrowInteger(this.#view.getBigInt64(start));
    if (VALUE_TYPES[typeByte] === ValueType.string) return decodeUtf8(this.#bytes.subarray(start, end));
    if (LENGTH_FIELD_SIZES[typeByte] === 0) return undefined;
    // Binary data cannot be frozen, so it must not be shared.
    this.#argumentCache = undefined;
    return new Uint8Array(this.#bytes.subarray(start, end));
  }

  /** Scans a container, unless it is an argument or argument list that equals an earlier one. */
  #scanCachedContainer(start: number, contentStart: number, length: number, depth: number): number {
    // Deeper containers must count towards the limits each time that they occur.
    if (depth > ARGUMENT_DEPTH) this.#argumentCache = undefined;
    const cachedDepth = VALUE_TYPES[this.#bytes[start]!] === ValueType.array ? ARGUMENT_LIST_DEPTH : ARGUMENT_DEPTH;
    const cache = depth === cachedDepth ? this.#argumentCache : undefined;
    const end = cache ? skipValues(this.#bytes, start, 1) : -1;
    if (!cache || end < 0) return this.#scanContainer(start, contentStart, length, depth);
    let value = cache.get(start, end);
    if (value === undefined) {
      const firstSubstitution = this.#substitutions.length;
      this.#scanContainer(start, contentStart, length, depth);
      value = cache.set(start, end, this.#decodeRange(start, end, firstSubstitution));
      if (this.#sharesArguments) Object.freeze(value);
    } else if (!this.#sharesArguments) value = copyContainers(value);
    this.#substitutions.push({ start, end, value });
    return end;
  }

  #scanContainer(start: number, contentStart: number, length: number, depth: number): number {
    if (depth >= LIMITS.nesting) failAtByte(start, NESTING_LIMIT_MESSAGE);
    this.#countDeepValues(depth + 1, length);
    const hasKeys = VALUE_TYPES[this.#bytes[start]!] === ValueType.map;
    const firstSubstitution = this.#substitutions.length;
    let hasUnsupportedKey = false;
    let offset = contentStart;
    for (let index = 0; index < length; index++) {
      const itemStart = offset;
      offset = this.#scanValue(offset, depth + 1);
      if (!hasKeys) continue;
      hasUnsupportedKey ||= !this.#isSupportedKey(itemStart, offset);
      offset = this.#scanValue(offset, depth + 1);
    }
    if (hasUnsupportedKey) {
      const keysAndValues = this.#decodeRange(
        contentStart,
        offset,
        firstSubstitution,
        encodeHeader("array", 2 * length),
      );
      this.#substitutions.push({ start, end: offset, value: createMap(keysAndValues as MetadataValue[], start) });
    }
    return offset;
  }

  #isSupportedKey(start: number, end: number): boolean {
    const bytes = this.#bytes;
    if (VALUE_TYPES[bytes[start]!] !== ValueType.string) return false;
    const textStart = start + 1 + LENGTH_FIELD_SIZES[bytes[start]!]!;
    // Nearly all keys start with a dot, and need not be decoded for this test.
    return bytes[textStart] === 0x2e || !RESERVED_KEYS.includes(decodeUtf8(bytes.subarray(textStart, end)));
  }

  /** Runs the library on `header` and a scanned range, and consumes the substitutions from `firstSubstitution` on. */
  #decodeRange(start: number, end: number, firstSubstitution: number, header: ArrayLike<number> = []): MetadataValue {
    const substitutions = this.#substitutions;
    const count = substitutions.length - firstSubstitution;
    if (count === 0 && header.length === 0)
      return this.#library.decode(this.#bytes.subarray(start, end)) as MetadataValue;
    let capacity = header.length + end - start;
    for (let index = firstSubstitution; index < substitutions.length; index++)
      capacity += REFERENCE_SIZE - (substitutions[index]!.end - substitutions[index]!.start);
    if (this.#input.length < capacity) this.#input = new Uint8Array(capacity);
    const input = this.#input;
    input.set(header);
    let size = header.length;
    let offset = start;
    for (let index = firstSubstitution; index <= substitutions.length; index++) {
      const substitution = substitutions[index];
      const unchangedEnd = substitution?.start ?? end;
      if (unchangedEnd > offset) input.set(this.#bytes.subarray(offset, unchangedEnd), size);
      size += unchangedEnd - offset;
      if (!substitution) break;
      input[size++] = TypeByte.fixext4;
      input[size++] = 0;
      for (let shift = 24; shift >= 0; shift -= 8) input[size++] = index >>> shift;
      offset = substitution.end;
    }
    const value = this.#library.decode(input.subarray(0, size)) as MetadataValue;
    substitutions.length = firstSubstitution;
    return value;
  }
}

/** Copies an argument, or a list of arguments. Their values are scalars. */
function copyContainers(value: MetadataValue): MetadataValue {
  if (Array.isArray(value)) return value.map(copyContainers);
  return isMap(value) ? { ...value } : value;
}

/** Builds the map at `offset` from its alternating keys and values. */
function createMap(keysAndValues: readonly MetadataValue[], offset: number): MetadataMap {
  const entries: [string, MetadataValue][] = [];
  for (let index = 0; index < keysAndValues.length; index += 2) {
    const key = keysAndValues[index] as MetadataScalar;
    const name = typeof key === "string" ? key : formatTypedKey(key);
    if (name === undefined) failAtByte(offset, "a key must be a string, a number or a boolean");
    entries.push([name, keysAndValues[index + 1]!]);
  }
  return Object.fromEntries(entries);
}

/** Decodes a note's payload. With `sharesArguments`, equal arguments and argument lists become one frozen object. */
export function decodeMsgpack(payload: Uint8Array, sharesArguments = false): MetadataMap {
  if (!(payload instanceof Uint8Array)) fail("payload must be a Uint8Array");
  return new NoteDecoder(payload, sharesArguments).decodeDocument();
}
