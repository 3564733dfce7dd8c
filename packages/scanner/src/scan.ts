import type { Origin } from "@hsaco/analysis";
import type { BinaryHost } from "@hsaco/core";
import type { BinaryInput, BinaryInputs } from "./binary-input.ts";
import { type SearchedFile, searchInputs } from "./collect-tasks.ts";
import { type JobOptions, type JobResult, SCAN_JOBS, type ScanJobName } from "./job-registry.ts";
import type { ScanJob, ScanPipeline } from "./job.ts";
import type { SearchOptions } from "./scan-options.ts";
import { ScanReporter } from "./scan-reporter.ts";
import { isScanTask, type ScanItem } from "./search-items.ts";
import { TaskScheduler } from "./task-scheduler.ts";
import { createTaskRunner, type JobOutcome, type WorkerSetup } from "./task.ts";

export interface ScanSettings extends SearchOptions {
  readonly pipeline: ScanPipeline;
  /** True if a worker thread can create an equal pipeline from `pluginModules`. */
  readonly canUseWorkers: boolean;
  /** True if the result decides a pass or a failure. A required input with no code object is then an error. */
  readonly isGate?: boolean;
  /** The `path` of one code object. The parts of the inputs that cannot contain it are not read or decompressed. */
  readonly objectPath?: readonly string[];
}

export interface ScanResult<Name extends ScanJobName> {
  readonly origin: Origin;
  readonly value: JobResult<Name>;
}

async function createScheduler(
  files: readonly SearchedFile[],
  { job: jobName, targets }: Pick<WorkerSetup, "job" | "targets">,
  settings: ScanSettings,
  host: BinaryHost | undefined,
): Promise<TaskScheduler> {
  const { optionKeys = {}, isLight, maxThreadCount } = (await SCAN_JOBS[jobName]()) as ScanJob<object, unknown>;
  const options = Object.fromEntries(Object.keys(optionKeys).map((key) => [key, Reflect.get(settings, key)]));
  const setup: WorkerSetup = { job: jobName, options, targets, pluginModules: settings.pluginModules ?? [] };
  const runTask = await createTaskRunner(setup, settings.pipeline, host);
  const { canUseWorkers, threads } = settings;
  const isLightJob = isLight?.(options);
  return new TaskScheduler(files, { setup, runTask, host, canUseWorkers, threads, maxThreadCount, isLightJob });
}

const isWarningOnly = (outcome: JobOutcome): boolean =>
  outcome.kind === "damage" && outcome.diagnostics.every(({ severity }) => severity !== "error");

const mayContain = (item: ScanItem, objectPath: readonly string[]): boolean =>
  isScanTask(item) && item.path.every((name, index) => name === objectPath[index]);

/** Runs a job on every code object in `inputs`, on several threads if they are large. Results keep file order. */
export async function* runScan<Name extends ScanJobName>(
  inputs: BinaryInputs,
  job: Name,
  settings: ScanSettings & JobOptions<Name>,
): AsyncGenerator<ScanResult<Name>> {
  const reporter = new ScanReporter(settings, settings.pipeline.services.isa);
  const host = await settings.host?.binaries?.();
  const searchedInputs = await searchInputs(
    Array.isArray(inputs) ? inputs : [inputs as BinaryInput],
    host,
    settings.onFile,
  );
  const selectItems = ({ items }: SearchedFile): readonly ScanItem[] =>
    items.filter((item) => !settings.objectPath || mayContain(item, settings.objectPath));
  const allFiles = searchedInputs.flatMap(({ files }) => files.map((file) => ({ ...file, items: selectItems(file) })));
  const scheduler = await createScheduler(allFiles, { job, targets: reporter.targets }, settings, host);
  const totalBytes = allFiles
    .flatMap(({ items }) => items.filter(isScanTask))
    .reduce((total, { size }) => total + size, 0);
  let doneBytes = 0;
  try {
    for (const { directory, files } of searchedInputs) {
      let isInputEmpty = true;
      for (const file of files) {
        const { name, isRequired } = file;
        const outcomeKinds = new Set<JobOutcome["kind"]>();
        for (const item of selectItems(file)) {
          for await (const outcome of await scheduler.getOutcomes(item)) {
            reporter.recordOutcome(outcome);
            if (!isWarningOnly(outcome)) outcomeKinds.add(outcome.kind);
            if (outcome.kind === "result") yield { origin: outcome.origin, value: outcome.value as JobResult<Name> };
          }
          if (isScanTask(item)) settings.onProgress?.((doneBytes += item.size), totalBytes);
        }
        if (outcomeKinds.has("bitcode")) reporter.recordSkippedInput(name, "bitcode", isRequired);
        else if (outcomeKinds.has("spirv") && !outcomeKinds.has("result"))
          reporter.recordSkippedInput(name, "spirv", isRequired);
        else if (outcomeKinds.size === 0 && isRequired) reporter.recordSkippedInput(name, "empty", true);
        isInputEmpty &&= outcomeKinds.size === 0 && !isRequired;
      }
      if (directory !== undefined && isInputEmpty) reporter.recordSkippedInput(directory, "empty", true);
    }
  } finally {
    // Stops the workers, also if the caller stops iterating early.
    await scheduler.stop();
  }
  reporter.finish(settings.isGate ?? false);
}
