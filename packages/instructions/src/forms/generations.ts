import type { Processor } from "@hsaco/core";

/** Processors of one generation share encodings and table files. */
export const GENERATIONS = ["gfx6", "gfx7", "gfx8", "gfx9", "gfx10", "gfx11", "gfx12", "gfx125"] as const;

export type Generation = (typeof GENERATIONS)[number];

export function findGeneration({ isaVersion: { major, minor } }: Processor): Generation | undefined {
  return GENERATIONS.findLast((name) => name === `gfx${major}` || name === `gfx${major}${minor}`);
}
