import { isPowerOfTwo, SectionFlag, WORD_SIZE } from "@hsaco/core";
import { COMMA } from "@hsaco/instructions/lexical";
import type { Configuration } from "../driver/configuration.ts";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { Integer } from "../expression/operators.ts";
import { toAbsolute } from "../expression/resolve.ts";
import { addIntegers, subtractIntegers } from "../expression/value.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import { parseDeferredInteger, type DeferredInteger, type DeferredSizeContext } from "./deferred-integer.ts";
import type { DirectiveHandler, DirectiveTable } from "./directive.ts";

export interface FillContext extends DeferredSizeContext {
  readonly writer: SectionWriter;
}

interface LayoutContext extends FillContext {
  readonly config: Pick<Configuration, "rules" | "target">;
}

/** Returns the count for this pass, which may be an estimate. A negative count calls `onNegative`, and counts as 0. */
function estimateCount(
  { relaxation, deferredActions }: FillContext,
  { immediateValue, getFinalValue }: DeferredInteger,
  onNegative: () => void,
): number {
  const getCount = (): number => Math.max(Number(getFinalValue()), 0);
  const checkSign = (): void => (getFinalValue() < 0 ? onNegative() : undefined);
  if (immediateValue !== undefined) {
    checkSign();
    return getCount();
  }
  deferredActions.push(checkSign);
  return relaxation.estimateSize(0, getCount);
}

const readOptionalOperand = (operands: OperandParser, defaultValue: Integer): Integer =>
  operands.accept(COMMA) ? operands.readAbsolute() : defaultValue;

/** `.space size[, byte]` */
function emitSpace(context: FillContext): void {
  const { operands, reporter, writer } = context;
  const size = parseDeferredInteger(context);
  const count = estimateCount(context, size, () => reporter.diagnostics.error("the size is negative", size.location));
  writer.writePadding(count, 1, readOptionalOperand(operands, 0));
}

const MAX_FILL_SIZE = 8;
const FILL_PATTERN_BITS = 32;

/** `.fill count[, size[, pattern]]` */
function emitFill(context: FillContext): void {
  const { operands, reporter, writer } = context;
  const count = parseDeferredInteger(context);
  const size = Number(readOptionalOperand(operands, 1));
  const value = BigInt(readOptionalOperand(operands, 0));
  const warnNegative = (): void =>
    reporter.warn("ignored-input", "the count or the size is negative, so .fill has no effect", count.location);
  if (size < 0) return warnNegative();
  if (size > MAX_FILL_SIZE) reporter.warn("truncated-value", `the size ${size} is truncated to ${MAX_FILL_SIZE} bytes`);
  const pattern = BigInt.asUintN(FILL_PATTERN_BITS, value);
  if (size * 8 > FILL_PATTERN_BITS && pattern !== value) {
    reporter.warn("truncated-value", `the pattern ${value} is truncated to ${FILL_PATTERN_BITS} bits`);
  }
  writer.writeRepeated(estimateCount(context, count, warnNegative), Math.min(size, MAX_FILL_SIZE), pattern);
}

/** `.org offset[, byte]` and `. = offset`. The operand is a number, or a label in the current section. */
export function setLocationCounter(context: FillContext): void {
  const { operands, reporter, writer } = context;
  const { section, offset } = writer;
  const distance = parseDeferredInteger(context, (resolution) => {
    const isLabel =
      typeof resolution !== "string" && resolution.addedSymbol?.section === section && !resolution.subtractedSymbol;
    const newOffset = isLabel
      ? addIntegers(resolution.constant, resolution.addedSymbol.offset)
      : toAbsolute(resolution);
    return typeof newOffset === "string" ? newOffset : subtractIntegers(newOffset, offset);
  });
  const reportNegative = (): void =>
    reporter.diagnostics.error(`the location counter cannot move back from ${offset}`, distance.location);
  writer.writePadding(estimateCount(context, distance, reportNegative), 1, readOptionalOperand(operands, 0));
}

const MAX_ALIGNMENT_LOG2 = 31;

/** Reads an alignment in bytes. A value of 0 means 1. */
function readByteAlignment(operands: OperandParser): number {
  return readPowerOfTwoAlignment(operands, 0, 2 ** MAX_ALIGNMENT_LOG2);
}

/** Reads an alignment in bytes from `min` to `max`. If `min` allows 0, that means 1. */
export function readPowerOfTwoAlignment(operands: OperandParser, min: number, max: number): number {
  const start = operands.skipSpaces();
  const alignment = operands.readInRange("the alignment", min, max) || 1;
  if (!isPowerOfTwo(alignment)) operands.fail(`the alignment is ${alignment}, which is not a power of two`, start);
  return alignment;
}

/** Reads the base-2 logarithm of an alignment, and returns the alignment in bytes. */
export const readLog2Alignment = (operands: OperandParser): number =>
  2 ** operands.readInRange("the alignment's power of two", 0, MAX_ALIGNMENT_LOG2);

/** Defines a directive with the operands `alignment[, fill[, maximum padding]]`, whose fill has `fillSize` bytes. */
function defineAlignment(
  readAlignment: (operands: OperandParser) => number,
  fillSize: number,
): DirectiveHandler<LayoutContext> {
  return ({ operands, reporter, writer, config }) => {
    const { attributes, hasFileContents } = writer.section;
    const alignment = readAlignment(operands);
    const fill = operands.accept(COMMA) && operands.peek() !== COMMA ? operands.readAbsolute() : undefined;
    const maxPadding = operands.accept(COMMA)
      ? operands.readInRange("the maximum padding", 1, Number.MAX_SAFE_INTEGER)
      : Infinity;
    const padding = writer.requireAlignment(alignment);
    if (padding > maxPadding) return;
    const isDefaultFill = config.rules.nopAlignmentFill === "omitted" ? fill === undefined : !fill && fillSize === 1;
    if (isDefaultFill && attributes.flags & SectionFlag.execute && hasFileContents) {
      writer.writeZeros(padding % WORD_SIZE);
      writer.writePadding(Math.floor(padding / WORD_SIZE), WORD_SIZE, config.target.processor.opcodes.nop);
    } else if (!fill || !hasFileContents) writer.writeZeros(padding);
    else if (padding % fillSize === 0) writer.writePadding(padding / fillSize, fillSize, fill);
    else reporter.fail(`${padding} bytes of padding cannot be made of ${fillSize}-byte values`);
  };
}

const alignToLog2 = defineAlignment(readLog2Alignment, 1);

export const LAYOUT_DIRECTIVES: DirectiveTable<LayoutContext> = {
  ".space .skip .zero": emitSpace,
  ".fill": emitFill,
  ".org": setLocationCounter,
  ".align .balign": defineAlignment(readByteAlignment, 1),
  ".balignw": defineAlignment(readByteAlignment, 2),
  ".balignl .align32": defineAlignment(readByteAlignment, 4),
  ".p2align": (context) =>
    context.operands.isAtEnd()
      ? context.reporter.warn("ignored-input", ".p2align has no operand, so it has no effect")
      : alignToLog2(context),
  ".p2alignw": defineAlignment(readLog2Alignment, 2),
  ".p2alignl": defineAlignment(readLog2Alignment, 4),
};
