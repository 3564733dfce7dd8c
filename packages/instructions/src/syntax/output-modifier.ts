import { getField, setField } from "../forms/bits.ts";
import type { ItemHandler } from "../forms/encoding.ts";
import { COLON } from "../lexical/index.ts";

/** The text of each value of the `omod` field. */
const OUTPUT_MODIFIERS = ["mul:1", "mul:2", "mul:4", "div:2"];

/** Adds the output modifier: `mul:2`, `mul:4` or `div:2`. The argument is the first bit of its field. */
export const addOutputModifier: ItemHandler = (form, [firstBit]) => {
  const field = form.claimField([Number(firstBit), 2]);
  form.modifiers.push({
    names: ["mul", "div"],
    parse(statement, name) {
      const start = statement.position;
      if (!statement.expect(COLON) || !statement.parseInteger(name, 1, 4)) return false;
      const value = statement.value === 1 ? 0 : OUTPUT_MODIFIERS.indexOf(`${name}:${statement.value}`);
      if (value < 0) return statement.fail("the output modifier must be mul:2, mul:4 or div:2", start);
      setField(statement.words, field, value);
      return true;
    },
    decode: ({ words, modifiers }) => void (modifiers["omod"] = getField(words, field)),
    format: ({ omod }) => (omod ? ` ${OUTPUT_MODIFIERS[omod]}` : ""),
  });
};
