// The command of `npm run e2e`. CONTRIBUTING.md describes the format of a pipeline.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { formatUnknownName } from "@hsaco/core";
import { Command } from "commander";
import { PipelineError, readPipeline } from "./pipeline.ts";
import { recordPipeline, verifyPipeline } from "./run-pipeline.ts";

interface Flags {
  readonly directory: string;
  readonly list?: boolean;
  readonly record?: boolean;
  readonly requireLlvm?: boolean;
}

function runPipeline(name: string, flags: Flags): boolean {
  try {
    const pipeline = readPipeline(join(flags.directory, name));
    if (flags.record) recordPipeline(pipeline);
    const missingTools = verifyPipeline(pipeline, flags.requireLlvm ?? false);
    const remark = missingTools.length > 0 ? ` (LLVM was not run; not installed: ${missingTools.join(", ")})` : "";
    console.log(`ok     ${name}${remark}`);
    return true;
  } catch (error) {
    if (!(error instanceof PipelineError)) throw error;
    console.log(`FAILED ${name}: ${error.message}`);
    return false;
  }
}

function runPipelines(names: readonly string[], flags: Flags, command: Command): void {
  const availableNames = readdirSync(flags.directory, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  const unknownName = names.find((name) => !availableNames.includes(name));
  if (unknownName !== undefined) command.error(`error: ${formatUnknownName("pipeline", unknownName, availableNames)}`);
  const selectedNames = names.length > 0 ? names : availableNames;
  if (flags.list) return console.log(selectedNames.join("\n"));
  const passedCount = selectedNames.filter((name) => runPipeline(name, flags)).length;
  console.log(`pipelines: ${passedCount} passed, ${selectedNames.length - passedCount} failed`);
  process.exitCode = passedCount > 0 && passedCount === selectedNames.length ? 0 : 1;
}

new Command("npm run e2e --")
  .description(
    "Runs pipelines, and compares their output with the recorded output of LLVM, and with LLVM if installed.",
  )
  .argument("[names...]", "the pipelines to run (default: all)")
  .option("--list", "print the names of the pipelines")
  .option("--record", "rewrite the expected output and the prepared inputs with LLVM")
  .option("--require-llvm", "fail if a reference tool is not installed")
  .option("--directory <path>", "the directory that holds the pipelines", join(import.meta.dirname, "../pipelines"))
  .action(runPipelines)
  .parse();
