import { type BinaryHost, type ByteSource, LIMITS, type OpenFile, type SharedWork } from "@hsaco/core";
import {
  type DecompressedContent,
  formatContentName,
  needsTemporaryFile,
  openCompressedContent,
  toReadError,
} from "@hsaco/frontend-elf";
import { portableCodec } from "@hsaco/offload-bundle";
import { isScanTask, listItems, type ScanItem } from "./search-items.ts";
import { getTaskRange, type JobOutcome, type ScanTask, type TaskRunner, type WorkerSetup } from "./task.ts";

/** The items of one file. `source` is its content, if a worker thread cannot open it. */
export interface ItemList {
  readonly items: readonly ScanItem[];
  readonly source?: ByteSource;
}

export interface SchedulerSettings {
  readonly setup: WorkerSetup;
  readonly runTask: TaskRunner;
  readonly host: BinaryHost | undefined;
  readonly canUseWorkers: boolean;
  readonly threads: number | undefined;
  readonly maxThreadCount: number | undefined;
  readonly isLightJob: boolean | undefined;
}

/** Approximate CPU time in milliseconds per task, per byte of a code object, and per compressed byte. */
const COST_MS = { task: 0.2, byte: 2e-6, lightJobByte: 4e-7, compressedByte: 5e-5 };

function estimateCpuMs(tasks: readonly ScanTask[], isLightJob: boolean | undefined): number {
  const getByteCost = ({ kind }: ScanTask): number =>
    kind === "compressed" ? COST_MS.compressedByte : isLightJob ? COST_MS.lightJobByte : COST_MS.byte;
  return tasks.reduce((total, task) => total + COST_MS.task + task.size * getByteCost(task), 0);
}

async function* runSequentially<Result>(work: SharedWork<ScanTask, Result>): AsyncGenerator<Result> {
  for (const task of work.tasks) yield await work.run(task);
}

/** A large zip member is not one task, whose outcomes would all be held at once. It is scanned like a file. */
const isLargeMember = ({ encoding }: ScanTask): boolean => encoding !== undefined && needsTemporaryFile(encoding);

/** Runs the tasks of some files, on several threads if they are large. Outcomes must be requested in item order. */
export class TaskScheduler {
  readonly #settings: SchedulerSettings;
  readonly #sourcesByTask = new Map<ScanTask, ByteSource | undefined>();
  readonly #taskOutcomes: AsyncGenerator<JobOutcome[]>;

  constructor(itemLists: readonly ItemList[], settings: SchedulerSettings) {
    const { setup, runTask, host, canUseWorkers, threads, maxThreadCount, isLightJob } = settings;
    this.#settings = settings;
    for (const { items, source } of itemLists) {
      for (const task of items.filter(isScanTask)) this.#sourcesByTask.set(task, source);
    }
    const tasks = [...this.#sourcesByTask.keys()].filter((task) => !isLargeMember(task));
    const canShare = (task: ScanTask): boolean => !this.#sourcesByTask.get(task);
    const run = (task: ScanTask): Promise<JobOutcome[]> => runTask(task, this.#sourcesByTask.get(task));
    const work = {
      tasks,
      setup,
      threads,
      maxThreadCount,
      estimatedMs: estimateCpuMs(tasks.filter(canShare), isLightJob),
      canShare,
      run,
    };
    this.#taskOutcomes = host && canUseWorkers ? host.share(work) : runSequentially(work);
  }

  async getOutcomes(item: ScanItem): Promise<Iterable<JobOutcome> | AsyncIterable<JobOutcome>> {
    if (!isScanTask(item)) return [{ kind: "damage", diagnostics: [item] }];
    return isLargeMember(item)
      ? this.#scanLargeMember(item)
      : ((await this.#taskOutcomes.next()).value as JobOutcome[]);
  }

  /** Stops the workers. */
  async stop(): Promise<void> {
    await this.#taskOutcomes.return(undefined);
  }

  async #decompressMember(task: ScanTask): Promise<DecompressedContent> {
    const { host } = this.#settings;
    let file: OpenFile | undefined;
    try {
      const source = this.#sourcesByTask.get(task) ?? (file = host!.openFile(task.storage.path, task.storage.handle));
      const name = formatContentName(source.name, task.path);
      return await openCompressedContent(
        getTaskRange(task, source),
        task.encoding!,
        name,
        host?.codec ?? portableCodec,
      );
    } finally {
      file?.close();
    }
  }

  async *#scanLargeMember(task: ScanTask): AsyncGenerator<JobOutcome> {
    let content: DecompressedContent;
    try {
      content = await this.#decompressMember(task);
    } catch (error) {
      return yield toReadError(task.path, error);
    }
    try {
      const { name: path, handle, size } = content;
      const decompressionLimit = task.decompressionLimit! + LIMITS.compressionRatio * task.size - size;
      const search = {
        ...task,
        storage: { path, handle },
        encoding: undefined,
        decompressionLimit,
        codec: this.#settings.host?.codec,
      };
      const items = await listItems(content, { ...search, isDecompressed: true });
      const scheduler = new TaskScheduler(
        [{ items, source: handle === undefined ? content : undefined }],
        this.#settings,
      );
      try {
        for (const item of items) yield* await scheduler.getOutcomes(item);
      } finally {
        await scheduler.stop();
      }
    } finally {
      content.close();
    }
  }
}
