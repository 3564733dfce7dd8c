/** The sections that can hold call frame information, in the order in which they are written. */
export const FRAME_SECTION_NAMES = [".eh_frame", ".debug_frame"] as const;

export type FrameSectionName = (typeof FRAME_SECTION_NAMES)[number];

/** A `.cfi_*` directive that changes the rules of a frame. `name` has no prefix. */
export interface FrameDirective {
  readonly name: string;
  readonly operands: readonly number[];
}

/** The call frame information of one function. `Target` identifies a section or a symbol. */
export interface CallFrame<Target, Instruction> {
  readonly section: Target;
  readonly startOffset: number;
  readonly endOffset: number;
  /** Each takes effect at its `offset` in `section`. */
  readonly instructions: readonly (Instruction & { readonly offset: number })[];
  /** Default: `PC_REGISTER`. */
  readonly returnColumn?: number;
  readonly isSignalFrame?: boolean;
}
