import type { Command } from "commander";
import { RULES_NAMES, type RulesName, type WavefrontSize } from "@hsaco/core";
import type { SourceOptions } from "@hsaco/preset";
import { type AssemblyFlags, addAssemblyFlags } from "./assembly-flags.ts";
import { type DebugFlags, getDebugOptions } from "./debug-flags.ts";
import { host, loadPluginModules } from "./files.ts";
import { createChoiceOption, createCuModeOption, createPluginOption, createWavefrontSizeOption } from "./options.ts";
import { printDiagnostics } from "./output.ts";

export interface SettingFlags extends AssemblyFlags {
  readonly codeObjectVersion?: string;
  readonly rules?: RulesName;
  readonly infer: boolean;
  readonly wavefrontSize?: WavefrontSize;
  readonly cuMode?: boolean;
}

export interface SourceFlags extends SettingFlags, DebugFlags {
  readonly target?: string;
  readonly plugin?: string[];
}

/** Adds the flags for the settings that a source may omit, except its target. */
export function addSettingFlags(command: Command): Command {
  return addAssemblyFlags(command)
    .option("--code-object-version <version>", "the version of a source: 2 to 6, runtime-metadata, or a plugin's")
    .addOption(createChoiceOption("--rules <preset>", "the LLVM release whose ABI rules apply", RULES_NAMES))
    .option("--no-infer", "take the attributes of IR as written")
    .addOption(createWavefrontSizeOption())
    .addOption(createCuModeOption());
}

/** Adds the flags of a command that reads only sources. */
export function addSourceFlags(command: Command): Command {
  return addSettingFlags(command.option("--target <id>", "a target ID, such as gfx942:xnack-")).addOption(
    createPluginOption(),
  );
}

export function getSourceSettings(flags: SettingFlags): SourceOptions {
  const { codeObjectVersion, rules, infer, wavefrontSize, cuMode, defsym, includeDirectory } = flags;
  return {
    codeObjectVersion,
    rules,
    infer,
    wavefrontSize,
    cuMode,
    definitions: defsym,
    includeDirectories: includeDirectory,
  };
}

export async function createSourceOptions(flags: SourceFlags): Promise<SourceOptions> {
  return {
    ...getSourceSettings(flags),
    ...getDebugOptions(flags),
    target: flags.target,
    plugins: await loadPluginModules(flags.plugin ?? []),
    host,
    onWarning: (warning) => printDiagnostics([warning]),
  };
}
