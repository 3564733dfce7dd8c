import { WORD_SIZE } from "@hsaco/core";
import type { InstructionDesc, MachineInstruction } from "@hsaco/instructions";
import { type CodeSource, decodeInstruction } from "./code-range.ts";
import type { DescIndex, DescMapper } from "./desc-index.ts";
import type { RegisterAccess } from "./register-access.ts";
import type { RegisterMask } from "./register-mask.ts";
import { readRegisterMask } from "./register-usage.ts";
import { getAccessCount, getDescIndex, getExplicitAccessCount, SummaryPart } from "./summary.ts";
import type { SummaryCache } from "./summary-cache.ts";

/**
 * The instructions of a function, block by block, for analyses that visit all of them. An `index` is from 0 to
 * `count - 1`, and is not validated. Only `decode` decodes or allocates.
 */
export class InstructionList {
  readonly count: number;
  /** Holds a `RegisterAccess` at each position from `getAccessStart(index)` to before `getAccessEnd(index)`. */
  readonly accesses: Int32Array;
  readonly #source: CodeSource;
  readonly #descIndex: DescIndex;
  readonly #offsets: Uint32Array;
  readonly #summaryPositions: Int32Array;

  constructor(
    source: CodeSource,
    cache: Pick<SummaryCache, "table" | "descIndex">,
    offsets: Uint32Array,
    summaryPositions: Int32Array,
  ) {
    this.count = offsets.length;
    this.accesses = cache.table;
    this.#source = source;
    this.#descIndex = cache.descIndex;
    this.#offsets = offsets;
    this.#summaryPositions = summaryPositions;
  }

  getOffset(index: number): number {
    return this.#offsets[index]!;
  }

  /** Returns the index of the instruction at `offset`, or -1. */
  findIndex(offset: number): number {
    const offsets = this.#offsets;
    let low = 0;
    for (let high = offsets.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (offsets[middle]! < offset) low = middle + 1;
      else high = middle;
    }
    // The offsets ascend, unless a branch leads into the middle of an instruction.
    return offsets[low] === offset ? low : offsets.indexOf(offset);
  }

  /** Returns the index of the instruction's description in the results of `mapDescs`. */
  getDescIndex(index: number): number {
    return getDescIndex(this.accesses[this.#summaryPositions[index]!]!);
  }

  getDesc(index: number): InstructionDesc {
    return this.#descIndex.descs[this.getDescIndex(index)]!;
  }

  /**
   * Returns `mapper(desc, context)` for each description, by `getDescIndex`. Functions that share a `SummaryCache`
   * share the results of one `mapper`, so `context` must depend only on their target.
   */
  mapDescs<Value, Context = void>(mapper: DescMapper<Value, Context>, context: Context): readonly Value[] {
    return this.#descIndex.mapDescs(mapper, context);
  }

  /** The explicit register operands come first, in assembly order; then the implicit uses and definitions. */
  getAccessStart(index: number): number {
    return this.#summaryPositions[index]! + SummaryPart.accesses;
  }

  getExplicitAccessEnd(index: number): number {
    const position = this.#summaryPositions[index]!;
    return position + SummaryPart.accesses + getExplicitAccessCount(this.accesses[position]!);
  }

  getAccessEnd(index: number): number {
    const position = this.#summaryPositions[index]!;
    return position + SummaryPart.accesses + getAccessCount(this.accesses[position]!);
  }

  getRegisterMask(index: number): RegisterMask {
    return readRegisterMask(this.accesses, this.#summaryPositions[index]! + SummaryPart.usage);
  }

  /** Returns the unsigned 16-bit immediate of a SOPP or SOPK instruction, such as a wait, `s_nop` or `s_setreg_b32`. */
  getImmediate(index: number): number {
    return this.#source.words[this.#offsets[index]! / WORD_SIZE]! & 0xffff;
  }

  /** Its VGPR operands are as they are encoded, without their banks. */
  decode(index: number): MachineInstruction {
    return decodeInstruction(this.#source, this.#offsets[index]!)!;
  }

  /** Returns a copy of the list in which `mapper` has replaced each access. */
  mapAccesses(mapper: (access: RegisterAccess, index: number) => RegisterAccess): InstructionList {
    const oldPositions = this.#summaryPositions;
    const table = new Int32Array(oldPositions.reduce((sum, start, index) => sum + this.getAccessEnd(index) - start, 0));
    let end = 0;
    const positions = oldPositions.map((oldPosition, index) => {
      const position = end;
      for (let source = oldPosition; source < this.getAccessEnd(index); source++) {
        const value = this.accesses[source]!;
        table[end++] = source < this.getAccessStart(index) ? value : mapper(value, index);
      }
      return position;
    });
    return new InstructionList(this.#source, { table, descIndex: this.#descIndex }, this.#offsets, positions);
  }
}
