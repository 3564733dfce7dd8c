// Compares the encoder and the decoder with llvm-mc on random statements, and prints a table of the results.

import { parseArgs } from "node:util";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { REPRESENTATIVES, TARGETS, type Target } from "./targets.ts";
import { compareForms, type Comparison } from "./testing/compare.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    donor: { type: "string", multiple: true },
    shown: { type: "string", default: "5" },
  },
});

const findTargets = (names: readonly string[]): Target[] =>
  TARGETS.filter(
    ({ processor, wavefrontSize }) => names.includes(processor) || names.includes(`${processor}/${wavefrontSize}`),
  );

const formatSum = (numbers: readonly number[]): string => numbers.reduce((a, b) => a + b, 0).toLocaleString("en");

const differenceCounts = new Map<string, number>();

function printMismatches({ mismatches, differences }: Comparison): void {
  const step = Math.ceil(mismatches.length / Number(values.shown));
  for (const [index, mismatch] of mismatches.entries()) if (index % step === 0) console.log(mismatch);
  for (const name of differences) differenceCounts.set(name, (differenceCounts.get(name) ?? 0) + 1);
  if (mismatches.length > 0) process.exitCode = 1;
}

console.log("| Target | Forms | Statements | Accepted | Words | Decoded | Deliberate | Mismatches |");
console.log("|---|---|---|---|---|---|---|---|");
for (const target of positionals.length > 0 ? findTargets(positionals) : REPRESENTATIVES) {
  const results = [];
  for (const donor of values.donor ? findTargets(values.donor) : [target]) {
    results.push(await compareForms(target, TEST_SCALE, TEST_SEED, donor));
  }
  const comparisons = results.flatMap(({ encoding, decoding }) => [encoding, decoding]);
  const cells = [
    results.map(({ forms }) => forms),
    results.map(({ encoding }) => encoding.count),
    results.map(({ encoding }) => encoding.accepted),
    results.map(({ decoding }) => decoding.count),
    results.map(({ decoding }) => decoding.accepted),
    comparisons.map(({ differences }) => differences.length),
    comparisons.map(({ mismatches }) => mismatches.length),
  ];
  console.log(`| ${target.processor}/${target.wavefrontSize} | ${cells.map(formatSum).join(" | ")} |`);
  comparisons.forEach(printMismatches);
}
for (const [name, count] of differenceCounts) console.log(`${name}: ${count}`);
