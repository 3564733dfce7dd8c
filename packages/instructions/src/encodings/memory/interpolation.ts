import { getField, setField } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { createImmediateSummary } from "../../syntax/immediate-operand.ts";

const CHANNEL_NAMES = "xyzw";
const MAX_ATTRIBUTE = 32;

/** Adds an operand such as `attr3.y`. Its value is the attribute's index, and the modifier `attr_chan` is the channel. */
export const addAttributeOperand: ItemHandler = (form) => {
  const attributeField = form.claimField("attribute");
  const channelField = form.claimField("channel");
  const summary = createImmediateSummary("attribute");
  form.operands.push({
    summaries: [summary],
    parse(statement) {
      const match = /^attr(\d+)\.([xyzw])$/.exec(statement.peekIdentifier());
      if (!match) return statement.fail("expected an attribute and its channel, such as attr0.x");
      if (Number(match[1]) > MAX_ATTRIBUTE) return statement.fail(`attributes are numbered from 0 to ${MAX_ATTRIBUTE}`);
      statement.consumeIdentifier();
      setField(statement.words, attributeField, Number(match[1]));
      setField(statement.words, channelField, CHANNEL_NAMES.indexOf(match[2]!));
      return true;
    },
    decode(builder) {
      const attribute = getField(builder.words, attributeField);
      const channel = getField(builder.words, channelField);
      builder.modifiers["attr_chan"] = channel;
      if (attribute > MAX_ATTRIBUTE) builder.markInvalid();
      return [builder.addImmediate(summary, attribute, () => `attr${attribute}.${CHANNEL_NAMES[channel]}`)];
    },
  });
};

export const INTERPOLATION_PARAMETERS = ["p10", "p20", "p0"];

/** Handles `parameter(FIELD)`: the operand that selects one of an attribute's three interpolation parameters. */
export const addParameterOperand: ItemHandler = (form, [fieldName]) => {
  const field = form.claimField(fieldName!);
  const summary = createImmediateSummary("parameter");
  form.operands.push({
    summaries: [summary],
    parse(statement) {
      const parameter = INTERPOLATION_PARAMETERS.findIndex((name) => statement.consumeKeyword(name));
      if (parameter < 0) return statement.fail(`expected one of ${INTERPOLATION_PARAMETERS.join(", ")}`);
      setField(statement.words, field, parameter);
      return true;
    },
    decode(builder) {
      const parameter = getField(builder.words, field);
      const name = INTERPOLATION_PARAMETERS[parameter];
      if (!name) builder.markInvalid();
      return [builder.addImmediate(summary, parameter, () => name ?? `invalid_param_${parameter}`)];
    },
  });
};
