// Adds the changed instructions to the result of a diff, for which it reads both sides again.

import {
  type CodeDifference,
  compareCode,
  type ComparedObject,
  type KernelAnalysis,
  type KernelEntry,
  type KernelPair,
  type Origin,
} from "@hsaco/analysis";
import type { BinaryInputs } from "@hsaco/scanner";
import { scanBinaries, type ScanOptions } from "./scan.ts";

const formatObjectKey = ({ file, path, offset }: Pick<ComparedObject, "target"> & Partial<Origin>): string =>
  JSON.stringify([file, path, offset]);

/** Yields each of `entries` whose kernel has code, with its analysis. */
async function* analyzeEntries(
  inputs: BinaryInputs,
  entries: readonly KernelEntry[],
  options: ScanOptions,
): AsyncGenerator<[KernelEntry, KernelAnalysis]> {
  const names = [...new Set(entries.map(({ kernel }) => kernel.name))];
  const entriesByObject = Map.groupBy(entries, ({ object }) => formatObjectKey(object));
  const selection = { names, kernels: undefined, spills: false, listing: true, check: false, details: false };
  // The first reading has reported any warning.
  for await (const { value: object } of scanBinaries(inputs, "analyze", {
    ...options,
    ...selection,
    onWarning: undefined,
  })) {
    const analysesByName = new Map(object.kernels.map((kernel) => [kernel.name, kernel]));
    for (const entry of entriesByObject.get(formatObjectKey(object)) ?? []) {
      const analysis = analysesByName.get(entry.kernel.name);
      if (analysis) yield [entry, analysis];
    }
  }
}

/** Compares the instructions of the pairs whose code hashes differ. */
export async function compareChangedCode(
  [oldInputs, newInputs]: readonly [BinaryInputs, BinaryInputs],
  pairs: readonly KernelPair[],
  options: ScanOptions,
): Promise<Map<KernelPair, CodeDifference>> {
  const changedPairs = pairs.filter((pair) => {
    const [oldHash, newHash] = [pair.old?.kernel.codeHash, pair.new?.kernel.codeHash];
    return oldHash && newHash && oldHash !== newHash;
  });
  const differences = new Map<KernelPair, CodeDifference>();
  if (changedPairs.length === 0) return differences;
  const oldAnalyses = new Map(
    await Array.fromAsync(
      analyzeEntries(
        oldInputs,
        changedPairs.map((pair) => pair.old!),
        options,
      ),
    ),
  );
  const pairsByNew = new Map(changedPairs.map((pair) => [pair.new!, pair]));
  for await (const [entry, newAnalysis] of analyzeEntries(newInputs, [...pairsByNew.keys()], options)) {
    const pair = pairsByNew.get(entry)!;
    const oldAnalysis = oldAnalyses.get(pair.old!);
    if (oldAnalysis) differences.set(pair, compareCode(oldAnalysis, newAnalysis));
    oldAnalyses.delete(pair.old!);
  }
  return differences;
}
