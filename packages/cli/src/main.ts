import { Command, CommanderError } from "commander";
import { HsacoError, formatUnknownName } from "@hsaco/core";
import manifest from "../package.json" with { type: "json" };
import { rejectConflictingRepeats, formatExamples, STANDARD_STREAM } from "./options.ts";
import { printDiagnostics } from "./output.ts";

/** A loader for each command, so that only the command that runs is loaded. */
const COMMANDS: Readonly<Record<string, () => Promise<{ command: Command }>>> = {
  build: () => import("./commands/build.ts"),
  mc: () => import("./commands/mc.ts"),
  cc: () => import("./commands/cc.ts"),
  serve: () => import("./commands/serve.ts"),
  abi: () => import("./commands/abi.ts"),
  inspect: () => import("./commands/inspect.ts"),
  analyze: () => import("./commands/analyze.ts"),
  check: () => import("./commands/check.ts"),
  run: () => import("./commands/run.ts"),
  metadata: () => import("./commands/metadata.ts"),
  diff: () => import("./commands/diff.ts"),
  report: () => import("./commands/report.ts"),
  disassemble: () => import("./commands/disassemble.ts"),
  extract: () => import("./commands/extract.ts"),
  bundle: () => import("./commands/bundle.ts"),
  replace: () => import("./commands/replace.ts"),
  isa: () => import("./commands/isa.ts"),
  occupancy: () => import("./commands/occupancy.ts"),
};

const EXAMPLES = [
  "build saxpy.yaml -o saxpy.hsaco",
  "inspect librocsparse.so --spills",
  "check kernel.s --target gfx942",
  "help inspect",
];

/** Matches V8's error messages for a string or buffer that is too large to allocate. */
const ALLOCATION_FAILURE = /^Invalid string length|allocation failed/;

const EXIT_BAD_INPUT = 1;
const EXIT_USAGE = 2;
const EXIT_BUG = 70;

// A listener on process.stdout would initialize that stream, which slows commands that print nothing.
process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
  // A reader such as head closes the pipe early. That is not an error, and must not prevent an output file or an exit
  // code. A command that only streams to standard output ends, because its wait for "drain" rejects.
  if (error.code === "EPIPE") return;
  if (error.syscall !== "write") {
    // Node's default trace would start with a line of the minified bundle.
    console.error(error);
    process.exit(EXIT_BUG);
  }
  printDiagnostics([{ severity: "error", message: `cannot write to standard output: ${error.message}` }]);
  process.exit(EXIT_BAD_INPUT);
});

function rejectSecondStandardInput(command: Command): void {
  const inputs = [...command.args, command.getOptionValue("against")];
  if (inputs.filter((input) => input === STANDARD_STREAM).length > 1)
    command.error("error: only one input can be standard input");
}

async function main(): Promise<void> {
  const program = new Command("hsaco")
    .description("Write, read and check AMD GPU code objects without LLVM or ROCm.")
    .version(manifest.version)
    .enablePositionalOptions()
    .addHelpText("after", formatExamples(EXAMPLES))
    .showHelpAfterError('Run "hsaco --help" for usage.')
    .hook("preAction", (_program, command) => rejectSecondStandardInput(command))
    .exitOverride();
  let args = process.argv.slice(2);
  if (args.some((argument) => argument.startsWith("@")))
    args = (await import("./response-files.ts")).expandResponseFiles(args);
  const [commandName = "", helpTopic = "help"] = args;
  if (commandName === "help" && /^\w/.test(helpTopic) && helpTopic !== "help" && !Object.hasOwn(COMMANDS, helpTopic))
    program.error(`error: ${formatUnknownName("command", helpTopic, Object.keys(COMMANDS))}`);
  for (const loadCommand of Object.hasOwn(COMMANDS, commandName) ? [COMMANDS[commandName]!] : Object.values(COMMANDS)) {
    const { command } = await loadCommand();
    rejectConflictingRepeats(command);
    program.addCommand(command.exitOverride().showHelpAfterError(`Run "hsaco ${command.name()} --help" for usage.`));
  }
  await program.parseAsync(args, { from: "user" });
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  else if (error instanceof HsacoError) {
    printDiagnostics(error.diagnostics);
    process.exitCode = EXIT_BAD_INPUT;
  } else if (error instanceof RangeError && ALLOCATION_FAILURE.test(error.message)) {
    printDiagnostics([{ severity: "error", message: `the result is too large to hold in memory: ${error.message}` }]);
    process.exitCode = EXIT_BAD_INPUT;
  } else throw error;
});
