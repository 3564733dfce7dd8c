import { NO_BIT, NO_FIELD, setBit, setField } from "../forms/bits.ts";
import {
  EITHER_WIDTH,
  FIRST_AGPR_CODE,
  FIRST_VGPR_CODE,
  LOW_VGPR_COUNT,
  NO_CODE,
  NUMBERED_CLASSES,
  SCALAR_CLASSES,
  VECTOR_FILE_SIZE,
} from "../forms/register-table.ts";
import { BAR, CLOSE_PARENTHESIS, isDigit, MINUS, OPEN_PARENTHESIS } from "../lexical/index.ts";
import type { ValueOperand } from "../syntax/value-operand.ts";
import { encodeConstant, SignMode } from "./encode-constant.ts";
import { parseRegister, RegisterHalf, startsRegister } from "./parse-register.ts";
import { CONSTANT_BUS_FULL_MESSAGE, type Statement } from "./statement.ts";

/** Parses a register or a constant, with any source modifiers, and stores it in the operand's field. */
export function parseValueOperand(operand: ValueOperand, statement: Statement): boolean {
  const start = statement.position;
  statement.textOffsets[operand.slot] = start;
  if (!isDigit(statement.peek())) {
    const result = parseRegister(statement, operand.registers);
    if (result !== "absent") return result === "parsed" && storeRegister(operand, statement, start);
    if (startsSourceModifier(operand, statement)) return parseModifiedSource(operand, statement);
    if (startsDoubleNegation(operand, statement))
      return statement.fail('"--" is ambiguous in an operand that has a neg modifier; use neg(-x)', start, start + 1);
  }
  return parseConstant(operand, statement, false) && storeConstant(operand, statement, SignMode.none);
}

/** Stores the statement's parsed register, whose text begins at `start`. */
function storeRegister(operand: ValueOperand, statement: Statement, start: number): boolean {
  const { spec, fixedWidth, slot } = operand;
  const { registerCode: code, registerClass, registerWidth: width, registerHalf: half, words } = statement;
  const isVector = code >= FIRST_VGPR_CODE;
  // A width that depends on modifiers is checked after those have been parsed.
  const hasWidth = width === fixedWidth || fixedWidth === 0 || spec.acceptsWidth(registerClass, width, fixedWidth);
  if (!(registerClass & spec.classMask) || !hasWidth || (half !== RegisterHalf.none) !== (spec.isHalf && isVector))
    return statement.fail(describeRegisterMismatch(operand, statement), start);
  if (isVector && code & 1 && operand.requiresEvenIndex(width))
    return statement.fail("these registers must begin at an even index", start);
  if (isVector && spec.isLowVgprOnly && code >= FIRST_VGPR_CODE + LOW_VGPR_COUNT)
    return statement.fail(`this form can address only v0 to v${LOW_VGPR_COUNT - 1}`, start);
  statement.widths[slot] = width;
  statement.halves[slot] = half;
  if (!storeCode(operand, statement, code)) return statement.fail("this register cannot be encoded here", start);
  if (code >= FIRST_AGPR_CODE && spec.agprBit !== NO_BIT) setBit(words, spec.agprBit);
  if (half !== RegisterHalf.high) return true;
  if (spec.halfBit === NO_BIT) return statement.fail("this operand cannot be a high half", start);
  setBit(words, spec.halfBit);
  return true;
}

function describeRegisterMismatch(operand: ValueOperand, statement: Statement): string {
  const { spec, registers } = operand;
  const excludedClass = statement.registerClass & ~spec.classMask;
  if (spec.isConstantBusFull && excludedClass & SCALAR_CLASSES) return CONSTANT_BUS_FULL_MESSAGE;
  if (excludedClass & ~NUMBERED_CLASSES && spec.classMask & SCALAR_CLASSES)
    return `this operand cannot be ${registers.formatRegister(statement.registerCode, statement.registerWidth || 1)}`;
  return operand.expectationMessage;
}

/** Returns false if `code` does not fit the operand's field. */
function storeCode(
  { spec, field, shift, slot, hasNarrowField }: ValueOperand,
  statement: Statement,
  code: number,
): boolean {
  statement.codes[slot] = code;
  if (field === NO_FIELD) return true;
  const isVector = code >= FIRST_VGPR_CODE;
  const fieldValue =
    (isVector ? (code & (VECTOR_FILE_SIZE - 1)) + (hasNarrowField ? 0 : FIRST_VGPR_CODE) : code) >> shift;
  // LLVM truncates the code of a read-only source such as src_scc to a 7-bit field, which then names another register.
  if (fieldValue >= 1 << field[1]) return false;
  setField(statement.words, field, fieldValue);
  if (!isVector && spec.scalarBit !== NO_BIT) setBit(statement.words, spec.scalarBit);
  return true;
}

