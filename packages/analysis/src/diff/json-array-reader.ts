// Parses a JSON array one element at a time, so that memory use depends on the largest element, not on the file.
import { type ByteSource, createDiagnostic, createFileError, HsacoError, LIMITS } from "@hsaco/core";

const DEFAULT_CHUNK_BYTES = 2 ** 16;

const [QUOTE, BACKSLASH, COMMA, OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = Array.from(
  '"\\,[]{}',
  (character) => character.charCodeAt(0),
);

/** Windows PowerShell's `>` writes UTF-16 with a byte-order mark. */
const ENCODINGS_BY_MARK: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

async function* readTextChunks(source: ByteSource, chunkBytes: number): AsyncGenerator<string> {
  const mark = await source.read(0, Math.min(2, source.size));
  const decoder = new TextDecoder(ENCODINGS_BY_MARK[mark.toHex()] ?? "utf-8", { fatal: true });
  for (let offset = 0; offset < source.size; offset += chunkBytes) {
    const bytes = await source.read(offset, Math.min(chunkBytes, source.size - offset));
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: offset + chunkBytes < source.size });
    } catch {
      throw createFileError(source.name, "this file is not UTF-8 text; save it as UTF-8");
    }
    yield text;
  }
}

/** Finds the brackets and commas of the outermost array. The text between them is left to `JSON.parse`. */
class DelimiterScanner {
  #depth = 0;
  #isInString = false;
  /** 1 if the previous chunk ended with the backslash of an escape sequence. */
  #startIndex = 0;

  /** Returns the indices of the delimiters in `chunk`, which continues the text of the earlier calls. */
  findDelimiters(chunk: string): number[] {
    const indices: number[] = [];
    let [depth, isInString, index] = [this.#depth, this.#isInString, this.#startIndex];
    for (; index < chunk.length; index++) {
      const code = chunk.charCodeAt(index);
      if (code === QUOTE) isInString = !isInString;
      else if (isInString) index += code === BACKSLASH ? 1 : 0;
      else if (code === OPEN_BRACKET || code === OPEN_BRACE) {
        if (++depth === 1) indices.push(index);
      } else if (code === CLOSE_BRACKET || code === CLOSE_BRACE) {
        if (--depth === 0) indices.push(index);
      } else if (code === COMMA && depth === 1) indices.push(index);
    }
    [this.#depth, this.#isInString, this.#startIndex] = [depth, isInString, index - chunk.length];
    return indices;
  }
}

/** Tracks the line and column at which the next segment starts, for error locations. A segment ends at a delimiter. */
class SegmentParser {
  #line = 1;
  #column = 1;

  constructor(private readonly fileName: string) {}

  createError(reason: string, segment: string, offset: number): HsacoError {
    const { line = 1, column = 1 } = createDiagnostic("error", reason, {
      source: { name: this.fileName, text: segment },
      offset,
    });
    const position = { line: this.#line + line - 1, column: line === 1 ? this.#column + column - 1 : column };
    return new HsacoError([
      { severity: "error", file: this.fileName, message: `this saved report is not JSON: ${reason}`, ...position },
    ]);
  }

  parse(segment: string): unknown {
    try {
      return JSON.parse(segment);
    } catch (error) {
      const [, reason, position] = /^(.*?)(?: at position (\d+).*)?$/s.exec((error as SyntaxError).message)!;
      throw this.createError(reason!, segment, Number(position ?? Math.max(0, segment.search(/\S/))));
    }
  }

  /** Moves past `segment` and the delimiter that follows it. */
  advance(segment: string): void {
    let lineStart = 0;
    for (let end = segment.indexOf("\n"); end >= 0; end = segment.indexOf("\n", lineStart)) {
      [this.#line, this.#column, lineStart] = [this.#line + 1, 1, end + 1];
    }
    this.#column += segment.length - lineStart + 1;
  }
}

/** Yields the elements of the JSON array in `source`. Throws if the text is anything else, or is truncated. */
export async function* readJsonArray(source: ByteSource, chunkBytes = DEFAULT_CHUNK_BYTES): AsyncGenerator<unknown> {
  const scanner = new DelimiterScanner();
  const parser = new SegmentParser(source.name);
  let segment = "";
  let previousDelimiter: string | undefined;
  const rejectText = (reason: string): never => {
    throw parser.createError(reason, segment, Math.max(0, segment.search(/\S|$/)));
  };
  for await (const chunk of readTextChunks(source, chunkBytes)) {
    let start = 0;
    for (const index of scanner.findDelimiters(chunk)) {
      const delimiter = chunk[index]!;
      segment += chunk.slice(start, index);
      const isBlank = !/\S/.test(segment);
      if (previousDelimiter === undefined) {
        if (delimiter !== "[" || !isBlank)
          throw createFileError(source.name, "not a saved report: the report must be of type Array");
      } else if (previousDelimiter === "]") rejectText("unexpected text after the array");
      else if (delimiter === "}") throw parser.createError('expected "," or "]"', segment, segment.length);
      else if (!(isBlank && previousDelimiter === "[" && delimiter === "]")) yield parser.parse(segment);
      parser.advance(segment);
      [segment, previousDelimiter, start] = ["", delimiter, index + 1];
    }
    segment += chunk.slice(start);
    if (segment.length > LIMITS.textBytes) rejectText(`one element is limited to ${LIMITS.textBytes} bytes`);
  }
  if (previousDelimiter === "]") return /\S/.test(segment) ? rejectText("unexpected text after the array") : undefined;
  // An unbalanced quote or bracket hides the delimiters after it, and `JSON.parse` locates that mistake.
  if (/\S/.test(segment)) parser.parse(segment);
  throw parser.createError("the file ends before the array is closed", segment, segment.length);
}
