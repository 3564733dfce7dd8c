import type { PluginBase } from "./plugin-base.ts";

/** One kind of finding, as `--list-rules` shows it and `--allow` selects it. */
export interface CheckRule {
  /** An error means that the code object cannot load or can compute wrong results. A warning means that it runs. */
  readonly severity: "error" | "warning";
  readonly meaning: string;
  readonly fix: string;
}

export const defineErrorRule = (meaning: string, fix: string): CheckRule =>
  Object.freeze({ severity: "error", meaning, fix });

export const defineWarningRule = (meaning: string, fix: string): CheckRule =>
  Object.freeze({ severity: "warning", meaning, fix });

/** The hooks that a check plugin may have. */
export const CHECK_HOOKS = ["checkObject", "checkKernel", "checkKernelCode", "checkFunction"] as const;

/** A check plugin as the container sees it. `CheckPlugin` in `@hsaco/analysis` adds the types of the hooks' arguments. */
export interface CheckRegistration
  extends PluginBase<"check">, Partial<Record<(typeof CHECK_HOOKS)[number], (context: never) => void>> {
  /** The rules that this check reports, by name. No two checks may define the same name. */
  readonly rules: Readonly<Record<string, CheckRule>>;
}
