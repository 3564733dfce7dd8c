import { HsacoError } from "@hsaco/core";
import { dispatchKernel, type DispatchOptions, type RunProgress } from "@hsaco/emulator";
import { loadKernel } from "@hsaco/preset/internal";
import type { CheckFlags } from "../check-flags.ts";
import { protectInput, toApiInput, writeOutput } from "../files.ts";
import { clearProgress, createProgressPrinter } from "../progress.ts";
import { createSourceOptions, type SourceFlags } from "../source-options.ts";
import { type Assignment, Bindings } from "./bindings.ts";
import { findMismatches, parseExpectation, type Tolerance } from "./compare.ts";
import { encodeNpy } from "./npy.ts";
import { formatTraceEvent, printBuffer } from "./print.ts";

export interface RunFlags extends SourceFlags, CheckFlags, Tolerance {
  readonly kernel?: string;
  readonly grid?: number[];
  readonly workgroups?: number[];
  readonly workgroupSize?: number[];
  readonly globalOffset?: number[];
  readonly dynamicLds?: number;
  readonly stackSize?: number;
  readonly maxInstructions?: number;
  readonly detectRaces: boolean;
  readonly arg?: Assignment[];
  readonly output?: Assignment[];
  readonly expect?: Assignment[];
  readonly print?: string[];
  readonly trace?: boolean;
  readonly traceWorkgroup?: number[];
  readonly traceWave?: number;
  readonly progress?: boolean;
  readonly check: boolean;
}

/** The elements of each buffer that are printed if no flag selects a result. */
const DEFAULT_PRINT_COUNT = 64;

function createProgressCallback(isRequested: boolean | undefined): DispatchOptions["onProgress"] {
  const printProgress = createProgressPrinter(isRequested);
  if (!printProgress) return undefined;
  return ({ doneWorkgroupCount, workgroupCount, instructionCount }: RunProgress) => {
    const percentage = Math.floor((100 * doneWorkgroupCount) / workgroupCount);
    const line = `running: ${percentage}% of ${workgroupCount} work-groups, ${instructionCount} instructions`;
    printProgress(line, doneWorkgroupCount === workgroupCount);
  };
}

function createDispatchOptions(flags: RunFlags): DispatchOptions {
  const { grid, workgroups, workgroupSize, globalOffset, dynamicLds, stackSize, maxInstructions, detectRaces } = flags;
  const { traceWorkgroup: workgroup, traceWave: wave } = flags;
  const isTraced = flags.trace || workgroup !== undefined || wave !== undefined;
  return {
    grid,
    workgroups,
    workgroupSize,
    globalOffset,
    dynamicLds,
    stackSize,
    maxInstructions,
    detectRaces,
    trace: isTraced
      ? { workgroup, wave, onInstruction: (event) => void process.stderr.write(formatTraceEvent(event)) }
      : undefined,
    onProgress: isTraced ? undefined : createProgressCallback(flags.progress),
  };
}

export async function runKernelCommand(inputs: string[], flags: RunFlags): Promise<void> {
  const { allow, strict, check, print = [], output = [], expect = [] } = flags;
  const options = { ...(await createSourceOptions(flags)), allow, strict, check, onFile: protectInput };
  const kernel = await loadKernel(inputs.map(toApiInput), { ...options, kernel: flags.kernel });
  // All flags are resolved first, so that a mistake in one does not waste a long run.
  const bindings = new Bindings(kernel, flags.arg ?? []);
  const printedBuffers = print.map((name) => bindings.getBuffer(name));
  const savedBuffers = output.map(([name, path]) => [bindings.getBuffer(name), path] as const);
  const expectations = expect.map(([name, text]) => parseExpectation(bindings.getBuffer(name), text));
  await dispatchKernel(kernel, { ...createDispatchOptions(flags), args: bindings.values }).finally(clearProgress);

  for (const [buffer, path] of savedBuffers)
    await writeOutput(path, /\.npy$/i.test(path) ? encodeNpy(buffer) : buffer.bytes);
  for (const buffer of printedBuffers) printBuffer(buffer);
  if (print.length + output.length + expect.length === 0) {
    for (const buffer of bindings.buffers.values()) if (!buffer.isReadOnly) printBuffer(buffer, DEFAULT_PRINT_COUNT);
  }
  const errors = expectations.flatMap((expectation) => findMismatches(expectation, flags) ?? []);
  if (errors.length > 0) throw new HsacoError(errors);
}
