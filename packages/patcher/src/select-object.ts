import { type CodeObject, createFileError, formatCount, SymbolBinding, SymbolType } from "@hsaco/core";

/** What identifies a code object among those of a container. */
export interface ObjectSummary {
  readonly target: string;
  /** The names of the kernels and variables that a program can look up. */
  readonly symbolNames: ReadonlySet<string>;
}

export interface Candidate extends ObjectSummary {
  /** The position among all device code of the container, as `extract` numbers it. */
  readonly index: number;
  readonly path: readonly string[];
}

const MAX_LISTED_COUNT = 8;
/** Clang marks each compilation with such a variable, which no program looks up. */
const UNIT_ID_PREFIX = "__hip_cuid_";

/** Kernels are looked up by their descriptor symbols, which are objects or, in code object v2, have their own type. */
export function listExportedNames({ symbols }: CodeObject): Set<string> {
  const exportedSymbols = symbols.filter(
    ({ section, binding, type }) =>
      section && binding !== SymbolBinding.local && type !== SymbolType.function && type !== SymbolType.none,
  );
  return new Set(exportedSymbols.map(({ name }) => name).filter((name) => !name.startsWith(UNIT_ID_PREFIX)));
}

/** Formats the first few of `items`. */
export function formatShortList(items: readonly string[]): string {
  const omittedCount = items.length - MAX_LISTED_COUNT;
  return items.slice(0, MAX_LISTED_COUNT).join(", ") + (omittedCount > 0 ? ` and ${omittedCount} more` : "");
}

/** The share of all names that both objects have, from 0 to 1. */
function computeSimilarity({ symbolNames: first }: ObjectSummary, { symbolNames: second }: ObjectSummary): number {
  const commonCount = first.intersection(second).size;
  return commonCount / (first.size + second.size - commonCount || 1);
}

/**
 * Selects the code object of the container `file` that `replacement` replaces: the one at `index`, or else the one for
 * its target whose symbols are most like its own. Throws if there is none, or no single best one.
 */
export function selectCandidate<Selected extends Candidate>(
  candidates: readonly Selected[],
  replacement: ObjectSummary,
  file: string,
  index?: number,
): Selected {
  const failSelection = (message: string): never => {
    throw createFileError(file, message);
  };
  const { target } = replacement;
  if (index !== undefined) {
    const candidate =
      candidates.find((other) => other.index === index) ??
      failSelection(`there is no code object with index ${index}; "hsaco extract --list" lists them from 0`);
    return candidate.target === target
      ? candidate
      : failSelection(`code object ${index} is for ${candidate.target}, but its replacement is for ${target}`);
  }
  const matches = candidates.filter((candidate) => candidate.target === target);
  if (matches.length === 0) {
    const targets = [...new Set(candidates.map((candidate) => candidate.target))];
    failSelection(
      `found no code object for ${target}${targets.length > 0 ? `; there are: ${targets.join(", ")}` : ""}`,
    );
  }
  const similarities = matches.map((candidate) => computeSimilarity(candidate, replacement));
  const maxSimilarity = similarities.reduce((max, similarity) => Math.max(max, similarity));
  const bestMatches = matches.filter((_, position) => similarities[position] === maxSimilarity);
  if (bestMatches.length === 1) return bestMatches[0]!;
  const choices = formatShortList(bestMatches.map((candidate) => `${candidate.index} (${candidate.path.join(" > ")})`));
  return failSelection(
    `${formatCount(bestMatches.length, "code object")} for ${target} match the replacement equally well; choose one with --index: ${choices}`,
  );
}
