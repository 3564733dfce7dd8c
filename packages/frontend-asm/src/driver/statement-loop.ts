import { formatUnknownName } from "@hsaco/core";
import { formatUnknownInstructions } from "@hsaco/isa-info";
import type { Directive, DirectiveMap } from "../directives/directive.ts";
import { executeAssignment } from "../directives/symbols.ts";
import { Statement } from "../input/statement.ts";
import type { AssemblerState } from "./assembler-state.ts";
import { abortAssembly } from "../fatal-error.ts";
import { findIdentityDirective } from "../directives/identity.ts";

/** Defines the label of `statement`, and returns the statement that follows it on its line, if any. */
function executeLabel(state: AssemblerState, statement: Statement): Statement | undefined {
  const { symbols, reporter, input, emitter } = state;
  const { kind, name, text, start, operandStart } = statement;
  if (name === ".") reporter.fail('"." cannot be a label');
  const number = kind === "label" ? undefined : parseInt(text.slice(start, operandStart), 10);
  if (number === undefined) symbols.defineLabel(name);
  else symbols.defineNumericLabel(number);
  if (emitter?.listing) {
    const symbol = number === undefined ? symbols.internName(name).symbol : symbols.findPreviousNumericLabel(number)!;
    reporter.printLine(`${emitter.listing.formatSymbol(symbol)}:`);
  }
  return operandStart === text.length ? undefined : (input.statement = new Statement(text, operandStart));
}

function findDirective<State>(directives: DirectiveMap<State>, statement: Statement): Directive<State> | undefined {
  const { directiveName } = statement;
  if (directiveName === undefined) return undefined;
  // A statement belongs to one pass, and so to one `directives`.
  return (statement.directive ??= directives.get(directiveName)) as Directive<State> | undefined;
}

/** Skips an instruction while the target is unknown. For a processor without instruction tables, it is an error. */
function skipInstruction({ config: { settings }, input }: AssemblerState): void {
  if (settings.target) abortAssembly(formatUnknownInstructions(settings.target.processor), input.getLocation());
}

/** Executes a macro call, a directive or an instruction. A macro hides anything of its name, except a conditional. */
function executeCommand<State extends AssemblerState>(
  state: State,
  directives: DirectiveMap<State>,
  statement: Statement,
): void {
  const { operands, macros } = state;
  const { name, directiveName } = statement;
  const macro = macros.findMacro(statement);
  state.inserter?.beginCommand(statement, macro !== undefined);
  if (!macro && directiveName === undefined)
    return state.emitter ? state.emitter.emitInstruction(statement) : skipInstruction(state);
  const directive = findDirective(directives, statement);
  operands.beginStatement(statement);
  if (macro && !directive?.conditionalRole) return macros.expandCall(macro);
  const { execute } =
    directive ??
    findIdentityDirective(state, directiveName!) ??
    state.reporter.fail(formatUnknownName("directive", name, directives.keys()));
  execute(state);
  operands.expectEnd();
}

/** Executes statements up to the end of the input, or until one throws. */
function executeUntilError<State extends AssemblerState>(state: State, directives: DirectiveMap<State>): true {
  const { input, conditionals, operands, symbols, emitter } = state;
  while (input.advance(conditionals.isSkipping, emitter)) {
    let statement: Statement | undefined = input.statement;
    if (conditionals.isSkipping) {
      if (!conditionals.endsSkippedBranch(findDirective(directives, statement)?.conditionalRole)) continue;
    }
    while (statement?.kind === "label" || statement?.kind === "numeric-label")
      statement = executeLabel(state, statement);
    if (statement?.kind === "command") executeCommand(state, directives, statement);
    else if (statement?.kind === "assignment") {
      operands.beginStatement(statement);
      executeAssignment(state, symbols.internName(statement.name), true);
    } else if (statement?.kind === "invalid") {
      operands.beginStatement(statement, statement.start);
      operands.failExpecting("a label, a directive or an instruction");
    }
  }
  return true;
}

/** Executes all statements of the input. After an error, execution resumes at the next line. */
export function executeStatements<State extends AssemblerState>(state: State, directives: DirectiveMap<State>): void {
  const { input, reporter, conditionals } = state;
  while (!reporter.runWithRecovery(() => executeUntilError(state, directives)));
  const unclosedBlock = input.isTerminated ? undefined : conditionals.blocks.at(-1);
  if (unclosedBlock) reporter.diagnostics.error("this conditional has no .endif", unclosedBlock.location);
}
