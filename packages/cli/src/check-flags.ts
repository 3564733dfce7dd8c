import { type Command, Option } from "commander";
import { HsacoError } from "@hsaco/core";
import { pipelineFor } from "@hsaco/preset";
import { loadPluginModules } from "./files.ts";
import { collectNames } from "./options.ts";

export interface CheckFlags {
  readonly allow?: string[];
  readonly strict?: boolean;
}

/** Makes an unknown rule a usage error. It runs after parsing, since `--plugin` may define rules. */
async function validateAllowFlag(command: Command): Promise<void> {
  const { allow, plugin = [] } = command.opts<CheckFlags & { plugin?: string[] }>();
  if (!allow) return;
  const { checker } = pipelineFor({ plugins: await loadPluginModules(plugin) });
  try {
    checker.validateRuleNames(allow);
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    command.error(`error: option '--allow <rule>': ${error.diagnostics[0]!.message}`);
  }
}

const createAllowOption = (): Option =>
  new Option("--allow <rule>", "drop the findings of this check rule (repeatable, or with commas)").argParser(
    collectNames,
  );

/** Adds `--allow` to `command`. */
export function addAllowFlag(command: Command): Command {
  return command.addOption(createAllowOption()).hook("preAction", validateAllowFlag);
}

/** Adds the flags of a command that fails on findings. */
export function addCheckFlags(command: Command): Command {
  return addAllowFlag(command).option("--strict", "fail on warnings too");
}
