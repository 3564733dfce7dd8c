// Quotes strings as LLVM's YAML writer does.
import type { Destination } from "@hsaco/core";

const NULL_OR_BOOLEAN = /^(?:null|Null|NULL|true|True|TRUE|false|False|FALSE)$/;
const NUMERIC = /^(?:\.(?:nan|NaN|NAN|inf|Inf|INF)|0o[0-7]+|0x[\da-fA-F]+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE]-?\d+)?)$/;
const PLAIN_SCALAR = /^[\w^.](?:[\w^., \t-]*[\w^.,-])?$/;
const NOT_PRINTABLE_ASCII = /[^\t -~]/;

const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\",
  '"': '"',
  "\0": "0",
  "\x07": "a",
  "\b": "b",
  "\t": "t",
  "\n": "n",
  "\v": "v",
  "\f": "f",
  "\r": "r",
  "\x1b": "e",
  "\x85": "N",
  "\xa0": "_",
  "\u2028": "L",
  "\u2029": "P",
};

function escapeCharacter(character: string): string {
  if (character in SHORT_ESCAPES) return `\\${SHORT_ESCAPES[character]}`;
  const hex = character.codePointAt(0)!.toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

// At the top level, this pattern would take 1 ms of every start-up.
const escapeText = (text: string): string =>
  text.replace(/[\\"\xa0]|[^\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}\x7f\xad]/gu, escapeCharacter);

// These patterns have no repeated alternation, which would overflow the backtracking stack on a long scalar.
const createSingleQuotedPattern = (characterClass: string): string =>
  `'(?:'')*(?:'(?!')|(?!')${characterClass}+?(?<!')(?:'')*'(?!'))`;
const createDoubleQuotedPattern = (characterClass: string): string => String.raw`"${characterClass}*?(?<!\\)(?:\\\\)*"`;

/** Returns the source of a pattern for a quoted scalar whose characters match `characterClass`. */
export const createQuotedScalarPattern = (characterClass: string): string =>
  `(?:${createSingleQuotedPattern(characterClass)}|${createDoubleQuotedPattern(characterClass)})`;

/**
 * The tokens that the assembler's lexer passes through intact (it reads `'` as the start of a character constant), or
 * in group 1 a character sequence that starts a comment or an unterminated string.
 */
const ASSEMBLER_TOKENS = new RegExp(
  String.raw`'(?:\\?.(?:.|$)|$)|${createDoubleQuotedPattern(".")}|/\*.*?\*/|(//|/\*|[;"])`,
  "g",
);

/** Whether LLVM's assembler would read part of `singleQuoted` as a comment or an unterminated string. */
function needsDoubleQuotes(singleQuoted: string): boolean {
  return /[;"/]/.test(singleQuoted) && singleQuoted.matchAll(ASSEMBLER_TOKENS).some((match) => match[1]);
}

export function quoteString(text: string, destination: Destination): string {
  const singleQuoted = `'${text.replaceAll("'", "''")}'`;
  const isDoubleQuoted =
    NOT_PRINTABLE_ASCII.test(text) || (destination === "assembly" && needsDoubleQuotes(singleQuoted));
  return isDoubleQuoted ? `"${escapeText(text)}"` : singleQuoted;
}

/** Whether standard YAML would read the unquoted `text` as a null, a boolean or a number. */
export const isReservedScalar = (text: string): boolean => NULL_OR_BOOLEAN.test(text) || NUMERIC.test(text);

export function formatString(text: string, destination: Destination): string {
  return PLAIN_SCALAR.test(text) && !isReservedScalar(text) ? text : quoteString(text, destination);
}

/** A key that starts with `.end_` is quoted, so that it cannot close the assembly block. */
export function formatKey(name: string, destination: Destination): string {
  return PLAIN_SCALAR.test(name) && !name.startsWith(".end_") ? name : quoteString(name, destination);
}

/**
 * Inserts a blank line where a line ends with `'` and the next starts with a significant quote. The assembler's lexer
 * would otherwise consume that quote as part of a character constant.
 */
export function separateQuotes(text: string): string {
  return text.replace(/'\n(?="|'[^\n]*[;"/])/g, "$&\n");
}
