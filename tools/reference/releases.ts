import type { Processor } from "@hsaco/core";
import { PROCESSORS } from "@hsaco/isa-info";

/** The processors that an LLVM release supports, and that can therefore be compared with one. */
export const RELEASED_PROCESSORS: readonly Processor[] = PROCESSORS.filter(
  ({ features }) => !features.has("unreleased"),
);

/** Returns the LLVM release that a code-object version is compared with. LLVM 22 no longer writes v2 and v3. */
export const getReferenceRelease = (version: number): 16 | 22 => (version < 4 ? 16 : 22);
