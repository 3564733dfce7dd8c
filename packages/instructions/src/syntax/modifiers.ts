import type { Statement } from "../encoder/statement.ts";
import { formatHex, getBit, getField, getScatteredBits, setBit, setField, setScatteredBits } from "../forms/bits.ts";
import { indexNames, type NamedValues } from "../forms/collections.ts";
import type { ItemHandler } from "../forms/encoding.ts";
import type { Form } from "../forms/form.ts";
import { COLON } from "../lexical/index.ts";

/** Adds the one-bit modifier `name`. Unless `hasNegation` is false, `no` before the name leaves the bit clear. */
export function addFlagModifier(form: Form, name: string, fieldName: string, hasNegation = true): void {
  const [bit] = form.claimField(fieldName);
  form.flagBits.set(name, bit);
  form.modifiers.push({
    names: hasNegation ? [name, `no${name}`] : [name],
    parse(statement, keyword) {
      setBit(statement.words, bit, Number(keyword === name));
      return true;
    },
    decode: ({ words, modifiers }) => void (modifiers[name] = getBit(words, bit)),
    format: (modifiers) => (modifiers[name] ? ` ${name}` : ""),
  });
}

/** Adds a keyword that is accepted and has no effect, such as `noclamp` in a form without `clamp`. */
export function addIgnoredModifier(form: Form, name: string): void {
  form.modifiers.push({ names: [name], parse: () => true });
}

/** Parses `:VALUE` into `statement.value`. With `valuesByName`, the value may be one of its names. */
function parseModifierValue(statement: Statement, name: string, maxValue: number, valuesByName?: NamedValues): boolean {
  if (!statement.expect(COLON)) return false;
  return valuesByName ? statement.parseChoice(name, valuesByName, maxValue) : statement.parseInteger(name, 0, maxValue);
}

export interface FieldModifierOptions {
  readonly defaultValue?: number;
  /** True if the default value is printed too. */
  readonly isAlwaysPrinted?: boolean;
  readonly isHex?: boolean;
  /** The names of the values from 0 on. */
  readonly valueNames?: readonly string[];
}

/** Creates the handler of a modifier such as `offset0:16` or `dst_sel:WORD_1`, stored in the field of its name. */
export function createFieldModifierHandler(options: FieldModifierOptions = {}): ItemHandler {
  const { defaultValue = 0, isAlwaysPrinted, isHex, valueNames } = options;
  const valuesByName = valueNames && indexNames(valueNames);
  return (form, args, name) => {
    const field = form.claimField(args[0] ?? name, defaultValue);
    const maxValue = (valueNames?.length ?? 2 ** field[1]) - 1;
    form.modifiers.push({
      names: [name],
      parse(statement) {
        const isParsed = parseModifierValue(statement, name, maxValue, valuesByName);
        if (isParsed) setField(statement.words, field, statement.value);
        return isParsed;
      },
      decode(builder) {
        if ((builder.modifiers[name] = getField(builder.words, field)) > maxValue) builder.markInvalid();
      },
      format(modifiers) {
        const value = modifiers[name]!;
        if (value === defaultValue && !isAlwaysPrinted) return "";
        return ` ${name}:${valueNames?.[value] ?? (isHex ? formatHex(value) : value)}`;
      },
    });
  };
}

/**
 * Creates the handler of a modifier such as `byte_sel:2`, whose item lists the positions of its bits from the lowest up.
 * With the argument `legacy` the value 0 is encoded as 1, as that of `bound_ctrl:0` is before gfx11.
 */
export function createScatteredModifierHandler(
  valueNames?: readonly string[],
  formatValue: (value: number) => string = String,
): ItemHandler {
  const valuesByName = valueNames && indexNames(valueNames);
  return (form, args, name) => {
    const bits = args.filter((argument) => argument !== "legacy").map((bit) => form.claimField(bit)[0]);
    const minEncodedValue = args.includes("legacy") ? 1 : 0;
    const maxValue = (valueNames?.length ?? 1 << bits.length) - 1;
    form.modifiers.push({
      names: [name],
      parse(statement) {
        const isParsed = parseModifierValue(statement, name, maxValue, valuesByName);
        if (isParsed) setScatteredBits(statement.words, bits, Math.max(statement.value, minEncodedValue));
        return isParsed;
      },
      decode(builder) {
        if ((builder.modifiers[name] = getScatteredBits(builder.words, bits)) > maxValue) builder.markInvalid();
      },
      format(modifiers) {
        const value = modifiers[name]!;
        return value === 0 ? "" : ` ${name}:${valueNames?.[value] ?? formatValue(value)}`;
      },
    });
  };
}
