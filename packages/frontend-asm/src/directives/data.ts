import { FLOAT32, FLOAT64, getInfinityBits, type FloatFormat } from "@hsaco/core";
import { COMMA, isIdentifierStart, MINUS, parseFloatLiteralBits, PLUS, QUOTE } from "@hsaco/instructions/lexical";
import type { Integer } from "../expression/operators.ts";
import { isInteger } from "../expression/value.ts";
import { fitsInBytes, formatOverflowError } from "../object/fixups.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { Scanner } from "../text/scanner.ts";
import { parseDeferredInteger, type DeferredSizeContext } from "./deferred-integer.ts";
import type { DirectiveHandler, DirectiveTable } from "./directive.ts";

interface DataContext extends DeferredSizeContext {
  readonly writer: SectionWriter;
}

type DataHandler = DirectiveHandler<DataContext>;

/** Defines a directive that calls `emitElement` for each element of a comma-separated list. */
function defineList(emitElement: DataHandler): DataHandler {
  return (context) => context.operands.readList(() => emitElement(context));
}

function defineIntegerList(size: number): DataHandler {
  return defineList(({ operands, writer, input }) => {
    const start = operands.skipSpaces();
    const value = operands.readValue();
    if (!isInteger(value)) writer.addFixup("data", writer.reserveBytes(size), size, value, input.getLocation(start));
    else if (fitsInBytes(value, size)) writer.writeInteger(value, size);
    else operands.fail(formatOverflowError(value, size), start);
  });
}

/** Reads a signed floating-point literal, `inf`, `infinity` or `nan`, and returns its bits in `format`. */
function readFloatBits(scanner: Scanner, format: FloatFormat): bigint {
  const signMask = 1n << BigInt(format.size * 8 - 1);
  const signBit = !scanner.accept(PLUS) && scanner.accept(MINUS) ? signMask : 0n;
  const start = scanner.skipSpaces();
  const literal = parseFloatLiteralBits(scanner.text, start, format);
  if (literal) {
    scanner.position = literal.end;
    return signBit | literal.bits;
  }
  const name = isIdentifierStart(scanner.peek()) ? scanner.readName().toLowerCase() : "";
  if (name === "inf" || name === "infinity") return signBit | getInfinityBits(format);
  if (name === "nan") return signBit | (signMask - 1n);
  scanner.position = start;
  return scanner.failExpecting("a floating-point number");
}

function defineFloatList(format: FloatFormat): DataHandler {
  return defineList(({ operands, writer }) => writer.writeInteger(readFloatBits(operands, format), format.size));
}

const LEB128_BITS_PER_BYTE = 7;

function computeLeb128Size(value: Integer, isSigned: boolean): number {
  const bigValue = BigInt(value);
  const significantBits = isSigned ? (bigValue < 0n ? ~bigValue : bigValue) << 1n : BigInt.asUintN(64, bigValue);
  return Math.ceil(significantBits.toString(2).length / LEB128_BITS_PER_BYTE);
}

function defineLeb128List(isSigned: boolean): DataHandler {
  return defineList((context) => {
    const { writer, relaxation, deferredActions } = context;
    const { immediateValue, getFinalValue } = parseDeferredInteger(context);
    // The size never shrinks between passes, which guarantees that it converges.
    const size: number =
      immediateValue === undefined
        ? relaxation.estimateSize(1, () => Math.max(size, computeLeb128Size(getFinalValue(), isSigned)))
        : computeLeb128Size(immediateValue, isSigned);
    const { subsection } = writer;
    const offset = writer.reserveBytes(size);
    const writeValue = (): void => {
      const value = BigInt(getFinalValue());
      let remainingBits = isSigned ? value : BigInt.asUintN(64, value);
      for (let index = 0; index < size; index++, remainingBits >>= BigInt(LEB128_BITS_PER_BYTE)) {
        subsection.bytes[offset + index] = Number(remainingBits & 0x7fn) | (index < size - 1 ? 0x80 : 0);
      }
    };
    if (immediateValue === undefined) deferredActions.push(writeValue);
    else writeValue();
  });
}

/** An element of `.ascii` may consist of several adjacent strings. */
const emitStrings: DataHandler = ({ operands, writer }) => {
  do writer.writeBytes(operands.readStringBytes());
  while (operands.peek() === QUOTE);
};

const emitNullTerminatedString: DataHandler = ({ operands, writer }) => {
  writer.writeBytes(operands.readStringBytes());
  writer.writeInteger(0, 1);
};

const emitBase64: DataHandler = ({ operands, reporter, writer }) => {
  const text = operands.readRawString();
  if (text.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(text)) reporter.fail("this string is not base64");
  writer.writeBytes(Uint8Array.fromBase64(text));
};

/** Reads the count of `.dcb` or `.ds`. As in LLVM, a negative one gets a warning, and the result is `undefined`. */
function readElementCount({ operands, reporter }: DataContext): number | undefined {
  const count = operands.readInRange("the count", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  if (count >= 0) return count;
  reporter.warn("ignored-input", `the count ${count} is negative, so this directive has no effect`);
  return undefined;
}

/** `.dcb count, value`, for integers of `size` bytes, or for floats if `format` is given. */
function defineConstantBlock(size: number, format?: FloatFormat): DataHandler {
  return (context) => {
    const { operands, writer } = context;
    const count = readElementCount(context);
    if (count === undefined) return;
    operands.expect(COMMA);
    const value = format ? readFloatBits(operands, format) : operands.readAbsolute();
    if (!format && !fitsInBytes(value, size)) operands.fail(formatOverflowError(value, size));
    writer.writeRepeated(count, size, value);
  };
}

/** `.ds count`, for elements of `size` bytes. */
function defineStorage(size: number): DataHandler {
  return (context) => context.writer.writeZeros((readElementCount(context) ?? 0) * size);
}

export const DATA_DIRECTIVES: DirectiveTable<DataContext> = {
  ".byte .dc.b": defineIntegerList(1),
  ".short .value .2byte .dc .dc.w": defineIntegerList(2),
  ".long .int .4byte .dc.l": defineIntegerList(4),
  ".quad .8byte .dc.a": defineIntegerList(8),
  ".octa": defineList(({ operands, writer }) => writer.writeInteger(operands.readIntegerLiteral(128), 16)),
  ".float .single .dc.s": defineFloatList(FLOAT32),
  ".double .dc.d": defineFloatList(FLOAT64),
  ".uleb128": defineLeb128List(false),
  ".sleb128": defineLeb128List(true),
  ".ascii": defineList(emitStrings),
  ".asciz .string": defineList(emitNullTerminatedString),
  ".base64": defineList(emitBase64),
  ".dcb.b": defineConstantBlock(1),
  ".dcb .dcb.w": defineConstantBlock(2),
  ".dcb.l": defineConstantBlock(4),
  ".dcb.s": defineConstantBlock(FLOAT32.size, FLOAT32),
  ".dcb.d": defineConstantBlock(FLOAT64.size, FLOAT64),
  ".ds.b": defineStorage(1),
  ".ds .ds.w": defineStorage(2),
  ".ds.l .ds.s": defineStorage(4),
  ".ds.d": defineStorage(8),
  ".ds.p .ds.x": defineStorage(12),
};
