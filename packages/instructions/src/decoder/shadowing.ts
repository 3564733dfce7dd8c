import { NO_BIT } from "../forms/bits.ts";
import type { Constraint, Form } from "../forms/form.ts";
import { FIRST_VGPR_CODE, LOW_VGPR_COUNT } from "../forms/register-table.ts";
import type { ValueOperand } from "../syntax/value-operand.ts";
import type { DecodedOperand } from "./operand.ts";
import type { PlanComponent } from "./plan.ts";

/**
 * A shorter form with the same printed mnemonic as a decoded instruction. If it accepts the instruction's operands, the
 * assembler selects it, so the instruction's text does not reproduce its bits.
 */
export interface ShadowingForm {
  readonly operands: readonly ValueOperand[];
  readonly constraints: readonly Constraint[];
}

function findShorterForm(form: Form): Form | undefined {
  const { catalog, encoding } = form;
  return catalog
    .findRows(form.mnemonic)
    .filter(({ shape }) => catalog.findEncoding(shape.encoding)!.wordCount < encoding.wordCount)
    .map((row) => catalog.getForm(row))
    .find(
      (other) =>
        other.suffixes.includes("") &&
        other.encoding.isPartial === encoding.isPartial &&
        other.isTrue16 === form.isTrue16 &&
        other.valueOperands.length === form.valueOperands.length,
    );
}

/** Returns the form that may shadow the instructions of a plan. A printed suffix or modifier rules that out. */
export function findShadowingForm(components: readonly PlanComponent[]): ShadowingForm | undefined {
  const shorterForms: Form[] = [];
  for (const { form, modifiers } of components) {
    const isCandidate = form.encoding.wordCount > 1 && form.printedSuffix === "" && form.encoding.fields["src0"];
    if (!isCandidate || form.modifiers.some((modifier) => modifier.format?.(modifiers))) return undefined;
    const shorterForm = findShorterForm(form);
    if (!shorterForm) return undefined;
    shorterForms.push(shorterForm);
  }
  const [firstForm, secondForm] = shorterForms as [Form, Form?];
  return {
    operands: shorterForms.flatMap(({ valueOperands }) => valueOperands),
    constraints: secondForm ? [firstForm.dualIssue!.getConstraint(secondForm)] : firstForm.operandConstraints,
  };
}

/** Tests whether the assembler accepts the text of `operand` for `syntax`. */
export function acceptsOperand({ spec, registers }: ValueOperand, operand: DecodedOperand): boolean {
  const { code, width } = operand;
  if ((operand.neg && spec.negBit === NO_BIT) || (operand.abs && spec.absBit === NO_BIT)) return false;
  if (operand.kind !== "register") return spec.constants !== undefined;
  if (spec.isLowVgprOnly && code >= FIRST_VGPR_CODE + LOW_VGPR_COUNT) return false;
  const { classBit } = registers.findNumberedFile(code) ?? registers.findSpecialRegister(code, width || spec.width)!;
  return (spec.classMask & classBit) !== 0;
}
