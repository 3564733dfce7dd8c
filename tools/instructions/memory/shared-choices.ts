import type { PartialStatement } from "../testing/random-statements.ts";

// The random choices that the samplers of one statement share. An operand's width may depend on a modifier that is
// sampled later, so the operand's sampler chooses the modifier's value.

const choicesByStatement = new WeakMap<PartialStatement, Map<string, number>>();

/** Returns the value of `name` in this statement. The first call obtains it from `generate`. */
export function chooseNumber(statement: PartialStatement, name: string, generate: () => number): number {
  return choicesByStatement.getOrInsertComputed(statement, () => new Map()).getOrInsertComputed(name, generate);
}

export const chooseFlag = (statement: PartialStatement, name: string, probability: number): boolean =>
  chooseNumber(statement, name, () => Number(statement.random.nextBoolean(probability))) === 1;

/** Returns the value that was chosen for a flag, or `undefined` if no operand depends on it. */
export function findChosenFlag(statement: PartialStatement, name: string): boolean | undefined {
  const value = choicesByStatement.get(statement)?.get(name);
  return value === undefined ? undefined : value === 1;
}
