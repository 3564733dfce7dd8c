// Rejects inline assembly that YAML has changed: every scalar style but `|` folds line breaks into spaces, and an
// unquoted scalar ends at ` #`. Folding inside one statement is accepted, since YAML writers wrap long lines that way.
import { fail, type Source } from "@hsaco/core";
import type { Scalar } from "yaml";
import { iterateSourceRanges } from "./scalar-offset.ts";

const MNEMONIC = /(?:[sv]|ds|buffer|tbuffer|flat|global|scratch|image|lds|tensor|cluster)_\w+|exp|export/;
/** The start of an instruction, directive, label or assignment. A name that a comma follows is an operand. */
const STATEMENT_START = new RegExp(
  String.raw`^(?:(?:${MNEMONIC.source}|\.[a-z_]\w*)(?![^\s;/]|\s*,)|[\w.$]+:(?!\S)|[\w.$]+\s*=(?!=))`,
  "i",
);
const LINE_COMMENT = /^\s*#|;|\/\//;
const ONLY_LABELS = /^(?:\s*[\w.$]+:)+\s*$/;
/** A statement that ends with a comma, an operator or `::` continues on the next line. */
const INCOMPLETE_STATEMENT = /(?:[-+*,([=&]|::)\s*$/;
const MAX_INSPECTED_LENGTH = 1000;

/** Whether the statement in `line` cannot continue with the start of another one. */
const isCompleteStatement = (line: string): boolean => !ONLY_LABELS.test(line) && !INCOMPLETE_STATEMENT.test(line);

function checkFolding(source: Source, { source: value, range: [start] }: Scalar.Parsed): void {
  const macroNames = new Set(value.matchAll(/\.macro\s+([\w.$]+)/gi).map(([, name]) => name));
  // An included file may define a macro of any name.
  const hasInclude = /\.include\b/i.test(value);
  const sourceRanges = iterateSourceRanges(source.text, start);
  let previousEnd = start;
  let lineStart = 0;
  let isInComment = false;
  let isLineEmpty = true;
  for (let index = 0; index < value.length; index++) {
    const character = value[index]!;
    if (character === "\n") [lineStart, isInComment, isLineEmpty] = [index + 1, false, true];
    if (" \t\r\n".includes(character)) continue;
    const [offset, end] = sourceRanges.next().value!;
    if (!isLineEmpty && offset > previousEnd && source.text.slice(previousEnd, offset).includes("\n")) {
      const nextText = value.slice(index, index + MAX_INSPECTED_LENGTH);
      const [name] = /^[\w.$]*/.exec(nextText)!;
      const isStatement = STATEMENT_START.test(nextText) || macroNames.has(name);
      const line = value.slice(Math.max(lineStart, index - MAX_INSPECTED_LENGTH), index);
      const isJoined = isInComment
        ? isStatement || (hasInclude && name !== "")
        : (isStatement || character === "#") && isCompleteStatement(line);
      if (isJoined)
        fail(`YAML joins this line to the previous one; write "asm: |" to keep the lines apart`, { source, offset });
    }
    if (character === ";" || value.startsWith("//", index) || (character === "#" && isLineEmpty)) isInComment = true;
    previousEnd = end;
    isLineEmpty = false;
  }
}

/** An unquoted scalar is truncated if its ` #` is in a string, follows a comma or operator, or starts a number. */
function checkTruncation(source: Source, { source: value, range: [, end] }: Scalar.Parsed): void {
  const comment = /[ \t]+#(-?\d)?/y;
  comment.lastIndex = end;
  const match = comment.exec(source.text);
  if (!match || LINE_COMMENT.test(value)) return;
  if (!match[1] && !INCOMPLETE_STATEMENT.test(value) && value.split('"').length % 2 === 1) return;
  const offset = source.text.indexOf("#", end);
  fail(`YAML reads the rest of this line as a comment; write "asm: |" to pass it to the assembler`, { source, offset });
}

/** Checks `node`, the value of an `asm` key. */
export function checkAssemblyScalar(source: Source, node: Scalar.Parsed): void {
  if (node.type === "BLOCK_LITERAL") return;
  if (source.text.slice(node.range[0], node.range[1]).includes("\n")) checkFolding(source, node);
  if (node.type === "PLAIN") checkTruncation(source, node);
}
