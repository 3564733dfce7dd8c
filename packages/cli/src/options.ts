import { Command, InvalidArgumentError, Option } from "commander";
import { escapeControlCharacters, quoteName, formatUnknownName } from "@hsaco/core";

export const STANDARD_STREAM = "-";

export const formatExamples = (examples: readonly string[]): string =>
  `\nExamples:${examples.map((example) => `\n  hsaco ${example}`.trimEnd()).join("")}`;

/** Creates a command whose help ends with `examples`, which omit the leading `hsaco NAME`. */
export function defineCommand(name: string, description: string, examples: readonly string[]): Command {
  const help = formatExamples(examples.map((example) => `${name} ${example}`));
  return new Command(name).description(description).addHelpText("after", help);
}

/** Makes it a usage error to repeat a single-valued option with another value, where commander would keep the last. */
export function rejectConflictingRepeats(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let firstValue: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      const isRepeatable = typeof command.getOptionValue(option.attributeName()) === "object";
      if (isRepeatable || (firstValue ??= value) === value) return;
      const values = escapeControlCharacters(`${quoteName(firstValue)} and ${quoteName(value)}`);
      command.error(
        `error: option '${option.flags}' takes one value, but got ${values}; run the command once for each`,
      );
    });
  }
}

/** Parses an option that may be repeated. */
export function collectValues(value: string, previousValues: readonly string[] = []): string[] {
  return [...previousValues, value];
}

/** Parses an option that may be repeated, and whose value may be a comma-separated list. */
export function collectNames(list: string, previousValues: readonly string[] = []): string[] {
  return [...previousValues, ...list.split(",").map((name) => name.trim())];
}

export function parseChoice<Name extends string>(description: string, name: string, choices: readonly Name[]): Name {
  if (!choices.includes(name as Name)) throw new InvalidArgumentError(formatUnknownName(description, name, choices));
  return name as Name;
}

/** Creates an option that lists its choices in the help, and suggests the nearest one for an unknown value. */
export function createChoiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((value) => parseChoice("value", value, choices));
}

export function parseUnsignedInteger(value: string): number {
  if (!/^(\d+|0x[\da-f]+)$/i.test(value) || !Number.isSafeInteger(Number(value))) {
    throw new InvalidArgumentError("It must be a non-negative integer.");
  }
  return Number(value);
}

export const createJsonOption = (): Option => new Option("--json", "print JSON");

export const createPluginOption = (): Option =>
  new Option("--plugin <module>", "load plugins from a file or package (repeatable)").argParser(collectValues);

export const createWavefrontSizeOption = (): Option =>
  new Option("--wavefront-size <lanes>", "32 or 64 (default: the processor's)").argParser((value) => {
    if (value !== "32" && value !== "64") throw new InvalidArgumentError("It must be 32 or 64.");
    return Number(value);
  });

export const createCuModeOption = (): Option =>
  new Option("--cu-mode", "keep each work-group on one CU, where the processor has WGP mode");

export const createNoCodeOption = (): Option =>
  new Option("--no-code", "skip the checks that read instructions, which take most of the time");

export const createNoDemangleOption = (): Option => new Option("--no-demangle", "show names as they are stored");
