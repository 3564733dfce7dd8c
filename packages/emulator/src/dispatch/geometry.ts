import { computeLaunchValues, type Launch } from "@hsaco/analysis";
import { fail, LIMITS } from "@hsaco/core";
import { WORKGROUP_SIZES } from "@hsaco/isa-info";
import type { Vector3 } from "./workgroup.ts";

/** The shape of a dispatch. */
export interface Geometry {
  readonly dimensionCount: number;
  /** In work-items. */
  readonly grid: Vector3;
  readonly workgroupSize: Vector3;
  /** It includes a partial last work-group. */
  readonly workgroupCounts: Vector3;
  readonly workgroupCount: number;
  /** The waves of the largest work-group. */
  readonly wavesPerWorkgroup: number;
}

export const computeVolume = ([x, y, z]: Vector3): number => x * y * z;

const mapAxes = (getValue: (axis: string, index: number) => number): Vector3 => [
  getValue("x", 0),
  getValue("y", 1),
  getValue("z", 2),
];

/** `launch` must have a grid and a work-group size that `packKernarg` accepts. */
export function computeGeometry(launch: Launch, laneCount: number): Geometry {
  const values = computeLaunchValues(launch, { min: 1, max: WORKGROUP_SIZES.max });
  const getValue = (name: string): number => Number(values.get(`hidden_${name}`));
  const workgroupSize = mapAxes((axis) => getValue(`group_size_${axis}`));
  const grid = mapAxes(
    (axis, index) => getValue(`block_count_${axis}`) * workgroupSize[index]! + getValue(`remainder_${axis}`),
  );
  const workgroupCounts = mapAxes((_, index) => Math.ceil(grid[index]! / workgroupSize[index]!));
  const workgroupCount = computeVolume(workgroupCounts);
  const largestSize = mapAxes((_, index) => Math.min(grid[index]!, workgroupSize[index]!));
  const wavesPerWorkgroup = Math.ceil(computeVolume(largestSize) / laneCount);
  if (workgroupCount * wavesPerWorkgroup > LIMITS.dispatchWaves)
    fail(`the grid has ${workgroupCount * wavesPerWorkgroup} waves; the emulator's limit is ${LIMITS.dispatchWaves}`);
  return {
    dimensionCount: getValue("grid_dims"),
    grid,
    workgroupSize,
    workgroupCounts,
    workgroupCount,
    wavesPerWorkgroup,
  };
}

/** Returns the ID and the size of the work-group with the flat index `index`, in which x varies fastest. */
export function getWorkgroupShape(
  { grid, workgroupSize, workgroupCounts }: Geometry,
  index: number,
): [id: Vector3, size: Vector3] {
  const [countX, countY] = workgroupCounts;
  const id: Vector3 = [index % countX, Math.floor(index / countX) % countY, Math.floor(index / (countX * countY))];
  return [id, mapAxes((_, axis) => Math.min(workgroupSize[axis]!, grid[axis]! - id[axis]! * workgroupSize[axis]!))];
}
