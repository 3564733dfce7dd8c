/** The assumptions under which one pass lays out the sections. */
export interface LayoutEstimates {
  /** The estimated sizes, in the order in which the pass requests them. */
  readonly sizes: readonly number[];
  /** The indices of the relaxed branches among all relaxable branches, in source order. */
  readonly relaxedBranches: ReadonlySet<number>;
  /** The number of consecutive earlier passes that have revised `sizes`. */
  readonly sizeRevisionCount: number;
}

/**
 * Tracks the parts of the layout that depend on later labels, such as `.space end - start` before `end`, or the padding
 * of a forward branch. A pass uses estimates, and is repeated with revised ones until they equal the actual values.
 */
export class RelaxationState {
  readonly #estimates: LayoutEstimates;
  readonly #sizeRequests: { readonly estimate: number; readonly computeActual: () => number }[] = [];
  readonly #branchPredicates: (() => boolean)[] = [];

  constructor(estimates: LayoutEstimates = { sizes: [], relaxedBranches: new Set(), sizeRevisionCount: 0 }) {
    this.#estimates = estimates;
  }

  /** Returns the size to assume in this pass. `computeActual` is called at the end of the pass. */
  estimateSize(initialEstimate: number, computeActual: () => number): number {
    const estimate = this.#estimates.sizes[this.#sizeRequests.length] ?? initialEstimate;
    this.#sizeRequests.push({ estimate, computeActual });
    return estimate;
  }

  /** Returns whether to relax the next relaxable branch. `needsRelaxation` is called at the end of the pass. */
  isBranchRelaxed(needsRelaxation: () => boolean): boolean {
    return this.#estimates.relaxedBranches.has(this.#branchPredicates.push(needsRelaxation) - 1);
  }

  /** Returns the estimates for another pass, or `undefined` if those of this pass were correct. */
  reviseEstimates(): LayoutEstimates | undefined {
    const { relaxedBranches, sizeRevisionCount } = this.#estimates;
    const sizes = this.#sizeRequests.map(({ computeActual }) => computeActual());
    if (this.#sizeRequests.some(({ estimate }, index) => estimate !== sizes[index])) {
      return { sizes, relaxedBranches, sizeRevisionCount: sizeRevisionCount + 1 };
    }
    // As in LLVM, all branches are tested against one layout, and a relaxed branch stays relaxed.
    const revisedBranches = new Set(relaxedBranches);
    for (const [index, needsRelaxation] of this.#branchPredicates.entries()) {
      if (needsRelaxation()) revisedBranches.add(index);
    }
    if (revisedBranches.size === relaxedBranches.size) return undefined;
    return { sizes, relaxedBranches: revisedBranches, sizeRevisionCount: 0 };
  }
}
