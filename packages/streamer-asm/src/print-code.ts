import { encodeUtf8, escapeControlCharacters, formatSymbolName, WORD_SIZE } from "@hsaco/core";
import { BRANCH_LABEL_PREFIX, type CodeStatement } from "@hsaco/disassembler";
import type { PrintContext } from "./print-context.ts";
import { formatExpression, formatHex } from "./syntax.ts";
import type { TextBuffer } from "./text-buffer.ts";

const LABEL_PREFIX_BYTES = encodeUtf8(BRANCH_LABEL_PREFIX);
const [DEFINITION_END, REFERENCE_END] = [encodeUtf8(":\n"), encodeUtf8("\n")];

/** Prints the name of a branch label, a colon if `isDefinition` is true, and a newline. It creates no strings. */
function printBranchLabel(output: TextBuffer, labelId: number, isDefinition: boolean): void {
  output.writeBytes(LABEL_PREFIX_BYTES);
  output.writeDecimal(labelId - 1);
  output.writeBytes(isDefinition ? DEFINITION_END : REFERENCE_END);
}

/** Prints consecutive instructions, each preceded by its branch label and its source lines. */
function printInstructions(
  output: TextBuffer,
  { code, start, end, rows }: CodeStatement & { kind: "instructions" },
  context: PrintContext,
): void {
  const { branchLabelIds, classIds, words } = code;
  const pool = code.getPool(start);
  const printer = context.getTemplatePrinter(pool);
  let rowIndex = 0;
  for (let index = start >>> 2, endIndex = end >>> 2; index < endIndex;) {
    const { id, wordCount, isBranch } = pool.classes[classIds[index]!]!;
    if (branchLabelIds[index]) printBranchLabel(output, branchLabelIds[index]!, true);
    while (rowIndex < rows.length && rows[rowIndex]!.offset < (index + wordCount) * WORD_SIZE) {
      context.sourceLines.printRow(output, rows[rowIndex++]!);
    }
    printer.printInstruction(output, id, words, index);
    if (isBranch) {
      // A branch whose target is outside the section has no label, and keeps its 16-bit offset.
      const labelId = branchLabelIds[code.getBranchTargetIndex(index, wordCount)];
      if (labelId) printBranchLabel(output, labelId, false);
      else output.writeLine(String(words[index]! & 0xffff));
    }
    index += wordCount;
  }
}

export function printCodeStatement(output: TextBuffer, statement: CodeStatement, context: PrintContext): void {
  switch (statement.kind) {
    case "instructions":
      return printInstructions(output, statement, context);
    case "instruction": {
      const { instruction, operand, comment } = statement;
      const text =
        operand === undefined ? instruction.text : instruction.formatWithExpression(formatExpression(operand));
      return output.writeLine(comment === undefined ? `\t${text}` : `\t${text} ; ${escapeControlCharacters(comment)}`);
    }
    case "encodedInstruction": {
      const words = Array.from(statement.words, (word) => formatHex(word, WORD_SIZE));
      return output.writeLine(`\t.long ${words.join(", ")} ; ${statement.instruction?.text ?? "invalid instruction"}`);
    }
    case "encodedBranch": {
      const target = formatSymbolName(statement.target);
      const word = `${formatHex(statement.opcodeBits, WORD_SIZE)}|(((${target}-.-${WORD_SIZE})>>2)&0xffff)`;
      return output.writeLine(
        `\t.long ${word} ; ${escapeControlCharacters(statement.instruction.formatWithExpression(target))}`,
      );
    }
  }
}
