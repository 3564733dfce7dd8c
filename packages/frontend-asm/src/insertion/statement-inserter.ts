import type { InputStack } from "../input/input-stack.ts";
import { Statement } from "../input/statement.ts";
import type { InstructionEmitter } from "../instructions/instruction-emitter.ts";
import type { SectionBuilder } from "../object/section-builder.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { CommandId, CommandIdTable } from "./command-ids.ts";

export interface InsertedStatements {
  readonly commandIds: CommandIdTable;
  /** The instructions to emit before each command. */
  readonly byCommand: ReadonlyMap<CommandId, readonly string[]>;
}

/** Where a command, which is an instruction, a directive or a macro call, was executed. */
export interface CommandRecord {
  readonly id: CommandId;
  readonly kind: "instruction" | "alignment" | "other";
  /** The offset of each instruction inserted before the command, followed by the command's own. */
  readonly offsets: readonly number[];
}

interface InserterContext {
  readonly input: Pick<InputStack, "source" | "offset">;
  readonly writer: SectionWriter;
  readonly emitter: InstructionEmitter;
}

function classifyCommand({ directiveName }: Statement): CommandRecord["kind"] {
  if (directiveName === undefined) return "instruction";
  return directiveName.includes("align") ? "alignment" : "other";
}

/** Emits the inserted instructions during one pass, and records the offset of every command. */
export class StatementInserter {
  readonly recordsBySection: Map<SectionBuilder, CommandRecord[]> = new Map();
  readonly #insertedStatements: InsertedStatements;
  readonly #context: InserterContext;
  /** By the ID of the first execution of a line, that of its latest execution in this pass. */
  readonly #latestIds: CommandId[] = [];

  constructor(insertedStatements: InsertedStatements, context: InserterContext) {
    this.#insertedStatements = insertedStatements;
    this.#context = context;
    context.emitter.usesCache = false;
  }

  /** Must be called before each command, and after any label on its line. */
  beginCommand(statement: Statement, isMacroCall: boolean): void {
    const { input, writer, emitter } = this.#context;
    const { commandIds, byCommand } = this.#insertedStatements;
    const firstId = commandIds.getFirstId(input.source.name, input.offset);
    const latestId = this.#latestIds[firstId];
    const id = (this.#latestIds[firstId] = latestId === undefined ? firstId : commandIds.getNextId(latestId));
    const offsets = [writer.offset];
    for (const text of byCommand.get(id) ?? []) {
      emitter.emitInstruction(new Statement(text));
      offsets.push(writer.offset);
    }
    this.recordsBySection
      .getOrInsert(writer.section, [])
      .push({ id, kind: isMacroCall ? "other" : classifyCommand(statement), offsets });
  }
}
