import { decodeUtf8 } from "@hsaco/core";
import { COMMA } from "@hsaco/instructions/lexical";
import type { OperandParser } from "../expression/operand-parser.ts";
import { abortAssembly } from "../fatal-error.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { IncludeResolver } from "../input/include-resolver.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { Reporter } from "../reporter.ts";
import type { DirectiveTable } from "./directive.ts";

interface ControlContext {
  readonly includeResolver: IncludeResolver;
  readonly input: InputStack;
  readonly operands: OperandParser;
  readonly reporter: Reporter;
  readonly writer: Pick<SectionWriter, "writeBytes">;
}

/** `.include "file"` */
function includeSource({ operands, input, includeResolver }: ControlContext): void {
  const name = decodeUtf8(operands.readStringBytes());
  operands.expectEnd();
  input.pushFile(includeResolver.readSource(name, input.source), input.getLocation());
}

/** `.incbin "file"[, offset[, count]]` */
function includeBinary({ operands, input, includeResolver, writer }: ControlContext): void {
  const { bytes } = includeResolver.readFile(decodeUtf8(operands.readStringBytes()), input.source);
  const hasOffset = operands.accept(COMMA) && operands.peek() !== COMMA;
  const offset = hasOffset ? operands.readInRange("the offset", 0, bytes.length) : 0;
  const count = operands.accept(COMMA) ? operands.readInRange("the count", 0, Number.MAX_SAFE_INTEGER) : bytes.length;
  input.chargeBudget(ExpansionCost.fileRead + bytes.length * ExpansionCost.byte);
  writer.writeBytes(bytes.subarray(offset, offset + count));
}

const readOptionalMessage = (operands: OperandParser, directiveName: string): string =>
  operands.isAtEnd() ? `${directiveName} was reached` : operands.readRawString();

export const CONTROL_DIRECTIVES: DirectiveTable<ControlContext> = {
  ".include": includeSource,
  ".incbin": includeBinary,
  ".print": ({ operands, reporter }) => reporter.printLine(operands.readRawString()),
  ".warning": ({ operands, reporter }) => reporter.warn("source-warning", readOptionalMessage(operands, ".warning")),
  ".error .err": ({ operands, reporter }) => reporter.fail(readOptionalMessage(operands, ".error")),
  ".abort": ({ operands, input }) => abortAssembly(operands.readRest() || ".abort was reached", input.getLocation()),
  ".end": ({ input }) => void (input.isTerminated = true),
  // These have no effect on an AMDGPU ELF file.
  ".line .macros_on .macros_off .lto_discard": ({ operands }) => void operands.readRest(),
};
