// Valibot schemas for the scalar values of a manifest.
import * as v from "valibot";

/**
 * An unquoted scalar whose value does not print as its source text, such as `0x10` or `1e3`. The schema of its key
 * selects either the text or the value.
 */
export class PlainScalar {
  readonly sourceText: string;
  readonly value: number | bigint | boolean | null;

  constructor(sourceText: string, value: PlainScalar["value"]) {
    this.sourceText = sourceText;
    this.value = value;
  }

  toString(): string {
    return this.sourceText;
  }
}

export function unwrapScalar(input: unknown): unknown {
  return input instanceof PlainScalar ? input.value : input;
}

function convertToText(input: unknown): unknown {
  const isScalar = input instanceof PlainScalar || ["number", "bigint", "boolean"].includes(typeof input);
  return isScalar ? String(input) : input;
}

/** Applies `convert` before `schema` validates. TypeScript callers and the JSON Schema see only `schema`. */
function createConvertingSchema<Input, Output>(
  convert: (input: unknown) => unknown,
  schema: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  return v.pipe(v.unknown(), v.transform(convert), schema as v.GenericSchema<unknown, Output>) as v.GenericSchema<
    Input,
    Output
  >;
}

export const text = createConvertingSchema(convertToText, v.string("must be text"));

export const name = createConvertingSchema(
  convertToText,
  v.pipe(
    v.string("must be text"),
    v.nonEmpty("must not be empty"),
    v.regex(/^[^\0\p{Surrogate}]*$/u, "must be Unicode text with no NUL"),
  ),
);

export const flag = createConvertingSchema(unwrapScalar, v.boolean("must be true or false"));

export function createIntegerSchema(min: number, max = 0xffffffff): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return createConvertingSchema(
    unwrapScalar,
    v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message)),
  );
}

export const signed64: v.GenericSchema<number | bigint> = createConvertingSchema(
  unwrapScalar,
  v.pipe(
    v.custom<number | bigint>(
      (value) => (typeof value === "bigint" ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value)),
      "must be a whole number that fits 64 bits",
    ),
    v.metadata({ type: "integer" }),
  ),
);

/** Creates a schema that accepts one of `options`, in any letter case. */
export function createChoiceSchema<const Option extends string | number>(
  options: readonly Option[],
): v.GenericSchema<Option> {
  const optionsByLowerCase = new Map(options.map((option) => [String(option).toLowerCase(), option]));
  return createConvertingSchema((input) => {
    const sourceText = convertToText(input);
    return (typeof sourceText === "string" ? optionsByLowerCase.get(sourceText.toLowerCase()) : undefined) ?? input;
  }, v.picklist(options));
}

/** Like `createChoiceSchema`, but also accepts any other text, which a plugin may define. Editors offer `options`. */
export function createOpenChoiceSchema<const Option extends string>(
  options: readonly Option[],
): v.GenericSchema<Option | (string & {})> {
  return createConvertingSchema(
    (input) => {
      const sourceText = convertToText(input);
      return typeof sourceText === "string" ? sourceText.toLowerCase() : input;
    },
    v.pipe(
      v.custom<string>((value) => typeof value === "string", `must be one of ${options.join(", ")}`),
      v.metadata({ enum: [...options] }),
    ),
  );
}
