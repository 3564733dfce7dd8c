// Inserts waits by assembling the source again with further statements, so that labels and alignment stay correct.

import { type CodeAnnotation, fail, findFloorItem, type Mutable, type Section, WORD_SIZE } from "@hsaco/core";
import { findInsertions, type Insertion, type RepairableFunction, retargetCode } from "@hsaco/synchronization";
import type { AssemblerState } from "./assembler-state.ts";
import type { AssemblyResult } from "./passes.ts";
import { CommandMap } from "../insertion/command-map.ts";
import { type CommandId, CommandIdTable } from "../insertion/command-ids.ts";
import type { InsertedStatements } from "../insertion/statement-inserter.ts";

export { SourceFunctionDecoder } from "../insertion/source-functions.ts";

/** Three or four rounds are usual: for the waits on entry, the other waits, and the hazards. */
const MAX_ROUND_COUNT = 32;

export interface InsertionJob<State extends AssemblerState> {
  assemble(insertedStatements: InsertedStatements): AssemblyResult<State>;
  decodeFunctions(commands: CommandMap, state: State): RepairableFunction[];
}

function addInsertions(
  insertedStatements: Map<CommandId, readonly string[]>,
  insertions: readonly Insertion[],
  commands: CommandMap,
): void {
  // In descending order, an insertion does not move the positions of the remaining ones.
  for (const { section, offset, statements } of insertions.toSorted((left, right) => right.offset - left.offset)) {
    const record = commands.findRecord(section, offset);
    const position = record?.offsets.indexOf(offset) ?? -1;
    if (!record || position < 0) {
      const message = `cannot insert ${statements.join(" and ")} inside a data directive; give each instruction its own line`;
      fail(message, section.locate?.(offset) ?? section.location ?? commands.object.location);
    }
    insertedStatements.set(record.id, (insertedStatements.get(record.id) ?? []).toSpliced(position, 0, ...statements));
  }
}

/** Sets `Section.annotations`. The disassembler recognizes padding between functions by itself. */
function annotateSections(commands: CommandMap, functions: readonly RepairableFunction[]): void {
  const rangesBySection = Map.groupBy(
    functions.map(({ machineFunction }) => machineFunction.range),
    ({ section }) => section,
  );
  for (const [section, ranges] of rangesBySection) {
    const records = commands.getRecords(section);
    const annotations = new Map<number, CodeAnnotation>();
    for (const [index, { kind, offsets }] of records.entries()) {
      for (const offset of offsets.slice(0, -1)) annotations.set(offset, "inserted");
      const lastWordOffset = (records[index + 1]?.offsets[0] ?? 0) - WORD_SIZE;
      if (kind !== "alignment" || lastWordOffset < offsets.at(-1)!) continue;
      const range = findFloorItem(ranges, lastWordOffset, ({ entryOffset }) => entryOffset);
      if (range && lastWordOffset < range.endOffset) annotations.set(lastWordOffset, "padding");
    }
    (section as Mutable<Section>).annotations = annotations;
  }
}

const hasErrors = ({ diagnostics }: AssemblyResult): boolean =>
  diagnostics.some(({ severity }) => severity === "error");

/** Assembles a source with the waits and wait states that it lacks. Returns the first result that has errors, if any. */
export function assembleWithWaits<State extends AssemblerState>(job: InsertionJob<State>): AssemblyResult<State> {
  const insertedStatements = new Map<CommandId, readonly string[]>();
  const commandIds = new CommandIdTable();
  let original: { commands: CommandMap; functions: readonly RepairableFunction[] } | undefined;
  for (let roundCount = 1; ; roundCount++) {
    const result = job.assemble({ commandIds, byCommand: new Map(insertedStatements) });
    if (!result.object || hasErrors(result)) return result;
    const commands = new CommandMap(result.object, result.state.sections, result.state.inserter);
    const { target } = result.state.config;
    if (original) {
      const machineFunctions = original.functions.map(({ machineFunction }) => machineFunction);
      retargetCode(machineFunctions, original.commands.createMotion(commands), target.processor);
    }
    const functions = job.decodeFunctions(commands, result.state);
    original ??= { commands, functions };
    const insertions = findInsertions(functions, target);
    if (insertions.length === 0) {
      annotateSections(commands, functions);
      return result;
    }
    if (roundCount === MAX_ROUND_COUNT) {
      const { section, offset } = insertions[0]!;
      fail(`a wait is still missing here after ${MAX_ROUND_COUNT} rounds of insertion`, section.locate?.(offset));
    }
    addInsertions(insertedStatements, insertions, commands);
  }
}
