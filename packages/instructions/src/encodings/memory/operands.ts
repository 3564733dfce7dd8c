import { isBitSet, NO_BIT } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import type { Form } from "../../forms/form.ts";
import { FIRST_AGPR_CODE } from "../../forms/register-table.ts";
import { formatDecimalOrHex } from "../../printer/format-operand.ts";
import { addImmediateOperand } from "../../syntax/immediate-operand.ts";
import { ValueOperand, type ValueOperandOptions } from "../../syntax/value-operand.ts";

/** The number of bits in the operand code of a scalar register. */
const SCALAR_CODE_WIDTH = 7;

/** From gfx9 on, the SOE bit of a scalar memory instruction enables its separate `soffset` field. */
const FIRST_MAJOR_WITH_SOFFSET_FIELD = 9;
const SOE_BIT = 14;

/** Adds the keyword `off`, which stands for an address operand that the form does not have. */
export const addOffOperand: ItemHandler = (form) =>
  void form.operands.push({
    summaries: [],
    parse: (statement) => statement.consumeKeyword("off") || statement.fail('expected "off"'),
    decode: () => ["off"],
  });

/** Adds a tuple of scalar registers whose field omits the low bits that its alignment makes zero. */
export const addAlignedScalarOperand: ItemHandler = (form, args, name) =>
  void form.operands.push(new ValueOperand(form, name, args, { shift: SCALAR_CODE_WIDTH - form.getField(name)[1] }));

/** Adds the register offset of a scalar memory instruction that stores it in the field of the immediate offset. */
export const addSoleRegisterOffset: ItemHandler = (form, args, name) => {
  const operand = new ValueOperand(form, "soffset", args, { field: form.getField(name) });
  const hasSoffsetField = form.catalog.processor.isaVersion.major >= FIRST_MAJOR_WITH_SOFFSET_FIELD;
  form.operands.push({
    summaries: operand.summaries,
    parse: (statement) => operand.parse(statement),
    decode(builder) {
      // The SOE bit selects an equivalent encoding, which LLVM decodes but never emits.
      const field = hasSoffsetField && isBitSet(builder.words, SOE_BIT) ? form.getField("soffset") : operand.field;
      return operand.decodeAs(builder, { ...operand.getLayout(builder), field });
    },
  });
};

/** Handles `number(WIDTH)`: the mode of a probe or the length of a prefetch, in the low bits of the `sdata` field. */
export const addUnsignedDataField: ItemHandler = (form, [width]) =>
  addImmediateOperand(form, "sdata", { format: formatDecimalOrHex }, Number(width));

/** Adds and returns registers that are loaded or stored. One bit selects AGPRs for all data operands of a form. */
export function createDataOperand(
  form: Form,
  name: string,
  args: readonly string[],
  options?: ValueOperandOptions,
): ValueOperand {
  const earlierOperand = form.valueOperands.find(({ spec }) => spec.agprBit !== NO_BIT);
  const operand = new ValueOperand(form, name, args, options);
  form.operands.push(operand);
  if (earlierOperand && operand.spec.agprBit !== NO_BIT) {
    form.finalizers.push(
      (statement) =>
        statement.codes[earlierOperand.slot]! >= FIRST_AGPR_CODE ===
          statement.codes[operand.slot]! >= FIRST_AGPR_CODE ||
        statement.reject("the data operands must be all VGPRs or all AGPRs", operand.slot),
    );
  }
  return operand;
}

/** Adds a data operand. With the argument `tfe`, that modifier appends a status register to it. */
export const addDataOperand: ItemHandler = (form, args, name) => {
  const dataWidth = Number(args[0]);
  const computeWidth = (words: Uint32Array): number => dataWidth + form.getFlag(words, "tfe");
  createDataOperand(form, name, args, args.includes("tfe") ? { computeWidth } : {});
};

/** The error for a buffer address of the wrong width, by the expected width. */
const ADDRESS_WIDTH_MESSAGES = [
  'expected "off": a register here needs offen or idxen',
  "expected one VGPR with these modifiers",
  "expected 2 VGPRs with these modifiers",
];

/** Adds the vector address of a buffer instruction: `off`, or the index and offset that `idxen` and `offen` enable. */
export const addBufferAddress: ItemHandler = (form, args) => {
  const countComponents = (words: Uint32Array): number => form.getFlag(words, "idxen") + form.getFlag(words, "offen");
  const computeWidth = (words: Uint32Array): number => (form.getFlag(words, "addr64") ? 2 : countComponents(words));
  const slot = form.valueOperands.length;
  form.modifierConstraints.push(
    (context) =>
      !form.getFlag(context.words, "addr64") ||
      countComponents(context.words) === 0 ||
      context.reject("addr64 excludes idxen and offen"),
  );
  // This precedes the operand's own width check, which would accept `off` for any width.
  form.finalizers.push((statement) => {
    const expectedWidth = computeWidth(statement.words);
    return statement.widths[slot] === expectedWidth || statement.reject(ADDRESS_WIDTH_MESSAGES[expectedWidth]!, slot);
  });
  const operand = new ValueOperand(form, "vaddr", args, { computeWidth });
  form.operands.push({
    summaries: operand.summaries,
    parse(statement) {
      statement.textOffsets[slot] = statement.position;
      statement.widths[slot] = 0;
      return statement.consumeKeyword("off") || operand.parse(statement);
    },
    decode: (builder) => (computeWidth(builder.words) === 0 ? ["off"] : operand.decode(builder)),
  });
};
