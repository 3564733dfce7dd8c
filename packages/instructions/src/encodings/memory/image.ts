import { countSetBits, formatHex, getField, setField } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { COLON, isSymbolPart } from "../../lexical/index.ts";
import { createDataOperand } from "./operands.ts";

/** Returns the numbers of an item argument such as `widths=1:2:4`, or an empty list if `key` is absent. */
export function parseNumberListArgument(args: readonly string[], key: string): number[] {
  const argument = args.find((other) => other.startsWith(`${key}=`));
  return argument
    ? argument
        .slice(key.length + 1)
        .split(":")
        .map(Number)
    : [];
}

/**
 * Adds the data of an image instruction. It has one register for each channel of `dmask`, or four with the argument
 * `gather`. With the argument `packed`, `d16` halves that count. `tfe` adds a register. `widths=` lists the valid totals.
 */
export const addImageData: ItemHandler = (form, args) => {
  const dmaskField = form.getField("dmask");
  const validWidths = parseNumberListArgument(args, "widths");
  const isGather = args.includes("gather");
  const isPacked = args.includes("packed");
  const computeWidth = (words: Uint32Array): number => {
    const channelCount = isGather ? 4 : countSetBits(getField(words, dmaskField)) || 1;
    return (
      (isPacked && form.getFlag(words, "d16") ? (channelCount + 1) >> 1 : channelCount) + form.getFlag(words, "tfe")
    );
  };
  const { slot } = createDataOperand(form, "vdata", args, { computeWidth });
  const message = `the data of ${form.mnemonic} must have ${validWidths.join(" or ")} registers`;
  form.modifierConstraints.push(
    (context) => validWidths.includes(computeWidth(context.words)) || context.reject(message, slot),
  );
};

/** Adds `dmask`. The arguments list the valid masks, unless all are valid. */
export const addDmaskModifier: ItemHandler = (form, args) => {
  const field = form.claimField("dmask");
  const validMasks = args.map(Number);
  form.modifiers.push({
    names: ["dmask"],
    parse(statement) {
      if (!statement.expect(COLON) || !statement.parseInteger("dmask", 0, 15)) return false;
      setField(statement.words, field, statement.value);
      return true;
    },
    decode: ({ words, modifiers }) => void (modifiers["dmask"] = getField(words, field)),
    format: ({ dmask }) => (dmask ? ` dmask:${formatHex(dmask)}` : ""),
  });
  if (validMasks.length === 0) return;
  const message = `${form.mnemonic} needs a dmask of ${validMasks.map(formatHex).join(" or ")}`;
  // An invalid mask also gives an invalid data width, so it is reported first.
  form.modifierConstraints.unshift(
    (context) => validMasks.includes(getField(context.words, field)) || context.reject(message),
  );
};

export const DIMENSIONS = ["1D", "2D", "3D", "CUBE", "1D_ARRAY", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY"];
const DIMENSION_PREFIX = "SQ_RSRC_IMG_";

export const addDimensionModifier: ItemHandler = (form) => {
  const field = form.claimField("dim");
  form.modifiers.push({
    names: ["dim"],
    parse(statement) {
      if (!statement.expect(COLON)) return false;
      // A name such as `2D` starts with a digit, so it is not an identifier.
      let end = statement.position;
      while (isSymbolPart(statement.getCharCode(end))) end++;
      const start = statement.position + (statement.startsWith(DIMENSION_PREFIX) ? DIMENSION_PREFIX.length : 0);
      const dimension = DIMENSIONS.indexOf(statement.text.slice(start, end).toUpperCase());
      if (dimension < 0) return statement.fail(`dim must be one of ${DIMENSIONS.join(", ")}`);
      setField(statement.words, field, dimension);
      statement.moveTo(end);
      return true;
    },
    handleOmission: (statement) => statement.fail("expected the image's dimensions, such as dim:2D"),
    decode: ({ words, modifiers }) => void (modifiers["dim"] = getField(words, field)),
    format: ({ dim }) => ` dim:${DIMENSION_PREFIX}${DIMENSIONS[dim!]}`,
  });
};

/** Prints two spaces after the mnemonic, as LLVM does for some samplers with an address list and for one without operands. */
export const addExtraSpace: ItemHandler = (form) => {
  const [operand] = form.operands;
  if (!operand) {
    const modifier = form.modifiers[0]!;
    form.modifiers[0] = { ...modifier, format: (modifiers) => modifier.format!(modifiers).replace(" ", "  ") };
    return;
  }
  const nsaField = form.getField("nsa");
  form.operands[0] = {
    summaries: operand.summaries,
    parse: (statement) => operand.parse(statement),
    decode(builder) {
      const tokens = operand.decode(builder);
      return tokens && getField(builder.words, nsaField) ? [" ", ...tokens] : tokens;
    },
  };
};
