// Gives a type to an unquoted YAML scalar or a JSON number.
import { PlainScalar } from "../scalars.ts";

const INTEGER = /^([-+]?)(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i;
const FLOAT = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const KEYWORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
  ["~", null],
  ["", null],
]);

/** The length of a 64-bit binary literal. More digits are machine code in `hex`, or too large for any key. */
const MAX_INTEGER_LENGTH = 66;

function findTypedValue(sourceText: string): PlainScalar["value"] | undefined {
  const [, sign, digits] = INTEGER.exec(sourceText) ?? [];
  if (digits === undefined) return FLOAT.test(sourceText) ? Number(sourceText) : KEYWORDS.get(sourceText.toLowerCase());
  const magnitude = Number(digits);
  // The subtraction makes `-0` the integer 0.
  if (Number.isSafeInteger(magnitude)) return sign === "-" ? 0 - magnitude : magnitude;
  if (digits.length > MAX_INTEGER_LENGTH) return undefined;
  return sign === "-" ? -BigInt(digits) : BigInt(digits);
}

/**
 * Applies YAML's core schema, with exact 64-bit integers. A value that would not print as `sourceText` becomes a
 * `PlainScalar`, so that `name: 1e3` and `hex: 0000` keep their text.
 */
export function resolvePlainScalar(sourceText: string): unknown {
  const value = findTypedValue(sourceText);
  if (value === undefined) return sourceText;
  return value === null || String(value) === sourceText ? value : new PlainScalar(sourceText, value);
}
