import {
  type CheckRule,
  type Diagnostic,
  createDiagnostic,
  fail,
  type Location,
  quoteName,
  formatUnknownName,
} from "@hsaco/core";

export type FindingValue = number | string | boolean | null;

/** A violation of a check rule, as plain data. Its location is a source line, a manifest key or a byte offset. */
export interface Finding extends Diagnostic {
  readonly rule: string;
  readonly severity: CheckRule["severity"];
  /** The kernel's name, or `null` if the finding concerns the whole code object. */
  readonly kernel: string | null;
  /** The value that violates the rule, or `null` if a required value is missing. */
  readonly found: FindingValue;
  /** The limit, or the value that `found` should equal. */
  readonly expected: FindingValue;
  readonly fix: string;
}

/** What a check passes to `reportFinding`. */
export interface Violation {
  /** For a kernel, the rest of a sentence that starts with `kernel "NAME"`. */
  readonly message: string;
  /** Default: `null`. */
  readonly found?: FindingValue;
  /** Default: `null`. */
  readonly expected?: FindingValue;
  /** Default: the location of the code object or of the kernel's descriptor. */
  readonly location?: Location | undefined;
  /** Further locations that the finding concerns. */
  readonly notes?: readonly Diagnostic[];
  /** Default: the `fix` of the rule. */
  readonly fix?: string;
}

/** Check rules by name. */
export type RuleTable = Readonly<Record<string, CheckRule>>;

/** Merges the rules of `checks` into one table, in the order of the checks. */
export function collectRules(checks: readonly { readonly rules: RuleTable }[]): RuleTable {
  return Object.freeze(Object.fromEntries(checks.flatMap(({ rules }) => Object.entries(rules))));
}

/** Throws an `HsacoError` that suggests the nearest name if `names` has a name that is not in `rules`. */
export function validateRuleNames(rules: RuleTable, names: readonly string[] = []): void {
  if (!Array.isArray(names) || !names.every((name) => typeof name === "string"))
    fail('the option "allow" must be a list of rule names');
  for (const name of names) if (!Object.hasOwn(rules, name)) fail(formatUnknownName("rule", name, Object.keys(rules)));
}

const VALUE_TYPES: ReadonlySet<string> = new Set(["number", "string", "boolean"]);

/** Findings are sent between threads and printed as JSON, so their values must be scalars. */
function validateFindingValue(rule: string, key: string, value: unknown): void {
  if (value === null || VALUE_TYPES.has(typeof value)) return;
  fail(
    `a check reported the rule ${quoteName(rule)} with a "${key}" that is of type ${typeof value}, not a number, string or boolean`,
  );
}

const DEFAULT_FINDINGS_PER_RULE = 5;

/** Collects findings, and drops those of allowed rules. */
export class FindingList {
  readonly items: Finding[] = [];
  readonly #rules: RuleTable;
  readonly #allowedRules: ReadonlySet<string>;
  readonly #isSummarized: boolean;
  readonly #countsByRule = new Map<string, number>();

  /** With `isSummarized`, the violations that `summarizeFindings` only counts get no location. */
  constructor(rules: RuleTable, allowedRules: readonly string[] = [], isSummarized = false) {
    validateRuleNames(rules, allowedRules);
    this.#rules = rules;
    this.#allowedRules = new Set(allowedRules);
    this.#isSummarized = isSummarized;
  }

  /** False if the next finding of `rule` will be dropped or only counted, so that it need not be located. */
  needsDetails(rule: string): boolean {
    if (this.#allowedRules.has(rule)) return false;
    return !this.#isSummarized || (this.#countsByRule.get(rule) ?? 0) < DEFAULT_FINDINGS_PER_RULE;
  }

  /** Adds a finding about the kernel named `kernel`, or about the whole code object if `kernel` is `null`. */
  addViolation(rule: string, violation: Violation, kernel: string | null = null): void {
    const { message, found = null, expected = null, location, notes = [], fix } = violation;
    if (typeof message !== "string") fail(`a check reported the rule ${quoteName(rule)} with no "message" string`);
    validateFindingValue(rule, "found", found);
    validateFindingValue(rule, "expected", expected);
    const fullMessage = kernel === null ? message : `kernel ${quoteName(kernel)} ${message}`;
    const item = createDiagnostic("error", fullMessage, this.needsDetails(rule) ? location : undefined);
    const itemWithNotes = notes.length > 0 ? { ...item, notes: [...(item.notes ?? []), ...notes] } : item;
    this.#add(rule, itemWithNotes, { kernel, found, expected }, fix);
  }

  /** Adds a finding about a whole file, which may hold many code objects. */
  addFileViolation(rule: string, { message, found = null, expected = null }: Violation, file: string): void {
    this.#add(rule, { severity: "error", message, file }, { kernel: null, found, expected });
  }

  /** Adds a diagnostic that was emitted outside the checks. One that names no known rule gets `defaultRule`. */
  addDiagnostic(item: Diagnostic, defaultRule: string): void {
    const rule = item.rule !== undefined && Object.hasOwn(this.#rules, item.rule) ? item.rule : defaultRule;
    this.#add(rule, item, { kernel: null, found: null, expected: null });
  }

  #add(rule: string, item: Diagnostic, values: Pick<Finding, "kernel" | "found" | "expected">, ownFix?: string): void {
    if (!Object.hasOwn(this.#rules, rule))
      fail(`a check reported an ${formatUnknownName("rule", String(rule), Object.keys(this.#rules))}`);
    if (this.#allowedRules.has(rule)) return;
    this.#countsByRule.set(rule, (this.#countsByRule.get(rule) ?? 0) + 1);
    const { severity, fix } = this.#rules[rule]!;
    this.items.push({ ...item, severity, rule, ...values, fix: ownFix ?? fix });
  }
}

/**
 * Returns the diagnostics to print for `findings`: the first `maxCountPerRule` of each rule, the last of which gets
 * a note with the omitted count. The last of a run with the same fix gets a note with that fix. Errors come after warnings.
 */
export function summarizeFindings(
  findings: readonly Finding[],
  maxCountPerRule: number = DEFAULT_FINDINGS_PER_RULE,
): Diagnostic[] {
  const findingsByRule = Map.groupBy(findings, ({ rule }) => rule);
  const summary = [...findingsByRule.values()].flatMap((group) =>
    group.slice(0, maxCountPerRule).map((finding, index, shownFindings): Diagnostic => {
      const nextFinding = shownFindings[index + 1];
      if (nextFinding?.fix === finding.fix) return finding;
      const omittedCount = nextFinding ? 0 : group.length - maxCountPerRule;
      const notes = [
        ...(finding.notes ?? []),
        ...(omittedCount > 0 ? [createDiagnostic("note", `and ${omittedCount} more of ${finding.rule}`)] : []),
        createDiagnostic("note", `to fix: ${finding.fix}`),
      ];
      return { ...finding, notes };
    }),
  );
  return summary.sort((a, b) => Number(a.severity === "error") - Number(b.severity === "error"));
}
