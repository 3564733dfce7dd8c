// Finds what keeps a diff from evaluating a condition. A gate must fail in those cases, or it would pass by accident.
import { formatCount, quoteName } from "@hsaco/core";
import { matchesTargets } from "../resources/object-identity.ts";
import { createNameFilter } from "../resources/select.ts";
import type { ComparedObject, DiffSide, KernelEntry, KernelPair } from "./compared-object.ts";
import { CONDITION_RULES, DIFF_CONDITIONS, type DiffCondition } from "./conditions.ts";

/** One reason why some conditions could not be evaluated. */
export interface UnevaluatedReason {
  readonly kind: "missing-data" | "missing-target" | "missing-kernel" | "no-common-kernel";
  /** The side that lacks something. Absent for `no-common-kernel`. */
  readonly side?: DiffSide;
  /** The conditions that could not be evaluated. */
  readonly conditions: readonly DiffCondition[];
  /** The cause, and how to remove it. */
  readonly message: string;
}

/** The filters that were applied to both sides. */
export interface DiffFilters {
  /** Canonical target IDs. */
  readonly targets?: readonly string[];
  /** Kernel name patterns. */
  readonly kernels?: readonly string[];
  readonly demangle?: (name: string) => string;
}

const SIDES = ["old", "new"] as const;

/** Describes the `entries` in which any of `keys` is `missingValue`, or returns `undefined` if there are none. */
function describeMissingKeys(
  entries: readonly KernelEntry[],
  keys: readonly (keyof KernelEntry["kernel"])[],
  missingValue: null | undefined,
): string | undefined {
  const incomplete = entries.filter(({ kernel }) => keys.some((key) => kernel[key] === missingValue));
  if (incomplete.length === 0) return undefined;
  const missingKeys = keys.filter((key) => incomplete.some(({ kernel }) => kernel[key] === missingValue));
  const { kernel, object } = incomplete[0]!;
  const kernelName = `${quoteName(kernel.name)} on ${object.target}`;
  const kernelText =
    incomplete.length === 1
      ? `kernel ${kernelName}`
      : `${formatCount(incomplete.length, "kernel")}, such as ${kernelName}`;
  return `${missingKeys.join(", ")} for ${kernelText}`;
}

function* findMissingData(pairs: readonly KernelPair[], condition: DiffCondition): Generator<UnevaluatedReason> {
  const { requiredValues, requiredKeys = [], appliesToAddedKernels, saveCommand } = CONDITION_RULES[condition];
  const relevantPairs = pairs.filter((pair) => pair.new && (pair.old || appliesToAddedKernels));
  let hasUnsavedKeys = false;
  for (const side of SIDES) {
    const entries = relevantPairs.map((pair) => pair[side]).filter((entry) => entry !== undefined);
    // If the old report lacks keys, a reader may skip them for the new side, which is then not at fault.
    const unsavedDescription: string | undefined = hasUnsavedKeys
      ? undefined
      : describeMissingKeys(entries, [...requiredValues, ...requiredKeys], undefined);
    hasUnsavedKeys ||= unsavedDescription !== undefined;
    const unknown = describeMissingKeys(entries, requiredValues, null);
    const messages = [
      unsavedDescription &&
        `the ${side} report lacks ${unsavedDescription}; save it again with "${saveCommand}", or compare the binary`,
      unknown &&
        `the ${side} build has no known ${unknown}; select other kernels with --kernel or --target, or drop this condition`,
    ];
    for (const message of messages) if (message) yield { kind: "missing-data", side, conditions: [condition], message };
  }
}

function* findUnmatchedFilters(
  objectsBySide: Readonly<Record<DiffSide, readonly ComparedObject[]>>,
  { targets = [], kernels = [], demangle }: DiffFilters,
): Generator<UnevaluatedReason> {
  for (const target of targets) {
    for (const side of SIDES) {
      if (objectsBySide[side].some((object) => matchesTargets(object.target, [target]))) continue;
      const message = `the ${side} side has no code for target ${target}; build it for that target, or remove the target from --target`;
      yield { kind: "missing-target", side, conditions: DIFF_CONDITIONS, message };
    }
  }
  // A pattern that matches only new kernels selects added kernels, which can be evaluated.
  for (const pattern of kernels) {
    const matchesName = createNameFilter([pattern], demangle);
    if (objectsBySide.new.some((object) => object.kernels.some(({ name }) => matchesName(name)))) continue;
    const message = `no kernel of the new side matches ${quoteName(pattern)}; correct the pattern, or remove it from --kernel`;
    yield { kind: "missing-kernel", side: "new", conditions: DIFF_CONDITIONS, message };
  }
}

const isOnBothSides = (pair: KernelPair): boolean => Boolean(pair.old && pair.new);

/**
 * Returns every reason why a condition cannot be evaluated for `pairs`, the matched kernels of `objectsBySide`.
 * `selectedPairs` are those that `--spills` keeps.
 */
export function findUnevaluatedReasons(
  objectsBySide: Readonly<Record<DiffSide, readonly ComparedObject[]>>,
  pairs: readonly KernelPair[],
  selectedPairs: readonly KernelPair[],
  filters: DiffFilters,
): UnevaluatedReason[] {
  const reasons = [...findUnmatchedFilters(objectsBySide, filters)];
  if (reasons.length === 0 && !pairs.some(isOnBothSides)) {
    const message =
      "no kernel is on both sides, so nothing was compared; kernels match by name and processor, so check the inputs, or save a new baseline";
    reasons.push({ kind: "no-common-kernel", conditions: DIFF_CONDITIONS, message });
  } else if (reasons.length === 0 && !selectedPairs.some(isOnBothSides)) {
    // The filter drops no kernel that could meet the condition "spills".
    const conditions = DIFF_CONDITIONS.filter((condition) => condition !== "spills");
    const message = "--spills leaves no kernel that is on both sides, so nothing was compared; remove --spills";
    reasons.push({ kind: "no-common-kernel", conditions, message });
  }
  return reasons.concat(DIFF_CONDITIONS.flatMap((condition) => [...findMissingData(pairs, condition)]));
}
