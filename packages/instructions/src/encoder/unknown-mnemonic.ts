import { findNearestName, quoteName } from "@hsaco/core";
import { findGeneration } from "../forms/generations.ts";
import availability from "../generated/availability.ts";
import type { Dialect } from "./candidate-forms.ts";

/** Returns the generations and processors that have `mnemonic`. Empty if all of them have it, or none. */
function findSupportingTargets(mnemonic: string): string[] {
  const index = Math.max(availability.indexOf(` ${mnemonic} `), availability.indexOf(` ${mnemonic}\n`));
  if (index < 0) return [];
  const headingStart = availability.lastIndexOf("@", index);
  return availability.slice(headingStart + 1, availability.indexOf("\n", headingStart)).split(",");
}

/** Returns the error message for a `mnemonic` that has no form with `suffix`. */
export function describeUnknownMnemonic({ catalog, acceptsTrue16 }: Dialect, mnemonic: string, suffix: string): string {
  if (mnemonic === "") return "expected an instruction";
  const { processor, wavefrontSize } = catalog;
  const forms = catalog.findForms(mnemonic);
  if (forms.length > 0) {
    if (forms.every((form) => form.encoding.isPartial)) return `${mnemonic} can only be the second of a pair`;
    if (forms.every((form) => form.isTrue16) && !acceptsTrue16)
      return `${processor.name} has no instruction ${quoteName(mnemonic)} without -mattr=+real-true16`;
    return `${mnemonic} has no ${suffix || "unsuffixed"} form on ${processor.name}`;
  }
  const targets = findSupportingTargets(mnemonic);
  if (targets.includes(processor.name) || targets.includes(findGeneration(processor)!))
    return `${processor.name} has ${mnemonic} only in wave${wavefrontSize === 32 ? 64 : 32}`;
  const message = `${processor.name} has no instruction ${quoteName(mnemonic + suffix)}`;
  if (targets.length > 0)
    return `${message}; it is on ${targets.filter((name) => !name.endsWith("generic")).join(", ")}`;
  const suggestion = findNearestName(mnemonic, catalog.mnemonics);
  return suggestion ? `${message}; did you mean ${quoteName(suggestion + suffix)}?` : message;
}
