import { fail, quoteName } from "@hsaco/core";
import { COLON, COMMA, EQUALS } from "@hsaco/instructions/lexical";
import type { Configuration } from "../driver/configuration.ts";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { ConditionalStack } from "../input/conditional-stack.ts";
import type { Expansion, InputStack } from "../input/input-stack.ts";
import type { InstructionEmitter } from "../instructions/instruction-emitter.ts";
import { readArgument, readStandardArgument } from "../macros/arguments.ts";
import { Body, GLOBAL_COUNTER, LOCAL_COUNTER, type MacroParameter, type SourceLine } from "../macros/body.ts";
import type { MacroExpander } from "../macros/macro-expander.ts";
import type { Reporter } from "../reporter.ts";
import type { Scanner } from "../text/scanner.ts";
import type { DirectiveTable } from "./directive.ts";

interface MacroContext {
  readonly conditionals: Pick<ConditionalStack, "blocks">;
  readonly config: Pick<Configuration, "settings">;
  readonly emitter: Pick<InstructionEmitter, "invalidateCache"> | undefined;
  readonly input: InputStack;
  readonly macros: MacroExpander;
  readonly operands: OperandParser;
  readonly reporter: Reporter;
}

/** The directives that nest in a block's body. As in LLVM, they are recognized there only in lower case. */
interface BlockSyntax {
  readonly startDirectives: readonly string[];
  readonly endDirectives: readonly string[];
}

const MACRO_SYNTAX: BlockSyntax = { startDirectives: [".macro"], endDirectives: [".endm", ".endmacro"] };
const REPEAT_SYNTAX: BlockSyntax = { startDirectives: [".rept", ".rep", ".irp", ".irpc"], endDirectives: [".endr"] };

/** Reads a block's operands with `readHeader`, and then its body. If the operands have an error, `header` is undefined. */
function readBlock<Header>(
  { input, operands, reporter }: MacroContext,
  { startDirectives, endDirectives }: BlockSyntax,
  readHeader: () => Header,
): { header: Header | undefined; lines: SourceLine[] } {
  const location = input.getLocation();
  const header = reporter.runWithRecovery(() => {
    const result = readHeader();
    operands.expectEnd();
    return result;
  });
  const lines: SourceLine[] = [];
  for (let depth = 0; input.advanceInBlock();) {
    const { statement, source, offset } = input;
    if (statement.directiveName !== undefined) {
      if (startDirectives.includes(statement.name)) depth++;
      else if (endDirectives.includes(statement.name) && depth-- === 0) {
        operands.beginStatement(statement);
        operands.expectEnd();
        return { header, lines };
      }
    }
    lines.push({ statement, source, offset });
  }
  return fail(`this block has no ${endDirectives[0]}`, location);
}

/** Reads a list of `name[:req|:vararg][=default]`, separated by commas or spaces. */
function readParameters(scanner: Scanner): MacroParameter[] {
  const parameters = new Map<string, MacroParameter>();
  let previousParameter: MacroParameter | undefined;
  for (scanner.accept(COMMA); !scanner.isAtEnd(); scanner.accept(COMMA)) {
    const start = scanner.position;
    if (previousParameter?.qualifier === "vararg") scanner.fail("no parameter can follow one that is :vararg");
    const name = scanner.readName("a parameter's name");
    if (parameters.has(name)) scanner.fail(`there is already a parameter ${quoteName(name)}`, start);
    const qualifier = scanner.accept(COLON) ? scanner.readName("req or vararg") : undefined;
    if (qualifier !== undefined && qualifier !== "req" && qualifier !== "vararg") {
      return scanner.fail(`a parameter can be :req or :vararg, not :${qualifier}`, start);
    }
    const defaultValue = scanner.accept(EQUALS) ? (readStandardArgument(scanner) ?? "") : "";
    parameters.set(name, (previousParameter = { name, qualifier, defaultValue }));
  }
  return [...parameters.values()];
}

