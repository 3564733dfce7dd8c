// Character codes and classes of assembly source, shared by the statement scanner and the instruction scanner.

export const TAB = 9;
const CARRIAGE_RETURN = 13;
export const SPACE = 32;
export const QUOTE = 34;
export const HASH = 35;
export const PERCENT = 37;
export const AMPERSAND = 38;
export const APOSTROPHE = 39;
export const OPEN_PARENTHESIS = 40;
export const CLOSE_PARENTHESIS = 41;
export const STAR = 42;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const DOT = 46;
export const SLASH = 47;
export const ZERO = 48;
export const COLON = 58;
export const SEMICOLON = 59;
export const LESS = 60;
export const EQUALS = 61;
export const AT = 64;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSE_BRACKET = 93;
export const OPEN_BRACE = 123;
export const BAR = 124;
export const CLOSE_BRACE = 125;

/** The code that a scanner reads past the end of its input. It belongs to no character class. */
export const END = -1;

/** The result of `getDigitValue` for a character that is not a digit in any radix up to 16. */
const NOT_A_DIGIT = 16;

const IDENTIFIER_START = 1;
const IDENTIFIER_PART = 2;
const SYMBOL_PART = 4;
const MACRO_PARAMETER_PART = 8;
const OPERATOR = 16;

const CLASS_PATTERNS: readonly (readonly [RegExp, number])[] = [
  [/[a-zA-Z_.$]/, IDENTIFIER_START],
  [/[\w.$?]/, IDENTIFIER_PART],
  [/[\w.$?@]/, SYMBOL_PART],
  [/[\w.$]/, MACRO_PARAMETER_PART],
  [/[-+*/%&|^<>=!]/, OPERATOR],
];

/** The class bits and the digit value of each ASCII character. */
const CLASS_BITS = new Uint8Array(128);
const DIGIT_VALUES = new Uint8Array(128);
for (let code = 0; code < CLASS_BITS.length; code++) {
  const character = String.fromCharCode(code);
  for (const [pattern, classBit] of CLASS_PATTERNS) if (pattern.test(character)) CLASS_BITS[code]! |= classBit;
  const digitValue = Number.parseInt(character, 16);
  DIGIT_VALUES[code] = Number.isNaN(digitValue) ? NOT_A_DIGIT : digitValue;
}

const isAscii = (code: number): boolean => code >>> 7 === 0;
const hasClass = (code: number, classBit: number): boolean => isAscii(code) && (CLASS_BITS[code]! & classBit) !== 0;

export const isSpace = (code: number): boolean => code === SPACE || code === TAB || code === CARRIAGE_RETURN;
export const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;
export const isIdentifierStart = (code: number): boolean => hasClass(code, IDENTIFIER_START);
export const isIdentifierPart = (code: number): boolean => hasClass(code, IDENTIFIER_PART);
/** Like `isIdentifierPart`, but also accepts the `@` of a relocation specifier such as `table@rel32@lo`. */
export const isSymbolPart = (code: number): boolean => hasClass(code, SYMBOL_PART);
/** Like `isIdentifierPart`, except that `?` ends the name of a macro parameter. */
export const isMacroParameterPart = (code: number): boolean => hasClass(code, MACRO_PARAMETER_PART);
/** Tests whether `code` starts a binary operator. */
export const isOperator = (code: number): boolean => hasClass(code, OPERATOR);

/** Returns the value of a digit in any radix up to 16, or 16 for any other character. */
export const getDigitValue = (code: number): number => (isAscii(code) ? DIGIT_VALUES[code]! : NOT_A_DIGIT);

/** Returns the lower-case code of an ASCII letter. */
export const toLowerCaseCode = (code: number): number => code | 0x20;

/** Returns `END` from `limit` on. An out-of-range `charCodeAt` would return NaN and deoptimize the caller. */
export const getCharCode = (text: string, index: number, limit = text.length): number =>
  index < limit ? text.charCodeAt(index) : END;
