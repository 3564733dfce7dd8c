// The conversions of formatted buffer loads and stores.

import { decodeFloat, encodeFloat, FLOAT16, FLOAT32, type FloatFormat } from "@hsaco/core";
import { extractBits, insertBits, signExtend } from "../alu/bits.ts";
import { roundToEven } from "../alu/float-formats.ts";
import { UnsupportedError } from "../step.ts";
import { getDataRegisters, type MemoryInstruction, preservesOtherHalf } from "./memory-instruction.ts";
import { createTransfer, type Transfer } from "./transfers.ts";

interface BufferFormat {
  /** The width of each component in bits, from x on, which is in the lowest bits. */
  readonly widths: readonly number[];
  readonly isSigned: boolean;
  readonly encoding: "norm" | "scaled" | "int" | "float";
}

/** Converts the bits of a component between memory and a register. */
type Converter = (bits: number) => number;

const FIRST_COMPONENT_SELECTOR = 4;
const SELECTOR_ONE = 1;

/** `name` is a format's name without its prefix, such as `10_11_11_FLOAT`. It lists the widths from the highest bits. */
function parseFormatName(name: string): BufferFormat | undefined {
  const [, widths, sign, encoding] = /^([\d_]+)_([US]?)(NORM|SCALED|INT|FLOAT)$/.exec(name) ?? [];
  if (!widths) return undefined;
  return {
    widths: widths.split("_").map(Number).toReversed(),
    isSigned: sign === "S",
    encoding: encoding!.toLowerCase() as BufferFormat["encoding"],
  };
}

/** A float of 10 or 11 bits has the exponent of a half, and no sign. */
const getFloatShift = (width: number): number => (width < 16 ? 15 - width : 0);

function createDecoder({ isSigned, encoding }: BufferFormat, width: number, register: FloatFormat): Converter {
  const toInteger = (bits: number): number => (isSigned ? signExtend(bits, width) : bits);
  if (encoding === "int") return toInteger;
  if (encoding === "float" && width === 8 * register.size) return (bits) => bits;
  const scale = encoding === "norm" ? 2 ** (width - Number(isSigned)) - 1 : 1;
  return (bits) => {
    const value =
      encoding === "float"
        ? decodeFloat((bits << getFloatShift(width)) >>> 0, width === 32 ? FLOAT32 : FLOAT16)
        : toInteger(bits) / scale;
    return Number(encodeFloat(encoding === "norm" ? Math.max(value, -1) : value, register));
  };
}

/** Encodes `value` as a half, rounding toward zero. */
function truncateToHalf(value: number): number {
  const bits = Number(encodeFloat(value, FLOAT16));
  return Math.abs(decodeFloat(bits, FLOAT16)) > Math.abs(value) ? bits - 1 : bits;
}

function createEncoder({ isSigned, encoding }: BufferFormat, width: number, register: FloatFormat): Converter {
  const max = 2 ** (width - Number(isSigned)) - 1;
  if (encoding === "scaled") throw new UnsupportedError("a store in a SCALED buffer format");
  if (encoding === "int") {
    return (bits) => Math.min(isSigned ? Math.max(signExtend(bits, 8 * register.size), -max - 1) : bits, max);
  }
  if (encoding === "norm")
    return (bits) => roundToEven(max * Math.min(Math.max(decodeFloat(bits, register) || 0, isSigned ? -1 : 0), 1));
  if (width === 8 * register.size) return (bits) => bits;
  if (width === 32) return (bits) => Number(encodeFloat(decodeFloat(bits, register), FLOAT32));
  return (bits) => {
    const value = decodeFloat(bits, register);
    return truncateToHalf(width < 16 ? Math.max(value, 0) : value) >> getFloatShift(width);
  };
}

/** A bit field of a record in memory, or of the data registers. No field crosses a word. */
interface Field {
  readonly bit: number;
  readonly width: number;
}

const extractField = (word: number, { bit, width }: Field): number => extractBits(word, bit, width);
const insertField = (word: number, { bit, width }: Field, value: number): number => insertBits(word, value, bit, width);

