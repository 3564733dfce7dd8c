import type { TextLocation } from "@hsaco/core";

/** The role of a directive in a conditional block: `.if` opens it, `.else` and `.elseif` continue it, `.endif` closes it. */
export type ConditionalRole = "open" | "else" | "close";

export interface ConditionalBlock {
  readonly location: TextLocation;
  /** True once one of the block's branches has been selected. */
  hasTakenBranch: boolean;
  hasElse: boolean;
}

/** The `.if` blocks that are open, innermost last. */
export class ConditionalStack {
  readonly blocks: ConditionalBlock[] = [];
  /** True inside a branch that is not taken. */
  isSkipping = false;
  /** The number of blocks that are open inside the skipped branch. They are not in `blocks`. */
  #skippedDepth = 0;

  /** Processes a directive in a skipped branch. Returns true if it ends that branch, and so must be executed. */
  endsSkippedBranch(role: ConditionalRole | undefined): boolean {
    if (role === undefined) return false;
    if (role !== "open" && this.#skippedDepth === 0) return true;
    if (role !== "else") this.#skippedDepth += role === "open" ? 1 : -1;
    return false;
  }
}
