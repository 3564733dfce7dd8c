import type { Catalog } from "../../../packages/instructions/src/forms/catalog.ts";
import type { Form } from "../../../packages/instructions/src/forms/form.ts";
import type { Row } from "../../../packages/instructions/src/forms/table.ts";
import type { Random } from "@hsaco/testing/random";
import { generateValue } from "./random-values.ts";

/** A random statement to which samplers are adding operands and modifiers. */
export interface PartialStatement {
  readonly random: Random;
  readonly catalog: Catalog;
  readonly form: Form;
  readonly operands: string[];
  readonly modifiers: string[];
}

/** Adds random text for one item of a shape. If `isUnconstrained` is true, the text need not be valid. */
export type Sampler = (
  statement: PartialStatement,
  args: readonly string[],
  isUnconstrained: boolean,
  name: string,
) => void;

/** The generators of random statements for one instruction group. */
export interface Sampling {
  readonly encodings: RegExp;
  /**
   * The samplers by item name. Without one, an operand item gets a random register or number, and any other item no
   * text.
   */
  readonly samplers: Readonly<Record<string, Sampler>>;
  /** Modifiers that are occasionally added to a statement whether or not its form accepts them. */
  readonly extraModifiers: readonly string[];
}

export function generatePartialStatement(
  random: Random,
  catalog: Catalog,
  row: Row,
  { samplers }: Sampling,
  mayBeInvalid: boolean,
): PartialStatement {
  const statement: PartialStatement = { random, catalog, form: catalog.getForm(row), operands: [], modifiers: [] };
  const { items } = row.shape;
  const unconstrainedIndex = mayBeInvalid
    ? random.nextInteger(0, statement.form.operands.length + statement.form.modifiers.length - 1)
    : -1;
  for (const [index, { name, args }] of items.entries()) {
    const sampler = samplers[name];
    if (sampler) sampler(statement, args, index === unconstrainedIndex, name);
    else if (statement.form.findValueOperand(name))
      statement.operands.push(generateValue(random, args, index === unconstrainedIndex));
  }
  return statement;
}

/** Generates a random statement in the form of `row`. About half of the statements are invalid. */
export function generateStatement(random: Random, catalog: Catalog, row: Row, sampling: Sampling): string {
  const { form, operands, modifiers } = generatePartialStatement(
    random,
    catalog,
    row,
    sampling,
    random.nextBoolean(0.35),
  );
  if (random.nextBoolean(0.02)) operands.splice(random.nextInteger(0, operands.length), 1);
  if (random.nextBoolean(0.01)) operands.push(random.pick(["v1", "s1", "vcc"]));
  if (random.nextBoolean(0.02)) modifiers.reverse();
  if (sampling.extraModifiers.length > 0 && random.nextBoolean(0.1)) {
    modifiers.splice(random.nextInteger(0, modifiers.length), 0, random.pick(sampling.extraModifiers));
  }
  const suffix = random.pick(
    random.nextBoolean(0.04) ? ["", "_e32", "_e64", "_dpp", "_sdwa", "_e64_dpp"] : form.suffixes,
  );
  return [`${row.mnemonic}${suffix}`, operands.join(", "), ...modifiers].filter(Boolean).join(" ");
}
