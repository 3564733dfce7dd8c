import { escapeControlCharacters } from "@hsaco/core";
import type { Listing, Statement } from "@hsaco/disassembler";
import { printCodeStatement } from "./print-code.ts";
import { createPrintContext, type PrintContext } from "./print-context.ts";
import { printDataStatement } from "./print-data.ts";
import { formatCallFrame, formatSourceFile } from "./print-debug.ts";
import { printHsaStatement } from "./print-hsa.ts";
import { printSectionStatement } from "./print-section.ts";
import { printSymbolStatement } from "./print-symbols.ts";
import { TextBuffer } from "./text-buffer.ts";

/** The initial capacity of the output per byte of content. It is generous, since untouched pages use no memory. */
const EXPECTED_TEXT_EXPANSION = 12;
const MIN_CAPACITY_BYTES = 2 ** 16;
/** The length to which an instruction, with its tab, is padded before its notes. */
const COMMENT_COLUMN = 52;

function printStatement(output: TextBuffer, statement: Statement, context: PrintContext): void {
  switch (statement.kind) {
    case "blankLine":
      return output.writeLine("");
    case "comment":
      return output.writeLine(context.formatComment(statement.lines));
    case "section":
      return printSectionStatement(output, statement);
    case "instructions":
    case "instruction":
    case "encodedInstruction":
    case "encodedBranch":
      return printCodeStatement(output, statement, context);
    case "annotated":
      printCodeStatement(output, statement.statement, context);
      output.appendToLastLine(` ; ${escapeControlCharacters(statement.comment)}`, COMMENT_COLUMN);
      if (statement.lines.length > 0) output.writeLine(context.formatComment(statement.lines));
      return;
    case "data":
    case "integer":
    case "zeros":
    case "fill":
    case "align":
    case "relocation":
    case "note":
      return printDataStatement(output, statement);
    case "sourceFile":
      return output.writeLine(formatSourceFile(statement));
    case "sourceLine":
      return context.sourceLines.printRow(output, statement.row);
    case "callFrame":
      return output.writeLine(formatCallFrame(statement));
    case "settings":
    case "identity":
    case "metadata":
    case "kernelDescriptor":
    case "kernelCodeHeader":
      return printHsaStatement(output, statement, context);
    default:
      return printSymbolStatement(output, statement);
  }
}

/** Prints `listing` in LLVM's assembly syntax, as UTF-8. */
export function printListing({ statements, contentBytes }: Listing): Uint8Array<ArrayBuffer> {
  const output = new TextBuffer(MIN_CAPACITY_BYTES + EXPECTED_TEXT_EXPANSION * contentBytes);
  const context = createPrintContext();
  for (const statement of statements) printStatement(output, statement, context);
  return output.toBytes();
}
