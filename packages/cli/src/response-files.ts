import { decodeSource, fail, LIMITS, quoteName, type Source } from "@hsaco/core";
import { host } from "./files.ts";

/** Matches white space, an escaped character, a quote, or a run of other characters. */
const TOKEN = /(\s+)|\\([^])|(["'])|[^\s\\"']+|\\/g;

/** Splits a response file as GCC and clang do: at white space, outside quotes, with a backslash as the escape. */
export function splitArguments(source: Source): string[] {
  const args: string[] = [];
  let argument: string | undefined;
  let openQuoteOffset: number | undefined;
  for (const { 0: token, 1: space, 2: escapedCharacter, 3: quote, index } of source.text.matchAll(TOKEN)) {
    if (space && openQuoteOffset === undefined) {
      if (argument !== undefined) args.push(argument);
      argument = undefined;
      continue;
    }
    argument ??= "";
    if (quote && openQuoteOffset === undefined) openQuoteOffset = index;
    else if (quote && quote === source.text[openQuoteOffset!]) openQuoteOffset = undefined;
    else argument += escapedCharacter ?? token;
  }
  if (openQuoteOffset !== undefined) fail("this quote is not closed", { source, offset: openQuoteOffset });
  return argument === undefined ? args : [...args, argument];
}

/**
 * Replaces each `@FILE` with the arguments in that file. As in GCC, an argument that names no file is kept, so that it
 * can be a package such as `@scope/plugin`.
 */
export function expandResponseFiles(args: readonly string[]): string[] {
  let remainingBytes: number = LIMITS.responseFileBytes;
  function expandArgument(argument: string, parentPaths: readonly string[]): string[] {
    const path = argument.slice(1);
    const bytes = /^@./s.test(argument) ? host.readFile(path) : undefined;
    if (!bytes) return [argument];
    if (parentPaths.includes(path)) fail(`the response file ${quoteName(path)} includes itself`);
    if (parentPaths.length >= LIMITS.nesting) fail(`response files may nest ${LIMITS.nesting} deep`);
    if ((remainingBytes -= bytes.length) < 0) fail(`response files are limited to ${LIMITS.responseFileBytes} bytes`);
    return splitArguments(decodeSource(path, bytes)).flatMap((item) => expandArgument(item, [...parentPaths, path]));
  }
  return args.flatMap((argument) => expandArgument(argument, []));
}
