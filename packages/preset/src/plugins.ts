import { BUILT_IN_CHECKS } from "@hsaco/analysis";
import { passes } from "@hsaco/attributor";
import { BUILT_IN_VERSIONS } from "@hsaco/builder";
import { freezeDeeply, type Plugin } from "@hsaco/core";
import { assemblyFrontend } from "@hsaco/frontend-asm";
import { elfFrontend } from "@hsaco/frontend-elf";
import { irFrontend } from "@hsaco/frontend-ir";
import { manifestFrontend } from "@hsaco/frontend-manifest";
import { assemblyText } from "@hsaco/streamer-asm";
import { cHeader, typescriptTypes } from "@hsaco/streamer-bindings";
import { loadableElf, relocatableElf } from "@hsaco/streamer-elf";

export const BUILT_IN_PLUGINS: readonly Plugin[] = freezeDeeply([
  ...BUILT_IN_VERSIONS,
  // Binary formats come first, since their content is recognized with certainty.
  elfFrontend,
  irFrontend,
  manifestFrontend,
  assemblyFrontend,
  ...passes,
  ...BUILT_IN_CHECKS,
  loadableElf,
  relocatableElf,
  assemblyText,
  cHeader,
  typescriptTypes,
]);
