// Orders passes by their `before` and `after` constraints.
import { fail, formatUnknownName, type Pass, quoteName, RESOURCE_PROPAGATION_PASS } from "@hsaco/core";

/** Returns the passes that state no position, in registration order but with resource propagation last. */
function listDefaultSequence(passes: readonly Pass[]): Pass[] {
  const isLast = ({ name }: Pass): number => Number(name === RESOURCE_PROPAGATION_PASS);
  return passes
    .filter(({ before = [], after = [] }) => before.length === 0 && after.length === 0)
    .sort((first, second) => isLast(first) - isLast(second));
}

function findAnchors(pass: Pass, key: "before" | "after", passes: readonly Pass[]): Pass[] {
  const names = passes.map(({ name }) => name);
  return [pass[key] ?? []]
    .flat()
    .map(
      (name) =>
        passes[names.indexOf(name)] ??
        fail(`pass plugin ${quoteName(pass.name)}: "${key}" has an ${formatUnknownName("pass", name, names)}`),
    );
}

/** Maps each pass to the passes that must run before it. */
function findPredecessors(passes: readonly Pass[], sequence: readonly Pass[]): Map<Pass, Pass[]> {
  const predecessors = new Map(passes.map((pass) => [pass, findAnchors(pass, "after", passes)]));
  for (const [index, pass] of sequence.entries()) if (index > 0) predecessors.get(pass)!.push(sequence[index - 1]!);
  for (const pass of passes)
    for (const anchor of findAnchors(pass, "before", passes)) predecessors.get(anchor)!.push(pass);
  return predecessors;
}

/** Throws if the constraints form a cycle. Otherwise returns, for each pass, all passes that must run before it. */
function computeAncestors(predecessors: ReadonlyMap<Pass, readonly Pass[]>): Map<Pass, Set<Pass>> {
  const ancestors = new Map<Pass, Set<Pass>>();
  function visitPass(pass: Pass, successors: readonly Pass[]): Set<Pass> {
    if (successors.includes(pass)) {
      const cycle = [pass, ...successors.slice(0, successors.indexOf(pass) + 1)].map(({ name }) => quoteName(name));
      fail(`the order of the passes has a cycle: ${cycle.join(" before ")}`);
    }
    return ancestors.getOrInsertComputed(
      pass,
      () =>
        new Set(
          predecessors
            .get(pass)!
            .flatMap((predecessor) => [...visitPass(predecessor, [pass, ...successors]), predecessor]),
        ),
    );
  }
  for (const pass of predecessors.keys()) visitPass(pass, []);
  return ancestors;
}

/**
 * Returns `passes` in execution order. One with `after` runs directly after those passes, and one with only `before`
 * directly before them; resource propagation runs as late as it can. Throws on an unknown name or a cycle.
 */
export function sortPasses(passes: readonly Pass[]): Pass[] {
  const sequence = listDefaultSequence(passes);
  const ancestors = computeAncestors(findPredecessors(passes, sequence));
  const sortedPasses = new Set<Pass>();
  const getPendingAncestors = (pass: Pass): Pass[] => [...ancestors.get(pass)!.difference(sortedPasses)];
  const isDue = (pass: Pass): boolean =>
    !sortedPasses.has(pass) &&
    Boolean(pass.after?.length) &&
    getPendingAncestors(pass).every((ancestor) => !sequence.includes(ancestor));

  function schedulePass(pass: Pass): void {
    for (const ancestor of getPendingAncestors(pass)) sortedPasses.add(ancestor);
    sortedPasses.add(pass);
    const duePass = passes.find(isDue);
    if (duePass) schedulePass(duePass);
  }

  for (const pass of [...sequence, ...passes]) schedulePass(pass);
  return [...sortedPasses];
}
