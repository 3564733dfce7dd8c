import { RegisterHalf } from "../encoder/parse-register.ts";
import type { Statement } from "../encoder/statement.ts";
import { getScatteredBits, NO_BIT, setScatteredBits } from "../forms/bits.ts";
import type { ItemHandler } from "../forms/encoding.ts";
import { CLOSE_BRACKET, COLON, COMMA, OPEN_BRACKET } from "../lexical/index.ts";

/** Parses `:[a,b,...]` into `statement.value`, with `elementWidth` bits for each element and the first one lowest. */
export function parsePackedList(
  statement: Statement,
  name: string,
  elementWidth: number,
  minLength: number,
  maxLength: number,
): boolean {
  if (!statement.expect(COLON) || !statement.expect(OPEN_BRACKET)) return false;
  let packedValue = 0;
  let length = 0;
  do {
    if (length === maxLength) return statement.fail(`${name} has at most ${maxLength} elements`);
    if (!statement.parseInteger(`an element of ${name}`, 0, (1 << elementWidth) - 1)) return false;
    packedValue |= statement.value << (elementWidth * length++);
  } while (statement.consume(COMMA));
  if (length < minLength) return statement.fail(`${name} needs ${minLength} elements`);
  statement.value = packedValue;
  return statement.expect(CLOSE_BRACKET);
}

/** The inverse of `parsePackedList`, without the colon. */
export function formatPackedList(packedValue: number, elementWidth: number, length: number): string {
  const elements: number[] = [];
  for (let index = 0; index < length; index++)
    elements.push((packedValue >> (elementWidth * index)) & ((1 << elementWidth) - 1));
  return `[${elements.join()}]`;
}

export const MAX_BIT_LIST_LENGTH = 4;
/** These replace the bit position of an element that has no effect, and of one that must be 0. */
export const IGNORED_ELEMENT = "ignored";
export const ZERO_ELEMENT = "zero";

/**
 * Adds a modifier such as `op_sel:[0,1,0]`. The arguments are the number of printed elements, the bit position of each
 * element, and `always` if the default value is printed too. The form's fixed bits give the default.
 */
export const addBitListModifier: ItemHandler = (form, [printedLengthText, ...args], name) => {
  const printedLength = Number(printedLengthText);
  const elements = args.slice(0, MAX_BIT_LIST_LENGTH);
  const bits = elements.map((element) =>
    element === IGNORED_ELEMENT || element === ZERO_ELEMENT ? NO_BIT : form.claimField(element)[0],
  );
  const zeroMask = elements.reduce(
    (mask, element, index) => (element === ZERO_ELEMENT ? mask | (1 << index) : mask),
    0,
  );
  // The operands whose `.l` or `.h` suffix is encoded in the bit of an element.
  const halfOperands = bits.flatMap((bit, index) =>
    form.valueOperands
      .filter(({ spec }) => bit !== NO_BIT && spec.halfBit === bit)
      .map(({ slot }) => ({ slot, index })),
  );
  const isPrinted = (value: number): boolean =>
    args.includes("always") || value !== getScatteredBits(form.baseWords, bits);
  form.modifiers.push({
    names: [name],
    parse(statement) {
      const start = statement.position;
      if (!parsePackedList(statement, name, 1, 1, MAX_BIT_LIST_LENGTH)) return false;
      const { value } = statement;
      if (value & zeroMask) {
        const elementNumber = 32 - Math.clz32(value & zeroMask);
        return statement.rejectAtOffset(`element ${elementNumber} of ${name} must be 0 for ${form.mnemonic}`, start);
      }
      // A list of zeros does not clear the bits that `.h` suffixes have set.
      if (value === 0 && halfOperands.length > 0) return true;
      for (const { slot, index } of halfOperands) {
        const half = statement.halves[slot];
        if (half !== RegisterHalf.none && Number(half === RegisterHalf.high) !== ((value >> index) & 1))
          return statement.rejectAtOffset(`${name} contradicts the .l or .h of an operand`, start);
      }
      setScatteredBits(statement.words, bits, value);
      return true;
    },
    decode(builder) {
      const value = getScatteredBits(builder.words, bits);
      builder.modifiers[name] = value;
      // The assembler clears the bits of the elements that the printed list omits.
      if (value >> printedLength !== 0 && isPrinted(value)) builder.markLossy();
    },
    format: (modifiers) =>
      isPrinted(modifiers[name]!) ? ` ${name}:${formatPackedList(modifiers[name]!, 1, printedLength)}` : "",
  });
};
