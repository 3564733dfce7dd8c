import { fail, formatUnknownName } from "@hsaco/core";
import { type Metric, METRIC_NAMES, countSpills, getMetricInfo, type KernelRow } from "./report.ts";

/** Returns whether `name` contains `pattern`, in which `*` matches any text, and `^` and `$` are anchors. */
function matchesPattern(name: string, pattern: string): boolean {
  const text = `\0${name}\0`;
  let searchStart = 0;
  for (const part of pattern.replace(/^\^|\$$/g, "\0").split("*")) {
    const index = text.indexOf(part, searchStart);
    if (index < 0) return false;
    searchStart = index + part.length;
  }
  return true;
}

const LITERAL_CAST = /\([\w ]+\)(?=-?\d)/g;

/** Shortens the template arguments of a demangled name, such as `(unsigned int)256` to `256`. */
export const removeLiteralCasts = (name: string): string => name.replace(LITERAL_CAST, "");

/**
 * Returns a predicate for the names that match any of `patterns`, mangled or demangled. An empty list matches all.
 * A pattern may have the casts that demangled names omit.
 */
export function createNameFilter(
  patterns: readonly string[] = [],
  demangle?: (name: string) => string,
): (name: string) => boolean {
  const allPatterns = [...new Set([...patterns, ...patterns.map(removeLiteralCasts)])];
  const matchesAnyPattern = (name: string): boolean => allPatterns.some((pattern) => matchesPattern(name, pattern));
  return (name) =>
    patterns.length === 0 || matchesAnyPattern(name) || (demangle !== undefined && matchesAnyPattern(demangle(name)));
}

/** Returns the value by which a row is sorted in ascending order; `null` if it is unknown. */
type SortValueGetter = (row: KernelRow) => number | string | null;

const createMetricGetter =
  (metric: Metric): SortValueGetter =>
  ({ [metric]: value }) => {
    if (value === null || typeof value === "string") return value;
    return getMetricInfo(metric).isHigherBetter ? Number(value) : -Number(value);
  };

const DERIVED_SORT_KEYS = {
  name: (row) => row.demangledName ?? row.name,
  spills(row) {
    const spillCount = countSpills(row);
    return spillCount && -spillCount;
  },
  occupancy: createMetricGetter("wavesPerEU"),
} as const satisfies Record<string, SortValueGetter>;

export type SortKey = Metric | keyof typeof DERIVED_SORT_KEYS;
export const SORT_KEYS = [...Object.keys(DERIVED_SORT_KEYS), ...METRIC_NAMES] as readonly SortKey[];

export interface SortOptions {
  /** Names ascend. Metrics are sorted worst first (highest usage, fewest waves), with unknown values last. */
  readonly sort?: SortKey;
  readonly reverse?: boolean;
}

/** Returns a comparator for `Array.prototype.sort`. Throws if the sort key is unknown. */
export function createKernelComparator({
  sort = "name",
  reverse,
}: SortOptions): (a: KernelRow, b: KernelRow) => number {
  if (!SORT_KEYS.includes(sort)) fail(formatUnknownName("sort key", sort, SORT_KEYS));
  const getSortValue: SortValueGetter =
    sort in DERIVED_SORT_KEYS
      ? DERIVED_SORT_KEYS[sort as keyof typeof DERIVED_SORT_KEYS]
      : createMetricGetter(sort as Metric);
  return createComparator(getSortValue, reverse);
}

/** Returns a comparator by the values of `getSortValue`. Items whose value is `null` come last in either direction. */
export function createComparator<Item>(
  getSortValue: (item: Item) => number | string | null,
  reverse = false,
): (a: Item, b: Item) => number {
  const direction = reverse ? -1 : 1;
  return (a, b) => {
    const [first, second] = [getSortValue(a), getSortValue(b)];
    if (first === second) return 0;
    if (first === null || second === null) return first === null ? 1 : -1;
    return first < second ? -direction : direction;
  };
}
