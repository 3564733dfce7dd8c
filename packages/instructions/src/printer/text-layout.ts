import type { DecodedOperand } from "../decoder/operand.ts";
import type { PlanComponent } from "../decoder/plan.ts";

/** The text of the instructions of one plan: the mnemonic, punctuation and modifiers between their operands. */
export class TextLayout {
  /** The text before, between and after the printed operands. */
  readonly fragments: string[] = [];
  /** For each printed operand, its index in the instruction's operands. */
  readonly operandIndexes: number[] = [];

  constructor(components: readonly PlanComponent[]) {
    let fragment = "";
    for (const { form, operandTokens, modifiers } of components) {
      fragment += `${form.encoding.isPartial ? " :: " : ""}${form.mnemonic}${form.printedSuffix}`;
      for (const tokens of operandTokens) {
        fragment += tokens === operandTokens[0] ? " " : ", ";
        for (const token of tokens) {
          if (typeof token === "string") {
            fragment += token;
            continue;
          }
          this.fragments.push(fragment);
          this.operandIndexes.push(token);
          fragment = "";
        }
      }
      for (const modifier of form.modifiers) fragment += modifier.format?.(modifiers) ?? "";
    }
    this.fragments.push(fragment);
  }

  /** Returns the text of the instruction that has `operands`. `expression` replaces its literal or branch offset. */
  format(operands: readonly DecodedOperand[], expression?: string): string {
    const { fragments, operandIndexes } = this;
    let text = fragments[0]!;
    for (let index = 0; index < operandIndexes.length; index++) {
      const operand = operands[operandIndexes[index]!]!;
      text +=
        (expression === undefined ? operand.text : operand.formatWithExpression(expression)) + fragments[index + 1]!;
    }
    return text;
  }
}
