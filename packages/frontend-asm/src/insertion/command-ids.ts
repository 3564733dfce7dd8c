/** Identifies one execution of a source line. Each expansion of a macro or a repeat has its own. IDs count from 0. */
export type CommandId = number;

/** Gives the nth execution of a line the same ID in every pass over a source. */
export class CommandIdTable {
  readonly #firstIdsByFile = new Map<string, Map<number, CommandId>>();
  /** For each ID, that of the next execution of its line, if any pass has had one. */
  readonly #nextIds: (CommandId | undefined)[] = [];

  readonly #allocateId = (): CommandId => this.#nextIds.push(undefined) - 1;

  /** Returns the ID of the first execution of the line at `offset` of the file `fileName`. */
  getFirstId(fileName: string, offset: number): CommandId {
    const firstIds = this.#firstIdsByFile.getOrInsertComputed(fileName, () => new Map());
    return firstIds.getOrInsertComputed(offset, this.#allocateId);
  }

  getNextId(id: CommandId): CommandId {
    return (this.#nextIds[id] ??= this.#allocateId());
  }
}
