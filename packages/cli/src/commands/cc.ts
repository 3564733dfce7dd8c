import { parse } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import {
  type CodeObject,
  createFileError,
  createWarning,
  DiagnosticList,
  fail,
  quoteName,
  type Source,
} from "@hsaco/core";
import { assemble } from "@hsaco/frontend-asm";
import { link } from "@hsaco/linker";
import { pipelineFor } from "@hsaco/preset";
import { writeRelocatable } from "@hsaco/streamer-elf";
import { loadCodeObject } from "@hsaco/frontend-elf";
import manifest from "../../package.json" with { type: "json" };
import { linkWithBuildId } from "../build-id.ts";
import { type ClangFlags, type ClangInput, parseClangFlags } from "../clang-flags.ts";
import { formatDepfile, validateDepfilePath } from "../depfile.ts";
import { host, listReadFiles, loadPluginModules, writeOutputs } from "../files.ts";
import {
  collectCheckWarnings,
  createAssemblyOptions,
  readInputFile,
  readSource,
  reportAssemblerWarnings,
} from "../llvm-assembler.ts";
import { defineCommand } from "../options.ts";
import { printDiagnostics, printText } from "../output.ts";

type Pipeline = ReturnType<typeof pipelineFor>;

const DEFAULT_TRIPLE = "amdgcn-amd-amdhsa";

const COMMENT_STRING_OR_WORD = /(?:;|\/\/).*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|\w+/g;

/** Tensile takes the first number after "version", and MIOpen looks for "clang" and then for the target. */
const VERSION_TEXT = `hsaco ${manifest.version}, compatible with clang version 22.1.8\nTarget: ${DEFAULT_TRIPLE}`;

/** Throws if `source` uses a macro of `-D`. With no preprocessor, the name would become an undefined symbol. */
function rejectMacroUses(source: Source, macroFlags: readonly string[]): void {
  const macroNames = new Set<string>();
  for (const flag of macroFlags) macroNames[flag.startsWith("-D") ? "add" : "delete"](/^-.(\w*)/.exec(flag)![1]!);
  if (macroNames.size === 0) return;
  for (const { 0: token, index: offset } of source.text.matchAll(COMMENT_STRING_OR_WORD)) {
    if (macroNames.has(token))
      fail(
        `hsaco cc has no preprocessor to expand the macro ${quoteName(token)}; pass -Wa,-defsym,${token}=VALUE in place of -D`,
        { source, offset },
      );
  }
}

async function assembleInput(
  { path, language }: ClangInput,
  flags: ClangFlags,
  pipeline: Pipeline,
): Promise<CodeObject> {
  const { services, checker } = pipeline;
  const diagnostics = new DiagnosticList();
  const options = createAssemblyOptions(command, flags, services.isa, diagnostics);
  const source = readSource(path);
  if (language === "assembler-with-cpp") rejectMacroUses(source, flags.macroFlags);
  const object = await assemble(source, { ...services, options, host, diagnostics, print: printText });
  reportAssemblerWarnings(diagnostics.items, flags);
  // Tensile probes for instructions with a source that has no kernel.
  if (flags.warn && object.kernels.length > 0) printDiagnostics(await collectCheckWarnings(object, checker));
  return object;
}

/** Returns the content of each output file. */
async function createOutputs(flags: ClangFlags): Promise<Map<string, Uint8Array>> {
  const { inputs, isCompileOnly, output } = flags;
  const pipeline = pipelineFor({ plugins: await loadPluginModules(flags.plugin) });
  const outputs = new Map<string, Uint8Array>();
  const objects: CodeObject[] = [];
  for (const input of inputs) {
    if (isCompileOnly && !input.language)
      throw createFileError(input.path, "this is not an assembly file; put -x assembler before it if it is one");
    const object = await (input.language
      ? assembleInput(input, flags, pipeline)
      : loadCodeObject(readInputFile(input.path), pipeline.services, input.path));
    const path = output ?? `${parse(input.path).name}.o`;
    if (!isCompileOnly) objects.push(object);
    else if (outputs.has(path)) fail(`two inputs would be written to ${quoteName(path)}`);
    else outputs.set(path, writeRelocatable(object));
  }
  if (isCompileOnly) return outputs;
  const linkedObject = objects.length > 1 ? link(objects) : objects[0]!;
  return outputs.set(output ?? "a.out", await linkWithBuildId(linkedObject, flags.buildId));
}

function parseFlags(args: readonly string[]): ClangFlags {
  try {
    return parseClangFlags(args);
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    return command.error(`error: ${error.message}`);
  }
}

async function runCc(args: string[]): Promise<void> {
  const flags = parseFlags(args);
  if (flags.query === "help") return command.outputHelp();
  if (flags.query) return printText(flags.query === "version" ? VERSION_TEXT : DEFAULT_TRIPLE);
  if (flags.isVerbose) console.error(VERSION_TEXT);
  if (flags.inputs.length === 0) return flags.isVerbose ? undefined : command.error("error: no input files");
  const hasMacros = flags.inputs.some(({ language }) => language === "assembler-with-cpp");
  if (flags.warn && flags.warnsOfUnusedFlags && !hasMacros)
    printDiagnostics(flags.macroFlags.map((flag) => createWarning(`${quoteName(flag)} has no effect on assembly`)));
  const outputs: Map<string, Uint8Array | string> = await createOutputs(flags);
  if (flags.writesDepfile) {
    const paths = [...outputs.keys()];
    const depfile = flags.depfile ?? paths[0]!.replace(/(\.[^./]*)?$/, ".d");
    validateDepfilePath(depfile, paths);
    outputs.set(
      depfile,
      formatDepfile(flags.depfileTargets.length > 0 ? flags.depfileTargets : paths, listReadFiles()),
    );
  }
  await writeOutputs(outputs);
}

export const command: Command = defineCommand("cc", "Assemble and link with the flags of clang", [
  "-x assembler --target=amdgcn-amd-amdhsa -mcpu=gfx942 -mcode-object-version=4 -c kernel.s -o kernel.o",
  "--target=amdgcn-amd-amdhsa -Xlinker --build-id=sha1 kernel.o other.o -o library.co",
])
  .argument("[arguments...]", "flags, assembly files, relocatable objects, and - for standard input")
  .option("--target=<triple>", `also -target TRIPLE (default: ${DEFAULT_TRIPLE})`)
  .option("--version", "print the version of clang that hsaco matches")
  .option("--plugin <module>", "load plugins from a file or package (repeatable)")
  .addHelpText(
    "afterAll",
    `
Flags of clang:
  -x assembler, -c, -o FILE, -I DIRECTORY, -g, -w, -MD, -MF FILE, -MT TARGET, @FILE
  -mcpu=TARGET, -mcode-object-version=N, -m[no-]wavefrontsize64, -m[no-]cumode, -m[no-]xnack
  -Wa,-defsym,NAME=VALUE, -Wa,--fatal-warnings, -Xlinker --build-id[=KIND], -Wl,FLAG`,
  )
  .action(runCc);

// The options above are only for the help text, since commander cannot parse clang's syntax.
command.parseOptions = (args) => ({ operands: args, unknown: [] });
