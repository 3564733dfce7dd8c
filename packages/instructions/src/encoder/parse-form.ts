import { quoteName } from "@hsaco/core";
import type { Form } from "../forms/form.ts";
import { COMMA, END } from "../lexical/index.ts";
import type { Statement } from "./statement.ts";

/** Encodes the text from `operandsStart` to the end of the statement as `form`. */
export function encodeAsForm(form: Form, statement: Statement, operandsStart: number): boolean {
  statement.beginForm(form, operandsStart);
  if (!parseOperands(form, statement) || !parseModifiers(form, statement)) return false;
  if (statement.position < statement.end) return failOnTrailingText(form, statement);
  const isValid =
    runSteps(form.modifierConstraints, statement) &&
    runSteps(form.finalizers, statement) &&
    runSteps(form.operandConstraints, statement);
  if (isValid) statement.appendLiteral();
  return isValid;
}

/** Parses the operands of a form into the statement's words. The comma after each operand is optional. */
export function parseOperands({ operands }: Form, statement: Statement): boolean {
  for (let index = 0; index < operands.length; index++) {
    const operand = operands[index]!;
    if (statement.peek() === END) {
      if (operand.isOptional) continue;
      return statement.fail("too few operands");
    }
    const start = statement.position;
    if (!operand.parse(statement)) return false;
    if (statement.position > start) statement.consume(COMMA);
  }
  return true;
}

/** Parses the modifiers of a form, and stops at the first that is unknown or out of order. */
export function parseModifiers({ modifiers }: Form, statement: Statement): boolean {
  for (let index = 0; index < modifiers.length; index++) {
    const modifier = modifiers[index]!;
    const name = statement.position < statement.end ? consumeAnyKeyword(statement, modifier.names) : undefined;
    if (name !== undefined) {
      if (!modifier.parse(statement, name)) return false;
      statement.consume(COMMA);
    } else if (modifier.handleOmission && !modifier.handleOmission(statement)) return false;
  }
  return true;
}

function consumeAnyKeyword(statement: Statement, keywords: readonly string[]): string | undefined {
  for (let index = 0; index < keywords.length; index++)
    if (statement.consumeKeyword(keywords[index]!)) return keywords[index];
  return undefined;
}

function runSteps(steps: readonly ((statement: Statement) => boolean)[], statement: Statement): boolean {
  for (let index = 0; index < steps.length; index++) if (!steps[index]!(statement)) return false;
  return true;
}

function failOnTrailingText({ mnemonic, modifiers }: Form, statement: Statement): false {
  const { position } = statement;
  if (position <= statement.failureProgress) return false;
  const name = statement.peekIdentifier();
  if (modifiers.some(({ names }) => names.includes(name))) {
    const order = modifiers.map(({ names }) => names.join("/")).join(", ");
    return statement.fail(`${name} is repeated or out of order; the order is ${order}`, position, position + 1);
  }
  return statement.fail(name ? `${mnemonic} takes no ${quoteName(name)} here` : `too many operands for ${mnemonic}`);
}
