import { type CodeObject, findUpperBound, type Section } from "@hsaco/core";
import type { CodeMotion } from "@hsaco/synchronization";
import type { SectionTable } from "../object/section-table.ts";
import type { CommandRecord, StatementInserter } from "./statement-inserter.ts";

const getStartOffset = ({ offsets }: CommandRecord): number => offsets[0]!;
export const getCommandOffset = ({ offsets }: CommandRecord): number => offsets.at(-1)!;

/** The commands that produced the sections of one assembled object. */
export class CommandMap {
  readonly object: CodeObject;
  readonly #recordsBySection = new Map<Section, readonly CommandRecord[]>();
  readonly #recordsById: CommandRecord[] = [];

  /** `sections` and `inserter` are those of the pass that produced `object`. */
  constructor(object: CodeObject, sections: SectionTable, inserter: StatementInserter | undefined) {
    this.object = object;
    for (const [index, builder] of [...sections.entries.keys()].entries()) {
      const records = inserter!.recordsBySection.get(builder) ?? [];
      // Subsections are executed out of order.
      const sortedRecords = records.toSorted((left, right) => getStartOffset(left) - getStartOffset(right));
      this.#recordsBySection.set(object.sections[index]!, sortedRecords);
      for (const record of records) this.#recordsById[record.id] = record;
    }
  }

  /** In ascending order of offset. Only the last of those at one offset can have emitted bytes. */
  getRecords(section: Section): readonly CommandRecord[] {
    return this.#recordsBySection.get(section) ?? [];
  }

  /** Returns the command that emitted the byte at `offset`, or before which it was inserted. */
  findRecord(section: Section, offset: number): CommandRecord | undefined {
    const records = this.getRecords(section);
    return records[findUpperBound(records, offset, getStartOffset) - 1];
  }

  /** Returns the first command that was executed at `offset`, if any. */
  #findFirstRecord(section: Section, offset: number): CommandRecord | undefined {
    const records = this.getRecords(section);
    const record = records[findUpperBound(records, offset - 1, getStartOffset)];
    return record && getStartOffset(record) === offset ? record : undefined;
  }

  /** Relates this object, which has no inserted statement, to `newCommands`, which come from the same source. */
  createMotion(newCommands: CommandMap): CodeMotion {
    const sections = new Map(
      this.object.sections.map((section, index) => [section, newCommands.object.sections[index]!]),
    );
    /** Moves `offset` by as much as `getOffset` of its command has moved. */
    const moveOffset = (
      record: CommandRecord | undefined,
      offset: number,
      getOffset: typeof getStartOffset,
    ): number => {
      const newRecord = record && newCommands.#recordsById[record.id];
      return newRecord ? offset + getOffset(newRecord) - getOffset(record) : offset;
    };
    const getInstructionOffset = (section: Section, offset: number): number =>
      moveOffset(this.findRecord(section, offset), offset, getCommandOffset);
    const getLabelRange = (section: Section, offset: number): [number, number] => {
      const firstRecord = this.#findFirstRecord(section, offset);
      if (!firstRecord) return [getInstructionOffset(section, offset), getInstructionOffset(section, offset)];
      const lastRecord = this.findRecord(section, offset);
      return [moveOffset(firstRecord, offset, getStartOffset), moveOffset(lastRecord, offset, getStartOffset)];
    };
    return { getSection: (section) => sections.get(section)!, getInstructionOffset, getLabelRange };
  }
}
