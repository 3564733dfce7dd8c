import { type Command, InvalidArgumentError, Option } from "commander";
import { LIMITS } from "@hsaco/core";
import { addCheckFlags } from "../check-flags.ts";
import { collectNames, defineCommand, parseUnsignedInteger } from "../options.ts";
import { addProgressFlags } from "../progress.ts";
import type { Assignment } from "../run/bindings.ts";
import type { RunFlags } from "../run/run-command.ts";
import { addSourceFlags } from "../source-options.ts";

function collectAssignment(text: string, previous: readonly Assignment[] = []): Assignment[] {
  const separator = text.indexOf("=");
  if (separator < 1) throw new InvalidArgumentError("It must be NAME=VALUE.");
  return [...previous, [text.slice(0, separator), text.slice(separator + 1)]];
}

/** Parses `N`, `X,Y` or `X,Y,Z`, with `x` in place of the commas if preferred. */
function parseExtent(text: string, previous?: readonly number[]): number[] {
  const extent = text.split(/,|(?<!\b0)x/i).map((part) => parseUnsignedInteger(part.trim()));
  if (extent.length > 3) throw new InvalidArgumentError("It must have 1 to 3 dimensions.");
  if (previous && String(previous) !== String(extent)) throw new InvalidArgumentError("The option takes one value.");
  return extent;
}

function parseTolerance(text: string): number {
  if (text.trim() === "" || !(Number(text) >= 0)) throw new InvalidArgumentError("It must be a non-negative number.");
  return Number(text);
}

const baseCommand = defineCommand("run", "Run a kernel on the CPU, and print, save or compare its buffers", [
  "saxpy.yaml --grid 4 --arg y=10,20,30,40 --arg x=1,2,3,4 --arg a=2 --arg n=4",
  "gemm.hsaco --kernel gemm --grid 64,64 --workgroup-size 16,16 --arg a=a.npy --arg b=b.npy --arg c=zeros:4096 --output c=c.npy",
  "sum.hsaco --grid 1024 --workgroup-size 256 --arg x=range:1024 --arg total=0 --expect total=523776 --rtol 1e-6",
])
  .argument("<file...>", "a binary that inspect reads, or sources to build first; - is standard input")
  .option(
    "-k, --kernel <name>",
    "an exact name, or a pattern as for inspect that matches one kernel (default: the only one)",
  )
  .option("--grid <size>", "the work-items: N, X,Y or X,Y,Z", parseExtent)
  .addOption(
    new Option("--workgroups <count>", "the work-groups, in place of --grid").argParser(parseExtent).conflicts("grid"),
  )
  .option(
    "--workgroup-size <size>",
    "the work-items of a work-group (default: the kernel's required size)",
    parseExtent,
  )
  .option("--global-offset <offset>", "OpenCL's global offset", parseExtent)
  .option("--dynamic-lds <bytes>", "the LDS for extern __shared__", parseUnsignedInteger)
  .option("--stack-size <bytes>", "the dynamic stack of a work-item (default: 16384)", parseUnsignedInteger)
  .option(
    "--arg <name=value>",
    "[TYPE:] and a number, a list, zeros:N, range:N, fill:N:X, or a raw or .npy file (repeatable)",
    collectAssignment,
  )
  .option("--print <name>", "print a whole buffer (repeatable, or with commas)", collectNames)
  .option("--output <name=file>", "save a buffer, as .npy or as raw bytes (repeatable)", collectAssignment)
  .option("--expect <name=value>", "fail unless a buffer equals this file or list (repeatable)", collectAssignment)
  .option("--atol <tolerance>", "the absolute tolerance of --expect (default: 0)", parseTolerance)
  .option("--rtol <tolerance>", "the relative tolerance of --expect (default: 0)", parseTolerance)
  .option("--trace", "print each instruction of one wave, and what it writes, on standard error")
  .option("--trace-workgroup <id>", "the work-group to trace (default: 0)", parseExtent)
  .option("--trace-wave <index>", "the wave of that work-group to trace (default: 0)", parseUnsignedInteger)
  .option(
    "--max-instructions <count>",
    `the instruction limit of a work-group (default: ${LIMITS.workgroupInstructions})`,
    parseUnsignedInteger,
  )
  .option("--no-detect-races", "allow races in LDS");

export const command: Command = addCheckFlags(addSourceFlags(addProgressFlags(baseCommand)))
  .option("--no-check", "skip the checks of a source")
  .action(async (inputs: string[], flags: RunFlags) => {
    if (!flags.grid && !flags.workgroups)
      command.error("error: option '--grid <size>' or '--workgroups <count>' is required");
    // The help of the program loads this file, and must not load the emulator.
    const { runKernelCommand } = await import("../run/run-command.ts");
    await runKernelCommand(inputs, flags);
  });
