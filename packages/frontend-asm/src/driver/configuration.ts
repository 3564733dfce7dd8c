import {
  fail,
  type AssemblerRules,
  type ExecutionMode,
  type Services,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { createTarget } from "@hsaco/isa-info";
import type { AssemblyContext, AssemblyOptions } from "../options.ts";
import { getAssemblerRules, RestartRequest, type Settings } from "./settings.ts";

export type VersionPredicate = (version: VersionPlugin) => boolean;

/** The target, version and execution mode of one pass, and the inference of those that the caller left unspecified. */
export class Configuration {
  readonly settings: Settings;
  readonly options: AssemblyOptions;
  readonly services: Services;
  /** A placeholder while `settings.target` is undefined, when the pass only searches for a target directive. */
  readonly target: Target;
  readonly mode: ExecutionMode;
  readonly rules: AssemblerRules;
  /** The conditions that the directives so far place on the version. */
  readonly #versionConstraints = new Set<VersionPredicate>();
  readonly #attemptedSettings: Set<string>;

  /** `attemptedSettings` is shared by all passes over a source, so that restarts cannot cycle. */
  constructor(settings: Settings, context: AssemblyContext, attemptedSettings: Set<string>) {
    this.settings = settings;
    this.options = context.options ?? {};
    this.services = context;
    this.target = settings.target ?? createTarget(context.isa.processors[0]!);
    const { features, wavefrontSizes } = this.target.processor;
    this.mode = {
      wavefrontSize: settings.wavefrontSize ?? wavefrontSizes[0]!,
      wgpMode: features.has("wgpMode") && !this.options.cuMode,
      threadgroupSplit: features.has("threadgroupSplit") && this.options.threadgroupSplit === true,
    };
    this.rules = getAssemblerRules(settings);
    this.#attemptedSettings = attemptedSettings;
  }

  /** Throws a `RestartRequest` for the changed settings. Returns only if they have been attempted before. */
  restartUnlessAttempted(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    const { version, versionOrigin, os, target } = settings;
    const key = [version.name, versionOrigin, os, target?.processor.name, target?.xnack, target?.sramecc].join();
    if (this.#attemptedSettings.has(key)) return;
    this.#attemptedSettings.add(key);
    // oxlint-disable-next-line typescript/only-throw-error
    throw new RestartRequest(settings);
  }

  /** Returns the versions that may be inferred, with the numbered ones first; none if the version is explicit. */
  listInferableVersions(): VersionPlugin[] {
    const isInferable = this.settings.versionOrigin === "default" && this.settings.os === "amdhsa";
    return isInferable ? this.services.versions.toSorted((a, b) => (a.name < b.name ? -1 : 1)) : [];
  }

  /** Restarts with an inferable version that satisfies `predicate` and all earlier constraints, if there is one. */
  inferVersion(predicate: VersionPredicate): void {
    const constraints = [predicate, ...this.#versionConstraints];
    const version = this.listInferableVersions().find((candidate) =>
      constraints.every((isSatisfiedBy) => isSatisfiedBy(candidate)),
    );
    if (version) this.restartUnlessAttempted({ version });
  }

  addVersionConstraint(predicate: VersionPredicate): void {
    this.#versionConstraints.add(predicate);
  }

  /** Ensures that the version has the directive `directiveName`: infers another version if it can, or else throws. */
  requireVersion(directiveName: string, hasDirective: VersionPredicate): void {
    const { version, os } = this.settings;
    if (!hasDirective(version)) {
      this.inferVersion(hasDirective);
      const versionNames = this.services.versions.filter(hasDirective).map(({ name }) => name);
      const actual = os === "amdhsa" ? `the version here is ${version.name}` : `the system here is ${os}`;
      fail(`${directiveName} belongs to code object version ${versionNames.join(", ")}, but ${actual}`);
    }
    this.addVersionConstraint(hasDirective);
  }
}
