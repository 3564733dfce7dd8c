import {
  type CodeObject,
  type ElfHeader,
  fail,
  type FeatureSetting,
  HsacoError,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { createConflictError } from "./conflict-error.ts";

/** The properties that must be compatible in all inputs of a link. */
export interface TargetDescription {
  readonly header: ElfHeader;
  readonly target: Target | undefined;
  readonly version: VersionPlugin | undefined;
}

const FEATURES = ["xnack", "sramecc"] as const;

/** Returns the setting that the ELF flags record. A version that cannot encode "any" records it as "on". */
function getEncodedSetting(target: Target, feature: (typeof FEATURES)[number], version: VersionPlugin): FeatureSetting {
  const isAnyEncodedAsOn = version.encodeFlags(target) === version.encodeFlags({ ...target, [feature]: "on" });
  return target[feature] === "any" && isAnyEncodedAsOn ? "on" : target[feature];
}

/** Finds the target that is compatible with both targets. A setting of "on" or "off" overrides "any". */
function findCommonTarget(first: Target, second: Target, version: VersionPlugin): Target | undefined {
  if (first.processor.name !== second.processor.name) return undefined;
  let common = first;
  for (const feature of FEATURES) {
    // Compilers record a fixed XNACK as "any", "on" or "unsupported", which all mean the same.
    if (feature === "xnack" && first.processor.features.has("fixedXnack")) continue;
    const firstSetting = getEncodedSetting(first, feature, version);
    const secondSetting = getEncodedSetting(second, feature, version);
    if (firstSetting === secondSetting || secondSetting === "any") continue;
    if (firstSetting !== "any") return undefined;
    common = { ...common, [feature]: secondSetting };
  }
  return common;
}

function describeVersion({ version, header }: TargetDescription): string {
  return version ? `code object version ${version.name}` : `ABI version ${header.abiVersion}`;
}

function describeFlags({ header }: TargetDescription): string {
  return `ELF flags 0x${header.flags.toString(16)}`;
}

function describeTarget(description: TargetDescription): string {
  const { version, target } = description;
  return version && target ? version.formatTarget(target) : describeFlags(description);
}

/** Returns the ELF flags that the target does not determine, such as the version of a generic processor. */
function getNonTargetFlags({ header, version, target }: TargetDescription): number {
  return version && target ? header.flags ^ version.encodeFlags(target) : header.flags;
}

/** Computes the header, target and version of the output. Throws if `objects` are linked or incompatible. */
export function mergeTargets(objects: readonly CodeObject[]): TargetDescription {
  let definingObject = objects[0] ?? fail("there is nothing to link");
  let merged: TargetDescription = {
    header: definingObject.header,
    target: definingObject.target,
    version: definingObject.version,
  };
  for (const object of objects) {
    const { header, target, version } = merged;
    const failOnMismatch = (describe: (description: TargetDescription) => string, hint = ""): never => {
      const message = `cannot link an input for ${describe(object)} with one for ${describe(merged)}${hint}`;
      throw new HsacoError([
        createConflictError(message, object.location, "the other input is here", definingObject.location),
      ]);
    };
    if (object.isLinked) fail("this code object is already linked, so it cannot be linked again", object.location);
    if (object.header.osAbi !== header.osAbi) failOnMismatch((input) => `OS ABI ${input.header.osAbi}`);
    if (describeVersion(object) !== describeVersion(merged))
      failOnMismatch(describeVersion, "; pass --code-object-version for a source that declares none");
    if (!version || !target || !object.target) {
      if (object.header.flags !== header.flags) failOnMismatch(describeTarget);
      continue;
    }
    const common = findCommonTarget(target, object.target, version) ?? failOnMismatch(describeTarget);
    if (getNonTargetFlags(object) !== getNonTargetFlags(merged)) failOnMismatch(describeFlags);
    if (common === target) continue;
    const flags = (version.encodeFlags(common) ^ getNonTargetFlags(merged)) >>> 0;
    merged = { header: { ...header, flags }, target: common, version };
    definingObject = object;
  }
  return merged;
}
