import type { SourceRange } from "@hsaco/dwarf";
import type { InstructionList } from "@hsaco/machine-code";
import type { SourceLocation } from "./model.ts";

/** The source positions of a function's instructions, by their index. */
export class SourceMap {
  readonly #ranges: readonly SourceRange[];
  readonly #rangeIndices: Int32Array;

  /** `ranges` must be empty, or cover the function. */
  constructor(list: InstructionList, ranges: readonly SourceRange[]) {
    this.#ranges = ranges;
    this.#rangeIndices = new Int32Array(ranges.length > 0 ? list.count : 0);
    for (let index = 0, rangeIndex = 0; index < this.#rangeIndices.length; index++) {
      const offset = list.getOffset(index);
      // The offsets ascend, unless a branch leads into the middle of an instruction.
      while (rangeIndex > 0 && ranges[rangeIndex]!.offset > offset) rangeIndex--;
      while (rangeIndex + 1 < ranges.length && ranges[rangeIndex + 1]!.offset <= offset) rangeIndex++;
      this.#rangeIndices[index] = rangeIndex;
    }
  }

  get isEmpty(): boolean {
    return this.#ranges.length === 0;
  }

  /** Returns `undefined` for an instruction without a line. */
  findRange(index: number): SourceRange | undefined {
    const range = this.isEmpty ? undefined : this.#ranges[this.#rangeIndices[index]!]!;
    return range?.position?.line ? range : undefined;
  }

  findLocation(index: number): SourceLocation | undefined {
    const range = this.findRange(index);
    if (!range?.callSites.length) return range?.position;
    const { file, line, column } = range.position!;
    return { file, line, column, inlinedAt: range.callSites };
  }
}
