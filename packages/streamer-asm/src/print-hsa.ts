import { formatSettingsComment } from "@hsaco/core";
import type { HsaStatement } from "@hsaco/disassembler";
import { formatFields, type PrintContext } from "./print-context.ts";
import { formatVerbatimName } from "./syntax.ts";
import type { TextBuffer } from "./text-buffer.ts";

/** Prints `.directive operand`, `body` and `.end_directive`. */
function printBlock(output: TextBuffer, directive: string, operand: string, body: string): void {
  output.writeLine(`\t.${directive}${operand && ` ${operand}`}`);
  if (body) output.writeLine(body);
  output.writeLine(`\t.end_${directive}`);
}

export function printHsaStatement(output: TextBuffer, statement: HsaStatement, context: PrintContext): void {
  switch (statement.kind) {
    case "settings": {
      const comment = formatSettingsComment(statement.settings);
      if (comment) output.writeLine(comment);
      return;
    }
    case "identity":
      return output.writeLine(`\t${statement.directive}`);
    case "metadata":
      return printBlock(output, statement.directive, "", statement.text);
    case "kernelDescriptor": {
      const quotedName = formatVerbatimName("kernel", statement.name);
      return printBlock(output, "amdhsa_kernel", quotedName, context.formatDescriptorFields(statement.directives));
    }
    case "kernelCodeHeader":
      return printBlock(output, "amd_kernel_code_t", "", formatFields(statement.directives, " = "));
  }
}
