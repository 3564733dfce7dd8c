import type { Processor, VersionLimits } from "@hsaco/core";

/** For each size of the SGPR file, the maximum SGPR count that allows 10 waves, then 9, and so on. */
const SGPR_LIMITS_BY_FILE_SIZE: Readonly<Record<number, readonly number[]>> = {
  512: [48, 56, 64, 72, 80, 96],
  800: [80, 80, 96],
};

function findSgprLimit({ sgprs, maxWavesPerEU }: Processor, waveCount: number): number | undefined {
  return SGPR_LIMITS_BY_FILE_SIZE[sgprs.total]?.[maxWavesPerEU - waveCount];
}

function getMaxSgprs(processor: Processor, waveCount: number): number {
  return findSgprLimit(processor, waveCount) ?? processor.sgprs.allocatable;
}

/** Returns the smallest SGPR count that exceeds the limit of every higher wave count with a lower limit. */
function getMinSgprs(processor: Processor, waveCount: number): number {
  const limit = findSgprLimit(processor, waveCount) ?? Infinity;
  const nextLowerLimit = SGPR_LIMITS_BY_FILE_SIZE[processor.sgprs.total]?.findLast((candidate) => candidate < limit);
  return nextLowerLimit === undefined ? 0 : nextLowerLimit + 1;
}

/** In 2017 no SGPRs were reserved for a trap handler, and a work-group could have 2048 work-items. */
export const LIMITS_2017: VersionLimits = { maxWorkgroupSize: 2048, minSgprs: getMinSgprs, maxSgprs: getMaxSgprs };
