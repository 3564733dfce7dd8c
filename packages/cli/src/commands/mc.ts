import { Option, type Command } from "commander";
import { type CodeObject, DiagnosticList, type Source } from "@hsaco/core";
import { assemble, type AssemblyContext, disassembleByteList, listEncodings } from "@hsaco/frontend-asm";
import { pipelineFor } from "@hsaco/preset";
import { addAssemblyFlags } from "../assembly-flags.ts";
import { addDebugFlags } from "../debug-flags.ts";
import { host, loadPluginModules, writeOutput } from "../files.ts";
import {
  type AssemblerFlags,
  collectCheckWarnings,
  createAssemblyOptions,
  readSource,
  reportAssemblerWarnings,
} from "../llvm-assembler.ts";
import { SUPPORTED_FEATURES } from "../mc-features.ts";
import { createChoiceOption, collectValues, createPluginOption, defineCommand, STANDARD_STREAM } from "../options.ts";
import { printDiagnostics } from "../output.ts";

interface McFlags extends AssemblerFlags {
  readonly filetype: "asm" | "obj" | "null";
  readonly output: string;
  readonly showEncoding?: boolean;
  readonly disassemble?: boolean;
  readonly hex?: boolean;
}

const STREAMER_NAMES = { asm: "asm", obj: "relocatable" } as const;
/** A hidden flag with no effect. It is the default action of llvm-mc, and replaces a boolean flag that is set to false. */
const NO_EFFECT_FLAG = "--assemble";

/** Converts an argument to commander's syntax. llvm-mc accepts one or two dashes before any option, and `=` after it. */
function normalizeArgument(argument: string): string {
  const [, name = "", valueSuffix = ""] = /^--?([^=]+)(=.*)?$/s.exec(argument) ?? [];
  const option = command.options.find(({ long, short }) => long === `--${name}` || short === `-${name}`);
  if (!option) return argument;
  if (option.required) return `${option.long}${valueSuffix}`;
  return valueSuffix === "=false" || valueSuffix === "=0" ? NO_EFFECT_FLAG : (option.long ?? option.short!);
}

async function runDisassembler(source: Source, context: AssemblyContext, flags: McFlags): Promise<void> {
  if (!context.options?.target) command.error("error: option '--disassemble' needs '--mcpu <processor>'");
  if (flags.filetype === "obj") command.error("error: option '--disassemble' writes only text");
  const listingOptions = { isHex: flags.hex, showsEncoding: flags.showEncoding };
  const { lines, isValid } = await disassembleByteList(source, context, listingOptions);
  reportAssemblerWarnings(context.diagnostics!.items, flags);
  if (flags.filetype === "asm") await writeOutput(flags.output, lines.map((line) => `${line}\n`).join(""));
  if (!isValid) process.exitCode = 1;
}

async function runMc(path: string, flags: McFlags): Promise<void> {
  const { services, writer, checker } = pipelineFor({ plugins: await loadPluginModules(flags.plugin ?? []) });
  const diagnostics = new DiagnosticList();
  const options = createAssemblyOptions(command, flags, services.isa, diagnostics);
  const source = readSource(path);
  const context = { ...services, options, host, diagnostics };
  if (flags.disassemble) return runDisassembler(source, context, flags);
  let printedText = "";
  const printLine = (line: string): void => void (printedText += `${line}\n`);
  const isListing = flags.filetype === "asm" && flags.showEncoding;
  let object: CodeObject | void;
  try {
    object = await (isListing ? listEncodings : assemble)(source, { ...context, print: printLine });
  } catch (error) {
    // As in llvm-mc, the printed lines reach standard output even if assembly fails.
    await writeOutput(STANDARD_STREAM, printedText);
    throw error;
  }
  reportAssemblerWarnings(diagnostics.items, flags);
  if (object && flags.warn) printDiagnostics(await collectCheckWarnings(object, checker));
  await writeOutput(isListing ? flags.output : STANDARD_STREAM, printedText);
  if (!object || flags.filetype === "null") return;
  const writerDiagnostics = new DiagnosticList();
  const bytes = await writer.write(object, writer.getStreamer(STREAMER_NAMES[flags.filetype]), writerDiagnostics);
  reportAssemblerWarnings(writerDiagnostics.items, flags);
  await writeOutput(flags.output, bytes);
}

export const command: Command = addAssemblyFlags(
  defineCommand("mc", "Assemble or disassemble with the flags of llvm-mc, each with one dash or two", [
    "-triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj kernel.s -o kernel.o",
    "-mcpu=gfx1100 -mattr=+wavefrontsize64 -show-encoding kernel.s",
    "-mcpu=gfx942 -disassemble bytes.txt",
  ]),
)
  .argument("[input]", "an assembly file, or - for standard input", STANDARD_STREAM)
  .option("--triple <triple>", "amdgcn-amd-amdhsa unless the source names another")
  .option("--arch <name>", "amdgcn; with no triple, the object is for no operating system")
  .option("--mcpu <processor>", "such as gfx942 (default: the source's .amdgcn_target)")
  .option("--mattr <features>", `each with + or -: ${SUPPORTED_FEATURES.join(", ")}`, collectValues)
  .addOption(createChoiceOption("--filetype <type>", "what to write", ["asm", "obj", "null"]).default("asm"))
  .option("-o, --output <file>", "- for standard output", STANDARD_STREAM)
  .option("--show-encoding", "list each instruction with its bytes and fixups")
  .option("--disassemble", "read bytes such as 0x00,0x00,0x81,0xbf, and print their instructions")
  .option("--hex", "with --disassemble, read pairs of hexadecimal digits")
  .option("--amdhsa-code-object-version <version>", "2 to 6, unless the source declares one")
  .option("-W, --no-warn", "print no warnings")
  .option("--fatal-warnings", "fail on a warning")
  .addOption(createPluginOption())
  .addOption(new Option(NO_EFFECT_FLAG).hideHelp())
  .action(runMc);

addDebugFlags(command);

const parseOptions = command.parseOptions.bind(command);
command.parseOptions = (args) => parseOptions(args.map(normalizeArgument));
