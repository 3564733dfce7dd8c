// Runs the `yaml` library within hsaco's limits. Manifests and metadata text both go through this file.
import { LIMITS } from "@hsaco/core";
import { Composer, type Document, Lexer, Parser } from "yaml";
import { COMPOSER_OPTIONS, SequenceComposer } from "./sequence-composer.ts";

export interface YamlSyntaxError {
  readonly message: string;
  readonly offset: number;
}

export type YamlParseResult = { readonly documents: Document.Parsed[] } | { readonly error: YamlSyntaxError };

/** The parser's stack holds the document and a scalar besides the open collections. */
const MAX_STACK_SIZE = LIMITS.nesting + 2;

export interface YamlLimitMessages {
  /** The message for text that exceeds `LIMITS.nesting`. */
  readonly nesting: string;
  /** The message for text that exceeds the token limit. */
  readonly tokenCount: string;
}

/**
 * Parses `text` into syntax trees with source ranges, or returns the first error. Every scalar is a string, aliases are
 * not resolved, and duplicate keys are not detected, because the library does the last two in quadratic time.
 */
export function parseYamlDocuments(
  text: string,
  limitMessages: YamlLimitMessages,
  maxTokenCount: number = LIMITS.yamlTokens,
): YamlParseResult {
  const parser = new Parser();
  const composer = new Composer(COMPOSER_OPTIONS);
  const sequenceComposer = new SequenceComposer();
  const documents: Document.Parsed[] = [];
  let tokenCount = 0;
  let previousLexeme = "";
  // YAML counts a lone CR as a line break, and the library does not.
  for (let lexeme of new Lexer().lex(text.replace(/\r(?!\n)/g, "\n"))) {
    // The library would take a tab between a dash and a key for indentation.
    if (previousLexeme === "-" && /^[ \t]+$/.test(lexeme)) lexeme = " ".repeat(lexeme.length);
    previousLexeme = lexeme;
    const { offset } = parser;
    for (const token of parser.next(lexeme)) {
      documents.push(...composer.next(token));
      if (token.type === "directive") sequenceComposer.disable();
      // The parser reports each later token as an error too.
      if (token.type === "error")
        return createResult(text, sequenceComposer, [...documents, ...composer.end(true, offset)]);
    }
    if (parser.stack.length > MAX_STACK_SIZE) return { error: { message: limitMessages.nesting, offset } };
    sequenceComposer.composeFinishedItems(parser.stack);
    // A syntax tree without its tokens takes less than half the memory.
    if (++tokenCount - sequenceComposer.freedTokenCount / 2 > maxTokenCount)
      return { error: { message: limitMessages.tokenCount, offset } };
  }
  for (const token of parser.end()) documents.push(...composer.next(token));
  return createResult(text, sequenceComposer, [...documents, ...composer.end(true, text.length)]);
}

function createResult(text: string, sequenceComposer: SequenceComposer, documents: Document.Parsed[]): YamlParseResult {
  const error = sequenceComposer.firstError ?? documents.find(({ errors }) => errors.length > 0)?.errors[0];
  if (!error) return { documents: documents.map((document) => sequenceComposer.restoreItems(document)) };
  const message = error.message.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
  // The library locates an indentation error at the start of its line, and not at the misplaced token.
  const [start] = error.pos;
  return { error: { message, offset: start + /^ */.exec(text.slice(start))![0].length } };
}
