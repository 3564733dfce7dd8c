import type { KernelPlan } from "@hsaco/core";
import { parseDimensionsAttribute, extendVersion, type DocumentOf } from "@hsaco/hsa-metadata";
import { v5 } from "@hsaco/hsa-metadata-v5";

export * from "@hsaco/hsa-metadata/version-exports";

/** On all three axes, 0 means no clusters, and 1024 means that the size is chosen at dispatch. */
const UNFIXED_CLUSTER_SIZES = [0, 1024];

function findClusterDimensions({ fn }: KernelPlan): number[] | undefined {
  const sizes = parseDimensionsAttribute(fn, "amdgpu-cluster-dims");
  return UNFIXED_CLUSTER_SIZES.some((marker) => sizes?.every((size) => size === marker)) ? undefined : sizes;
}

/** Code object v6: generic targets and clusters. */
export const v6 = extendVersion(v5, {
  name: "6",
  abiVersion: 4,
  capabilities: ["genericTargets"],
  kernelKeys: { ".cluster_dims": { ...v5.keys.kernel[".cluster_dims"], write: findClusterDimensions } },
});

export type V6Document = DocumentOf<typeof v6>;
