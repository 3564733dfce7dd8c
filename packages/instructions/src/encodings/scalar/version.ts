import type { Statement } from "../../encoder/statement.ts";
import { formatHex } from "../../forms/bits.ts";
import { findName, type NamedValues } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { BAR, CLOSE_PARENTHESIS, OPEN_PARENTHESIS } from "../../lexical/index.ts";
import { addImmediateOperand } from "../../syntax/immediate-operand.ts";

/** The symbols that LLVM predefines for the operand of `s_version`. */
export const MICROCODE_VERSIONS: NamedValues = new Map([
  ["UC_VERSION_GFX7", 0],
  ["UC_VERSION_GFX10", 4],
  ["UC_VERSION_GFX11", 6],
  ["UC_VERSION_GFX12", 9],
  ["UC_VERSION_W64_BIT", 0x2000],
  ["UC_VERSION_W32_BIT", 0x4000],
  ["UC_VERSION_MDP_BIT", 0x8000],
]);

const VERSION_MASK = 0xff;
const RESERVED_MASK = 0x1f00;

/** Parses the text of `formatVersion` for callers without an evaluator. An evaluator knows these symbols itself. */
function parseVersion(statement: Statement): boolean | undefined {
  if (statement.hasCustomEvaluator || !/[U|]/.test(statement.text.slice(statement.position, statement.end)))
    return undefined;
  let bits = 0;
  let depth = 0;
  while (statement.consume(OPEN_PARENTHESIS)) depth++;
  do {
    const namedValue = statement.consumeNamedValue(MICROCODE_VERSIONS);
    if (namedValue === undefined && !statement.parseExpression(true)) return false;
    bits |= namedValue ?? statement.value;
    if (depth > 0 && statement.consume(CLOSE_PARENTHESIS)) depth--;
  } while (statement.consume(BAR));
  if (depth > 0) return statement.expect(CLOSE_PARENTHESIS) && statement.fail("too many parentheses");
  statement.value = bits;
  return bits >>> 16 === 0 || statement.fail("the version must fit in 16 bits");
}

function formatVersion(bits: number): string {
  if (bits & RESERVED_MASK) return formatHex(bits);
  const version = bits & VERSION_MASK;
  const flagNames = [...MICROCODE_VERSIONS]
    .filter(([, flag]) => flag > VERSION_MASK && bits & flag)
    .map(([name]) => name);
  return flagNames.reduce(
    (text, flagName, index) => `${index > 0 ? `(${text})` : text}|${flagName}`,
    findName(MICROCODE_VERSIONS, version) ?? String(version),
  );
}

export const addVersionOperand: ItemHandler = (form) =>
  addImmediateOperand(form, "simm16", { parseSymbolic: parseVersion, format: formatVersion, acceptsNegative: true });
