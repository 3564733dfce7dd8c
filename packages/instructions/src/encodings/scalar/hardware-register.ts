import type { Statement } from "../../encoder/statement.ts";
import { findName, type NamedValues } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { CLOSE_BRACE, CLOSE_PARENTHESIS, COLON, COMMA, OPEN_BRACE, OPEN_PARENTHESIS } from "../../lexical/index.ts";
import { addImmediateOperand } from "../../syntax/immediate-operand.ts";
import { parseNamedInteger } from "./named-integer.ts";

/** The parts of the operand. Each stores its value minus `min` at `firstBit`. */
const PARTS = {
  id: { firstBit: 0, min: 0, max: 63 },
  offset: { firstBit: 6, min: 0, max: 31 },
  size: { firstBit: 11, min: 1, max: 32 },
} as const;

type Parts = Record<keyof typeof PARTS, number>;

const PART_NAMES = Object.keys(PARTS) as (keyof Parts)[];
const DEFAULT_PARTS: Readonly<Parts> = { id: 0, offset: 0, size: 32 };

const packParts = (parts: Parts): number =>
  PART_NAMES.reduce((bits, name) => bits | ((parts[name] - PARTS[name].min) << PARTS[name].firstBit), 0);

function getPart(bits: number, name: keyof Parts): number {
  const { firstBit, min, max } = PARTS[name];
  return min + ((bits >> firstBit) & (max - min));
}

function parsePart(statement: Statement, parts: Parts, name: keyof Parts, description: string): boolean {
  const isParsed = statement.parseInteger(description, PARTS[name].min, PARTS[name].max);
  parts[name] = statement.value;
  return isParsed;
}

/** Parses what follows `hwreg(`: `ID)` or `ID, OFFSET, SIZE)`. */
function parseMacroArguments(statement: Statement, ids: NamedValues): boolean {
  if (!parseNamedInteger(statement, "hardware register", ids, /^HW_REG_/, PARTS.id.max)) return false;
  const parts = { ...DEFAULT_PARTS, id: statement.value };
  if (statement.consume(COMMA)) {
    if (!parsePart(statement, parts, "offset", "the bit offset") || !statement.expect(COMMA)) return false;
    if (!parsePart(statement, parts, "size", "the size")) return false;
  }
  statement.value = packParts(parts);
  return statement.expect(CLOSE_PARENTHESIS);
}

/** Parses what follows the opening brace of `{id: 1, offset: 2, size: 3}`. */
function parseStructuredOperand(statement: Statement): boolean {
  const parts = { ...DEFAULT_PARTS };
  const parsedNames = new Set<string>();
  while (!statement.consume(CLOSE_BRACE)) {
    if (parsedNames.size > 0 && !statement.expect(COMMA)) return false;
    const name = PART_NAMES.find((key) => !parsedNames.has(key) && statement.consumeKeywordWith(key, COLON));
    if (!name) return statement.fail("expected id, offset or size, each at most once");
    if (!parsePart(statement, parts, name, name)) return false;
    parsedNames.add(name);
  }
  statement.value = packParts(parts);
  return true;
}

/** Adds the operand of `s_getreg_b32` and `s_setreg_b32`, which selects a bit range of a hardware register. */
export const addHardwareRegisterOperand: ItemHandler = (form) => {
  const printedIds = form.catalog.getNamedValues("hwreg");
  const acceptedIds = new Map([...printedIds, ...form.catalog.getNamedValues("hwreg-aliases")]);
  addImmediateOperand(form, "simm16", {
    parseSymbolic(statement) {
      if (statement.consume(OPEN_BRACE)) return parseStructuredOperand(statement);
      return statement.consumeKeywordWith("hwreg", OPEN_PARENTHESIS)
        ? parseMacroArguments(statement, acceptedIds)
        : undefined;
    },
    decode(bits, { modifiers }) {
      for (const name of PART_NAMES) modifiers[`hwreg_${name}`] = getPart(bits, name);
    },
    format(bits) {
      const [id, offset, size] = [getPart(bits, "id"), getPart(bits, "offset"), getPart(bits, "size")];
      const isWholeRegister = offset === DEFAULT_PARTS.offset && size === DEFAULT_PARTS.size;
      return `hwreg(${findName(printedIds, id) ?? id}${isWholeRegister ? "" : `, ${offset}, ${size}`})`;
    },
  });
};
