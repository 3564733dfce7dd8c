import { createWarning, type AbiSymbols, type Diagnostic, type Source } from "@hsaco/core";
import { iterateInstructions, type MachineFunction } from "@hsaco/machine-code";
import { canExtractInput, formatPackedInputMessage, readsInput } from "./initial-registers.ts";

/** Captures the name at the start of the value in `.set alias, name` or `alias = name`. */
const ALIAS_DEFINITION = /^[ \t]*(?:\.(?:set|equ|equiv)[ \t]+[\w.$]+[ \t]*,|[\w.$]+[ \t]*=)[ \t]*([\w.]+)/dgm;

/** Warns where a variable is an alias of a packed input whose register the code reads, but never extracts a field from. */
export function checkPackedAliases(
  source: Source,
  { registers }: AbiSymbols,
  machineFunction: MachineFunction,
): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const checkedNames = new Set<string>();
  for (const { 1: name = "", indices } of source.text.matchAll(ALIAS_DEFINITION)) {
    const input = registers.get(name);
    if (!input?.bits || checkedNames.has(name)) continue;
    checkedNames.add(name);
    const readers = iterateInstructions(machineFunction)
      .filter(({ operands }) => readsInput(operands, input))
      .toArray();
    if (readers.length === 0 || readers.some(({ desc }) => canExtractInput(desc, input))) continue;
    const location = { source, offset: indices![1]![0] };
    warnings.push(createWarning(formatPackedInputMessage(name, input), location, "packed-input"));
  }
  return warnings;
}
