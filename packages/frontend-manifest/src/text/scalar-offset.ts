// Maps offsets in the value of a YAML or JSON scalar to offsets in its source text. Indentation and line folding change
// only white space, so the two are aligned by their other characters.

const WHITE_SPACE = /[ \t\r\n]/;

/** The source text of one character of the value, in each scalar style. */
const DOUBLE_QUOTED_CHARACTER = /\\(?:x..|u.{4}|U.{8}|[^])|[^]/y;
const SINGLE_QUOTED_CHARACTER = /''|[^]/y;
const UNQUOTED_CHARACTER = /[^]/y;
const WHITE_SPACE_ESCAPE = /^\\(?:[nrt \t\r\n]|(?:x|u00|U0{6})(?:09|0a|0A|0d|0D|20))$/;
const SURROGATE_PAIR_ESCAPE = /^\\U(?!0000)/;

/** Yields the source range of each code unit, other than white space, of the scalar that begins at `text[start]`. */
export function* iterateSourceRanges(
  text: string,
  start: number,
): Generator<readonly [start: number, end: number], undefined> {
  const indicator = text.charAt(start);
  const pattern =
    indicator === '"' ? DOUBLE_QUOTED_CHARACTER : indicator === "'" ? SINGLE_QUOTED_CHARACTER : UNQUOTED_CHARACTER;
  const isBlock = indicator === "|" || indicator === ">";
  let offset = isBlock ? text.indexOf("\n", start) + 1 : start + Number(pattern !== UNQUOTED_CHARACTER);
  while (offset < text.length) {
    pattern.lastIndex = offset;
    const sourceText = pattern.exec(text)![0];
    const range = [offset, (offset += sourceText.length)] as const;
    if (WHITE_SPACE.test(sourceText) || WHITE_SPACE_ESCAPE.test(sourceText)) continue;
    yield range;
    if (SURROGATE_PAIR_ESCAPE.test(sourceText)) yield range;
  }
}

/** Computes the source offset of each index of `value`, and of its end. White space maps to the end of the preceding character. */
export function computeSourceOffsets(text: string, start: number, value: string): Uint32Array {
  const ranges = iterateSourceRanges(text, start);
  const offsets = new Uint32Array(value.length + 1);
  for (let index = 0, previousEnd = start; index <= value.length; index++) {
    if (WHITE_SPACE.test(value[index] ?? " ")) offsets[index] = previousEnd;
    else [offsets[index], previousEnd] = ranges.next().value ?? [text.length, text.length];
  }
  return offsets;
}
