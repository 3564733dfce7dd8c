import {
  getScalarAlignment,
  NO_CODE,
  NUMBERED_CLASSES,
  VECTOR_FILE_SIZE,
  type NumberedFile,
  type RegisterTable,
} from "../forms/register-table.ts";
import { CLOSE_BRACKET, COLON, COMMA, DOT, isDigit, isSymbolPart, OPEN_BRACKET, ZERO } from "../lexical/index.ts";
import type { Statement } from "./statement.ts";

/** `absent` means that the text is not a register and nothing was consumed. `invalid` has recorded a failure. */
export type RegisterParseResult = "parsed" | "absent" | "invalid";

/** The values of `Statement.registerHalf`. */
export const RegisterHalf = { none: 0, low: 1, high: 2 } as const;

const LOWER_A = 97;
const LOWER_H = 104;
const LOWER_L = 108;
const LOWER_S = 115;
const LOWER_T = 116;
const LOWER_V = 118;

/** Register indexes are clamped to this value, which is out of range in every file. */
const MAX_PARSED_INDEX = 4 * VECTOR_FILE_SIZE;

const toResult = (isValid: boolean): RegisterParseResult => (isValid ? "parsed" : "invalid");

/**
 * Parses a register, a range such as `v[0:3]` or a list such as `[s0, s1]` into the statement's `registerCode`,
 * `registerWidth`, `registerClass` and `registerHalf`.
 */
export function parseRegister(statement: Statement, registers: RegisterTable): RegisterParseResult {
  return statement.peek() === OPEN_BRACKET
    ? toResult(parseRegisterList(statement, registers))
    : parseRegisterName(statement, registers);
}

/** Tests whether a register starts at `index`, without consuming it. */
export function startsRegister(statement: Statement, registers: RegisterTable, index: number): boolean {
  if (statement.getCharCode(index) === OPEN_BRACKET) return true;
  const end = statement.findIdentifierEnd(index);
  // No register name starts with a dot, as local labels do.
  if (end === index || statement.getCharCode(index) === DOT) return false;
  const name = statement.text.slice(index, end);
  if (registers.specialRegisters.has(name) || /^(?:[vsa]|acc|ttmp)\d+(?:\.[lh])?$/.test(name)) return true;
  return /^(?:[vsa]|acc|ttmp)$/.test(name) && statement.getCharCode(statement.findNonSpace(end)) === OPEN_BRACKET;
}

/** Returns the `RegisterHalf` that a `.l` or `.h` suffix at `index` selects. */
function getHalfSuffix(statement: Statement, index: number): number {
  if (statement.getCharCode(index) !== DOT) return RegisterHalf.none;
  const letter = statement.getCharCode(index + 1);
  return letter === LOWER_L ? RegisterHalf.low : letter === LOWER_H ? RegisterHalf.high : RegisterHalf.none;
}

function parseRegisterName(statement: Statement, registers: RegisterTable): RegisterParseResult {
  const start = statement.position;
  const letter = statement.peek();
  let position = start + 1;
  let file: NumberedFile;
  if (letter === LOWER_V) file = registers.vgprs;
  else if (letter === LOWER_S) file = registers.sgprs;
  else if (letter === LOWER_A) {
    file = registers.agprs;
    if (statement.startsWith("acc")) position = start + "acc".length;
  } else if (letter === LOWER_T && statement.startsWith("ttmp")) {
    file = registers.ttmps;
    position = start + "ttmp".length;
  } else return parseSpecialRegister(statement, registers);

  const { charCodes, charCodesStart } = statement;
  let charCode = charCodes[position - charCodesStart]!;
  if (isDigit(charCode)) {
    let index = 0;
    for (; isDigit(charCode); charCode = charCodes[++position - charCodesStart]!)
      index = Math.min(index * 10 + charCode - ZERO, MAX_PARSED_INDEX);
    const half = charCode === DOT ? getHalfSuffix(statement, position) : RegisterHalf.none;
    if (half !== RegisterHalf.none) position += 2;
    if (isSymbolPart(charCodes[position - charCodesStart]!)) return "absent";
    statement.moveTo(position);
    return toResult(setRegisterTuple(statement, registers, file, index, 1, half, start));
  }
  position = statement.findNonSpace(position);
  if (statement.getCharCode(position) !== OPEN_BRACKET) return parseSpecialRegister(statement, registers);
  statement.moveTo(position + 1);
  return toResult(parseRegisterRange(statement, registers, file, start));
}

