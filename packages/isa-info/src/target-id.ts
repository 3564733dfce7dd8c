import {
  fail,
  quoteName,
  formatUnknownName,
  type FeatureSetting,
  type IsaTable,
  type Processor,
  type Target,
} from "@hsaco/core";
import { PROCESSORS } from "./processors.ts";
import { validateProcessor } from "./validate.ts";
import { splitTargetName, type Triple, validateTriple, findTripleProcessor } from "./triple.ts";

/** The features that a target ID can set, in canonical order. */
export const TARGET_FEATURES = Object.freeze(["sramecc", "xnack"] as const);
export type TargetFeature = (typeof TARGET_FEATURES)[number];

/** The feature settings, indexed by their two-bit encoding in `e_flags`. */
export const FEATURE_SETTINGS: readonly FeatureSetting[] = Object.freeze(["unsupported", "any", "off", "on"]);

/** The feature names of the legacy (code object v3) syntax, in canonical order. */
const LEGACY_NAMES: ReadonlyMap<string, TargetFeature> = new Map([
  ["xnack", "xnack"],
  ["sram-ecc", "sramecc"],
]);

/** A feature that `processor` lacks is "unsupported" whatever `settings` says. An omitted feature is "any". */
export function createTarget(
  processor: Processor,
  settings: Partial<Record<TargetFeature, FeatureSetting>> = {},
): Target {
  validateProcessor(processor);
  for (const key in settings) {
    if (!TARGET_FEATURES.includes(key as TargetFeature))
      fail(formatUnknownName("target feature", key, TARGET_FEATURES));
  }
  const getSetting = (feature: TargetFeature): FeatureSetting => {
    const setting = settings[feature] ?? "any";
    if (!FEATURE_SETTINGS.includes(setting))
      fail(formatUnknownName(`${feature} setting`, String(setting), FEATURE_SETTINGS));
    return processor.features.has(feature) ? setting : "unsupported";
  };
  return { processor, xnack: getSetting("xnack"), sramecc: getSetting("sramecc") };
}

/** Returns whether `feature` is always on for `processor`. */
export function isFeatureFixed({ features }: Processor, feature: TargetFeature): boolean {
  return feature === "xnack" && features.has("fixedXnack");
}

/** Throws unless a target ID can set `feature` for `processor`. */
export function validateFeature(processor: Processor, feature: TargetFeature): void {
  if (!processor.features.has(feature)) fail(`${processor.name} does not support ${feature}`);
  if (isFeatureFixed(processor, feature))
    fail(`${feature} is always on for ${processor.name}, so a target ID cannot set it; remove the ${feature} setting`);
}

/** Returns whether code with this `setting` must run correctly with the feature enabled. */
export function mayBeOn(setting: FeatureSetting): boolean {
  return setting === "on" || setting === "any";
}

/** Looks up a processor by name or alias. Throws if there is none. */
export function findProcessor(name: string, processors: readonly Processor[] = PROCESSORS): Processor {
  if (typeof name !== "string") fail(`a processor name must be a string, but has type ${typeof name}`);
  const listNames = (processor: Processor): string[] => [processor.name, ...processor.aliases];
  const match = processors.find((processor) => processor.name === name || processor.aliases.includes(name));
  if (match) return match;
  const message = formatUnknownName("processor", name, processors.flatMap(listNames));
  return fail(message.includes("; ") ? message : `${message}; rocminfo names a GPU's, and "hsaco isa" lists all`);
}

function parseFeature(text: string): [TargetFeature, FeatureSetting] {
  const name = text.replace(/[+-]$/, "");
  const feature = TARGET_FEATURES.find((candidate) => candidate === name);
  if (!feature) fail(formatUnknownName("target feature", name, TARGET_FEATURES));
  if (name === text) fail(`target feature ${quoteName(name)} needs a sign: ${name}+ or ${name}-`);
  return [feature, text.endsWith("+") ? "on" : "off"];
}

function parseLegacyFeature(name: string): [TargetFeature, FeatureSetting] {
  return [LEGACY_NAMES.get(name) ?? fail(formatUnknownName("target feature", name, LEGACY_NAMES.keys())), "on"];
}

/**
 * Parses a processor name, alias or target ID, in any letter case and with or without a triple. An omitted feature is
 * "any", except in the legacy syntax (`gfx906+xnack`), where it is "off".
 */
export function parseTarget(targetId: string, processors: readonly Processor[] = PROCESSORS): Target {
  if (typeof targetId !== "string") fail(`a target ID must be a string, but has type ${typeof targetId}`);
  const isLegacy = !targetId.includes(":") && targetId.includes("+");
  const { triple, targetId: bareId } = splitTargetName(targetId.toLowerCase());
  const [name = "", ...features] = bareId.split(isLegacy ? "+" : ":");
  const processor =
    name === "" && triple
      ? (findTripleProcessor(triple, processors) ??
        fail(`the architecture ${quoteName(triple.architecture)} names no known processor; "hsaco isa" lists all`))
      : findProcessor(name, processors);
  const settings: Partial<Record<TargetFeature, FeatureSetting>> = {};
  for (const [feature, setting] of features.map(isLegacy ? parseLegacyFeature : parseFeature)) {
    validateFeature(processor, feature);
    if (settings[feature]) fail(`target ID ${quoteName(targetId)} sets ${feature} twice`);
    settings[feature] = setting;
  }
  const target = createTarget(processor, isLegacy ? { xnack: "off", sramecc: "off", ...settings } : settings);
  return applyTriple(target, triple, processors);
}

/** Returns `target` with the spelling of `triple`, which output then keeps. Throws if the two are incompatible. */
export function applyTriple(target: Target, triple: Triple | undefined, processors: readonly Processor[]): Target {
  if (triple) validateTriple(triple, target.processor, processors);
  return triple?.sourceText ? { ...target, triple: triple.sourceText } : target;
}

const SIGNS: Partial<Record<FeatureSetting, string>> = { on: "+", off: "-" };

/** Formats the canonical target ID, such as `gfx90a:sramecc+:xnack-`. */
export function formatTargetId(target: Target): string {
  const explicitFeatures = TARGET_FEATURES.filter(
    (feature) => SIGNS[target[feature]] && !isFeatureFixed(target.processor, feature),
  );
  return [target.processor.name, ...explicitFeatures.map((feature) => `${feature}${SIGNS[target[feature]]}`)].join(":");
}

/** Formats the legacy target ID, such as `gfx90a+xnack+sram-ecc`, where "any" counts as on. */
export function formatLegacyTargetId(target: Target): string {
  const enabledFeatures = [...LEGACY_NAMES].filter(([, feature]) => mayBeOn(target[feature]));
  return [target.processor.name, ...enabledFeatures.map(([name]) => name)].join("+");
}

export function createIsaTable(processors: readonly Processor[]): IsaTable {
  return { processors, parseTarget: (targetId) => parseTarget(targetId, processors) };
}

export const isaTable: IsaTable = Object.freeze(createIsaTable(PROCESSORS));
