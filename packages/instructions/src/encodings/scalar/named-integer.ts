import { formatUnknownName } from "@hsaco/core";
import type { Statement } from "../../encoder/statement.ts";
import type { NamedValues } from "../../forms/collections.ts";

/**
 * Parses a name of `names` or an integer from 0 to `max` into `statement.value`. An identifier that matches
 * `namePattern` but is neither in `names` nor a defined symbol is reported as an unknown `description`.
 */
export function parseNamedInteger(
  statement: Statement,
  description: string,
  names: NamedValues,
  namePattern: RegExp,
  max: number,
): boolean {
  const namedValue = statement.consumeNamedValue(names);
  if (namedValue !== undefined) {
    statement.value = namedValue;
    return true;
  }
  const start = statement.position;
  const name = statement.peekIdentifier();
  if (!namePattern.test(name)) return statement.parseInteger(`the ${description}`, 0, max);
  const isSymbol = statement.hasCustomEvaluator && statement.parseExpression();
  if (isSymbol && statement.value >= 0 && statement.value <= max) return true;
  return statement.fail(formatUnknownName(description, name, names.keys()), start);
}