function defineMacro(context: MacroContext): void {
  const { operands, macros, reporter } = context;
  const { header, lines } = readBlock(context, MACRO_SYNTAX, () => {
    const { name } = operands.readIdentifier();
    if (macros.definitions.has(name)) reporter.fail(`macro ${quoteName(name)} is already defined`);
    return { name, parameters: readParameters(operands) };
  });
  if (!header) return;
  const { name, parameters } = header;
  const body = new Body(lines, [...parameters.map((parameter) => parameter.name), LOCAL_COUNTER, GLOBAL_COUNTER]);
  macros.defineMacro({ name, parameters, body });
  context.emitter?.invalidateCache();
}

interface RepeatHeader extends Pick<Expansion, "iterationCount" | "getArgument"> {
  readonly parameterNames: readonly string[];
}

function expandRepeat(context: MacroContext, readHeader: () => RepeatHeader): void {
  const location = context.input.getLocation();
  const { header, lines } = readBlock(context, REPEAT_SYNTAX, readHeader);
  if (!header) return;
  const { iterationCount, parameterNames, getArgument } = header;
  context.macros.expandBody(new Body(lines, parameterNames), iterationCount, getArgument, location);
}

/** `.irp name, arguments` and `.irpc name, argument`. `toValues` maps the arguments to one value for each iteration. */
function expandRepeatOverValues(context: MacroContext, toValues: (args: string[]) => string[]): void {
  const { operands, macros } = context;
  expandRepeat(context, () => {
    const name = operands.readName("a parameter's name");
    operands.expect(COMMA);
    const args: (string | undefined)[] = [];
    while (!operands.isAtEnd()) {
      args.push(readArgument(operands, macros.isAltmacroMode));
      operands.accept(COMMA);
    }
    while (args.length > 0 && args.at(-1) === undefined) args.pop();
    const values = toValues(args.map((argument) => argument ?? ""));
    const { callCount } = macros;
    return {
      iterationCount: values.length,
      parameterNames: [name, LOCAL_COUNTER, GLOBAL_COUNTER],
      getArgument: (index, iteration) =>
        index === 0 ? values[iteration]! : String(index === 1 ? iteration : callCount),
    };
  });
}

function exitMacro({ operands, conditionals, input, reporter }: MacroContext): void {
  operands.expectEnd();
  const { conditionalDepth } = input.exitExpansion() ?? reporter.fail(".exitm is not inside a macro");
  conditionals.blocks.splice(conditionalDepth);
}

function purgeMacro({ operands, macros, reporter }: MacroContext): void {
  const { name } = operands.readIdentifier();
  if (!macros.definitions.delete(name)) reporter.fail(`macro ${quoteName(name)} is not defined`);
}

function enableAltmacroMode({ macros, config, reporter }: MacroContext): void {
  macros.isAltmacroMode = true;
  if (!config.settings.disablesBareParameters) return;
  const message = "this source assembles only as in LLVM 16, where a parameter needs its backslash under .altmacro";
  reporter.warnOnce("source-warning", message);
}

export const MACRO_DIRECTIVES: DirectiveTable<MacroContext> = {
  ".macro": defineMacro,
  ".endm .endmacro": ({ reporter }) => reporter.fail("there is no .macro for this to close"),
  ".exitm": exitMacro,
  ".purgem": purgeMacro,
  ".altmacro": enableAltmacroMode,
  ".noaltmacro": ({ macros }) => void (macros.isAltmacroMode = false),
  ".rept .rep": (context) =>
    expandRepeat(context, () => ({
      iterationCount: context.operands.readInRange("the count", 0, Number.MAX_SAFE_INTEGER),
      parameterNames: [LOCAL_COUNTER],
      getArgument: (_, iteration) => String(iteration),
    })),
  ".irp": (context) => expandRepeatOverValues(context, (args) => args),
  ".irpc": (context) =>
    expandRepeatOverValues(context, (args) =>
      args.length === 1 ? Array.from(args[0]!) : context.reporter.fail(".irpc takes one identifier or string"),
    ),
  ".endr": ({ reporter }) => reporter.fail("there is no .rept, .irp or .irpc for this to close"),
};
