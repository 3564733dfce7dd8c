// Fast path: reads each kernel's name and resource usage directly from a msgpack note, and skips every other value.
// A library has tens of thousands of kernels, and decoding their documents would dominate the time of `inspect`.
import { decodeUtf8, DESCRIPTOR_KINDS, encodeUtf8, type KernelMetadata, createDataView } from "@hsaco/core";
import { getEntriesKey, type Key, type KeyTables } from "../schema.ts";
import {
  areRangesEqual,
  LENGTH_FIELD_SIZES,
  readLength,
  skipValues,
  TypeByte,
  VALUE_TYPES,
  ValueType,
} from "./format.ts";

/** A key of the version's kernel table, prepared for comparison with the payload. */
interface KernelKey {
  readonly nameBytes: DataView;
  readonly nameSize: number;
  readonly shapeKind: Key["shape"]["kind"];
  /** The index in `SUMMARY_FIELDS` of the field that it fills, or -1. */
  readonly fieldIndex: number;
}

/** In the order in which `createSummary` reads them. */
const SUMMARY_FIELDS = [
  "name",
  "symbol",
  "vgprs",
  "agprs",
  "sgprs",
  "lds",
  "scratch",
  "vgprSpills",
  "sgprSpills",
  "dynamicStack",
  "kernargSize",
  "kernargAlign",
  "wavefrontSize",
  "maxWorkgroupSize",
  "requiredWorkgroupSize",
  "wgpMode",
] as const satisfies readonly (keyof KernelMetadata)[];

const NO_ARGUMENTS: KernelMetadata["args"] = Object.freeze([]);

/** Uses one object literal, so that all summaries have the same hidden class. */
function createSummary(values: readonly unknown[]): KernelMetadata {
  let index = 0;
  const summary: Record<(typeof SUMMARY_FIELDS)[number] | "args", unknown> = {
    name: values[index++],
    symbol: values[index++],
    vgprs: values[index++],
    agprs: values[index++],
    sgprs: values[index++],
    lds: values[index++],
    scratch: values[index++],
    vgprSpills: values[index++],
    sgprSpills: values[index++],
    dynamicStack: values[index++],
    kernargSize: values[index++],
    kernargAlign: values[index++],
    wavefrontSize: values[index++],
    maxWorkgroupSize: values[index++],
    requiredWorkgroupSize: values[index++],
    wgpMode: values[index],
    args: NO_ARGUMENTS,
  };
  return summary as KernelMetadata;
}

const NAME_INDEX = SUMMARY_FIELDS.indexOf("name");
const SYMBOL_INDEX = SUMMARY_FIELDS.indexOf("symbol");
const SYMBOL_SUFFIX = createDataView(encodeUtf8(DESCRIPTOR_KINDS["kernel-descriptor"].symbolSuffix));

/** Ends the fast path, so that the caller falls back to the library. */
class UnsupportedPayloadError extends Error {}

/** A payload that is split around its kernel list. */
export interface SplitPayload {
  readonly prefix: Uint8Array;
  readonly kernelCount: number;
  /** The items of the kernel list, without its header. */
  readonly kernelBytes: Uint8Array;
  readonly suffix: Uint8Array;
}

class KernelSummaryReader {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #keys: readonly KernelKey[];
  readonly #kernelListKey: string;
  readonly #fieldValues: unknown[] = SUMMARY_FIELDS.map(() => undefined);
  /** The key that the previous kernel had at each entry index. The current kernel most likely has the same. */
  readonly #predictedKeys: (KernelKey | undefined)[] = [];
  #offset = 0;

  constructor(bytes: Uint8Array, tables: KeyTables, keys: readonly KernelKey[] = []) {
    this.#bytes = bytes;
    this.#view = createDataView(bytes);
    this.#keys = keys;
    this.#kernelListKey = getEntriesKey(tables.root);
  }

  readSummaries(): KernelMetadata[] {
    let summaries: KernelMetadata[] = [];
    this.#readRootMap(() => {
      summaries = [];
      for (let count = this.#readHeader(ValueType.array); count > 0; count--) summaries.push(this.#readKernel());
    });
    if (this.#bytes.subarray(this.#offset).some(Boolean)) throw new UnsupportedPayloadError();
    return summaries;
  }

