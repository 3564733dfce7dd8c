import { closest, distance } from "fastest-levenshtein";

const escapeCharacter = (character: string): string => `\\u{${character.charCodeAt(0).toString(16)}}`;

/** Escapes control and direction-changing characters, so that text from a file cannot control a terminal. */
export function escapeControlCharacters(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, escapeCharacter);
}

/** Unicode spaces and byte-order marks, which look like white space and are common in text pasted from a web page. */
export const UNICODE_SPACE: RegExp = /[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]/g;

/** Escapes control characters and Unicode spaces, since in a diagnostic an invisible character may be the cause. */
export function escapeInvisibleCharacters(text: string): string {
  return escapeControlCharacters(text).replace(UNICODE_SPACE, escapeCharacter);
}

/** Escapes the non-ASCII control characters that `JSON.stringify` leaves in `json`. The parsed value is unchanged. */
export function escapeJsonControlCharacters(json: string): string {
  return json.replace(
    /[\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Formats a count with its noun: `1 kernel`, `2 kernels`. */
export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Formats an unsigned 32-bit word with eight digits: `0x000000ff`. */
export function formatHexWord(word: number): string {
  return `0x${word.toString(16).padStart(8, "0")}`;
}

const MAX_QUOTED_LENGTH = 200;

/** Puts `name` in double quotes for a message, truncating it if it is very long. */
export function quoteName(name: string): string {
  return `"${name.length > MAX_QUOTED_LENGTH ? `${name.slice(0, MAX_QUOTED_LENGTH)}…` : name}"`;
}

/** Bounds the cost of suggestions, since each of up to `LIMITS.errors` errors searches all candidates. */
const MAX_CANDIDATE_COUNT = 10_000;

/** Finds the candidate with the least edit distance to `name`. `tolerance` is the fraction of letters that may differ. */
export function findNearestName(name: string, candidates: Iterable<string>, tolerance = 0.7): string | undefined {
  const byLowerCase = new Map<string, string>();
  for (const candidate of candidates) {
    if (byLowerCase.set(candidate.toLowerCase(), candidate).size > MAX_CANDIDATE_COUNT) return undefined;
  }
  const lowerCaseName = name.slice(0, MAX_QUOTED_LENGTH).toLowerCase();
  if (byLowerCase.size === 0) return undefined;
  const nearest = closest(lowerCaseName, [...byLowerCase.keys()]);
  const isRelated = distance(lowerCaseName, nearest) <= tolerance * Math.max(lowerCaseName.length, nearest.length);
  return isRelated ? byLowerCase.get(nearest) : undefined;
}

const MAX_LISTED_CHOICE_COUNT = 20;

/** Formats a message such as `unknown processor "gfx9000"; did you mean "gfx900"?` */
export function formatUnknownName(description: string, name: string, candidates: Iterable<string>): string {
  const choices = [...candidates];
  const nearest = findNearestName(name, choices);
  const message = `unknown ${description} ${quoteName(name)}`;
  if (nearest !== undefined) return `${message}; did you mean ${quoteName(nearest)}?`;
  const isListable = choices.length > 0 && choices.length <= MAX_LISTED_CHOICE_COUNT;
  return isListable ? `${message}; expected one of ${choices.join(", ")}` : message;
}

/** Matches a name that assembly takes without quotes. */
export const ASSEMBLY_IDENTIFIER: RegExp = /^(?:[A-Za-z_]|\.[A-Za-z_])[\w.$]*$/;

/** Quotes `name` unless it is an identifier. The only escape sequences in a quoted symbol name are `\"` and `\\`. */
export function formatSymbolName(name: string): string {
  return ASSEMBLY_IDENTIFIER.test(name) ? name : `"${name.replace(/"|\\(?=["\\]|$)/g, "\\$&")}"`;
}
