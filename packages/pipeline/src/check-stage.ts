import "./tokens.ts";
import { inject, injectable } from "tsyringe";
import {
  type CheckableObject,
  type CheckRunOptions,
  type CheckPlugin,
  CheckRunner,
  type Finding,
  FindingList,
  type RuleTable,
  validateRuleNames,
} from "@hsaco/analysis";
import type { Diagnostic, SourceRuleName } from "@hsaco/core";
import { PluginRegistry } from "./plugin-registry.ts";

const DEFAULT_WARNING_RULE: SourceRuleName = "source-warning";

/** Runs the registered check plugins. `build`, `check`, `mc` and the report all check through this stage. */
@injectable()
export class CheckStage {
  /** The rules of all registered checks, by name. */
  readonly rules: RuleTable;
  /** The registered checks. */
  readonly checks: readonly CheckPlugin[];
  readonly #runner: CheckRunner;

  constructor(@inject(PluginRegistry) { checks, services }: PluginRegistry) {
    this.#runner = new CheckRunner(checks, services);
    this.checks = checks;
    this.rules = this.#runner.rules;
  }

  /** Throws an `HsacoError` if `names` has a name that no registered check defines. */
  validateRuleNames(names: readonly string[] | undefined): void {
    validateRuleNames(this.rules, names);
  }

  /** Returns the findings in `object`. Throws an `HsacoError` if part of it cannot be decoded. */
  async checkObject(object: CheckableObject, options: CheckRunOptions = {}): Promise<Finding[]> {
    return await this.#runner.checkObject(object, options);
  }

  /**
   * Converts the warnings of front ends and passes into findings, each with the severity of the rule that it names, and
   * drops those of the rules in `allow`. The `source-diagnostics` check must be registered.
   */
  convertWarnings(warnings: readonly Diagnostic[], allow?: readonly string[]): Finding[] {
    const findings = new FindingList(this.rules, allow);
    for (const warning of warnings) findings.addDiagnostic(warning, DEFAULT_WARNING_RULE);
    return findings.items;
  }
}
