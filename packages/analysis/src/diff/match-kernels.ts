import {
  type ComparedKernel,
  type ComparedObject,
  getProcessorName,
  type KernelEntry,
  type KernelPair,
} from "./compared-object.ts";

const listEntries = (objects: readonly ComparedObject[]): KernelEntry[] =>
  objects.flatMap((object) => object.kernels.map((kernel) => ({ kernel, object })));

/** Formats the metrics that every saved report has. */
const formatResourceKey = ({ vgprs, sgprs, lds, scratch, vgprSpills, kernargSize }: ComparedKernel): string =>
  `${vgprs} ${sgprs} ${lds} ${scratch} ${vgprSpills} ${kernargSize}`;

const formatStrictKey = ({ kernel, object }: KernelEntry): string =>
  `${object.target} ${formatResourceKey(kernel)} ${kernel.sgprSpills} ${kernel.codeSize}`;

/**
 * The keys that pair kernels of the same name, from the strictest to the loosest. A library has one copy of a kernel
 * for each source file that uses it, so identical copies are paired first. The last key ignores target features.
 */
const MATCH_KEYS: readonly ((entry: KernelEntry) => string)[] = [
  (entry) => `${formatStrictKey(entry)} ${entry.kernel.codeHash}`,
  formatStrictKey,
  ({ kernel, object }) => `${object.target} ${formatResourceKey(kernel)}`,
  ({ object }) => object.target,
  ({ object }) => getProcessorName(object),
];

/** Pairs entries of one kernel name, and adds each pair to `oldByNew`. */
function matchCopies(
  oldEntries: readonly KernelEntry[],
  newEntries: readonly KernelEntry[],
  oldByNew: Map<KernelEntry, KernelEntry>,
): void {
  const unmatchedOld = new Set(oldEntries.toReversed());
  for (const formatKey of MATCH_KEYS) {
    if (unmatchedOld.size === 0) return;
    const candidatesByKey = Map.groupBy(unmatchedOld, formatKey);
    for (const entry of newEntries) {
      const match = oldByNew.has(entry) ? undefined : candidatesByKey.get(formatKey(entry))?.pop();
      if (!match) continue;
      oldByNew.set(entry, match);
      unmatchedOld.delete(match);
    }
  }
}

/** Pairs kernels by name and target. The result has every new kernel in order, and then the removed kernels. */
export function matchKernels(
  oldObjects: readonly ComparedObject[],
  newObjects: readonly ComparedObject[],
): KernelPair[] {
  const [oldEntries, newEntries] = [listEntries(oldObjects), listEntries(newObjects)];
  const oldEntriesByName = Map.groupBy(oldEntries, ({ kernel }) => kernel.name);
  const oldByNew = new Map<KernelEntry, KernelEntry>();
  for (const [name, entries] of Map.groupBy(newEntries, ({ kernel }) => kernel.name)) {
    matchCopies(oldEntriesByName.get(name) ?? [], entries, oldByNew);
  }
  const matchedOld = new Set(oldByNew.values());
  const pairs: KernelPair[] = newEntries.map((entry) => ({ old: oldByNew.get(entry), new: entry }));
  return pairs.concat(oldEntries.filter((entry) => !matchedOld.has(entry)).map((entry) => ({ old: entry })));
}
