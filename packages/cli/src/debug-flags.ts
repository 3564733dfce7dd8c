import type { Command } from "commander";
import type { InputOptions } from "@hsaco/core";
import { createChoiceOption } from "./options.ts";

export interface DebugFlags {
  readonly g?: boolean;
  readonly dwarfVersion?: string;
  readonly fdebugCompilationDir?: string;
}

/** Adds the flags that control debug information. They have the names that llvm-mc gives them. */
export function addDebugFlags(command: Command): Command {
  return command
    .option("-g", "generate a line table for the lines of assembly sources and manifests")
    .addOption(
      createChoiceOption("--dwarf-version <version>", "of line and frame tables (default: 4)", ["2", "3", "4", "5"]),
    )
    .option(
      "--fdebug-compilation-dir <directory>",
      "the directory that debug information records in place of the working one",
    );
}

export function getDebugOptions({
  g,
  dwarfVersion,
  fdebugCompilationDir,
}: DebugFlags): Pick<InputOptions, "debugInfo" | "dwarfVersion" | "compilationDirectory"> {
  return {
    debugInfo: g,
    dwarfVersion: dwarfVersion === undefined ? undefined : Number(dwarfVersion),
    compilationDirectory: fdebugCompilationDir,
  };
}
