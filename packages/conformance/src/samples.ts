import {
  type Target,
  type VersionPlugin,
  encodeWords,
  type CodeObject,
  listAddedUserSgprs,
  listImplicitInputs,
  type Processor,
} from "@hsaco/core";
import { createTarget, formatTargetId, PROCESSORS, isFeatureFixed } from "@hsaco/isa-info";
import { type Manifest, build, read, type ManifestKernel, type SetupOptions } from "@hsaco/preset";
import { assertTrue } from "./conformance-case.ts";

/** A sample manifest, built by the version under test and read back. */
export interface Sample {
  readonly version: VersionPlugin;
  readonly target: Target;
  readonly setup: SetupOptions;
  readonly manifest: Manifest<string>;
  readonly object: CodeObject;
}

/** Functions that throw if a sample is incorrect, by the name of their case. */
export type SampleChecks = Readonly<Record<string, (sample: Sample) => void | Promise<void>>>;

export type SampleAttributes = ManifestKernel["attributes"];

const SETTINGS = ["any", "on", "off"] as const;

/** Returns every target that `version` accepts. */
export function getSupportedTargets(version: VersionPlugin, processors: readonly Processor[]): Target[] {
  return processors
    .flatMap((processor) => {
      const getSettings = (feature: "xnack" | "sramecc"): readonly ((typeof SETTINGS)[number] | undefined)[] =>
        processor.features.has(feature) && !isFeatureFixed(processor, feature) ? SETTINGS : [undefined];
      return getSettings("xnack").flatMap((xnack) =>
        getSettings("sramecc").map((sramecc) => createTarget(processor, { xnack, sramecc })),
      );
    })
    .filter((target) => version.whyUnsupported(target) === undefined);
}

/** Selects one target of each family, and one of each processor that a plugin adds. */
export function selectSampleTargets(targets: readonly Target[]): Target[] {
  const getKey = ({ processor }: Target): string =>
    PROCESSORS.includes(processor) ? processor.family : `plugin ${processor.name}`;
  return [...new Map(targets.map((target) => [getKey(target), target])).values()];
}

/** Creates a manifest with one kernel that uses every feature, and a minimal one whose name needs quoting. */
export function createSampleManifest(
  version: VersionPlugin,
  target: Target,
  attributes?: SampleAttributes,
): Manifest<string> {
  const bytes = encodeWords([target.processor.opcodes.endProgram]);
  // With all built-in inputs enabled, most processors have too few user SGPRs for those that a version adds.
  const addsUserSgprs = listAddedUserSgprs(version.descriptor).length > 0;
  const omittedInputs = ["lds-kernel-id", ...(addsUserSgprs ? ["dispatch-ptr", "queue-ptr", "dispatch-id"] : [])];
  return {
    target: formatTargetId(target),
    codeObjectVersion: version.name,
    language: { name: "OpenCL C", version: [2, 0] },
    printf: ["1:1:4:%d\\n"],
    kernels: [
      {
        name: "everything",
        args: [
          { name: "on", type: "global const float*" },
          { name: "n", type: "uchar3" },
          { name: "tile", type: "local half*" },
          { name: "picture", type: "image2d_t" },
          { name: "1e3", size: 24, align: 8 },
        ],
        uses: listImplicitInputs(version).filter((input) => !omittedInputs.includes(input)),
        attributes,
        requiredWorkgroupSize: [64, 2, 1],
        resources: { vgprs: 33, sgprs: 40, lds: 1024, scratch: 16, dynamicStack: true },
        code: { bytes },
      },
      { name: "nothing at all", resources: { vgprs: 1, sgprs: 1 }, code: { bytes } },
    ],
  };
}

export async function buildSample(
  version: VersionPlugin,
  target: Target,
  setup: SetupOptions,
  attributes?: SampleAttributes,
): Promise<Sample> {
  const manifest = createSampleManifest(version, target, attributes);
  const [object] = await read(await build(manifest, setup), setup);
  assertTrue(object, "the reader finds no code object");
  return { version, target, setup, manifest, object };
}
