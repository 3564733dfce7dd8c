import { type CodeObject, defineErrorRule, defineWarningRule, OsAbi, type Services, type Target } from "@hsaco/core";
import { decodeGenericVersion, TARGET_FEATURES, isFeatureFixed } from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { Loadability, ObjectCheck } from "../check-runner/check-report.ts";
import type { FindingList } from "../check-runner/finding.ts";
import { resolveTarget } from "../resources/object-identity.ts";
import { isOnOrOff } from "./target.ts";

// oxfmt-ignore
const RULES = {
  "no-code-for-gpu": defineErrorRule("With --gpu: the file holds no code object that this GPU can load",
    "build for this GPU too"),
  "partial-code-for-gpu": defineWarningRule("With --gpu: some of the file's bundles hold no code object that this GPU can load",
    "build every source file for this GPU"),
};
type Rule = keyof typeof RULES;

function findProcessorMismatch({ processor }: Target, gpu: Target, elfFlags: number): string | undefined {
  const { name, generic } = processor;
  if (name === gpu.processor.name) return undefined;
  if (!generic) return "it is for another processor";
  if (!generic.members.includes(gpu.processor.name)) return `${name} covers only ${generic.members.join(", ")}`;
  const version = decodeGenericVersion(elfFlags);
  return version < generic.version ? `it has version ${version} of ${name}, but needs ${generic.version}` : undefined;
}

/** Returns whether the loader accepts `object` on `gpu`. A feature that `gpu` leaves open becomes a condition. */
export function loadsOn(object: CodeObject, gpu: Target, services: Pick<Services, "isa" | "versions">): Loadability {
  const rejectObject = (reason: string): Loadability => ({ loads: false, reason });
  const target = resolveTarget(object, services);
  if (!target) return rejectObject("its processor is unknown");
  const mismatch = findProcessorMismatch(target, gpu, object.header.flags);
  if (mismatch) return rejectObject(mismatch);
  if (object.header.osAbi !== OsAbi.amdhsa) return rejectObject("it is not for the HSA runtime");
  const conditions = object.isLinked ? [] : ["once it is linked"];
  const loadedTarget = object.version?.loadsAs?.(target) ?? target;
  for (const feature of TARGET_FEATURES) {
    const [requiredSetting, gpuSetting] = [loadedTarget[feature], gpu[feature]];
    if (isFeatureFixed(gpu.processor, feature)) {
      if (requiredSetting === "off") return rejectObject(`it needs ${feature} off, but the GPU always has it on`);
      continue;
    }
    if (!isOnOrOff(requiredSetting) || requiredSetting === gpuSetting) continue;
    if (gpuSetting !== "any")
      return rejectObject(`it needs ${feature} ${requiredSetting}, but the GPU has it ${gpuSetting}`);
    conditions.push(`if ${feature} is ${requiredSetting}`);
  }
  return { loads: true, reason: conditions.join(" and ") || null };
}

function groupObjects(objects: readonly ObjectCheck[], getKey: (object: ObjectCheck) => string): ObjectCheck[][] {
  return [...Map.groupBy(objects, getKey).values()];
}

/** The entries of one bundle are spread over a kpack archive for each target, so archive names are left out. */
const getBundleKey = ({ path }: ObjectCheck): string =>
  JSON.stringify(path.slice(0, -1).filter((name) => !name.endsWith(".kpack")));

/** Consecutive bundles of one section share a path, so a repeated entry ID starts the next bundle. */
function groupByBundle(objects: readonly ObjectCheck[]): ObjectCheck[][] {
  return groupObjects(objects, getBundleKey).flatMap((sectionObjects) => {
    const bundles = [new Map<string | undefined, ObjectCheck>()];
    for (const object of sectionObjects) {
      const entryId = object.path.at(-1);
      if (bundles.at(-1)!.has(entryId)) bundles.push(new Map());
      bundles.at(-1)!.set(entryId, object);
    }
    return bundles.map((entries) => [...entries.values()]);
  });
}

/**
 * Adds a finding for each file that has a bundle with no entry for `gpu`. Every one of `objects` must have its `gpu`
 * key. The entries of a bundle are alternatives, of which the runtime needs one.
 */
export function checkGpuCoverage(objects: readonly ObjectCheck[], gpu: string, findings: FindingList): void {
  for (const [file, fileObjects] of Map.groupBy(objects, (object) => object.file)) {
    const bundles = groupByBundle(fileObjects);
    const unloadableBundles = bundles.filter((entries) => !entries.some((entry) => entry.gpu!.loads));
    if (unloadableBundles.length === 0) continue;
    const rejectedObjects = groupObjects(unloadableBundles.flat(), ({ target }) => target).map(([first]) => first!);
    const listTargets = (group: readonly ObjectCheck[]): string => group.map(({ target }) => target).join(", ");
    const reasons = groupObjects(rejectedObjects, (object) => object.gpu!.reason!).map(
      (group) => `${listTargets(group)} (${group[0]!.gpu!.reason})`,
    );
    const isWholeFile = unloadableBundles.length === bundles.length;
    const scope = isWholeFile ? "there is no" : `${unloadableBundles.length} of ${bundles.length} bundles have no`;
    const rule: Rule = isWholeFile ? "no-code-for-gpu" : "partial-code-for-gpu";
    const message = `${scope} code that ${gpu} can load, only for ${reasons.join("; ")}`;
    findings.addFileViolation(rule, { message, found: listTargets(rejectedObjects), expected: gpu }, file);
  }
}

/** Registers the rules of `checkGpuCoverage`, which needs all code objects of a file and so is not a hook. */
export const gpuCompatibilityCheck: CheckPlugin<Rule> = { kind: "check", name: "gpu-compatibility", rules: RULES };
