import { fail, formatUnknownName } from "@hsaco/core";
import { hasSpills, type KernelRow, type Metric, METRIC_NAMES } from "../resources/report.ts";
import type { KernelPair } from "./compared-object.ts";
import type { Change } from "./kernel-changes.ts";

/** One condition of `diff --fail-on`. */
export interface ConditionRule {
  /** Returns whether a kernel that was added, removed or changed meets the condition. */
  isMet(pair: KernelPair, changes: readonly Change[]): boolean;
  /** The keys that must have a value other than `null` for the condition to be evaluated. */
  readonly requiredValues: readonly (keyof KernelRow)[];
  /** Further keys that must be present. They may be `null`, since some code-object versions do not have them. */
  readonly requiredKeys?: readonly (keyof KernelRow)[];
  /** Whether the condition reads the values of an added kernel too. */
  readonly appliesToAddedKernels?: boolean;
  /** The command that saves a report with those keys. */
  readonly saveCommand: string;
}

/** An unknown value counts as 0, so the first known spill is an increase. */
function hasIncreased(changes: readonly Change[], ...metrics: Metric[]): boolean {
  return changes.some((change) => metrics.includes(change.field as Metric) && Number(change.new) > Number(change.old));
}

const RULES = {
  spills: {
    isMet: (pair, changes) =>
      pair.old ? hasIncreased(changes, "vgprSpills", "sgprSpills") : hasSpills(pair.new!.kernel),
    requiredValues: ["vgprSpills", "sgprSpills"],
    appliesToAddedKernels: true,
    saveCommand: "hsaco inspect --json",
  },
  scratch: {
    isMet: (pair, changes) =>
      pair.old
        ? hasIncreased(changes, "scratch", "dynamicStack")
        : Boolean(pair.new!.kernel.scratch || pair.new!.kernel.dynamicStack),
    requiredValues: ["scratch"],
    requiredKeys: ["dynamicStack"],
    appliesToAddedKernels: true,
    saveCommand: "hsaco inspect --json",
  },
  occupancy: {
    isMet: (_pair, changes) =>
      changes.some((change) => change.field === "wavesPerEU" && Number(change.new) < Number(change.old)),
    requiredValues: ["wavesPerEU"],
    saveCommand: "hsaco inspect --json",
  },
  abi: {
    isMet: (pair, changes) => !pair.new || changes.some((change) => change.isAbi),
    requiredValues: ["args", "registers"],
    requiredKeys: ["kernargSize", "kernargAlign", "wavefrontSize", "maxWorkgroupSize"],
    saveCommand: "hsaco inspect --json --args",
  },
  any: {
    isMet: () => true,
    requiredValues: ["descriptor", "registers", "codeHash"],
    requiredKeys: ["args", ...METRIC_NAMES],
    saveCommand: "hsaco inspect --json --code-hash",
  },
} as const satisfies Record<string, ConditionRule>;

export type DiffCondition = keyof typeof RULES;
export const CONDITION_RULES: Readonly<Record<DiffCondition, ConditionRule>> = RULES;
export const DIFF_CONDITIONS = Object.freeze(Object.keys(RULES)) as readonly DiffCondition[];

/** Throws if `conditions` has an unknown name, which would otherwise never fail. */
export function validateConditions(conditions: readonly DiffCondition[]): void {
  for (const condition of conditions) {
    if (!DIFF_CONDITIONS.includes(condition)) fail(formatUnknownName("condition", String(condition), DIFF_CONDITIONS));
  }
}
