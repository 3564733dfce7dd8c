import type { ObjectIdentity } from "../resources/report.ts";
import type { Finding } from "./finding.ts";

/** Whether a GPU can load a code object. */
export interface Loadability {
  readonly loads: boolean;
  /** Why it cannot, or the condition under which it can; `null` if it loads unconditionally. */
  readonly reason: string | null;
}

/** The result of checking one code object. One that was built from a source has `offset` and `size` 0. */
export interface ObjectCheck extends ObjectIdentity {
  /** The number of kernels that were checked. */
  readonly kernelCount: number;
  /** Present if the `gpu` option names a GPU. */
  readonly gpu?: Loadability;
  readonly findings: readonly Finding[];
}

export interface ReportedFinding extends Finding {
  /** The target ID of the code object, or `null` if the finding concerns a whole file. */
  readonly target: string | null;
  /** An index into the report's `objects`, or `null` if the finding concerns a whole file. */
  readonly object: number | null;
}

/** What `hsaco check --json` prints. */
export interface CheckReport {
  /** True if every input was checked and there is no error; with `strict`, no warning either. */
  readonly ok: boolean;
  readonly errors: number;
  readonly warnings: number;
  readonly objects: readonly Omit<ObjectCheck, "findings">[];
  readonly findings: readonly ReportedFinding[];
}

/** Joins the results for code objects and the findings about whole files into one report. */
export function createCheckReport(
  objectChecks: readonly ObjectCheck[],
  fileFindings: readonly Finding[],
  isStrict: boolean,
): CheckReport {
  const findings: ReportedFinding[] = [];
  const objects = objectChecks.map(({ findings: objectFindings, ...object }, index) => {
    for (const finding of objectFindings) findings.push({ ...finding, target: object.target, object: index });
    return object;
  });
  for (const finding of fileFindings) findings.push({ ...finding, target: null, object: null });
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  return { ok: errors === 0 && !(isStrict && warnings > 0), errors, warnings, objects, findings };
}
