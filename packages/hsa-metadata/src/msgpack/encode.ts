// Encodes a metadata document with @msgpack/msgpack, to the bytes that LLVM writes.
//
// The document is first normalized: keys are put in LLVM's order, and each value that the library cannot express
// becomes an extension value that holds its exact bytes. The extension headers are then removed from the output.
import {
  concatBytes,
  fail,
  type MetadataMap,
  type MetadataValue,
  createDataView,
  toArrayBufferView,
} from "@hsaco/core";
import { Encoder, ExtData } from "@msgpack/msgpack";
import { checkDepth, checkDocument, isMap, isOrdinaryKey, parseTypedKey, setKey, sortKeys } from "../maps.ts";
import {
  findFloatValue,
  fitsIn64Bits,
  isInFloat32Range,
  NanWithBits,
  narrowInteger,
  QUIET_NAN_BITS,
} from "../scalars.ts";
import { encodeHeader, TypeByte } from "./format.ts";

type Container = MetadataMap | MetadataValue[];

/** An ext32 header: the type byte, a 32-bit length and the extension type. */
const EXTENSION_HEADER_SIZE = 6;

/** A smaller document repeats too few containers for the cache of their bytes to help. */
const MIN_CONTAINER_COUNT_FOR_CACHE = 256;

/** LLVM chooses the width of each float from its value, whereas the library has one setting for all. */
function encodeFloat(value: MetadataValue, float: number): Uint8Array {
  const isFloat32 = isInFloat32Range(float) && Math.fround(float) === float;
  const bytes = new Uint8Array(isFloat32 ? 5 : 9);
  const view = createDataView(bytes);
  bytes[0] = isFloat32 ? TypeByte.float32 : TypeByte.float64;
  if (isFloat32) view.setFloat32(1, float);
  else if (!Number.isNaN(float)) view.setFloat64(1, float);
  // JavaScript leaves the bits of a stored NaN unspecified.
  else view.setBigUint64(1, value instanceof NanWithBits ? value.bits : QUIET_NAN_BITS);
  return bytes;
}

class NoteEncoder {
  readonly #library = new Encoder({
    extensionCodec: { tryToEncode: (value) => (value instanceof ExtData ? value : null), decode: () => null },
    // `#normalize` enforces the limit.
    maxDepth: Infinity,
  });
  /** The offsets of the extension headers in the library's current output. */
  readonly #headerOffsets: number[] = [];
  /** The encoded form of frozen arguments and argument lists, which kernels share. */
  readonly #frozenContainers = new Map<Container, ExtData>();
  readonly #ordinaryKeys = new Set<string>();
  #containerCount = 0;

  encode(value: MetadataValue, depth: number): Uint8Array {
    return this.#runLibrary(this.#normalize(value, depth));
  }

  #runLibrary(normalized: unknown): Uint8Array {
    const output = this.#library.encodeSharedRef(normalized);
    const headerOffsets = this.#headerOffsets.splice(0);
    let size = headerOffsets[0] ?? output.length;
    for (let index = 0; index < headerOffsets.length; index++) {
      const start = headerOffsets[index]! + EXTENSION_HEADER_SIZE;
      const end = headerOffsets[index + 1] ?? output.length;
      output.copyWithin(size, start, end);
      size += end - start;
    }
    return output.slice(0, size);
  }

  /** Returns a value that the library writes as `bytes`, behind a header that `#runLibrary` removes. */
  #wrapBytes(bytes: Uint8Array): ExtData {
    return new ExtData(0, (offset) => {
      this.#headerOffsets.push(offset - EXTENSION_HEADER_SIZE);
      return bytes;
    });
  }

  /** Returns `value` itself if the library already encodes it as LLVM does. */
  #normalize(value: MetadataValue, depth: number): unknown {
    if (typeof value === "string" || Number.isSafeInteger(value) || typeof value === "boolean") return value;
    if (Array.isArray(value) || isMap(value))
      return this.#frozenContainers.get(value) ?? this.#normalizeContainer(value, depth + 1);
    if (typeof value === "bigint") return this.#normalizeBigInt(value);
    const float = findFloatValue(value);
    if (float !== undefined) return this.#wrapBytes(encodeFloat(value, float));
    return typeof value === "object" ? value : fail(`metadata cannot hold a value of type ${typeof value}`);
  }

  /** The library's `useBigInt64` option would write every number from 2^32 on as a float. */
  #normalizeBigInt(value: bigint): number | ExtData {
    if (!fitsIn64Bits(value)) fail(`the metadata value ${value} does not fit 64 bits`);
    const integer = narrowInteger(value);
    if (typeof integer === "number") return integer;
    return this.#wrapBytes(new Encoder({ useBigInt64: true, initialBufferSize: 16 }).encode(integer));
  }

  #normalizeArray(items: readonly MetadataValue[], depth: number): readonly unknown[] {
    let copy: unknown[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = this.#normalize(items[index]!, depth);
      if (item !== items[index]) (copy ??= [...items])[index] = item;
    }
    return copy ?? items;
  }

  #normalizeContainer(container: Container, depth: number): unknown {
    checkDepth(depth);
    const normalized = Array.isArray(container)
      ? this.#normalizeArray(container, depth)
      : this.#normalizeMap(container, depth);
    if (++this.#containerCount < MIN_CONTAINER_COUNT_FOR_CACHE || !Object.isFrozen(container)) return normalized;
    return this.#frozenContainers.getOrInsert(container, this.#wrapBytes(this.#runLibrary(normalized)));
  }

  #normalizeMap(map: MetadataMap, depth: number): unknown {
    let copy: MetadataMap | undefined;
    let previousName = "";
    let isNormalized = true;
    let hasOnlyOrdinaryKeys = true;
    for (const name in map) {
      const value = map[name];
      isNormalized &&= value !== undefined && previousName <= name;
      if (value === undefined) continue;
      previousName = name;
      if (!this.#ordinaryKeys.has(name)) {
        if (isOrdinaryKey(name)) this.#ordinaryKeys.add(name);
        else hasOnlyOrdinaryKeys = false;
      }
      const normalized = this.#normalize(value, depth);
      if (normalized !== value) setKey((copy ??= { ...map }), name, normalized as MetadataValue);
    }
    const result = copy ?? map;
    if (isNormalized && hasOnlyOrdinaryKeys) return result;
    const names = Object.keys(result).filter((name) => result[name] !== undefined);
    if (hasOnlyOrdinaryKeys) return Object.fromEntries(names.sort().map((name) => [name, result[name]]));
    // The library writes only string keys, in the enumeration order of an object.
    const keysAndValues = sortKeys(names).flatMap((name) => [
      this.encode(parseTypedKey(name), depth),
      this.#runLibrary(result[name]),
    ]);
    return this.#wrapBytes(concatBytes([encodeHeader("map", names.length), ...keysAndValues]));
  }
}

/** Returns the bytes that LLVM writes for `document`: sorted keys, and the shortest form of each value. */
export function encodeMsgpack(document: MetadataMap): Uint8Array<ArrayBuffer> {
  checkDocument(document);
  return toArrayBufferView(new NoteEncoder().encode(document, 0));
}
