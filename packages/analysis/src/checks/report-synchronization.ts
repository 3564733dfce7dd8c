// The presentation that missing waits, pipeline hazards and uninitialized registers share.

import { createDiagnostic, type Diagnostic } from "@hsaco/core";
import type { SynchronizationViolation } from "@hsaco/synchronization";
import type { FunctionContext } from "../check-runner/code-context.ts";

/** Returns a note with the line that the DWARF line table gives for the instruction at `offset`, if there is one. */
export function listLineTableNotes(context: FunctionContext<never>, offset: number, role: string): Diagnostic[] {
  const { section } = context.machineFunction.range;
  const position = section.locate?.(offset)
    ? undefined
    : context.objectContext.sourceLocator?.findPosition(section, offset);
  if (!position || position.line === 0) return [];
  const { file, line, column } = position;
  return [{ severity: "note", message: `the ${role} comes from this line`, file, line, column }];
}

/** Returns `line 14` for an instruction that has a source statement, and otherwise its offset. */
export function formatInsertionPoint(context: FunctionContext<never>, offset: number, consumerOffset: number): string {
  const locateStatement = (statementOffset: number): Diagnostic =>
    createDiagnostic("note", "", context.machineFunction.range.section.locate?.(statementOffset));
  const { file, line } = locateStatement(offset);
  if (line === undefined) return context.locateInstruction(offset).label;
  return file === locateStatement(consumerOffset).file ? `line ${line}` : `line ${line} of ${file}`;
}

/** Reports `violation` at its consumer, with a note at its producer and the statements to insert. */
export function reportSynchronizationViolation<Rule extends string>(
  context: FunctionContext<Rule>,
  rule: Rule,
  { consumer, producer, description, fix, insertionOffset = consumer.offset }: SynchronizationViolation,
): void {
  if (!context.objectContext.needsDetails(rule)) return context.reportFinding(rule, { message: description });
  const notes = listLineTableNotes(context, consumer.offset, "consumer");
  if (producer) {
    const { reference, location } = context.locateInstruction(producer.offset);
    notes.push(
      createDiagnostic("note", `the producer is at ${reference}`, location),
      ...listLineTableNotes(context, producer.offset, "producer"),
    );
  }
  const insertionPoint = formatInsertionPoint(context, insertionOffset, consumer.offset);
  context.reportFinding(rule, {
    message: description,
    instruction: consumer,
    expected: fix.join("\n"),
    notes,
    fix: `insert ${fix.join(" and ")} before ${insertionPoint}`,
  });
}
