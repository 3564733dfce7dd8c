import type { Processor } from "@hsaco/core";
import { PROCESSORS } from "@hsaco/isa-info";
import { hasSpills } from "../resources/report.ts";
import type { CodeDifference } from "./code-difference.ts";
import { type ComparedKernel, type ComparedObject, getProcessorName, type KernelPair } from "./compared-object.ts";
import { CONDITION_RULES, DIFF_CONDITIONS, type DiffCondition, validateConditions } from "./conditions.ts";
import { type Change, compareKernels, compareValues } from "./kernel-changes.ts";
import { matchKernels } from "./match-kernels.ts";
import { upgradeOccupancy } from "./saved-occupancy.ts";
import { type DiffFilters, findUnevaluatedReasons, type UnevaluatedReason } from "./unevaluated.ts";

export interface KernelDifference {
  readonly name: string;
  readonly target: string;
  readonly status: "added" | "removed" | "changed";
  readonly changes: readonly Change[];
  /** Every `--fail-on` condition that the kernel meets. */
  readonly conditions: readonly DiffCondition[];
  /** With the option `code`, what changed in the instructions of a kernel whose `codeHash` differs. */
  readonly code?: CodeDifference;
}

/** Which details were compared. Each is false if a kernel of either side lacks the key. */
export interface ComparedDetails {
  readonly hasArgs: boolean;
  readonly hasDescriptors: boolean;
  readonly hasCodeHashes: boolean;
}

export interface Diff extends ComparedDetails {
  /** The added and changed kernels in the order of the new side, and then the removed kernels. */
  readonly kernels: readonly KernelDifference[];
  /** The number of kernels in which no difference was found. */
  readonly unchanged: number;
  /** Why conditions could not be evaluated. A gate on a condition that is listed here must fail. */
  readonly unevaluated: readonly UnevaluatedReason[];
}

export interface DiffReportOptions extends DiffFilters {
  /** Lists only the kernels of which a copy spills on either side. */
  readonly spills?: boolean;
  /** The table in which the processor of a version 1 report is looked up. Default: `PROCESSORS`. */
  readonly processors?: readonly Processor[];
  /** Receives the pair of each element of `Diff.kernels`, in order. */
  readonly onDifference?: (pair: KernelPair) => void;
}

function comparePair(pair: KernelPair, processors: readonly Processor[]): KernelDifference | undefined {
  let changes: Change[] = [];
  if (pair.old && pair.new) {
    const newKernel = upgradeOccupancy(pair.new, pair.old, processors);
    const oldKernel = upgradeOccupancy(pair.old, pair.new, processors);
    changes = [
      ...compareValues("target", pair.old.object.target, pair.new.object.target),
      ...compareValues("codeObjectVersion", pair.old.object.codeObjectVersion, pair.new.object.codeObjectVersion),
      ...compareKernels(oldKernel, newKernel),
    ];
    if (changes.length === 0) return undefined;
  }
  const { kernel, object } = (pair.new ?? pair.old)!;
  return {
    name: kernel.name,
    target: object.target,
    status: pair.old && pair.new ? "changed" : pair.new ? "added" : "removed",
    changes,
    conditions: DIFF_CONDITIONS.filter((condition) => CONDITION_RULES[condition].isMet(pair, changes)),
  };
}

function selectSpillingPairs(pairs: readonly KernelPair[]): KernelPair[] {
  const formatKey = (pair: KernelPair): string => {
    const { kernel, object } = (pair.new ?? pair.old)!;
    return `${getProcessorName(object)} ${kernel.name}`;
  };
  const spillingPairs = pairs.filter((pair) => [pair.old, pair.new].some((entry) => entry && hasSpills(entry.kernel)));
  const spillingKeys = new Set(spillingPairs.map(formatKey));
  return pairs.filter((pair) => spillingKeys.has(formatKey(pair)));
}

export function findComparedDetails(objects: readonly ComparedObject[]): ComparedDetails {
  const allHaveKey = (key: keyof ComparedKernel): boolean =>
    objects.every(({ kernels }) => kernels.every((kernel) => kernel[key] !== undefined));
  return {
    hasArgs: allHaveKey("args"),
    hasDescriptors: allHaveKey("descriptor"),
    hasCodeHashes: allHaveKey("codeHash"),
  };
}

/** Returns one element for each new kernel in order, `undefined` if it is unchanged, and then one for each removed kernel. */
export function listDifferencesByKernel(
  oldObjects: readonly ComparedObject[],
  newObjects: readonly ComparedObject[],
  processors: readonly Processor[] = PROCESSORS,
): (KernelDifference | undefined)[] {
  return matchKernels(oldObjects, newObjects).map((pair) => comparePair(pair, processors));
}

/** Matches kernels by name and target, and lists their differences. The caller has applied the filters of `options`. */
export function diffReports(
  oldObjects: readonly ComparedObject[],
  newObjects: readonly ComparedObject[],
  options: DiffReportOptions = {},
): Diff {
  const { spills, processors = PROCESSORS, onDifference } = options;
  const pairs = matchKernels(oldObjects, newObjects);
  const selectedPairs = spills ? selectSpillingPairs(pairs) : pairs;
  const differences = selectedPairs.map((pair) => {
    const difference = comparePair(pair, processors);
    if (difference) onDifference?.(pair);
    return difference;
  });
  const kernels = differences.filter((difference) => difference !== undefined);
  return {
    kernels,
    unchanged: differences.length - kernels.length,
    ...findComparedDetails([...oldObjects, ...newObjects]),
    unevaluated: findUnevaluatedReasons({ old: oldObjects, new: newObjects }, pairs, selectedPairs, options),
  };
}

/** Returns the differences that meet any of `conditions`. For a gate use `isGateFailed`, which also covers missing data. */
export function failingKernels(
  { kernels }: Pick<Diff, "kernels">,
  conditions: readonly DiffCondition[],
): KernelDifference[] {
  validateConditions(conditions);
  return kernels.filter((kernel) => kernel.conditions.some((condition) => conditions.includes(condition)));
}

/** Returns whether any of `conditions` is met by a kernel, or could not be evaluated. */
export function isGateFailed(diff: Diff, conditions: readonly DiffCondition[]): boolean {
  const isBlocked = diff.unevaluated.some((reason) =>
    reason.conditions.some((condition) => conditions.includes(condition)),
  );
  return failingKernels(diff, conditions).length > 0 || isBlocked;
}
