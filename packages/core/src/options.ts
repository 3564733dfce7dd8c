import { fail } from "./diagnostics.ts";
import { quoteName, formatUnknownName } from "./text.ts";

const isString = (value: unknown): boolean => typeof value === "string";

/** Tests whether `value` is a non-negative safe integer. */
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** The runtime types that an option can have, each with the phrase that error messages use for it. */
const OPTION_TYPES = {
  boolean: { description: "true or false", test: (value) => typeof value === "boolean" },
  string: { description: "a string", test: isString },
  count: { description: "a non-negative integer", test: isCount },
  bigint: { description: "a bigint", test: (value) => typeof value === "bigint" },
  strings: { description: "a list of strings", test: (value) => Array.isArray(value) && value.every(isString) },
  list: { description: "a list", test: Array.isArray },
  object: { description: "an object", test: (value) => typeof value === "object" && !!value && !Array.isArray(value) },
  function: { description: "a function", test: (value) => typeof value === "function" },
} as const satisfies Record<string, { description: string; test: (value: unknown) => boolean }>;

export type OptionType = keyof typeof OPTION_TYPES;

/** The accepted type, or types, of every key of `Options`. */
export type OptionSchema<Options> = { readonly [Key in keyof Options]-?: OptionType | readonly OptionType[] };

/** Throws if `options` has a key that is not in `schema`, or a value of another type. Ignores `undefined` values. */
export function validateOptions<Options>(options: Options | undefined, schema: OptionSchema<Options>): void {
  if (options === undefined) return;
  if (!OPTION_TYPES.object.test(options)) fail("options must be an object");
  for (const [key, value] of Object.entries(options as object)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(schema, key)) fail(formatUnknownOption(key, Object.keys(schema)));
    const accepted: OptionType | readonly OptionType[] = schema[key as keyof Options];
    const types = typeof accepted === "string" ? [accepted] : accepted;
    if (types.some((type) => OPTION_TYPES[type].test(value))) continue;
    fail(`option ${quoteName(key)} must be ${types.map((type) => OPTION_TYPES[type].description).join(" or ")}`);
  }
}

/** Option keys that differ from their command-line flag by more than letter case and a plural. */
const OPTION_KEYS_BY_FLAG: ReadonlyMap<string, string> = new Map([
  ["defsym", "definitions"],
  ["I", "includeDirectories"],
  ["align", "alignment"],
  ["compressVersion", "compress"],
]);

function formatUnknownOption(key: string, validKeys: readonly string[]): string {
  const suggestion = OPTION_KEYS_BY_FLAG.get(key);
  return suggestion !== undefined && validKeys.includes(suggestion)
    ? `unknown option ${quoteName(key)}; did you mean ${quoteName(suggestion)}?`
    : formatUnknownName("option", key, validKeys);
}
