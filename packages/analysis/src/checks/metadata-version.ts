import {
  defineErrorRule,
  defineWarningRule,
  type IsaTable,
  type MetadataMap,
  type MetadataValue,
  type VersionPlugin,
} from "@hsaco/core";
import { createTarget } from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { ObjectContext } from "../check-runner/object-context.ts";

// oxfmt-ignore
const RULES = {
  "unknown-metadata-version": defineErrorRule("The metadata's amdhsa.version belongs to no code object version, so HIP and OpenCL do not parse the kernels' arguments",
    "declare the version that belongs to this code object version"),
  "metadata-version": defineWarningRule("The metadata's version is that of another code object version than the ELF header's",
    "declare the version that belongs to this code object version"),
};
type Rule = keyof typeof RULES;

/** The key by which HIP and OpenCL select their argument parser. They do not read the value of v2's `Version`. */
const RUNTIME_VERSION_KEY = "amdhsa.version";

/** Returns the document that `version` generates for no kernels. Its keys and version number suit every target. */
export function createEmptyMetadata(version: VersionPlugin, isa: IsaTable): MetadataMap {
  const target = createTarget(isa.processors[0]!);
  return version.metadata.create([], { os: "amdhsa", target, version, rules: version.rules });
}

function formatVersion(value: MetadataValue | undefined): string | undefined {
  return Array.isArray(value) ? value.map((part) => (typeof part === "number" ? part : "?")).join(".") : undefined;
}

function checkObject(context: ObjectContext<Rule>): void {
  const { object, version, metadata, services } = context;
  if (!version || !metadata || !object.version) return;
  for (const [key, value] of Object.entries(createEmptyMetadata(version, services.isa))) {
    // The version is the only list of numbers in an empty document.
    if (!Array.isArray(value) || typeof value[0] !== "number") continue;
    const [found, expected] = [formatVersion(metadata[key]), formatVersion(value)];
    if (found === undefined || found === expected) continue;
    const isAccepted =
      key !== RUNTIME_VERSION_KEY ||
      services.versions.some((other) => formatVersion(createEmptyMetadata(other, services.isa)[key]) === found);
    context.reportFinding(isAccepted ? "metadata-version" : "unknown-metadata-version", {
      message: `the metadata has version ${found}, but code object version ${version.name} has ${expected}`,
      found,
      expected,
      location: context.locateMetadata([key]),
    });
  }
}

/** Compares the metadata's version number with that of the object's code object version. */
export const metadataVersionCheck: CheckPlugin<Rule> = {
  kind: "check",
  name: "metadata-version",
  rules: RULES,
  checkObject,
};
