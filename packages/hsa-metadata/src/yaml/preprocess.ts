// Rewrites that turn the text that LLVM accepts into standard YAML. Each keeps every character at its offset.
import { createQuotedScalarPattern } from "./quoting.ts";

const QUOTED_SCALAR = String.raw`(?<=^|[\s[{,:])${createQuotedScalarPattern("[^\\n]")}`;
const YAML_COMMENT = /(?<=^|\s)#[^\r\n]*/.source;
/** A block comment counts only at the start of a statement. Elsewhere the assembler passes it on as text. */
const BLOCK_COMMENT = /\/\*(?<=(?:^|\n)[ \t]*\/\*)[^]*?(?:\*\/|$)/.source;
const LINE_COMMENT = /(?:;|\/\/)[^\r\n]*/.source;
const ASSEMBLY_COMMENTS = new RegExp(`${QUOTED_SCALAR}|(${BLOCK_COMMENT}|${LINE_COMMENT})`, "g");

/** Replaces assembly comments with spaces. Unlike LLVM, this leaves the content of single quotes intact. */
export function blankAssemblyComments(text: string): string {
  if (!/;|\/[/*]/.test(text)) return text;
  return text.replace(ASSEMBLY_COMMENTS, (match, comment) => (comment ? match.replace(/[^\n]/g, " ") : match));
}

/** A bracket opens a collection only where a value starts. */
const FLOW_START = /[[{](?<=(?:^|\n|[:?-][ \t])[ \t]*.)/.source;
const FLOW_STARTS = `${QUOTED_SCALAR}|${YAML_COMMENT}|(${FLOW_START})`;

/** Replaces each outermost `[…]` and `{…}` with an empty list of the same length. `findEnd` returns its end offset. */
export function blankFlowCollections(text: string, findEnd: (start: number) => number): string {
  const pattern = new RegExp(FLOW_STARTS, "g");
  let result = "";
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (!match[1]) continue;
    const end = (pattern.lastIndex = findEnd(match.index));
    result += `${text.slice(result.length, match.index)}[${" ".repeat(end - match.index - 2)}]`;
  }
  return result + text.slice(result.length);
}

/** Drops the text after the first document, which LLVM does not read. */
export function sliceFirstDocument(text: string): string {
  const contentStart = text.search(/^(?!---|%)[ \t]*[^\s#]|^--- +[^\s#]/m);
  const documentMarker = /^(?:---|\.\.\.)(?=\s|$)/gm;
  documentMarker.lastIndex = contentStart + 1;
  return text.slice(0, documentMarker.exec(text)?.index);
}

const SEPARATORS = new RegExp(String.raw`${QUOTED_SCALAR}|(^[ \t-]+|:[ \t]+)`, "gm");

/** Replaces each tab in indentation or after a key with one space. */
export function replaceSeparatorTabs(text: string): string {
  if (!text.includes("\t")) return text;
  return text.replace(SEPARATORS, (match, separator) => (separator ? match.replaceAll("\t", " ") : match));
}
