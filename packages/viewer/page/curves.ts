import type { OccupancyBasis } from "@hsaco/analysis";
import type { Processor } from "@hsaco/core";
import {
  getAllocatableVgprCount,
  getComputeUnit,
  getMaxLdsPerWorkgroup,
  occupancy,
  type ReducibleResource,
} from "@hsaco/isa-info";

/** One step of a curve: every amount of a resource from `from` to `to`, inclusive, gives `waves` waves per EU. */
export interface Step {
  readonly from: number;
  to: number;
  readonly waves: number;
}

export interface Curves {
  /** The occupancy with the kernel's other resources unchanged. */
  readonly actual: readonly Step[];
  /** The occupancy if the other resources set no limit. */
  readonly isolated: readonly Step[];
}

const listIntegers = (max: number): number[] => Array.from({ length: max + 1 }, (_value, index) => index);

/** Returns the amounts at which a step may end, in ascending order. For LDS there is one for each work-group count. */
function listStepEnds(processor: Processor, { mode }: OccupancyBasis, resource: ReducibleResource): number[] {
  if (resource !== "lds")
    return listIntegers(resource === "vgprs" ? getAllocatableVgprCount(processor) : processor.sgprs.allocatable);
  const unit = getComputeUnit(processor, mode);
  const sizes = listIntegers(unit.waveSlotCount - 1).map((index) => getMaxLdsPerWorkgroup(processor, unit, index + 1));
  return [...new Set(sizes)].reverse();
}

function extendCurve(steps: Step[], to: number, waves: number): void {
  const lastStep = steps.at(-1);
  if (lastStep?.waves === waves) lastStep.to = to;
  else steps.push({ from: lastStep ? lastStep.to + 1 : 0, to, waves });
}

export function computeCurves(processor: Processor, basis: OccupancyBasis, resource: ReducibleResource): Curves {
  const { mode, input } = basis;
  // The VGPR axis is the total, which must not be less than the AGPR count.
  const fixedInput = resource === "vgprs" ? { ...input, agprs: 0 } : input;
  const [actual, isolated]: [Step[], Step[]] = [[], []];
  for (const amount of listStepEnds(processor, basis, resource)) {
    const { wavesPerEU, limits } = occupancy(processor, mode, { ...fixedInput, [resource]: amount });
    extendCurve(actual, amount, wavesPerEU);
    extendCurve(isolated, amount, limits[resource]);
  }
  return { actual, isolated };
}
