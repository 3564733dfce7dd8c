import { eastAsianWidth } from "get-east-asian-width";

const NOT_PRINTABLE_ASCII = /[^ -~]/;
const ELLIPSIS = "…";

const getCharacterWidth = (character: string): number =>
  /[\p{Mn}\p{Me}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0)!);

/** Measures the width of `line` in terminal columns. */
export function measureWidth(line: string): number {
  if (!NOT_PRINTABLE_ASCII.test(line)) return line.length;
  return Array.from(line, getCharacterWidth).reduce((total, width) => total + width, 0);
}

export function truncateLine(width: number, line: string): string {
  if (measureWidth(line) <= width) return line;
  let prefix = "";
  let remainingWidth = width - ELLIPSIS.length;
  for (const character of line) {
    if ((remainingWidth -= getCharacterWidth(character)) < 0) break;
    prefix += character;
  }
  return prefix + ELLIPSIS;
}

/** Wraps `line` at spaces only, so that a long name can still be copied whole. */
export function wrapLine(width: number, line: string): string[] {
  if (measureWidth(line) <= width) return [line];
  const [first, ...words] = line.split(" ");
  const lines = [first!];
  for (const word of words) {
    const extendedLine = `${lines.at(-1)} ${word}`;
    if (measureWidth(extendedLine) <= width) lines[lines.length - 1] = extendedLine;
    else lines.push(word);
  }
  return lines;
}
