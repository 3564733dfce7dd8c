import { fail, formatUnknownName, MAX_UINT32 } from "@hsaco/core";
import { WORKGROUP_SIZES } from "@hsaco/isa-info";

/** A value for each of one, two or three dimensions. */
export type Extent<Value = number> = Value | readonly Value[];

/** The parameters of one kernel launch. Its number of dimensions is that of the longest extent. */
export interface Launch {
  /** The grid size in work-items, as in OpenCL and the dispatch packet. */
  readonly grid?: Extent;
  /** The grid size in work-groups, as in HIP. It excludes `grid`. */
  readonly workgroups?: Extent;
  readonly workgroupSize?: Extent;
  readonly globalOffset?: Extent<number | bigint>;
  /** Bytes of LDS for `extern __shared__`. */
  readonly dynamicLds?: number;
  /** The values that the runtime supplies, by hidden-argument kind. Kinds that the kernel lacks are ignored. */
  readonly hidden?: Readonly<Partial<Record<`hidden_${string}`, number | bigint | null>>>;
}

const LAUNCH_KEYS: readonly string[] = [
  "grid",
  "workgroups",
  "workgroupSize",
  "globalOffset",
  "dynamicLds",
  "hidden",
] satisfies (keyof Launch)[];

/** Throws if `launch` is not an object, or has an unknown key. */
export function validateLaunchKeys(launch: Launch): void {
  if (typeof launch !== "object" || launch === null) fail("the launch must be an object");
  for (const key of Object.keys(launch))
    if (!LAUNCH_KEYS.includes(key)) fail(formatUnknownName("launch key", key, LAUNCH_KEYS));
}

/** The flat work-group sizes that a kernel allows, and its required dimensions if it has any. */
export interface WorkgroupLimits {
  readonly min: number;
  readonly max: number;
  readonly required?: readonly number[];
}

const AXES = ["x", "y", "z"] as const;

/** Returns `value`. Throws unless it is an integer from `min` to `max`. */
export function validateInteger(value: unknown, min: number, label: string, max = MAX_UINT32): number {
  const isValid = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return isValid ? value : fail(`${label} must be an integer from ${min} to ${max}, but is ${String(value)}`);
}

function toDimensionList<Value>(extent: Extent<Value> | undefined, key: string): readonly Value[] {
  if (extent === undefined) return [];
  const dimensionValues = (Array.isArray(extent) ? extent : [extent]) as readonly Value[];
  return dimensionValues.length >= 1 && dimensionValues.length <= AXES.length
    ? dimensionValues
    : fail(`${key} must have 1 to 3 dimensions, but has ${dimensionValues.length}`);
}

/** Returns the size in each of the three dimensions; 1 where `extent` has none. */
function resolveSizes(extent: Extent, key: string, max?: number): number[] {
  const dimensionValues = toDimensionList(extent, key);
  return AXES.map((axis, index) =>
    index < dimensionValues.length ? validateInteger(dimensionValues[index], 1, `${key} in ${axis}`, max) : 1,
  );
}

function validateWorkgroupSize(sizes: readonly number[], { min, max, required }: WorkgroupLimits): void {
  const [sizeText, total] = [sizes.join(" x "), sizes[0]! * sizes[1]! * sizes[2]!];
  if (required?.some(Boolean) && required.join(" x ") !== sizeText)
    fail(`the work-group is ${sizeText}, but must be ${required.join(" x ")}`);
  if (total < min || total > max) fail(`the work-group has ${total} work-items, but must have ${min} to ${max}`);
}

type HiddenValues = Map<string, number | bigint | undefined>;

/** Computes the hidden arguments that `launch` determines, by kind. Without a grid, those that need one are `undefined`. */
export function computeLaunchValues(launch: Launch, limits: WorkgroupLimits): HiddenValues {
  const { grid, workgroups, workgroupSize, globalOffset, dynamicLds = 0 } = launch;
  const extent = grid ?? workgroups;
  if (grid !== undefined && workgroups !== undefined) fail('a launch takes "grid" or "workgroups", not both');
  if ((extent === undefined) !== (workgroupSize === undefined))
    fail('a launch needs "workgroupSize" together with "grid" or "workgroups"');
  const sizes =
    workgroupSize === undefined ? undefined : resolveSizes(workgroupSize, "workgroupSize", WORKGROUP_SIZES.max);
  const counts = extent === undefined ? undefined : resolveSizes(extent, grid === undefined ? "workgroups" : "grid");
  if (sizes) validateWorkgroupSize(sizes, limits);
  const offsets = toDimensionList(globalOffset, "globalOffset");
  const dimensionCount = Math.max(
    offsets.length,
    toDimensionList(extent, "grid").length,
    toDimensionList(workgroupSize, "workgroupSize").length,
  );
  const hiddenValues: HiddenValues = new Map([
    ["hidden_grid_dims", sizes && dimensionCount],
    ["hidden_dynamic_lds_size", validateInteger(dynamicLds, 0, "dynamicLds")],
  ]);
  for (const [index, axis] of AXES.entries()) {
    const size = sizes?.[index];
    const workItemCount =
      size &&
      validateInteger(counts![index]! * (grid === undefined ? size : 1), 1, `the number of work-items in ${axis}`);
    // The block count excludes a partial last work-group, whose size is the remainder.
    hiddenValues.set(`hidden_block_count_${axis}`, size && Math.floor(workItemCount! / size));
    hiddenValues.set(`hidden_group_size_${axis}`, size);
    hiddenValues.set(`hidden_remainder_${axis}`, size && workItemCount! % size);
    const offset = offsets[index] ?? 0;
    if (!(offset >= 0)) fail(`globalOffset in ${axis} must be 0 or more, but is ${offset}`);
    hiddenValues.set(`hidden_global_offset_${axis}`, offset);
  }
  return hiddenValues;
}
