import type { PlanBuilder } from "../decoder/plan-builder.ts";
import type { OperandSummary } from "../desc/index.ts";
import { startsRegister } from "../encoder/parse-register.ts";
import type { Statement } from "../encoder/statement.ts";
import { getField, setField, signExtend, type Field } from "../forms/bits.ts";
import type { Form } from "../forms/form.ts";

/** Returns the summary of an operand that is never a register. */
export function createImmediateSummary(name: string, kind: OperandSummary["kind"] = "immediate"): OperandSummary {
  return { name, kind, registerCount: 0, isWritten: false, isRead: true, isHalf: false };
}

/** Fails on a register or a float, which the evaluator would take for a symbol or a bit pattern. Consumes nothing else. */
export function expectIntegerExpression({ catalog }: Form, statement: Statement): boolean {
  const start = statement.position;
  const isOtherToken = startsRegister(statement, catalog.registers, start) || statement.parseFloat();
  return !isOtherToken || statement.fail("expected an integer", start);
}

export interface ImmediateSyntax {
  /** Parses a symbolic form into `statement.value`. Returns `undefined`, and consumes nothing, if there is none. */
  readonly parseSymbolic?: (statement: Statement) => boolean | undefined;
  readonly format: (bits: number) => string;
  /** Stores the parts of the value as modifiers, and reports text that is not exact. */
  readonly decode?: (bits: number, builder: PlanBuilder) => void;
  /** True if negative numbers are accepted too. */
  readonly acceptsNegative?: boolean;
  /** True if the operand is 0 by default, and is not printed then. */
  readonly isOptional?: boolean;
}

/** Adds an operand whose value is the content of the field called `fieldName`, or of its low `width` bits. */
export function addImmediateOperand(form: Form, fieldName: string, syntax: ImmediateSyntax, width?: number): void {
  const { parseSymbolic, format, decode, acceptsNegative, isOptional = false } = syntax;
  const [firstBit, fullWidth] = form.getField(fieldName);
  const field: Field = form.claimField([firstBit, width ?? fullWidth]);
  const valueCount = 2 ** field[1];
  const minValue = acceptsNegative ? -valueCount / 2 : 0;
  const summary = createImmediateSummary(fieldName);
  form.operands.push({
    summaries: [summary],
    isOptional,
    parse(statement) {
      const isParsed =
        parseSymbolic?.(statement) ??
        (expectIntegerExpression(form, statement) && statement.parseInteger("the operand", minValue, valueCount - 1));
      if (isParsed) setField(statement.words, field, statement.value);
      return isParsed;
    },
    decode(builder) {
      const bits = getField(builder.words, field);
      decode?.(bits, builder);
      // The hardware sign-extends an immediate that is a source of a signed operation, as in `s_movk_i32`.
      const { role, type } = builder.getOperandDesc(summary);
      const value = role === "source" && type.startsWith("i") ? signExtend(bits, field[1]) : bits;
      const token = builder.addImmediate(summary, value, () => format(bits));
      return isOptional && bits === 0 ? [] : [token];
    },
  });
}
