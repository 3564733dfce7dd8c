import { type Command, InvalidArgumentError } from "commander";
import { collectValues } from "./options.ts";

export interface AssemblyFlags {
  readonly defsym?: Record<string, bigint>;
  readonly includeDirectory?: string[];
}

/** Parses one `NAME=VALUE` of `--defsym`, and adds it to `previousDefinitions`. `VALUE` has the syntax of assembly. */
export function collectDefinition(
  text: string,
  previousDefinitions: Readonly<Record<string, bigint>> = {},
): Record<string, bigint> {
  const [, name, sign, digits] = /^([^=]+)=(-?)(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i.exec(text) ?? [];
  if (name === undefined || digits === undefined) throw new InvalidArgumentError("It must be NAME=INTEGER.");
  const magnitude = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  if (magnitude >= 2n ** 64n) throw new InvalidArgumentError("The value does not fit 64 bits.");
  return { ...previousDefinitions, [name]: sign ? -magnitude : magnitude };
}

/** Adds the options that every command which reads assembly has. */
export function addAssemblyFlags(command: Command): Command {
  return command
    .option("--defsym <name=value>", "define a symbol for assembly (repeatable)", collectDefinition)
    .option(
      "-I, --include-directory <directory>",
      "where assembly looks for included files (repeatable)",
      collectValues,
    );
}