function parseConstant(operand: ValueOperand, statement: Statement, primaryOnly: boolean): boolean {
  return operand.spec.constants
    ? statement.number.parse(statement, primaryOnly)
    : statement.fail(operand.expectationMessage);
}

/** Stores `statement.number`. `signMode` is a bitwise OR of `SignMode` values. */
function storeConstant(operand: ValueOperand, statement: Statement, signMode: number): boolean {
  const code = encodeConstant(statement, operand.spec.constants!, signMode);
  statement.widths[operand.slot] = EITHER_WIDTH;
  statement.halves[operand.slot] = RegisterHalf.none;
  return code !== NO_CODE && storeCode(operand, statement, code);
}

/** Tests whether a minus sign is the `neg` modifier. Before a number, it is part of the number. */
function startsNegModifier(operand: ValueOperand, statement: Statement): boolean {
  if (statement.peek() !== MINUS) return false;
  const nextIndex = statement.findNonSpace(statement.position + 1);
  const nextCode = statement.getCharCode(nextIndex);
  if (isDigit(nextCode)) return false;
  return (
    nextCode === BAR ||
    startsRegister(statement, operand.registers, nextIndex) ||
    statement.matchesKeyword("abs", nextIndex)
  );
}

function startsDoubleNegation({ spec }: ValueOperand, statement: Statement): boolean {
  if (statement.peek() !== MINUS || (!spec.foldsSignModifiers && spec.negBit === NO_BIT)) return false;
  return statement.getCharCode(statement.findNonSpace(statement.position + 1)) === MINUS;
}

function startsSourceModifier(operand: ValueOperand, statement: Statement): boolean {
  if (statement.peek() === BAR || startsNegModifier(operand, statement)) return true;
  const hasName =
    statement.matchesKeyword("neg") || statement.matchesKeyword("abs") || statement.matchesKeyword("sext");
  return hasName && statement.getCharCode(statement.findNonSpace(statement.findIdentifierEnd())) === OPEN_PARENTHESIS;
}

/** Parses `-x`, `neg(x)`, `|x|`, `abs(x)`, a negated absolute value, or `sext(x)`. */
function parseModifiedSource(operand: ValueOperand, statement: Statement): boolean {
  const { spec } = operand;
  const start = statement.position;
  const hasSext = statement.consumeKeywordWith("sext", OPEN_PARENTHESIS);
  const hasNegCall = !hasSext && statement.consumeKeywordWith("neg", OPEN_PARENTHESIS);
  const hasNeg = hasNegCall || (!hasSext && statement.consume(MINUS));
  const hasAbsCall = !hasSext && statement.consumeKeywordWith("abs", OPEN_PARENTHESIS);
  const hasBars = !hasSext && !hasAbsCall && statement.consume(BAR);
  const hasAbs = hasAbsCall || hasBars;
  if (startsSourceModifier(operand, statement)) return statement.fail("expected a register or a number");

  const result = parseRegister(statement, operand.registers);
  const isConstant = result === "absent";
  const isFolded = isConstant && spec.foldsSignModifiers;
  if (isConstant) {
    if (!parseConstant(operand, statement, hasBars)) return false;
    if (Number.isNaN(statement.number.value))
      return statement.fail("this operand must be a constant expression", start);
    // LLVM ignores `lit()` inside `sext()`.
    if (hasSext) statement.number.forcedWordCount = 0;
    const foldedMode = (hasNeg ? SignMode.foldNeg : 0) | (hasAbs ? SignMode.foldAbs : 0);
    if (!storeConstant(operand, statement, isFolded || hasSext ? foldedMode : SignMode.modifierBits)) {
      if (!isFolded || !spec.isConstantBusFull) return false;
      statement.busOverflowOffset = start;
    }
  } else if (result === "invalid" || !storeRegister(operand, statement, start)) return false;

  if (hasBars && !statement.expect(BAR)) return false;
  if (hasAbsCall && !statement.expect(CLOSE_PARENTHESIS)) return false;
  if ((hasSext || hasNegCall) && !statement.expect(CLOSE_PARENTHESIS)) return false;
  const setModifierBit = (modifierName: string, bit: number): boolean => {
    if (bit === NO_BIT) return statement.fail(`this operand takes no ${modifierName}`, start);
    setBit(statement.words, bit);
    return true;
  };
  if (hasSext) return (spec.foldsSext && isConstant) || setModifierBit("sext", spec.sextBit);
  return (
    isFolded || ((!hasNeg || setModifierBit("neg", spec.negBit)) && (!hasAbs || setModifierBit("abs", spec.absBit)))
  );
}
