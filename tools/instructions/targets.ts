import { memoize, type WavefrontSize } from "@hsaco/core";
import { findProcessor } from "@hsaco/isa-info";
import { findGeneration, type Generation } from "../../packages/instructions/src/forms/generations.ts";
import { RELEASED_PROCESSORS } from "../reference/releases.ts";

export interface Target {
  readonly processor: string;
  readonly wavefrontSize: WavefrontSize;
  readonly generation: Generation;
  /** True to run llvm-mc with `+real-true16`, with which gfx12 and later accept the register halves of gfx11. */
  readonly isTrue16?: boolean;
}

/**
 * Lists of processors that have the same instructions. Only the first of each list is probed for instructions, since it
 * has every register that the others have. The reference tests cover all of them.
 */
const EQUIVALENT_PROCESSORS = [
  "gfx600 gfx601 gfx602",
  "gfx700 gfx701 gfx702 gfx703 gfx704 gfx705",
  "gfx801 gfx802 gfx803 gfx805",
  "gfx900 gfx902 gfx909 gfx90c",
  "gfx942 gfx941 gfx940",
  "gfx1011 gfx1012",
  "gfx1010 gfx10-1-generic",
  "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-3-generic",
  "gfx1100 gfx1101 gfx1102 gfx1103 gfx11-generic",
  "gfx1150 gfx1151 gfx1152 gfx1153",
  "gfx1200 gfx1201 gfx12-generic",
].map((list) => list.split(" "));

export function createTarget(name: string, wavefrontSize?: WavefrontSize): Target {
  const processor = findProcessor(name);
  const generation = findGeneration(processor)!;
  return { processor: name, wavefrontSize: wavefrontSize ?? processor.wavefrontSizes[0]!, generation };
}

export const TARGETS: readonly Target[] = RELEASED_PROCESSORS.flatMap(({ name, wavefrontSizes }) =>
  wavefrontSizes.map((size) => createTarget(name, size)),
);

/** Returns the element of `TARGETS` for a processor in its default wavefront size. */
export function getDefaultTarget(processorName: string): Target {
  return TARGETS.find(({ processor }) => processor === processorName)!;
}

/** Returns the target that is probed for the instructions of a target, which may be that target itself. */
export function getRepresentative({ processor, wavefrontSize }: Target): Target {
  const name = EQUIVALENT_PROCESSORS.find((list) => list.includes(processor))?.[0] ?? processor;
  return TARGETS.find((other) => other.processor === name && other.wavefrontSize === wavefrontSize)!;
}

export const getTrue16Target = memoize((baseTarget: Target): Target => ({ ...baseTarget, isTrue16: true }));

export const REPRESENTATIVES: readonly Target[] = [...new Set(TARGETS.map(getRepresentative))];

/** One processor of each family, in its default wavefront size. */
export const FAMILIES: readonly Target[] =
  "gfx600 gfx700 gfx801 gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1150 gfx1200 gfx1250"
    .split(" ")
    .map(getDefaultTarget);

export function hasDisassembler({ generation }: Target): boolean {
  return generation !== "gfx6" && generation !== "gfx7";
}
