import { quoteName, type TextLocation } from "@hsaco/core";
import { abortAssembly } from "../fatal-error.ts";

const END_OF_LINE = String.raw`[ \t\r]*(?:$|//|/\*)`;
const CONDITION_TOKEN = String.raw`(?:defined\b[ \t(]*\w+|[A-Z_\d]\w*\b|[-+*%!<>=&|() \t])`;

/**
 * The lines that are C preprocessor directives rather than `#` comments. A comment such as `# if the loop ends` or
 * `# include the padding` also starts with a keyword, so the operands must have the form that C gives them. Line markers
 * and `#pragma` remain in the output of the preprocessor, and are comments.
 */
const DIRECTIVE_PATTERNS: readonly string[] = [
  String.raw`#[ \t]*include[ \t]*(?:"[^"\n]+"|<[^>\n]+>)`,
  String.raw`#[ \t]*(?:ifdef|ifndef|elifdef|elifndef|undef)[ \t]+\w+${END_OF_LINE}`,
  String.raw`#[ \t]*(?:if|elif)\b[ \t]*(?![ \t\r]|$)${CONDITION_TOKEN}{1,200}${END_OF_LINE}`,
  String.raw`#[ \t]*define[ \t]+(?:[A-Z_][A-Z_\d]+\b|\w+\(|\w+[ \t]+\d\w*${END_OF_LINE})`,
  String.raw`#(?:define[ \t]+\w|error\b|endif\b|else${END_OF_LINE})`,
];
const DIRECTIVE = new RegExp(`^(?:${DIRECTIVE_PATTERNS.join("|")})`);
const KEYWORD = /^#[ \t]*\w+/;
/** A longer prefix of a line is never needed to classify it. */
const MAX_EXAMINED_LENGTH = 500;

/** Aborts if the `#` at `location` starts a preprocessor directive, since skipping it would assemble the wrong code. */
export function rejectPreprocessorDirective(location: TextLocation): void {
  const { source, offset } = location;
  const text = source.text.slice(offset, offset + MAX_EXAMINED_LENGTH).split("\n", 1)[0]!;
  if (!DIRECTIVE.test(text)) return;
  const keyword = KEYWORD.exec(text)![0];
  abortAssembly(
    `${quoteName(keyword)} is a C preprocessor directive; run the C preprocessor first, as in ` +
      `"clang -E -x assembler-with-cpp FILE", or start the line with ";" if it is a comment`,
    location,
  );
}
