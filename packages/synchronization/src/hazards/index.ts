export { findPipelineHazards, type HazardOptions } from "./find-hazards.ts";