/** Parses `FIRST]` or `FIRST:LAST]`, where the indexes are expressions. */
function parseRegisterRange(
  statement: Statement,
  registers: RegisterTable,
  file: NumberedFile,
  start: number,
): boolean {
  if (!statement.parseInteger("the register index", 0, VECTOR_FILE_SIZE - 1)) return false;
  const firstIndex = statement.value | 0;
  if (
    statement.consume(COLON) &&
    !statement.parseInteger("the last register index", firstIndex, firstIndex + VECTOR_FILE_SIZE)
  )
    return false;
  const width = (statement.value | 0) - firstIndex + 1;
  if (!statement.expect(CLOSE_BRACKET)) return false;
  const { position } = statement;
  const mayHaveSuffix = width === 1 && !isSymbolPart(statement.getCharCode(position + 2));
  const half = mayHaveSuffix ? getHalfSuffix(statement, position) : RegisterHalf.none;
  if (half !== RegisterHalf.none) statement.moveTo(position + 2);
  return setRegisterTuple(statement, registers, file, firstIndex, width, half, start);
}

/** Validates the tuple of `width` registers from `firstIndex` on, and makes it the statement's parsed register. */
function setRegisterTuple(
  statement: Statement,
  registers: RegisterTable,
  file: NumberedFile,
  firstIndex: number,
  width: number,
  half: number,
  start: number,
): boolean {
  const { processorName } = registers;
  if (file.size === 0) return statement.fail(`${processorName} has no AGPRs`, start);
  const isScalar = file === registers.sgprs || file === registers.ttmps;
  if (isScalar && (firstIndex & (getScalarAlignment(width) - 1)) !== 0)
    return statement.fail(`${width} scalar registers must begin at a multiple of ${getScalarAlignment(width)}`, start);
  if (!registers.containsTuple(file, firstIndex, width))
    return statement.fail(`the register index must be from 0 to ${file.size - 1} on ${processorName}`, start);
  const lastIndex = firstIndex + width - 1;
  if (file === registers.vgprs) statement.highestVgpr = Math.max(statement.highestVgpr, lastIndex);
  else if (file === registers.sgprs) statement.highestSgpr = Math.max(statement.highestSgpr, lastIndex);
  else if (file === registers.agprs) statement.highestAgpr = Math.max(statement.highestAgpr, lastIndex);
  statement.registerCode = file.firstCode + firstIndex;
  statement.registerWidth = width;
  statement.registerClass = file.classBit;
  statement.registerHalf = half;
  return true;
}

function parseSpecialRegister(statement: Statement, registers: RegisterTable): RegisterParseResult {
  const start = statement.position;
  const register = registers.specialRegisterIdentifiers.consume(statement);
  if (!register) return "absent";
  const code = register.singleCode === NO_CODE ? register.pairCode : register.singleCode;
  if (code === NO_CODE)
    return toResult(statement.fail(`${registers.processorName} has no register ${register.name}`, start));
  statement.registerCode = code;
  statement.registerWidth = register.width;
  statement.registerClass = register.classBit;
  statement.registerHalf = RegisterHalf.none;
  return "parsed";
}

/** Parses a list of consecutive registers, such as `[s0, s1]` or `[vcc_lo, vcc_hi]`. */
function parseRegisterList(statement: Statement, registers: RegisterTable): boolean {
  const start = statement.position;
  statement.consume(OPEN_BRACKET);
  let firstCode = 0;
  let firstClass = 0;
  let width = 0;
  do {
    const elementStart = statement.position;
    const result = parseRegisterName(statement, registers);
    if (result === "invalid") return false;
    if (result === "absent" || statement.registerWidth > 1 || statement.registerHalf !== RegisterHalf.none)
      return statement.fail("each element of a register list must be one 32-bit register", elementStart);
    if (width === 0) {
      firstCode = statement.registerCode;
      firstClass = statement.registerClass;
    }
    const changesFile = (firstClass & NUMBERED_CLASSES) !== 0 && statement.registerClass !== firstClass;
    if (changesFile || statement.registerCode !== firstCode + width)
      return statement.fail("the registers of a list must be consecutive", elementStart);
    width++;
  } while (statement.consume(COMMA));
  if (!statement.expect(CLOSE_BRACKET)) return false;
  if (width === 1) return true;
  const file = registers.findNumberedFile(firstCode);
  if (file)
    return setRegisterTuple(statement, registers, file, firstCode - file.firstCode, width, RegisterHalf.none, start);
  if (width > 2 || registers.findSpecialRegister(firstCode, 2)?.width !== 2)
    return statement.fail("these registers are not the halves of a 64-bit register", start);
  statement.registerCode = firstCode;
  statement.registerWidth = 2;
  statement.registerClass = firstClass;
  return true;
}
