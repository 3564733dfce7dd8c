import { SOURCE_RULES, type SourceRuleName } from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";

/** Registers the rules that front ends and passes name in their warnings. It needs no hook. */
export const sourceDiagnosticsCheck: CheckPlugin<SourceRuleName> = {
  kind: "check",
  name: "source-diagnostics",
  rules: SOURCE_RULES,
};
