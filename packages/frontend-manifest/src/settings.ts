// Combines the caller's options with a manifest's top-level keys.
import {
  fail,
  findVersion,
  runWithLocation,
  quoteName,
  resolveRules,
  getChildLocation,
  type FrontendContext,
  type InputOptions,
  type Location,
  type Processor,
  type Rules,
  type RulesName,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { formatTargetId } from "@hsaco/isa-info";
import { isAssembly } from "./assembly.ts";
import type { ValidManifest } from "./schema.ts";

const DEFAULT_VERSION = "5";

/** The settings that apply to every function of a manifest. */
export interface Settings {
  readonly target: Target;
  readonly version: VersionPlugin;
  readonly rulesName: RulesName;
  readonly rules: Rules;
  /** The execution mode of functions that declare none. */
  readonly features: Pick<ValidManifest, "wavefrontSize" | "cuMode">;
}

/** Returns the LLVM target features that select the `declared` execution mode. */
export function getModeFeatures(
  declaredMode: Settings["features"],
  processor: Processor,
  location: Location | undefined,
  defaults: Settings["features"] = {},
): string[] {
  const wavefrontSize = declaredMode.wavefrontSize ?? defaults.wavefrontSize;
  const cuMode = declaredMode.cuMode ?? defaults.cuMode;
  if (wavefrontSize && !processor.wavefrontSizes.includes(wavefrontSize)) {
    fail(`${processor.name} does not run wave${wavefrontSize}`, getChildLocation(location, "wavefrontSize"));
  }
  if (cuMode === false && !processor.features.has("wgpMode"))
    fail(`${processor.name} has no WGP mode`, getChildLocation(location, "cuMode"));
  return [...(wavefrontSize ? [`+wavefrontsize${wavefrontSize}`] : []), ...(cuMode ? ["+cumode"] : [])];
}

/** Returns `requested`, with each "any" setting taken from `declared`, or `undefined` if they conflict. */
function mergeTargets(manifestTarget: Target, requestedTarget: Target): Target | undefined {
  const features = ["xnack", "sramecc"] as const;
  const areCompatible = features.every(
    (key) =>
      manifestTarget[key] === requestedTarget[key] || manifestTarget[key] === "any" || requestedTarget[key] === "any",
  );
  if (manifestTarget.processor.name !== requestedTarget.processor.name || !areCompatible) return undefined;
  const [xnack, sramecc] = features.map((key) =>
    requestedTarget[key] === "any" ? manifestTarget[key] : requestedTarget[key],
  );
  return { ...manifestTarget, ...requestedTarget, xnack: xnack!, sramecc: sramecc! };
}

/** Options override the manifest's keys. If it has machine code, which depends on the ABI, a conflict is an error. */
export function combineOptions(
  manifest: ValidManifest,
  { options, isa }: FrontendContext,
  location: Location,
): InputOptions {
  const hasMachineCode = [manifest.kernels, manifest.functions].some((entries) =>
    entries?.some(({ code }) => code && !isAssembly(code)),
  );
  const reportConflict = (key: string, manifestValue: unknown, optionValue: unknown): void => {
    if (!hasMachineCode) return;
    const values = `${key} ${quoteName(String(optionValue))} was requested, but the manifest declares ${quoteName(String(manifestValue))}`;
    fail(`${values}, and its machine code works only for that`, getChildLocation(location, key));
  };
  const selectValue = <Key extends "codeObjectVersion" | "rules" | "wavefrontSize" | "cuMode">(
    key: Key,
  ): InputOptions[Key] => {
    const manifestValue = (manifest[key] ?? undefined) as InputOptions[Key];
    const optionValue = options[key];
    if (manifestValue !== undefined && optionValue !== undefined && manifestValue !== optionValue)
      reportConflict(key, manifestValue, optionValue);
    return optionValue ?? manifestValue;
  };
  const targetId = manifest.target;
  const manifestTarget = targetId
    ? runWithLocation(getChildLocation(location, "target"), () => isa.parseTarget(targetId))
    : undefined;
  const mergedTarget = manifestTarget && options.target && mergeTargets(manifestTarget, options.target);
  if (manifestTarget && options.target && !mergedTarget)
    reportConflict("target", targetId, formatTargetId(options.target));
  return {
    ...options,
    target: mergedTarget ?? options.target ?? manifestTarget,
    codeObjectVersion: selectValue("codeObjectVersion"),
    rules: selectValue("rules"),
    wavefrontSize: selectValue("wavefrontSize"),
    cuMode: selectValue("cuMode"),
  };
}

export function resolveSettings(
  options: InputOptions,
  versions: readonly VersionPlugin[],
  location: Location,
): Settings {
  const target = options.target ?? fail(`the key "target" is missing; it names a processor, such as gfx942`, location);
  const genericVersion =
    target.processor.generic && versions.find(({ capabilities }) => capabilities.has("genericTargets"));
  const versionName = options.codeObjectVersion ?? genericVersion?.name ?? DEFAULT_VERSION;
  const version = findVersion(versions, versionName, getChildLocation(location, "codeObjectVersion"));
  const rulesName = options.rules ?? "current";
  // This reports an unsupported mode once at the top-level key, and not at each kernel.
  getModeFeatures(options, target.processor, location);
  return { target, version, rulesName, rules: resolveRules(version, rulesName), features: options };
}
