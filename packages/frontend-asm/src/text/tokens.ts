// Functions that find the end of a token. Each returns the index after the token's last character.

import {
  BACKSLASH,
  isDigit,
  isIdentifierPart,
  isMacroParameterPart,
  isSpace,
  isSymbolPart,
} from "@hsaco/instructions/lexical";

const ASCII_CODES = Array.from({ length: 128 }, (_, code) => code);

type TokenEndFinder = (text: string, index: number) => number;

/** Names are long enough for a regular expression to be faster than a loop over their characters. */
function createNameEndFinder(isMember: (code: number) => boolean): TokenEndFinder {
  const members = String.fromCharCode(...ASCII_CODES.filter(isMember));
  const pattern = new RegExp(`[${RegExp.escape(members)}]*`, "y");
  return (text, index) => {
    pattern.lastIndex = index;
    return pattern.test(text) ? pattern.lastIndex : index;
  };
}

export function skipSpaces(text: string, index: number): number {
  while (index < text.length && isSpace(text.charCodeAt(index))) index++;
  return index;
}

export function findDigitsEnd(text: string, index: number): number {
  while (index < text.length && isDigit(text.charCodeAt(index))) index++;
  return index;
}

/** For a name in an expression, where `@` starts a relocation specifier. */
export const findIdentifierEnd: TokenEndFinder = createNameEndFinder(isIdentifierPart);

/** For a name outside expressions, where `@` is part of the name. */
export const findSymbolEnd: TokenEndFinder = createNameEndFinder(isSymbolPart);

/** For a name in the body of a macro, where `?` ends the name. */
export const findParameterEnd: TokenEndFinder = createNameEndFinder(isMacroParameterPart);

/** For the string or character literal that opens at `start`. Returns -1 if it is not closed before `limit`. */
export function findQuotedEnd(text: string, start: number, limit = text.length): number {
  const quoteCode = text.charCodeAt(start);
  if (text.startsWith("'''", start)) return start + 3;
  for (let index = start + 1; index < limit; index++) {
    const code = text.charCodeAt(index);
    if (code === quoteCode) return index + 1;
    if (code === BACKSLASH) index++;
  }
  return -1;
}

/** Removes the quotes of a symbol name, in which only `"` and `\` are escaped. */
export const unquoteName = (quotedName: string): string => quotedName.slice(1, -1).replace(/\\(["\\])/g, "$1");
