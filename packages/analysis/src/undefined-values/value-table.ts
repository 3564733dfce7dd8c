// The state of the analysis: the undefined value, if any, of every register.

import { REGISTER_ID_COUNT, type RegisterId } from "@hsaco/instructions";
import type { UndefinedValue, ValueJoin, ValueReader } from "./undefined-value.ts";

const CHUNK_BITS = 4;
const CHUNK_LENGTH = 1 << CHUNK_BITS;

type Chunk = (UndefinedValue | undefined)[];

/** Tables share the chunks in which they do not differ, so copying and joining cost little for unchanged registers. */
export class ValueTable {
  /** True if EXEC enables every lane that it ever will. */
  hasAllLanesEnabled = true;
  /** False if no value lacks `isInAllLanes`. */
  #hasSingleLaneValues = false;
  readonly #chunks: Chunk[];
  /** The chunks of the table that this one is a copy of. They are replaced before a write. */
  readonly #sharedChunks: readonly Chunk[];

  private constructor(sharedChunks: readonly Chunk[]) {
    this.#sharedChunks = sharedChunks;
    this.#chunks = sharedChunks.slice();
  }

  /** Creates a table of the registers below `registerEnd`. No other register may be accessed. */
  static create(readValue: ValueReader, registerEnd: number = REGISTER_ID_COUNT): ValueTable {
    const chunks: Chunk[] = [];
    for (let start = 0; start < registerEnd; start += CHUNK_LENGTH) {
      const chunk: Chunk = [];
      for (let index = 0; index < CHUNK_LENGTH; index++) chunk.push(readValue(start + index));
      chunks.push(chunk);
    }
    return new ValueTable(chunks);
  }

  /** Returns a copy to write to. This table must not be written afterwards. */
  copy(): ValueTable {
    const table = new ValueTable(this.#chunks);
    table.hasAllLanesEnabled = this.hasAllLanesEnabled;
    table.#hasSingleLaneValues = this.#hasSingleLaneValues;
    return table;
  }

  getValue(register: RegisterId): UndefinedValue | undefined {
    return this.#chunks[register >> CHUNK_BITS]![register & (CHUNK_LENGTH - 1)];
  }

  setValue(register: RegisterId, value: UndefinedValue | undefined): void {
    if (this.getValue(register) === value) return;
    const chunkIndex = register >> CHUNK_BITS;
    if (this.#chunks[chunkIndex] === this.#sharedChunks[chunkIndex])
      this.#chunks[chunkIndex] = this.#chunks[chunkIndex]!.slice();
    this.#chunks[chunkIndex]![register & (CHUNK_LENGTH - 1)] = value;
    if (value && !value.isInAllLanes) this.#hasSingleLaneValues = true;
  }

  /** Makes every register defined. */
  clear(): void {
    this.#removeValues(() => true);
  }

  /** Removes the values that only the enabled lanes have, since lanes that are enabled again keep their old content. */
  removeSingleLaneValues(): void {
    if (this.#hasSingleLaneValues) this.#removeValues(({ isInAllLanes }) => !isInAllLanes);
  }

  /** Returns this table itself if `incoming` changes nothing. */
  join(incoming: ValueTable, joinValues: ValueJoin): ValueTable {
    let joined = this.hasAllLanesEnabled && !incoming.hasAllLanesEnabled ? this.copy() : undefined;
    for (let chunkIndex = 0; chunkIndex < this.#chunks.length; chunkIndex++) {
      const [chunk, incomingChunk] = [this.#chunks[chunkIndex]!, incoming.#chunks[chunkIndex]!];
      if (chunk === incomingChunk) continue;
      for (let index = 0; index < CHUNK_LENGTH; index++) {
        const value =
          chunk[index] === incomingChunk[index] ? chunk[index] : joinValues(chunk[index], incomingChunk[index]);
        if (value !== chunk[index]) (joined ??= this.copy()).setValue((chunkIndex << CHUNK_BITS) + index, value);
      }
    }
    if (joined) joined.hasAllLanesEnabled &&= incoming.hasAllLanesEnabled;
    return joined ?? this;
  }

  #removeValues(predicate: (value: UndefinedValue) => boolean): void {
    for (let register = 0; register < this.#chunks.length << CHUNK_BITS; register++) {
      const value = this.getValue(register);
      if (value && predicate(value)) this.setValue(register, undefined);
    }
    this.#hasSingleLaneValues = false;
  }
}
