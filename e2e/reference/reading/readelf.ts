// Parses the output of `llvm-readelf` with regular expressions, so that no code under test is involved.

/** Extracts the metadata documents from `listing`. */
export function extractMetadata(listing: string): string {
  return Array.from(listing.matchAll(/^ +(---\n[^]*?^\.\.\.\n)/gm), (match) => match[1]).join("");
}

/** The key of each metric in msgpack metadata, and in that of version 2. */
const METRIC_KEYS = {
  vgprs: [".vgpr_count", "NumVGPRs"],
  sgprs: [".sgpr_count", "NumSGPRs"],
  lds: [".group_segment_fixed_size", "GroupSegmentFixedSize"],
  scratch: [".private_segment_fixed_size", "PrivateSegmentFixedSize"],
  vgprSpills: [".vgpr_spill_count", "NumSpilledVGPRs"],
  sgprSpills: [".sgpr_spill_count", "NumSpilledSGPRs"],
  kernargSize: [".kernarg_segment_size", "KernargSegmentSize"],
  kernargAlign: [".kernarg_segment_align", "KernargSegmentAlign"],
  wavefrontSize: [".wavefront_size", "WavefrontSize"],
  maxWorkgroupSize: [".max_flat_workgroup_size", "MaxFlatWorkGroupSize"],
} as const;

const PATTERNS = Object.entries(METRIC_KEYS).map(
  ([metric, keys]) => [metric, new RegExp(` (?:${keys.join("|")}): +(\\d+)`)] as const,
);

/** Parses the metrics of each kernel. Version 2 omits a metric that is 0. */
export function parseKernels(listing: string): ({ name: string } & Record<string, unknown>)[] {
  return listing
    .split(/^ {2}- (?=\.|Name:)/m)
    .slice(1)
    .map((entry) => ({
      name: /(?:^ {4}\.name|^Name): +(\S+)/m.exec(entry)![1]!,
      ...Object.fromEntries(PATTERNS.map(([metric, pattern]) => [metric, Number(pattern.exec(entry)?.[1] ?? 0)])),
    }));
}

export function parseFunctionSizes(listing: string): Map<string, number> {
  return new Map(Array.from(listing.matchAll(/ (\d+) FUNC .* (\S+)$/gm), ([, size, name]) => [name!, Number(size)]));
}
