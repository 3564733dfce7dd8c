// NumPy's file format for one array, in versions 1 to 3.

import { ELEMENT_TYPES, type ElementName } from "@hsaco/analysis";
import {
  alignUp,
  areBytesEqual,
  concatBytes,
  createDataView,
  createFileError,
  decodeUtf8,
  encodeUtf8,
  quoteName,
} from "@hsaco/core";
import { type ArrayValue, isElementName } from "./elements.ts";

const MAGIC = Uint8Array.of(0x93, ...encodeUtf8("NUMPY"));
const VERSION_OFFSET = MAGIC.length;
const LENGTH_OFFSET = VERSION_OFFSET + 2;
const DATA_ALIGNMENT = 64;
/** NumPy itself rejects a longer header by default. */
const MAX_HEADER_LENGTH = 10_000;

export const isNpy = (bytes: Uint8Array): boolean => areBytesEqual(bytes.subarray(0, MAGIC.length), MAGIC);

/** Returns the type of a `descr` such as `f4`. A boolean is a byte, and NumPy's extensions save bfloat16 as `V2`. */
function findElementType(code: string): ElementName | undefined {
  const name = code === "b1" ? "u8" : code === "V2" ? "bf16" : `${code[0]}${8 * Number(code.slice(1))}`;
  return isElementName(name) ? name : undefined;
}

/** In `data`, the first index varies fastest. `size` is that of an element. */
function convertToRowMajor(data: Uint8Array, shape: readonly number[], size: number): Uint8Array {
  const lengths = shape.filter((length) => length > 1);
  const result = new Uint8Array(data.length);
  for (let offset = 0; offset < data.length; offset += size) {
    let [quotient, index] = [offset / size, 0];
    for (const length of lengths) {
      index = index * length + (quotient % length);
      quotient = Math.floor(quotient / length);
    }
    for (let byte = 0; byte < size; byte++) result[index * size + byte] = data[offset + byte]!;
  }
  return result;
}

/** The elements of the result are little-endian and in row-major order. It may share its bytes with `bytes`. */
export function parseNpy(bytes: Uint8Array, file: string): ArrayValue {
  const reject = (reason: string): never => {
    throw createFileError(file, reason);
  };
  const version = bytes[VERSION_OFFSET];
  if (!isNpy(bytes) || bytes.length < LENGTH_OFFSET + 4) reject("this is not an .npy file");
  if (version !== 1 && version !== 2 && version !== 3) reject(`.npy version ${version} is not supported`);
  const view = createDataView(bytes);
  const headerOffset = LENGTH_OFFSET + (version === 1 ? 2 : 4);
  const headerLength = version === 1 ? view.getUint16(LENGTH_OFFSET, true) : view.getUint32(LENGTH_OFFSET, true);
  if (headerLength > Math.min(MAX_HEADER_LENGTH, bytes.length - headerOffset))
    reject(`the .npy header cannot have ${headerLength} bytes`);
  const header = decodeUtf8(bytes.subarray(headerOffset, headerOffset + headerLength));
  const findField = (key: string, pattern: string): string =>
    new RegExp(`["']${key}["']\\s*:\\s*${pattern}`).exec(header)?.[1] ??
    reject(`the .npy header has no supported "${key}"`);
  const descr = findField("descr", `["']([^"']*)["']`);
  const type =
    findElementType(descr.replace(/^[<>|=]/, "")) ??
    reject(`the dtype ${quoteName(descr)} is not an integer or a float of up to 64 bits`);
  const shape = Array.from(findField("shape", "\\(([\\d\\sL,]*)\\)").match(/\d+/g) ?? [], Number);
  const { size } = ELEMENT_TYPES[type];
  const expectedSize = shape.reduce((product, length) => product * length, size);
  let data = bytes.subarray(headerOffset + headerLength);
  if (data.length !== expectedSize)
    reject(`the shape (${shape.join(", ")}) takes ${expectedSize} bytes, but the file has ${data.length}`);
  if (descr.startsWith(">")) data = data.map((_, index) => data[index ^ (size - 1)]!);
  if (findField("fortran_order", "(True|False)") === "True") data = convertToRowMajor(data, shape, size);
  return { bytes: data, type, shape };
}

/** A buffer of no known type is saved as bytes. */
export function encodeNpy({ bytes, type = "u8", shape }: ArrayValue): Uint8Array {
  const { size } = ELEMENT_TYPES[type];
  const descr = `${size === 1 ? "|" : "<"}${type === "bf16" ? "V" : type[0]}${size}`;
  const dimensions = shape ?? [bytes.length / size];
  const shapeText = dimensions.length === 1 ? `${dimensions[0]},` : dimensions.join(", ");
  const fields = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${shapeText}), }`;
  const headerOffset = LENGTH_OFFSET + 2;
  const headerLength = alignUp(headerOffset + fields.length + 1, DATA_ALIGNMENT) - headerOffset;
  const header = encodeUtf8(`${fields.padEnd(headerLength - 1)}\n`);
  return concatBytes([MAGIC, Uint8Array.of(1, 0, headerLength & 0xff, headerLength >> 8), header, bytes]);
}
