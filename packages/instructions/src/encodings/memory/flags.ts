import type { ItemHandler } from "../../forms/encoding.ts";
import { ALWAYS_SET } from "../../forms/form.ts";
import { addFlagModifier, addIgnoredModifier } from "../../syntax/modifiers.ts";

/** The one-bit modifiers of the memory, export and interpolation instructions, other than cache policy flags. */
export const MEMORY_FLAG_MODIFIERS =
  "idxen offen addr64 unorm r128 a16 tfe lwe da d16 gds lds done compr vm row_en high clamp".split(" ");

/**
 * Adds a one-bit modifier. `gds(17)` is a flag with the negation `nogds`, and `offen(12,plain)` has no negation.
 * `lds(required)` must be written. A bare `gds` means that only `nogds` is accepted.
 */
export const addMemoryFlag: ItemHandler = (form, [position, style], name) => {
  if (position === undefined) return addIgnoredModifier(form, `no${name}`);
  if (position !== "required") return addFlagModifier(form, name, position, style !== "plain");
  const omissionMessage = `with these operands ${form.mnemonic} needs ${name}`;
  form.flagBits.set(name, ALWAYS_SET);
  form.modifiers.push({
    names: [name],
    parse: () => true,
    handleOmission: (statement) => statement.fail(omissionMessage),
    decode: ({ modifiers }) => void (modifiers[name] = 1),
    format: () => ` ${name}`,
  });
};
