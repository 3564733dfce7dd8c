// Reports a YAML syntax error by its cause. The parser often fails some lines after the mistake, in its own terms.
import { fail, UNICODE_SPACE, type Source } from "@hsaco/core";

interface ErrorCause {
  readonly message: string;
  readonly offset: number;
}

/** Finds a cause in `text`, which ends with the line of the syntax error. */
type CauseFinder = (text: string) => ErrorCause | undefined;

/** A non-ASCII space where YAML needs a separator: in indentation, or after an indicator. Comments are skipped. */
const MISPLACED_SPACE = new RegExp(String.raw`(?<!\S)#.*|(?:^[ \t]*|[-:,[{])(?=(${UNICODE_SPACE.source}))`, "gm");

const findNonAsciiSpace: CauseFinder = (text) => {
  const match = text.matchAll(MISPLACED_SPACE).find(([, space]) => space);
  if (!match) return undefined;
  const codePoint = match[1]!.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  const name = codePoint === "00A0" ? "a no-break space (U+00A0)" : `the character U+${codePoint}`;
  return {
    message: `this is ${name}, which YAML does not read as white space; replace it with a plain space`,
    offset: match.index + match[0].length,
  };
};

const findMarkdownFence: CauseFinder = (text) => {
  const offset = text.search(/^(?:```|~~~)/m);
  return offset < 0
    ? undefined
    : { message: "this is a Markdown code fence; keep only the manifest between the fences", offset };
};

const findSlashComment: CauseFinder = (text) => {
  const offset = text.search(/^\/[/*]/m);
  return offset < 0 ? undefined : { message: `a YAML comment starts with "#", not with "//" or "/*"`, offset };
};

const getIndentation = (line: string): number => line.search(/\S/);

/** Explains an error inside the value of the last `asm` key. */
const findBrokenAssembly: CauseFinder = (text) => {
  const key = [...text.matchAll(/^([ \t-]*)asm:[ \t]*(.?)/gm)].at(-1);
  if (!key || /[{"']/.test(key[2]!)) return undefined;
  const lines = Array.from(text.slice(key.index).matchAll(/^.+/gm), ({ 0: line, index }) => ({
    line,
    offset: key.index + index,
  }));
  const [, ...valueLines] = lines.filter(({ line }) => line.trim() !== "");
  const statements = valueLines.filter(({ line }) => !/^\s*#/.test(line));
  if (statements.some(({ line }) => getIndentation(line) <= key[1]!.length || /^\s*file:/.test(line))) return undefined;
  if (!/[|>]/.test(key[2]!)) {
    const message = `YAML reads "#" and ":" in this assembly as its own syntax; write "asm: |", and the instructions on the lines below it`;
    return { message, offset: key.index + key[1]!.length };
  }
  const blockIndentation = getIndentation(valueLines[0]?.line ?? "");
  const outdented = valueLines.find(({ line }) => getIndentation(line) < blockIndentation);
  const message = `this line ends the "asm: |" block, because it is indented less than the block's first line`;
  return outdented && { message, offset: outdented.offset + getIndentation(outdented.line) };
};

const CAUSE_FINDERS = [findMarkdownFence, findNonAsciiSpace, findSlashComment, findBrokenAssembly];

export function failWithSyntaxError(source: Source, error: ErrorCause): never {
  const lineEnd = source.text.indexOf("\n", error.offset);
  const text = lineEnd < 0 ? source.text : source.text.slice(0, lineEnd);
  const { message, offset } =
    CAUSE_FINDERS.values()
      .map((findCause) => findCause(text))
      .find(Boolean) ?? error;
  return fail(message, { source, offset });
}
