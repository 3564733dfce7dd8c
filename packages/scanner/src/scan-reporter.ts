import { type Diagnostic, createDiagnostic, HsacoError, type IsaTable } from "@hsaco/core";
import { formatTargetId } from "@hsaco/isa-info";
import type { SearchOptions } from "./scan-options.ts";
import type { JobOutcome } from "./task.ts";

export const NO_CODE_OBJECT_MESSAGE = "found no AMD GPU code object";

/** The message for each reason why an input gives no result. */
const SKIP_MESSAGES = {
  empty: NO_CODE_OBJECT_MESSAGE,
  bitcode: "device code here is LLVM bitcode, as with -fgpu-rdc; it becomes a code object when it is linked",
  spirv: "device code here is SPIR-V; it becomes a code object when HIP loads it",
} as const;

/** Delivers the diagnostics of a scan as `SearchOptions` specifies, and reports the inputs that gave no result. */
export class ScanReporter {
  /** The requested targets, with aliases resolved. An unknown one is kept, since a newer file may have it. */
  readonly targets: readonly string[];
  readonly #options: SearchOptions;
  readonly #undeliveredErrors: Diagnostic[] = [];
  readonly #unknownTargetErrors: Diagnostic[] = [];
  readonly #otherTargets = new Set<string>();
  readonly #skippedInputs: { file: string; message: string; isRequired: boolean }[] = [];
  #hasResult = false;
  #hasError = false;

  constructor(options: SearchOptions, isa: IsaTable) {
    this.#options = options;
    this.targets = (options.targets ?? []).map((target) => {
      try {
        return formatTargetId(isa.parseTarget(target));
      } catch (error) {
        if (!(error instanceof HsacoError)) throw error;
        this.#unknownTargetErrors.push(...error.diagnostics);
        return target;
      }
    });
  }

  report(diagnostics: readonly Diagnostic[]): void {
    const { onWarning, onError = (error) => void this.#undeliveredErrors.push(error) } = this.#options;
    for (const item of diagnostics) {
      this.#hasError ||= item.severity === "error";
      (item.severity === "error" ? onError : onWarning)?.(item);
    }
  }

  recordOutcome(outcome: JobOutcome): void {
    if (outcome.kind === "result") this.#hasResult = true;
    else if (outcome.kind === "damage") this.report(outcome.diagnostics);
    else if (outcome.kind === "other-target") this.#otherTargets.add(outcome.target);
  }

  /** Records a file or directory whose device code is missing, or is in a form that the job cannot read. */
  recordSkippedInput(file: string, cause: keyof typeof SKIP_MESSAGES, isRequired: boolean): void {
    this.#skippedInputs.push({
      file,
      isRequired,
      message: SKIP_MESSAGES[cause],
    });
  }

  /**
   * Reports the skipped inputs, then throws the errors that no `onError` received. A skipped input is an error if the
   * scan found no code object at all, or if `isGate` is true and the input is required.
   */
  finish(isGate: boolean): void {
    const hasOtherTargets = this.#otherTargets.size > 0;
    const hasCodeObject = this.#hasResult || hasOtherTargets;
    for (const { file, message, isRequired } of this.#skippedInputs) {
      const isError = !hasCodeObject || (isGate && isRequired);
      const hint = isError && hasCodeObject ? "; nothing in it can be checked, so remove it from the inputs" : "";
      this.report([{ severity: isError ? "error" : "warning", file, message: message + hint }]);
    }
    if (!this.#hasResult && hasOtherTargets) {
      const message = `${NO_CODE_OBJECT_MESSAGE} for ${this.targets.join(" or ")}; there are: ${[...this.#otherTargets].join(", ")}`;
      this.report([...this.#unknownTargetErrors, createDiagnostic("warning", message)]);
    } else if (!this.#hasResult && !this.#hasError) this.report([createDiagnostic("error", NO_CODE_OBJECT_MESSAGE)]);
    if (this.#undeliveredErrors.length > 0) throw new HsacoError(this.#undeliveredErrors);
  }
}
