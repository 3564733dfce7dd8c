import {
  createDiagnostic,
  DiagnosticList,
  LIMITS,
  quoteName,
  type Diagnostic,
  type SourceRuleName,
  type TextLocation,
} from "@hsaco/core";
import { ExpansionCost } from "./input/expansion-budget.ts";
import type { InputStack } from "./input/input-stack.ts";
import { StatementError } from "./text/scanner.ts";

/** Collects the diagnostics and the printed lines of one pass. Locations default to the current statement. */
export class Reporter {
  readonly diagnostics = new DiagnosticList();
  readonly printedLines: string[] = [];
  readonly #input: InputStack;
  /** Warnings are limited for each rule, so that harmless ones cannot displace one that fails a build. */
  readonly #warningCounts = new Map<SourceRuleName, number>();
  readonly #onceOnlyMessages = new Set<string>();

  constructor(input: InputStack) {
    this.#input = input;
  }

  /** Throws an error that is located at the start of the current statement. */
  fail(message: string): never {
    throw new StatementError(message, this.#input.statement.start);
  }

  warn(rule: SourceRuleName, message: string, location?: TextLocation): void {
    const warningCount = this.#warningCounts.get(rule) ?? 0;
    if (warningCount === LIMITS.errors) return;
    this.#warningCounts.set(rule, warningCount + 1);
    this.diagnostics.warning(message, location ?? this.#input.getLocation(), rule);
  }

  /** Like `warn`, but ignores a `message` that has been reported before. */
  warnOnce(rule: SourceRuleName, message: string): void {
    if (!this.#onceOnlyMessages.has(message)) this.warn(rule, message);
    this.#onceOnlyMessages.add(message);
  }

  printLine(line: string): void {
    this.#input.chargeBudget(ExpansionCost.retainedObject);
    this.printedLines.push(line);
  }

  /** Returns the result of `action`. If it throws an error about the source, records that and returns `undefined`. */
  runWithRecovery<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (error instanceof StatementError) this.diagnostics.add(this.#createDiagnostic(error));
      else this.diagnostics.recordError(error, this.#input.getLocation());
      return undefined;
    }
  }

  #createDiagnostic({ message, position }: StatementError): Diagnostic {
    const error = createDiagnostic("error", message, this.#input.getLocation(position));
    const expandedText = this.#input.getExpandedText();
    if (expandedText === undefined) return error;
    const expansionNote = createDiagnostic("note", `the line expands to ${quoteName(expandedText)}`);
    return { ...error, notes: [expansionNote, ...(error.notes ?? [])] };
  }
}
