import type { Command } from "commander";
import { type Diagnostic, fail, HsacoError } from "@hsaco/core";
import { type BuildOptions, pipelineFor, type SetupOptions } from "@hsaco/preset";
import { BUNDLE_FORMAT, type BuildJob, LOADABLE_FORMAT, planBuildJobs } from "../build-jobs.ts";
import { type CheckFlags, addCheckFlags } from "../check-flags.ts";
import { addDebugFlags } from "../debug-flags.ts";
import { formatDepfile, validateDepfilePath } from "../depfile.ts";
import { listReadFiles, writeOutputs } from "../files.ts";
import { collectNames, collectValues, createPluginOption, defineCommand, STANDARD_STREAM } from "../options.ts";
import { printJson } from "../output.ts";
import { runBuildJob } from "../run-build-job.ts";
import { addSettingFlags, createSourceOptions, type SourceFlags } from "../source-options.ts";

interface BuildFlags extends Omit<SourceFlags, "target">, CheckFlags {
  readonly target?: string[];
  readonly check: boolean;
  readonly output: string[];
  readonly emit?: string;
  readonly depfile?: string;
  readonly json?: boolean;
  readonly insertWaits?: boolean;
}

type Writer = ReturnType<typeof pipelineFor>["writer"];

function chooseFormat(path: string, emit: string | undefined, writer: Writer): string {
  if (emit === undefined ? /\.hipfb$/i.test(path) : emit === BUNDLE_FORMAT) return BUNDLE_FORMAT;
  if (emit !== undefined) return writer.getStreamer(emit).name;
  return path === STANDARD_STREAM ? LOADABLE_FORMAT : writer.streamerForFile(path).name;
}

/** Plans the jobs, and turns a conflict between the flags into a usage error. */
function planJobs(inputs: readonly string[], flags: BuildFlags, setup: SetupOptions): BuildJob[] {
  const { output: paths, emit, depfile, json, target: targets = [] } = flags;
  // An invalid plugin is bad input, not a usage error.
  const { writer } = pipelineFor(setup);
  try {
    if (json && [...paths, depfile].includes(STANDARD_STREAM)) fail("--json needs standard output; name a file");
    const patterns = [...new Set(paths)].map((path) => ({ path, format: chooseFormat(path, emit, writer) }));
    const jobs = planBuildJobs(inputs, [...new Set(targets)], patterns);
    const outputPaths = jobs.flatMap(({ outputs }) => outputs.map(({ path }) => path));
    if (depfile !== undefined) validateDepfilePath(depfile, outputPaths);
    return jobs;
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    return command.error(error.message);
  }
}

/** Runs every job, so that one run reports the errors of all inputs. Writes no file unless all succeed. */
async function runJobs(
  jobs: readonly BuildJob[],
  options: BuildOptions,
  depfile: string | undefined,
): Promise<string[]> {
  const outputs = new Map<string, Uint8Array | string>();
  const failures: HsacoError[] = [];
  for (const job of jobs) {
    try {
      for (const [path, bytes] of await runBuildJob(job, options)) outputs.set(path, bytes);
    } catch (error) {
      if (!(error instanceof HsacoError)) throw error;
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new HsacoError(failures.flatMap(({ diagnostics }) => diagnostics));
  const paths = [...outputs.keys()];
  if (depfile !== undefined) outputs.set(depfile, formatDepfile(paths, listReadFiles()));
  await writeOutputs(outputs);
  return paths;
}

async function buildFiles(inputs: string[], flags: BuildFlags, overrides?: BuildOptions): Promise<string[]> {
  const { allow, strict, check, insertWaits } = flags;
  const options = {
    ...(await createSourceOptions({ ...flags, target: undefined })),
    allow,
    strict,
    check,
    insertWaits,
    ...overrides,
  };
  return runJobs(planJobs(inputs, flags, options), options, flags.depfile);
}

async function buildWithJsonReport(inputs: string[], flags: BuildFlags): Promise<void> {
  const diagnostics: Diagnostic[] = [];
  try {
    const outputs = await buildFiles(inputs, flags, { onWarning: (warning) => diagnostics.push(warning) });
    printJson({ ok: true, outputs, diagnostics });
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    printJson({ ok: false, outputs: [], diagnostics: [...diagnostics, ...error.diagnostics] });
    process.exitCode = 1;
  }
}

async function runBuild(inputs: string[], flags: BuildFlags): Promise<void> {
  await (flags.json ? buildWithJsonReport : buildFiles)(inputs, flags);
}

export const command: Command = addCheckFlags(
  addSettingFlags(
    defineCommand("build", "Build a code object from manifests, LLVM IR, assembly or relocatable objects", [
      "saxpy.yaml -o saxpy.hsaco",
      "saxpy.yaml --emit asm -o -",
      "kernel.s helpers.o --target gfx942 --defsym TILE=16 -o kernel.hsaco",
      "saxpy.yaml --target gfx90a --target gfx942 -o saxpy.hipfb",
      "kernels/*.yaml -o 'out/{name}.hsaco' -o 'out/{name}.h'",
    ])
      .argument("<input...>", "a .yaml, .json, .ll, .s or .o file, or - for standard input; several are linked")
      .requiredOption(
        "-o, --output <file>",
        "ends in .hsaco or .co (loadable), .o (relocatable), .hipfb (bundle), .s (text), .h or .ts (arguments); " +
          "- for standard output; {name} gives a file for each input, and {target} for each target (repeatable)",
        collectValues,
      )
      .option(
        "--emit <format>",
        "the output format, regardless of the extension: loadable, relocatable, bundle, asm, c-header, typescript, or a plugin's",
      )
      .option("--target <id>", "a target ID, such as gfx942:xnack-; several give a bundle (repeatable)", collectNames),
  ).addOption(createPluginOption()),
)
  .option("--insert-waits", "add the waits and wait states that assembly lacks")
  .option("--no-check", "skip the checks of hsaco check")
  .option("--depfile <file>", "write the files that were read as a rule for Make or Ninja")
  .option("--json", "print the diagnostics and the output paths as JSON")
  .action(runBuild);

addDebugFlags(command);
