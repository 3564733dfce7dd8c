// Generates the instruction tables of the groups and generations that the command line names, or of all.

import { GENERATIONS } from "../../packages/instructions/src/forms/generations.ts";
import { writeAvailability } from "./availability.ts";
import { generateMemory } from "./memory/generate.ts";
import { generateScalar } from "./scalar/generate.ts";
import { writeTable, type Entry, type Generator } from "./table-writer.ts";
import { TARGETS, type Target } from "./targets.ts";
import { generateVector } from "./vector/generate.ts";

const GENERATORS: Readonly<Record<string, Generator>> = {
  scalar: generateScalar,
  vector: generateVector,
  memory: generateMemory,
};

const args = process.argv.slice(2);
const unknownArgument = args.find(
  (name) => !(name in GENERATORS) && !GENERATIONS.some((generation) => generation === name),
);
if (unknownArgument)
  throw new Error(
    `unknown group or generation "${unknownArgument}"; expected one of ${[...Object.keys(GENERATORS), ...GENERATIONS].join(", ")}`,
  );

/** Returns the `names` that are on the command line, or all of them if none is. */
function selectNames<Name extends string>(names: readonly Name[]): readonly Name[] {
  const selectedNames = names.filter((name) => args.includes(name));
  return selectedNames.length > 0 ? selectedNames : names;
}

for (const group of selectNames(Object.keys(GENERATORS))) {
  for (const generation of selectNames(GENERATIONS)) {
    const tables = new Map<Target, readonly Entry[]>();
    for (const target of TARGETS)
      if (target.generation === generation) tables.set(target, await GENERATORS[group]!(target));
    writeTable(group, generation, tables);
    console.log(
      `${group} ${generation}: at most ${Math.max(...Array.from(tables.values(), (list) => list.length))} entries`,
    );
  }
}
writeAvailability(Object.keys(GENERATORS));
