import { WORD_SIZE } from "@hsaco/core";
import type { PlanBuilder } from "../../decoder/plan-builder.ts";
import { startsRegister } from "../../encoder/parse-register.ts";
import type { Statement } from "../../encoder/statement.ts";
import { formatHex, getField, setField, signExtend, type Field } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import type { Form } from "../../forms/form.ts";
import { COLON, isDigit, isIdentifierStart } from "../../lexical/index.ts";
import { createImmediateSummary } from "../../syntax/immediate-operand.ts";

/** The largest offset that LLVM accepts and truncates in a field whose item has the argument `wraps`. */
const MAX_WRAPPED_OFFSET = 0xffff;

/** Returns the unit of the form's offset in bytes. The one-word scalar memory encoding counts words. */
const getOffsetScale = ({ encoding }: Form): number => (encoding.wordCount === 1 ? WORD_SIZE : 1);

/** The `offset` field of a form. The item's arguments are the minimum, the maximum and optionally `wraps`. */
class OffsetField {
  readonly #field: Field;
  readonly #scale: number;
  readonly #min: number;
  readonly #max: number;
  readonly #maxAccepted: number;

  constructor(form: Form, [min, max, overflowMode]: readonly string[]) {
    this.#field = form.claimField("offset");
    this.#scale = getOffsetScale(form);
    this.#min = Number(min);
    this.#max = Number(max);
    this.#maxAccepted = overflowMode === "wraps" ? MAX_WRAPPED_OFFSET : this.#max;
  }

  parse(statement: Statement): boolean {
    if (!statement.parseInteger("the offset", this.#min, this.#maxAccepted)) return false;
    const offset = statement.value;
    if (offset > this.#max) {
      const message = `the offset ${offset} is above ${this.#max}, so the instruction uses ${offset & this.#max}`;
      statement.warn("offset-out-of-range", message);
    }
    setField(statement.words, this.#field, offset);
    return true;
  }

  /** Sets the plan's memory offset, and returns the offset in the unit of the assembly syntax. */
  decode(builder: PlanBuilder): number {
    const bits = getField(builder.words, this.#field);
    const offset = this.#min < 0 ? signExtend(bits, this.#field[1]) : bits;
    if (offset < this.#min || offset > this.#max) builder.markInvalid();
    builder.memoryOffset = offset * this.#scale;
    return offset;
  }
}

/** Flat, global and scratch instructions also accept the legacy name `inst_offset`. */
const getModifierNames = ({ encoding }: Form): string[] =>
  ["flat", "global", "scratch"].includes(encoding.name) ? ["offset", "inst_offset"] : ["offset"];

/** Handles `offset(MIN,MAX)`: a modifier such as `offset:16`. */
export const addOffsetModifier: ItemHandler = (form, args) => {
  const field = new OffsetField(form, args);
  form.modifiers.push({
    names: getModifierNames(form),
    parse: (statement) => statement.expect(COLON) && field.parse(statement),
    decode: (builder) => void (builder.modifiers["offset"] = field.decode(builder)),
    format: ({ offset }) => (offset ? ` offset:${offset}` : ""),
  });
};

/** Accepts `offset:0` in the flat instructions before gfx9, which have no offset field. */
export const addZeroOffsetModifier: ItemHandler = (form) =>
  void form.modifiers.push({
    names: getModifierNames(form),
    parse: (statement) => statement.expect(COLON) && statement.parseInteger("the offset", 0, 0),
  });

/** Handles `scalarOffset(MIN,MAX)`: the mandatory `offset:0x10` of the forms that also have a register offset. */
export const addScalarOffsetModifier: ItemHandler = (form, args) => {
  const field = new OffsetField(form, args);
  form.modifiers.push({
    names: ["offset"],
    parse: (statement) => statement.expect(COLON) && field.parse(statement),
    handleOmission: (statement) => statement.fail('expected "offset:"', statement.position, 0),
    decode: (builder) => void (builder.modifiers["offset"] = field.decode(builder)),
    format: ({ offset }) => ` offset:${formatHex(offset!)}`,
  });
};

/** Fails on a register, which belongs to another form and which the evaluator would take for a symbol. */
function expectNonRegister(form: Form, statement: Statement): boolean {
  const { position } = statement;
  const isRegister = !isDigit(statement.peek()) && startsRegister(statement, form.catalog.registers, position);
  return !isRegister || statement.fail("expected an offset", position, position - 1);
}

/**
 * Handles `immediate(MIN,MAX)`: the offset operand of a scalar memory instruction. With the argument `optional` it may be
 * omitted, and with `null` zero is printed as that register.
 */
export const addImmediateOffsetOperand: ItemHandler = (form, args) => {
  const field = new OffsetField(form, args);
  const summary = createImmediateSummary("offset");
  const isOptional = args.includes("optional");
  const formatOffset = ({ value }: { value: number }): string =>
    value === 0 && args.includes("null") ? "null" : formatHex(value);
  form.operands.push({
    summaries: [summary],
    isOptional,
    parse(statement) {
      if (isOptional && isIdentifierStart(statement.peek())) {
        const name = statement.peekIdentifier();
        if (form.modifiers.some(({ names }) => names.includes(name))) return true;
      }
      return expectNonRegister(form, statement) && field.parse(statement);
    },
    decode: (builder) => [builder.addImmediate(summary, field.decode(builder), formatOffset)],
  });
};

/** Adds the offset operand of gfx7 that is too large for the `offset` field and is stored as a literal. */
export const addLiteralOffsetOperand: ItemHandler = (form) => {
  const minOffset = 2 ** form.getField("offset")[1];
  const summary = createImmediateSummary("offset");
  form.operands.push({
    summaries: [summary],
    parse(statement) {
      const start = statement.position;
      if (!expectNonRegister(form, statement) || !statement.parseInteger("the offset", 0, 2 ** 32 - 1)) return false;
      return statement.value >= minOffset && statement.setLiteral(1, statement.value, 0, start);
    },
    decode(builder) {
      builder.literalOffsetScale = getOffsetScale(form);
      return [
        builder.addLiteral(
          summary,
          (word) => formatHex(word >>> 0),
          (word) => word >>> 0 >= minOffset,
        ),
      ];
    },
  });
};
