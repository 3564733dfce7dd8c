import {
  defineErrorRule,
  defineWarningRule,
  type Location,
  type Target,
  tryOrUndefined,
  type VersionPlugin,
} from "@hsaco/core";
import { findIsaVersion, findTargetByIsaVersion } from "@hsaco/hsa-metadata";
import {
  decodeGenericVersion,
  formatTargetId,
  TARGET_FEATURES,
  type TargetFeature,
  isFeatureFixed,
} from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { ObjectContext } from "../check-runner/object-context.ts";
import { extractTargetId } from "../resources/object-identity.ts";
import { createEmptyMetadata } from "./metadata-version.ts";

// oxfmt-ignore
const RULES = {
  "target-mismatch": defineErrorRule("The ELF header names one target, and the metadata, an ISA note or the bundle entry another",
    "state one target everywhere"),
  "invalid-target": defineErrorRule("The ELF header names a target that no loader accepts",
    "rebuild it with a setting that the processor has; a generic target needs code object v6 or later"),
  "metadata-target": defineWarningRule("The metadata declares no target, or other xnack or sramecc settings than the header allows",
    "set amdhsa.target to the target of the code object"),
};
type Context = ObjectContext<keyof typeof RULES>;

export const TARGET_KEY = "amdhsa.target";

export const isOnOrOff = (setting: Target["xnack"]): boolean => setting === "on" || setting === "off";

/**
 * Reports `target-mismatch` if `targetId`, which `source` states, has another processor than the header or the
 * opposite setting of a feature. Returns true if the two are compatible.
 */
function checkTargetId(context: Context, targetId: string, source: string, location?: Location): boolean {
  const headerTarget = context.target!;
  const expected = formatTargetId(headerTarget);
  if (targetId === expected) return true;
  const otherTarget = tryOrUndefined(() => context.services.isa.parseTarget(targetId));
  const hasConflict = (feature: TargetFeature): boolean =>
    isOnOrOff(headerTarget[feature]) &&
    isOnOrOff(otherTarget![feature]) &&
    headerTarget[feature] !== otherTarget![feature];
  const processorName = otherTarget?.processor.name ?? /^[^:+]*/.exec(targetId)![0];
  if (processorName === headerTarget.processor.name && !(otherTarget && TARGET_FEATURES.some(hasConflict))) return true;
  const message = `${source} is for ${targetId}, but the ELF header is for ${expected}`;
  context.reportFinding("target-mismatch", { message, found: targetId, expected, location });
  return false;
}

function checkHeader({ object, reportFinding }: Context, version: VersionPlugin, target: Target): void {
  const { processor } = target;
  for (const feature of TARGET_FEATURES) {
    if (isFeatureFixed(processor, feature) && target[feature] === "off") {
      const message = `the ELF header turns ${feature} off, but it is always on for ${processor.name}`;
      reportFinding("invalid-target", { message, found: `${processor.name}:${feature}-`, expected: processor.name });
    }
    if (!isOnOrOff(target[feature]) || processor.features.has(feature)) continue;
    const message = `the ELF header turns ${feature} ${target[feature]}, but ${processor.name} has no such setting`;
    reportFinding("invalid-target", { message, found: formatTargetId(target), expected: processor.name });
  }
  if (!processor.generic) return;
  const unsupportedReason = version.whyUnsupported(target);
  if (unsupportedReason) reportFinding("invalid-target", { message: unsupportedReason, found: processor.name });
  else if (decodeGenericVersion(object.header.flags) === 0) {
    const message = `the ELF header gives ${processor.name} the version 0, but generic versions start at 1`;
    reportFinding("invalid-target", { message, found: 0, expected: processor.generic.version });
  }
}

function checkMetadataTarget(context: Context, version: VersionPlugin, target: Target): void {
  const { metadata, services, reportFinding } = context;
  if (!metadata) return;
  const value = metadata[TARGET_KEY];
  // The specification requires the key, but no loader reads it.
  if (value === undefined && TARGET_KEY in createEmptyMetadata(version, services.isa)) {
    const message = `the metadata has no ${TARGET_KEY}`;
    reportFinding("metadata-target", { message, expected: TARGET_KEY, location: context.locateMetadata([TARGET_KEY]) });
  }
  if (typeof value !== "string") return;
  const [found, expected] = [extractTargetId(value) ?? value, formatTargetId(target)];
  if (found === expected) return;
  const location = context.locateMetadata([TARGET_KEY]);
  if (!checkTargetId(context, found, "the metadata", location)) return;
  if (isFeatureFixed(target.processor, "xnack") && found.includes(":xnack")) {
    const message = `the metadata says ${found}, but xnack is always on for ${target.processor.name} and takes no setting`;
    return reportFinding("invalid-target", { message, found, expected, location });
  }
  const message = `the metadata says ${found}, but the ELF header says ${expected}`;
  reportFinding("metadata-target", { message, found, expected, location });
}

function checkObject(context: Context): void {
  const { object, version, target, options, services } = context;
  if (!version || !target) return;
  checkHeader(context, version, target);
  const entryTargetId = extractTargetId(options.entryId);
  if (entryTargetId) checkTargetId(context, entryTargetId, "the bundle entry");
  const isaVersion = findIsaVersion(object.notes);
  const noteTarget = isaVersion && findTargetByIsaVersion(isaVersion, services.isa);
  if (noteTarget) checkTargetId(context, noteTarget.processor.name, "the ISA note", context.locateMetadata([]));
  checkMetadataTarget(context, version, target);
}

/** Compares the target in the ELF header with those in the notes and the bundle entry. */
export const targetCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "target",
  rules: RULES,
  checkObject,
};