  splitAtKernelList(): SplitPayload | undefined {
    const bytes = this.#bytes;
    const splits: SplitPayload[] = [];
    this.#readRootMap(() => {
      const prefix = bytes.subarray(0, this.#offset);
      const kernelCount = this.#readHeader(ValueType.array);
      const start = this.#offset;
      this.#skipValues(kernelCount);
      const kernelBytes = bytes.subarray(start, this.#offset);
      splits.push({ prefix, kernelCount, kernelBytes, suffix: bytes.subarray(this.#offset) });
    });
    return splits.length === 1 ? splits[0] : undefined;
  }

  #readRootMap(readKernelList: () => void): void {
    for (let count = this.#readHeader(ValueType.map); count > 0; count--) {
      if (this.#readText(this.#readHeader(ValueType.string)) === this.#kernelListKey) readKernelList();
      else this.#skipValues(1);
    }
  }

  /** Returns the number of bytes, items or entries that follow the header. */
  #readHeader(expectedType: number): number {
    const bytes = this.#bytes;
    const typeByte = bytes[this.#offset]!;
    const length = readLength(bytes, this.#offset);
    this.#offset += 1 + LENGTH_FIELD_SIZES[typeByte]!;
    if (VALUE_TYPES[typeByte] !== expectedType || !(this.#offset + length <= bytes.length))
      throw new UnsupportedPayloadError();
    return length;
  }

  #skipValues(count: number): void {
    this.#offset = skipValues(this.#bytes, this.#offset, count);
    if (this.#offset < 0) throw new UnsupportedPayloadError();
  }

  #readText(size: number): string {
    return decodeUtf8(this.#bytes.subarray(this.#offset, (this.#offset += size)));
  }

  #readUnsigned(): number {
    const typeByte = this.#bytes[this.#offset]!;
    const size = this.#readHeader(ValueType.scalar);
    if (typeByte < 0x80) return typeByte;
    if (typeByte < TypeByte.uint8 || typeByte > TypeByte.uint32) throw new UnsupportedPayloadError();
    let value = 0;
    for (let index = 0; index < size; index++) value = value * 256 + this.#bytes[this.#offset++]!;
    return value;
  }

  /** Returns `undefined` for a key that is not in the version's table. */
  #readKey(entryIndex: number): KernelKey | undefined {
    const size = this.#readHeader(ValueType.string);
    const start = this.#offset;
    this.#offset += size;
    const predictedKey = this.#predictedKeys[entryIndex];
    if (predictedKey?.nameSize === size && areRangesEqual(this.#view, start, predictedKey.nameBytes, 0, size))
      return predictedKey;
    return (this.#predictedKeys[entryIndex] = this.#findKey(start, size));
  }

  #findKey(start: number, size: number): KernelKey | undefined {
    return this.#keys.find((key) => key.nameSize === size && areRangesEqual(this.#view, start, key.nameBytes, 0, size));
  }

  #readNumericField({ shapeKind }: KernelKey): number | boolean | number[] {
    if (shapeKind === "integer") return this.#readUnsigned();
    if (shapeKind === "list" && this.#readHeader(ValueType.array) === 3)
      return [this.#readUnsigned(), this.#readUnsigned(), this.#readUnsigned()];
    if (shapeKind !== "boolean" && shapeKind !== "flag") throw new UnsupportedPayloadError();
    const typeByte = this.#bytes[this.#offset];
    if (typeByte !== TypeByte.false && typeByte !== TypeByte.true) return this.#readUnsigned() !== 0;
    this.#offset++;
    return typeByte === TypeByte.true;
  }

  #readKernel(): KernelMetadata {
    const values = this.#fieldValues;
    for (let index = 0; index < values.length; index++) values[index] = undefined;
    let nameStart = 0;
    let nameSize = -1;
    const entryCount = this.#readHeader(ValueType.map);
    for (let entryIndex = 0; entryIndex < entryCount; entryIndex++) {
      const key = this.#readKey(entryIndex);
      if (!key || key.fieldIndex < 0) this.#skipValues(1);
      else if (key.shapeKind !== "string") values[key.fieldIndex] = this.#readNumericField(key);
      else {
        const size = this.#readHeader(ValueType.string);
        if (key.fieldIndex === NAME_INDEX) {
          if (nameSize >= 0) throw new UnsupportedPayloadError();
          nameStart = this.#offset;
          nameSize = size;
        }
        const isDefaultSymbol =
          key.fieldIndex === SYMBOL_INDEX && nameSize >= 0 && this.#isNameWithSuffix(nameStart, nameSize, size);
        if (isDefaultSymbol) this.#offset += size;
        values[key.fieldIndex] = isDefaultSymbol ? undefined : this.#readText(size);
      }
    }
    if (nameSize < 0) throw new UnsupportedPayloadError();
    return createSummary(values);
  }

  /** Whether the `size` bytes at the current offset are the kernel's name followed by `.kd`. */
  #isNameWithSuffix(nameStart: number, nameSize: number, size: number): boolean {
    const view = this.#view;
    return (
      size === nameSize + SYMBOL_SUFFIX.byteLength &&
      areRangesEqual(view, this.#offset, view, nameStart, nameSize) &&
      areRangesEqual(view, this.#offset + nameSize, SYMBOL_SUFFIX, 0, SYMBOL_SUFFIX.byteLength)
    );
  }
}

function prepareKernelKeys(table: KeyTables["kernel"]): KernelKey[] {
  return Object.entries(table).map(([name, { field, shape }]) => {
    const nameBytes = createDataView(encodeUtf8(name));
    const fieldIndex = (SUMMARY_FIELDS as readonly unknown[]).indexOf(field);
    return { nameBytes, nameSize: nameBytes.byteLength, shapeKind: shape.kind, fieldIndex };
  });
}

function catchUnsupportedPayload<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnsupportedPayloadError) return undefined;
    throw error;
  }
}

/** Implements `MetadataFormat.readKernelSummaries` for msgpack notes. Returns `undefined` if `payload` needs a full decode. */
export function readKernelSummaries(payload: Uint8Array, tables: KeyTables): KernelMetadata[] | undefined {
  return catchUnsupportedPayload(() =>
    new KernelSummaryReader(payload, tables, prepareKernelKeys(tables.kernel)).readSummaries(),
  );
}

/** Returns `undefined` unless `payload` has exactly one well-formed kernel list. */
export function splitAtKernelList(payload: Uint8Array, tables: KeyTables): SplitPayload | undefined {
  return catchUnsupportedPayload(() => new KernelSummaryReader(payload, tables).splitAtKernelList());
}
