import type { AbiContext, ModuleFunction, Processor } from "@hsaco/core";
import { executionMode, parseIntegerAttribute, WORKGROUP_SIZES, workgroupSizeRange } from "@hsaco/isa-info";
import { isEntryPoint } from "./call-graph.ts";

/** The value of an inherited attribute, which is always a short list of numbers. */
export type AttributeValue = readonly number[];

/** An attribute that a function inherits from its callers if all of them are known. */
export interface InheritedAttribute {
  readonly name: string;
  /** True if the attribute is inherited only under the rule `propagatesLaunchBounds`. */
  readonly isLaunchBound?: true;
  /** True if the attribute is written even on an entry point that no callee queries. */
  readonly isAlwaysWritten?: true;
  /** The processor feature without which the attribute is not written. */
  readonly feature?: "clusters";
  /**
   * Returns the value that `fn` has regardless of its callers, which may be `"unknown"`, or `undefined` if it inherits
   * one.
   */
  getFixedValue(fn: ModuleFunction, processor: Processor, context: AbiContext): AttributeValue | "unknown" | undefined;
  /** Returns a value that is valid for two callers. */
  joinValues(left: AttributeValue, right: AttributeValue): AttributeValue | "unknown";
  /** Restricts the callers' `value` by the function's own attribute. */
  clampValue?(fn: ModuleFunction, value: AttributeValue | "unknown"): AttributeValue | "unknown";
  /** Returns the attribute's text, or `undefined` to leave the function unchanged. */
  formatValue(value: AttributeValue | "unknown", processor: Processor): string | undefined;
}

export const isSameValue = (left: AttributeValue, right: AttributeValue): boolean =>
  left.every((element, index) => element === right[index]);
const computeMaxima = (left: AttributeValue, right: AttributeValue): AttributeValue =>
  left.map((element, index) => Math.max(element, right[index]!));

/** Formats a range. The default range, from 1 to `upperBound`, is not written. */
function formatRange(value: AttributeValue | "unknown", upperBound: number): string | undefined {
  const range = value === "unknown" ? [1, upperBound] : [Math.max(value[0]!, 1), Math.min(value[1]!, upperBound)];
  return isSameValue(range, [1, upperBound]) ? undefined : range.join(",");
}

const uniformWorkgroupSize: InheritedAttribute = {
  name: "uniform-work-group-size",
  isAlwaysWritten: true,
  getFixedValue: ({ callingConvention, attributes }) =>
    callingConvention === "kernel" ? [Number(attributes.get("uniform-work-group-size") === "true")] : undefined,
  joinValues: (left, right) => (left[0] ? right : left),
  formatValue: (value) => String(value[0] === 1),
};

const flatWorkgroupSize: InheritedAttribute = {
  name: "amdgpu-flat-work-group-size",
  getFixedValue(fn, processor, { rules }) {
    const declaredValue = parseIntegerAttribute(fn.attributes, this.name, 2);
    const isDefaultRange =
      declaredValue.length === 0 || isSameValue(declaredValue, [WORKGROUP_SIZES.min, WORKGROUP_SIZES.max]);
    if (rules.fixedFlatWorkgroupSize === "non-default-ranges" && !isDefaultRange) return declaredValue;
    if (!isEntryPoint(fn)) return undefined;
    // The default work-group of a graphics shader is one wave.
    const isGraphics = fn.callingConvention !== "kernel" && fn.callingConvention !== "cs";
    if (
      isGraphics &&
      isDefaultRange &&
      (declaredValue.length === 0 || rules.fixedFlatWorkgroupSize === "non-default-ranges")
    )
      return [1, executionMode(processor, fn.attributes).wavefrontSize];
    if (rules.fixedFlatWorkgroupSize === "non-default-ranges") return undefined;
    const { min, max } = workgroupSizeRange(fn);
    return [min, max];
  },
  joinValues: (left, right) => [Math.min(left[0]!, right[0]!), Math.max(left[1]!, right[1]!)],
  clampValue(fn, value) {
    const { min, max } = workgroupSizeRange(fn);
    const isDisjoint = value === "unknown" || value[0]! > max || value[1]! < min;
    return isDisjoint ? [min, max] : [Math.max(value[0]!, min), Math.min(value[1]!, max)];
  },
  formatValue: (value) => formatRange(value, WORKGROUP_SIZES.max),
};

const wavesPerEU: InheritedAttribute = {
  name: "amdgpu-waves-per-eu",
  isLaunchBound: true,
  getFixedValue(fn, { maxWavesPerEU }) {
    const [min = 1, max = maxWavesPerEU] = parseIntegerAttribute(fn.attributes, this.name, 1, 2);
    if (!isSameValue([min, max], [1, maxWavesPerEU])) return [min, max];
    return isEntryPoint(fn) ? "unknown" : undefined;
  },
  joinValues: computeMaxima,
  formatValue: (value, { maxWavesPerEU }) => formatRange(value, maxWavesPerEU),
};

const UNLIMITED = 2 ** 32 - 1;

/** Restricts inherited counts to the function's own. Counts that are unlimited in any dimension are not inherited. */
function clampWorkgroupCounts(
  { attributes }: ModuleFunction,
  value: AttributeValue | "unknown",
): AttributeValue | "unknown" {
  const declaredCounts = parseIntegerAttribute(attributes, "amdgpu-max-num-workgroups", 3);
  const counts =
    value === "unknown"
      ? declaredCounts
      : value.map((element, index) => Math.min(element, declaredCounts[index] ?? element));
  return counts.length === 0 || counts.includes(UNLIMITED) ? "unknown" : counts;
}

const maxWorkgroups: InheritedAttribute = {
  name: "amdgpu-max-num-workgroups",
  isLaunchBound: true,
  getFixedValue: (fn) => (isEntryPoint(fn) ? clampWorkgroupCounts(fn, "unknown") : undefined),
  joinValues: computeMaxima,
  clampValue: clampWorkgroupCounts,
  formatValue: (value) => (value === "unknown" ? undefined : value.join(",")),
};

const NO_CLUSTERS = [0, 0, 0];
const VARIABLE_CLUSTERS = [1024, 1024, 1024];

const clusterDimensions: InheritedAttribute = {
  name: "amdgpu-cluster-dims",
  isLaunchBound: true,
  feature: "clusters",
  getFixedValue(fn) {
    const declaredValue = parseIntegerAttribute(fn.attributes, this.name, 3);
    return !isEntryPoint(fn) ? undefined : declaredValue.length > 0 ? declaredValue : "unknown";
  },
  joinValues(left, right) {
    if (isSameValue(left, right)) return left;
    return isSameValue(left, NO_CLUSTERS) || isSameValue(right, NO_CLUSTERS) ? "unknown" : VARIABLE_CLUSTERS;
  },
  clampValue(fn, value) {
    const declaredValue = parseIntegerAttribute(fn.attributes, this.name, 3);
    return declaredValue.length === 0 || value === "unknown" ? value : this.joinValues(declaredValue, value);
  },
  formatValue: (value) => (value === "unknown" ? undefined : value.join(",")),
};

export const INHERITED_ATTRIBUTES: readonly InheritedAttribute[] = [
  uniformWorkgroupSize,
  flatWorkgroupSize,
  wavesPerEU,
  maxWorkgroups,
  clusterDimensions,
];
