import { ValueFlag } from "../../decoder/value-decoder.ts";
import { parseRegister } from "../../encoder/parse-register.ts";
import { getBit, getScatteredBits, NO_FIELD, setBit, setField } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { ValueOperand } from "../../syntax/value-operand.ts";

/** Adds `vcc(in)` or `vcc(out)`: a lane mask that the syntax shows as VCC and that no field encodes. */
export const addVccOperand: ItemHandler = (form, [direction]) => {
  const { registers, wavefrontSize } = form.catalog;
  const width = wavefrontSize / 32;
  const code = registers.getSpecialRegister("vcc").pairCode;
  const name = registers.formatRegister(code, width);
  const expectationMessage = `expected ${name}`;
  form.readsVcc ||= direction === "in";
  form.operands.push({
    summaries: [],
    parse(statement) {
      if (statement.consumeKeyword(name)) return true;
      const start = statement.position;
      const result = parseRegister(statement, registers);
      if (result === "parsed" && statement.registerCode === code && statement.registerWidth === width) return true;
      return result !== "invalid" && statement.fail(expectationMessage, start);
    },
    decode: () => [name],
  });
};

/** Adds the destination of an SDWA comparison. It is VCC if the `sd` bit is clear, and otherwise the `sdst` field. */
export const addSdwaCompareDestination: ItemHandler = (form, args, name) => {
  const operand = new ValueOperand(form, name, args);
  const vccCode = form.catalog.registers.getSpecialRegister("vcc").pairCode;
  const [explicitBit] = form.claimField("sd");
  form.operands.push({
    summaries: operand.summaries,
    parse(statement) {
      if (!operand.parse(statement)) return false;
      if (statement.codes[operand.slot] === vccCode) setField(statement.words, operand.field, 0);
      else setBit(statement.words, explicitBit);
      return true;
    },
    decode(builder) {
      const layout = operand.getLayout(builder);
      if (getBit(builder.words, explicitBit))
        return operand.decodeAs(builder, { ...layout, flags: layout.flags | ValueFlag.avoidsVcc });
      return operand.decodeAs(builder, { ...layout, field: NO_FIELD, firstCode: vccCode });
    },
  });
};

/**
 * Adds a source that may be a matrix whose width depends on its element format. In that case the first argument lists
 * the width for each format, as in `8/8/6/6/4`, and `format@8+9+10` gives the bits that select the format.
 */
export const addMatrixSource: ItemHandler = (form, args, name) => {
  const formatArgument = args.find((argument) => argument.startsWith("format@"));
  if (!formatArgument) return void form.operands.push(new ValueOperand(form, name, args));
  const widths = args[0]!.split("/").map(Number);
  const formatBits = formatArgument.match(/\d+/g)!.map(Number);
  const computeWidth = (words: Uint32Array): number => widths[getScatteredBits(words, formatBits)] ?? widths[0]!;
  form.operands.push(new ValueOperand(form, name, args, { computeWidth }));
};