/** What the loads and the stores of one instruction and format share. */
interface FormatLayout {
  readonly format: BufferFormat;
  readonly memoryFields: readonly Field[];
  readonly registerFields: readonly Field[];
  readonly registerFormat: FloatFormat;
  /** The index in `Wave.words` of lane 0 of the data. */
  readonly index: number;
  readonly size: number;
}

function createFormatLoad(layout: FormatLayout, selectors: number | undefined, clearsRegisters: boolean): Transfer {
  const { format, memoryFields, registerFields, registerFormat, index, size } = layout;
  const one = format.encoding === "int" ? 1 : Number(encodeFloat(1, registerFormat));
  const record = new DataView(new ArrayBuffer(16));
  const readers = registerFields.map((_, component): (() => number) => {
    const selector =
      selectors === undefined ? FIRST_COMPONENT_SELECTOR + component : (selectors >> (3 * component)) & 7;
    const field = memoryFields[selector - FIRST_COMPONENT_SELECTOR];
    // A missing component is 0, except that w is 1.
    if (!field) return () => (selector === SELECTOR_ONE || selector === FIRST_COMPONENT_SELECTOR + 3 ? one : 0);
    const decode = createDecoder(format, field.width, registerFormat);
    return () => decode(extractField(record.getInt32(4 * (field.bit >> 5), true), field));
  });
  return createTransfer("load", size, ({ words, laneCount }, view, { lanes, offsets, count }) => {
    for (const lane of lanes.subarray(0, count)) {
      for (let byte = 0; byte < size; byte++) record.setUint8(byte, view.getUint8(offsets[lane]! + byte));
      for (const [component, field] of registerFields.entries()) {
        const wordIndex = index + (field.bit >> 5) * laneCount + lane;
        const word = clearsRegisters && component % 2 === 0 ? 0 : words[wordIndex]!;
        words[wordIndex] = insertField(word, field, readers[component]!());
      }
    }
  });
}

/** A component that the instruction does not supply is stored as 0. */
function createFormatStore({
  format,
  memoryFields,
  registerFields,
  registerFormat,
  index,
  size,
}: FormatLayout): Transfer {
  const encoders = memoryFields.map(({ width }) => createEncoder(format, width, registerFormat));
  const record = new DataView(new ArrayBuffer(16));
  return createTransfer("store", size, ({ words, laneCount }, view, { lanes, offsets, count }) => {
    for (const lane of lanes.subarray(0, count)) {
      for (const [component, field] of memoryFields.entries()) {
        const source = registerFields[component];
        const bits = source ? extractField(words[index + (source.bit >> 5) * laneCount + lane]!, source) : 0;
        const wordOffset = 4 * (field.bit >> 5);
        record.setInt32(
          wordOffset,
          insertField(record.getInt32(wordOffset, true), field, encoders[component]!(bits)),
          true,
        );
      }
      for (let byte = 0; byte < size; byte++) view.setUint8(offsets[lane]! + byte, record.getUint8(byte));
    }
  });
}

const UNBOUND_FORMAT = "32_32_32_32_UINT";

/** `selectors` are those of the descriptor. A typed instruction has none, and loads each component in its position. */
export function createFormatTransfer(instruction: MemoryInstruction, formatId: number, selectors?: number): Transfer {
  const { desc, half, componentCount, site } = instruction;
  const name = site.findBufferFormatName(formatId);
  const format = parseFormatName(
    name?.startsWith("INVALID") && selectors !== undefined ? UNBOUND_FORMAT : (name ?? ""),
  );
  if (!format) throw new UnsupportedError(`buffer format ${formatId}`);
  const sumWidths = (count: number): number => format.widths.slice(0, count).reduce((sum, width) => sum + width, 0);
  const registerWidth = half ? 16 : 32;
  const layout: FormatLayout = {
    format,
    memoryFields: format.widths.map((width, component) => ({ bit: sumWidths(component), width })),
    registerFields: Array.from({ length: componentCount }, (_, component) => ({
      bit: half === "high" ? 16 : component * registerWidth,
      width: registerWidth,
    })),
    registerFormat: half ? FLOAT16 : FLOAT32,
    index: getDataRegisters(instruction).index,
    size: sumWidths(format.widths.length) / 8,
  };
  return desc.operation === "load"
    ? createFormatLoad(layout, selectors, !preservesOtherHalf(site))
    : createFormatStore(layout);
}
