import { quoteName, formatUnknownName } from "@hsaco/core";
import {
  APOSTROPHE,
  CLOSE_PARENTHESIS,
  COMMA,
  DOT,
  getCharCode,
  isIdentifierPart,
  isOperator,
  isSpace,
  LESS,
  OPEN_PARENTHESIS,
  PERCENT,
  QUOTE,
} from "@hsaco/instructions/lexical";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { Scanner } from "../text/scanner.ts";
import { findIdentifierEnd, findQuotedEnd, skipSpaces } from "../text/tokens.ts";
import type { MacroDefinition } from "./body.ts";

const TILDE = 126;
const MAX_CHARACTER_LITERAL_LENGTH = String.raw`'\n'`.length;
const ARGUMENT_NAME = /^([A-Za-z_.][\w.$?@]*)[ \t]*=(?!=)/;
const ANGLE_BRACKET_STRING = /^<((?:[^!>]|![^])*)>/;

/** White space ends a macro argument, unless it is adjacent to a lone dot or to an operator other than `%`. */
function isJoiningOperator(text: string, index: number): boolean {
  const code = getCharCode(text, index);
  if (code === DOT) return !isIdentifierPart(getCharCode(text, index + 1));
  return code === TILDE || (code !== PERCENT && isOperator(code));
}

/** Reads one argument in the standard syntax, and removes the quotes of its strings. Returns `undefined` if it is empty. */
export function readStandardArgument(scanner: Scanner): string | undefined {
  const { text } = scanner;
  const start = scanner.skipSpaces();
  let argument = "";
  let copyStart = start;
  let index = start;
  let parenthesisDepth = 0;
  const omitTextUntil = (end: number): void => {
    argument += text.slice(copyStart, index);
    copyStart = index = end;
  };
  while (index < text.length) {
    const code = text.charCodeAt(index);
    if (parenthesisDepth === 0 && code === COMMA) break;
    if (parenthesisDepth === 0 && isSpace(code)) {
      omitTextUntil(skipSpaces(text, index));
      if (!isJoiningOperator(text, index)) break;
    } else if (parenthesisDepth === 0 && isJoiningOperator(text, index)) {
      if (isSpace(getCharCode(text, ++index))) omitTextUntil(skipSpaces(text, index));
    } else if (code === QUOTE) {
      scanner.position = index;
      const stringContent = scanner.readRawString();
      omitTextUntil(scanner.position);
      argument += stringContent;
    } else {
      if (code === OPEN_PARENTHESIS) parenthesisDepth++;
      else if (code === CLOSE_PARENTHESIS && parenthesisDepth > 0) parenthesisDepth--;
      const tokenEnd =
        code === APOSTROPHE
          ? findQuotedEnd(text, index, Math.min(index + MAX_CHARACTER_LITERAL_LENGTH, text.length))
          : findIdentifierEnd(text, index);
      index = Math.max(index + 1, tokenEnd);
    }
  }
  if (parenthesisDepth > 0) scanner.fail("a parenthesis in this argument is not closed", start);
  scanner.position = index;
  return index === start ? undefined : argument + text.slice(copyStart, index);
}

/**
 * Reads one argument; with `isVariadic`, the rest of the line. In `.altmacro` mode, `%expression` passes the value of
 * the expression, and `<text>` passes the text, with `!` as the escape character.
 */
export function readArgument(operands: OperandParser, isAltmacroMode: boolean, isVariadic = false): string | undefined {
  if (isAltmacroMode && operands.accept(PERCENT)) return String(operands.readAbsolute());
  const bracketMatch = isAltmacroMode && operands.peek() === LESS && operands.acceptPattern(ANGLE_BRACKET_STRING);
  if (bracketMatch) return bracketMatch[1]!.replace(/!([^])/g, "$1");
  if (!isVariadic) return readStandardArgument(operands);
  const rest = operands.text.slice(operands.skipSpaces()).replace(/\r$/, "");
  operands.position = operands.text.length;
  return rest || undefined;
}

/** Reads the positional and named arguments of a macro call, and returns the text of each parameter. */
export function readArguments(operands: OperandParser, macro: MacroDefinition, isAltmacroMode: boolean): string[] {
  const { name, parameters, body } = macro;
  const args: (string | undefined)[] = parameters.map(() => undefined);
  const mayHaveNamedArgument = operands.text.includes("=");
  let hasNamedArgument = false;
  for (let position = 0, hasMore = !operands.isAtEnd(); hasMore; position++) {
    const start = operands.skipSpaces();
    if (position === parameters.length) {
      operands.fail(`too many arguments for macro ${quoteName(name)}, which takes ${parameters.length}`);
    }
    const argumentName = mayHaveNamedArgument ? operands.acceptPattern(ARGUMENT_NAME)?.[1] : undefined;
    const index = argumentName === undefined ? position : body.parameterIndexes.get(argumentName);
    if (index === undefined) {
      const parameterNames = parameters.map((parameter) => parameter.name);
      return operands.fail(formatUnknownName("parameter", argumentName!, parameterNames), start);
    }
    if (hasNamedArgument && argumentName === undefined) {
      operands.fail("a positional argument cannot follow a named one", start);
    }
    hasNamedArgument ||= argumentName !== undefined;
    args[index] = readArgument(operands, isAltmacroMode, parameters[position]!.qualifier === "vararg") ?? args[index];
    hasMore = !operands.isAtEnd();
    operands.accept(COMMA);
  }
  return parameters.map((parameter, index) => {
    if (args[index] === undefined && parameter.qualifier === "req") {
      operands.fail(`macro ${quoteName(name)} needs a value for ${quoteName(parameter.name)}`);
    }
    return args[index] ?? parameter.defaultValue;
  });
}
