import type { Section } from "@hsaco/core";
import type { DecodedSection } from "../code/decoded-section.ts";
import type { InstructionAnnotator } from "../listing.ts";
import type { KernelSelection } from "../select/kernel-selection.ts";
import type { DescriptorSymbolizer } from "./descriptors.ts";
import type { RelocationSymbolizer } from "./relocation-symbolizer.ts";
import type { SymbolNames } from "./symbol-names.ts";

/** The state that is shared while the sections of one object are symbolized. */
export interface SymbolizationContext {
  readonly names: SymbolNames;
  readonly decodedSections: ReadonlyMap<Section, DecodedSection>;
  /** Absent if the whole object is listed. */
  readonly selection: KernelSelection | undefined;
  readonly relocations: RelocationSymbolizer;
  /** Absent if the object has no HSA descriptors, or its target is unknown. */
  readonly descriptors: DescriptorSymbolizer | undefined;
  /** True if the assembler inserts `s_nop` after a branch whose label is 0x3f words ahead. */
  readonly hasBranchOffset3fBug: boolean;
  readonly annotate: InstructionAnnotator | undefined;
  /** Called for each PC-relative offset that is listed as a constant. */
  readonly onFixedDistance: () => void;
}
