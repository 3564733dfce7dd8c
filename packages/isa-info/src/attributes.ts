import {
  fail,
  LLVM_22_RULES,
  quoteName,
  type Attributes,
  type ExecutionMode,
  type ModuleFunction,
  type Processor,
  type Range,
  type Rules,
} from "@hsaco/core";
import { minWavesPerEU, WORKGROUP_SIZES } from "./limits.ts";
import { estimateLlvmWorkgroupWaves } from "./llvm-occupancy.ts";
import { validateProcessor, validateWavefrontSize } from "./validate.ts";

const NO_ATTRIBUTES: Attributes = new Map();

/** Returns whether the last entry for `feature` in "target-features" enables it, or `undefined` if there is none. */
export function findTargetFeature(attributes: Attributes, feature: string): boolean | undefined {
  const featureList = attributes.get("target-features");
  if (!featureList?.includes(feature)) return undefined;
  const lastEntry = featureList.split(",").findLast((entry) => entry.slice(1) === feature);
  return lastEntry === undefined ? undefined : lastEntry.startsWith("+");
}

/** Returns the execution mode that the "target-features" attribute selects, or else the default of `processor`. */
export function executionMode(processor: Processor, attributes: Attributes = NO_ATTRIBUTES): ExecutionMode {
  validateProcessor(processor);
  if (typeof (attributes as Partial<Attributes> | null)?.get !== "function") {
    fail('attributes must be a Map, such as new Map([["target-features", "+wavefrontsize64"]])');
  }
  const wave32 = findTargetFeature(attributes, "wavefrontsize32");
  const wave64 = findTargetFeature(attributes, "wavefrontsize64");
  if (wave32 && wave64) fail("the target features select both wavefrontsize32 and wavefrontsize64");
  const requestedSize = wave32 ? 32 : wave64 ? 64 : undefined;
  if (requestedSize) validateWavefrontSize(processor, requestedSize);
  return {
    wavefrontSize: requestedSize ?? processor.wavefrontSizes[0]!,
    wgpMode: processor.features.has("wgpMode") && !findTargetFeature(attributes, "cumode"),
    ...(processor.features.has("threadgroupSplit") &&
      findTargetFeature(attributes, "tgsplit") && { threadgroupSplit: true }),
  };
}

/** Parses an unsigned 32-bit integer in C notation, where a leading zero means octal. Returns NaN for other text. */
function parseUnsigned(text: string): number {
  const digits = text.trim();
  if (!/^(?:0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i.test(digits)) return NaN;
  const value = Number(digits.replace(/^0(?=\d)/, "0o"));
  return value < 2 ** 32 ? value : NaN;
}

/** Parses an attribute that lists from `minCount` to `maxCount` integers. Returns an empty list if it is absent. */
export function parseIntegerAttribute(
  attributes: Attributes,
  name: string,
  minCount = 1,
  maxCount = minCount,
): number[] {
  const text = attributes.get(name);
  if (text === undefined) return [];
  const values = text.trimEnd().replace(/,$/, "").split(",").map(parseUnsigned);
  if (values.length < minCount || values.length > maxCount || values.some(Number.isNaN)) {
    const count = minCount === maxCount ? maxCount : `${minCount} to ${maxCount}`;
    fail(
      `attribute ${quoteName(name)} must be ${maxCount === 1 ? "an integer" : `${count} integers`}, not ${quoteName(text)}`,
    );
  }
  return values;
}

const isWithin = (min: number, max: number, bounds: Range): boolean =>
  bounds.min <= min && min <= max && max <= bounds.max;

/** Returns the flat work-group sizes that a kernel allows. Like LLVM, it ignores an invalid range and `reqd_work_group_size`. */
export function workgroupSizeRange(
  { attributes }: Pick<ModuleFunction, "attributes">,
  maxSize = WORKGROUP_SIZES.max,
): Range {
  const [min = 0, max = 0] = parseIntegerAttribute(attributes, "amdgpu-flat-work-group-size", 2);
  return isWithin(min, max, { min: WORKGROUP_SIZES.min, max: maxSize }) ? { min, max } : WORKGROUP_SIZES;
}

/**
 * Returns the occupancy range that a function is compiled for: "amdgpu-waves-per-eu", unless `workgroupSize` contradicts
 * it. Under `workgroupsLimitWavesPerEU`, the maximum is also lowered to LLVM's estimate for `workgroupSize` and `lds` bytes.
 */
export function wavesPerEURange(
  processor: Processor,
  mode: ExecutionMode,
  attributes: Attributes,
  workgroupSize: Range,
  rules: Pick<Rules, "workgroupsLimitWavesPerEU"> = LLVM_22_RULES,
  lds = 0,
): Range {
  const { maxWavesPerEU } = processor;
  const [declaredLds = 0] = parseIntegerAttribute(attributes, "amdgpu-lds-size", 1, 2);
  const upperBound =
    rules.workgroupsLimitWavesPerEU && !processor.features.has("retired")
      ? estimateLlvmWorkgroupWaves(processor, mode, workgroupSize, Math.max(lds, declaredLds))
      : maxWavesPerEU;
  const lowerBound = Math.min(minWavesPerEU(processor, mode, workgroupSize.max), upperBound);
  const [min = 0, max = maxWavesPerEU] = parseIntegerAttribute(attributes, "amdgpu-waves-per-eu", 1, 2);
  const isValid = min <= upperBound && isWithin(min, max, { min: lowerBound, max: maxWavesPerEU });
  return isValid ? { min, max: Math.min(max, upperBound) } : { min: lowerBound, max: upperBound };
}
