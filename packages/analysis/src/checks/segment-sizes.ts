import { defineErrorRule } from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";

// oxfmt-ignore
const RULES = {
  "too-little-lds": defineErrorRule("The descriptor has less LDS than the metadata states",
    "raise .amdhsa_group_segment_fixed_size, or correct the metadata"),
  "too-little-scratch": defineErrorRule("The descriptor has less scratch than the metadata states, or lacks its dynamic stack",
    "raise .amdhsa_private_segment_fixed_size or set .amdhsa_uses_dynamic_stack, or correct the metadata"),
  "metadata-below-descriptor": defineErrorRule("The metadata declares less LDS or scratch than the descriptor, and HIP and OpenCL allocate what the metadata states",
    "raise .group_segment_fixed_size or .private_segment_fixed_size in the metadata to the descriptor's value"),
};
type Rule = keyof typeof RULES;

const SEGMENTS = [
  { key: "lds", name: "LDS", smallDescriptorRule: "too-little-lds" },
  { key: "scratch", name: "scratch", smallDescriptorRule: "too-little-scratch" },
] as const;

function checkKernel(context: KernelContext<Rule>): void {
  const { descriptor, metadata, version, reportFinding } = context;
  if (!descriptor || !metadata) return;
  for (const { key, name, smallDescriptorRule } of SEGMENTS) {
    const descriptorSize = descriptor[key];
    const metadataSize = metadata[key] ?? descriptorSize;
    if (descriptorSize < metadataSize) {
      const message = `has ${descriptorSize} bytes of ${name} in its descriptor, but ${metadataSize} in its metadata`;
      reportFinding(smallDescriptorRule, { message, found: descriptorSize, expected: metadataSize });
    } else if (metadataSize < descriptorSize) {
      reportFinding("metadata-below-descriptor", {
        message: `has ${metadataSize} bytes of ${name} in its metadata, but ${descriptorSize} in its descriptor`,
        found: metadataSize,
        expected: descriptorSize,
        location: context.locateMetadataKey(key),
      });
    }
  }
  if (metadata.dynamicStack && !descriptor.dynamicStack && version.capabilities.has("dynamicStack")) {
    const [found, expected] = ["a fixed stack", "a dynamic one"];
    const message = `has ${found} in its descriptor, but ${expected} in its metadata`;
    reportFinding("too-little-scratch", { message, found, expected });
  }
}

/**
 * Compares the LDS and scratch sizes in the descriptor with those in the metadata. The HSA API reports the former and
 * HIP and OpenCL use the latter, so a difference in either direction under-allocates some dispatches.
 */
export const segmentSizesCheck: CheckPlugin<Rule> = { kind: "check", name: "segment-sizes", rules: RULES, checkKernel };
