import { statSync } from "node:fs";
import type { Command } from "commander";
import { streamContent } from "@hsaco/patcher";
import type { ReplaceOptions } from "@hsaco/preset";
import { streamReplacedContainer } from "@hsaco/preset/internal";
import { host, loadPluginModules, protectInput, toApiInput, writeOutputChunks } from "../files.ts";
import { createPluginOption, defineCommand, parseUnsignedInteger, STANDARD_STREAM } from "../options.ts";
import { printDiagnostics } from "../output.ts";

interface ReplaceFlags extends Pick<ReplaceOptions, "index" | "compress" | "stripDebug" | "force"> {
  readonly output: string;
  readonly plugin?: string[];
}

const OWNER_EXECUTE = 0o100;

const isExecutable = (path: string): boolean => path !== STANDARD_STREAM && (statSync(path).mode & OWNER_EXECUTE) !== 0;

export const command: Command = defineCommand(
  "replace",
  "Put a rebuilt code object back into its bundle, archive, wheel or host library",
  ["librocrand.so edited.hsaco -o patched/librocrand.so", "blas_gfx942.kpack edited.hsaco --index 3 -o new.kpack"],
)
  .argument("<container>", "the file that the object came from, which is not changed")
  .argument("<object>", "the new code object; - is standard input")
  .requiredOption("-o, --output <file>", "the new container, or - for standard output")
  .option(
    "--index <number>",
    "the object to replace, as extract numbers it (default: by target and symbols)",
    parseUnsignedInteger,
  )
  .option("--strip-debug", "remove the debug information of the new object")
  .option("--compress", "compress the bundle that holds it, so that a larger object fits a host library")
  .option("--force", "allow an object in a host library to lose kernels or variables")
  .addOption(createPluginOption())
  .action(async (container: string, object: string, { output, plugin = [], ...flags }: ReplaceFlags) => {
    if (container === STANDARD_STREAM && object === STANDARD_STREAM)
      command.error("error: only one operand can be standard input");
    for (const path of [container, object]) if (path !== STANDARD_STREAM) protectInput(path);
    const options: ReplaceOptions = {
      ...flags,
      host,
      plugins: await loadPluginModules(plugin),
      onWarning: (warning) => printDiagnostics([warning]),
    };
    await streamReplacedContainer(toApiInput(container), toApiInput(object), options, (content) =>
      writeOutputChunks(output, streamContent(content), isExecutable(container)),
    );
  });
