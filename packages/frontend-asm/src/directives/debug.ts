import { decodeUtf8, quoteName, type Mutable } from "@hsaco/core";
import { LineFlag, type LineState, MAX_LINE_VALUES, type SourceFile } from "@hsaco/dwarf";
import { isDigit, QUOTE } from "@hsaco/instructions/lexical";
import type { DebugInfo } from "../debug/debug-info.ts";
import type { OperandParser } from "../expression/operand-parser.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { Reporter } from "../reporter.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import type { DirectiveTable } from "./directive.ts";

export interface DebugContext {
  readonly debugInfo: DebugInfo;
  readonly input: Pick<InputStack, "getLocation" | "chargeBudget">;
  readonly operands: OperandParser;
  readonly reporter: Pick<Reporter, "fail" | "warnOnce">;
  readonly symbols: Pick<SymbolTable, "reserveLabel">;
}

const MD5_BITS = 128;

/** Reads a number that is a literal, and not an expression, since such operands are separated only by spaces. */
const readLiteral = (operands: OperandParser): number =>
  operands.acceptSafeInteger() ?? Number(operands.readIntegerLiteral());

/** Reads a string of a line table, where a null character would end it. */
function readText(operands: OperandParser): string {
  const start = operands.skipSpaces();
  const bytes = operands.readStringBytes();
  return bytes.includes(0) ? operands.fail("this string cannot contain a null character", start) : decodeUtf8(bytes);
}

function readMd5(operands: OperandParser): Uint8Array {
  const digits = operands.readIntegerLiteral(MD5_BITS).toString(16);
  return Uint8Array.fromHex(digits.padStart(MD5_BITS / 4, "0"));
}

const FILE_OPTIONS: ReadonlyMap<string, (operands: OperandParser) => Partial<SourceFile>> = new Map([
  ["md5", (operands: OperandParser): Partial<SourceFile> => ({ md5: readMd5(operands) })],
  ["source", (operands) => ({ source: readText(operands) })],
]);

function readSourceFile(operands: OperandParser): SourceFile {
  const path = readText(operands);
  const file =
    operands.peek() === QUOTE ? { directory: path, name: readText(operands) } : { directory: "", name: path };
  while (!operands.isAtEnd()) Object.assign(file, operands.readKeyword(".file option", FILE_OPTIONS)(operands));
  return file;
}

/** `.file number ["directory"] "name" [md5 checksum] [source "text"]` */
function defineFile({ debugInfo, input, operands, reporter }: DebugContext): void {
  // Without a file number, `.file` only names the source file, which LLVM does not record for AMDGPU.
  if (operands.peek() === QUOTE) return void operands.readStringBytes();
  const start = operands.position;
  const fileNumber = readLiteral(operands);
  const file = readSourceFile(operands);
  const { files } = debugInfo;
  const existingFile = files.files.get(fileNumber);
  if (existingFile) operands.fail(`file number ${fileNumber} is already ${quoteName(existingFile.name)}`, start);
  const otherFile = files.rootFile?.name ? files.rootFile : files.files.values().next().value;
  if (otherFile && !otherFile.md5 !== !file.md5) {
    reporter.warnOnce("ignored-input", "only some files have an MD5 checksum, so the line table has none");
  }
  input.chargeBudget(ExpansionCost.retainedObject + operands.text.length);
  debugInfo.recordFileDirective(input.getLocation());
  if (fileNumber > 0) files.defineFile(fileNumber, file);
  else Object.assign(files, { version: 5, rootFile: file });
}

type LocationOption = (state: Mutable<LineState>, operands: OperandParser) => void;

const defineFlag =
  (flag: number): LocationOption =>
  (state) =>
    void (state.flags |= flag);

const LOCATION_OPTIONS: ReadonlyMap<string, LocationOption> = new Map<string, LocationOption>([
  ["basic_block", defineFlag(LineFlag.basicBlock)],
  ["prologue_end", defineFlag(LineFlag.prologueEnd)],
  ["epilogue_begin", defineFlag(LineFlag.epilogueBegin)],
  [
    "is_stmt",
    (state, operands) => {
      state.flags = (state.flags & ~LineFlag.isStmt) | (operands.readInRange("is_stmt", 0, 1) * LineFlag.isStmt);
    },
  ],
  ["isa", (state, operands) => void (state.isa = operands.readInRange("isa", 0, MAX_LINE_VALUES.isa))],
  [
    "discriminator",
    (state, operands) =>
      void (state.discriminator = operands.readInRange("discriminator", 0, MAX_LINE_VALUES.discriminator)),
  ],
]);

/** Reads an optional line or column. As in LLVM, one that is too large is truncated. */
function readPosition({ operands, reporter }: DebugContext, description: "line" | "column"): number {
  const max = MAX_LINE_VALUES[description];
  const value = isDigit(operands.peek()) ? readLiteral(operands) : 0;
  if (value <= max) return value;
  reporter.warnOnce("ignored-input", `the high bits of a ${description} above ${max} are ignored`);
  return value % (max + 1);
}

/** `.loc file [line [column]] [option...]` */
function setLocation(context: DebugContext): void {
  const { debugInfo, input, operands } = context;
  const start = operands.skipSpaces();
  const file = readLiteral(operands);
  if (!debugInfo.files.hasFile(file)) operands.fail(`no earlier .file defines file number ${file}`, start);
  const line = readPosition(context, "line");
  const column = readPosition(context, "column");
  const state = { file, line, column, flags: debugInfo.lines.inheritedFlags, isa: 0, discriminator: 0 };
  while (!operands.isAtEnd()) operands.readKeyword(".loc option", LOCATION_OPTIONS)(state, operands);
  input.chargeBudget(ExpansionCost.lineRow);
  debugInfo.lines.setLocation(state);
}

export const DEBUG_DIRECTIVES: DirectiveTable<DebugContext> = {
  ".file": defineFile,
  ".loc": setLocation,
  ".loc_label": ({ debugInfo, input, operands, symbols }) => {
    debugInfo.recordFileDirective(input.getLocation());
    debugInfo.lines.addSequenceLabel(symbols.reserveLabel(operands.readName("a label")));
  },
};
