import { matchesTargets, type Origin, extractTargetId, resolveTargetId } from "@hsaco/analysis";
import { type BinaryHost, ByteRange, type ByteSource, type OpenFile, fail } from "@hsaco/core";
import {
  describeUnfollowedReference,
  findCodeObjects,
  type FoundEntry,
  openCodeObject,
  type ReadError,
  toReadError,
} from "@hsaco/frontend-elf";
import { SCAN_JOBS, type ScanJobName } from "./job-registry.ts";
import { createDemanglerLoader, type ScanJob, type ScanPipeline } from "./job.ts";
import { NESTED_REFERENCE_CAUSE } from "./kpack-references.ts";
import { SPIRV_TARGET } from "./spirv.ts";

/** A file that any thread can open: the arguments of `BinaryHost.openFile`. */
export interface Storage {
  readonly path: string;
  readonly handle?: number;
}

/** The byte range of one code object, intermediate entry or compressed part of a file. */
export interface ScanTask extends Omit<FoundEntry, "range" | "enclosure"> {
  /** The input in which it was found. */
  readonly file: string;
  /** Where its bytes are: `file`, a kpack archive that `file` refers to, or a decompressed zip member. */
  readonly storage: Storage;
  readonly start: number;
  readonly size: number;
  /** For a compressed part: its share of the file's decompression limit. */
  readonly decompressionLimit?: number;
}

/** The settings that all tasks of a scan share. A worker thread receives them when it starts. */
export interface WorkerSetup {
  readonly job: ScanJobName;
  readonly options: unknown;
  readonly targets: readonly string[];
  readonly pluginModules: readonly string[];
}

/** The outcome of a job on one code object. A task for a compressed part can have several. */
export type JobOutcome<Result = unknown> =
  | { readonly kind: "result"; readonly origin: Origin; readonly value: Result }
  | { readonly kind: "other-target"; readonly target: string }
  | { readonly kind: "bitcode" | "spirv" }
  | ReadError;

/** Runs `task` on `source`, or on the storage that `task` names if `source` is undefined. */
export type TaskRunner = (task: ScanTask, source?: ByteSource) => Promise<JobOutcome[]>;

const UNKNOWN_ENTRY_MESSAGE = 'this kpack entry is not a code object; "hsaco extract" copies its bytes';

export function getTaskRange({ kind, start, size }: ScanTask, source: ByteSource): ByteRange {
  return new ByteRange(source).slice(start, size, kind === "compressed" ? "the compressed data" : "the code object");
}

export async function createTaskRunner(
  setup: WorkerSetup,
  { services, loadChecker }: ScanPipeline,
  host: BinaryHost | undefined,
): Promise<TaskRunner> {
  const job = (await SCAN_JOBS[setup.job]()) as ScanJob<unknown, unknown>;
  const loadDemangler = createDemanglerLoader(host);

  const runJob = async ({ kind, range, path, entryId, launch }: FoundEntry, file: string): Promise<JobOutcome> => {
    const origin: Origin = { file, path, entryId, offset: range.start, size: range.size };
    const context = { options: setup.options, services, loadChecker, origin, launch, loadDemangler };
    try {
      const object = kind === "code-object" ? await openCodeObject(range, services) : undefined;
      if (setup.targets.length > 0) {
        const entryTarget = kind === "spirv" ? SPIRV_TARGET : (extractTargetId(entryId) ?? "");
        const target = object ? resolveTargetId(object, origin, services) : entryTarget;
        if (!matchesTargets(target, setup.targets)) return { kind: "other-target", target };
      }
      if (object) return { kind: "result", origin, value: await job(object, context) };
      const runOnEntry = kind === "spirv" ? job.runOnSpirv : kind === "data" ? job.runOnData : job.runOnBitcode;
      if (!runOnEntry && kind === "data") fail(UNKNOWN_ENTRY_MESSAGE, range.locate());
      if (!runOnEntry) return { kind: kind === "spirv" ? kind : "bitcode" };
      return { kind: "result", origin, value: await runOnEntry(range, context) };
    } catch (error) {
      return toReadError(path, error);
    }
  };

  const runTask = async (task: ScanTask, source: ByteSource): Promise<JobOutcome[]> => {
    const range = getTaskRange(task, source);
    if (task.kind !== "compressed") return [await runJob({ ...task, range }, task.file)];
    // A kpack entry names its processor, so an entry for another one is not decompressed.
    const target = task.encoding && extractTargetId(task.entryId);
    const processors = setup.targets.map((targetId) => targetId.split(":", 1)[0]!);
    if (target && !matchesTargets(target, processors)) return [{ kind: "other-target", target }];
    const outcomes: JobOutcome[] = [];
    for await (const result of findCodeObjects(range, { ...task, codec: host?.codec })) {
      if (result.kind === "kpack-reference")
        outcomes.push(describeUnfollowedReference(result, NESTED_REFERENCE_CAUSE, "warning"));
      else outcomes.push(result.kind === "damage" ? result : await runJob(result, task.file));
    }
    return outcomes;
  };

  return async (task, source) => {
    let file: OpenFile | undefined;
    try {
      return await runTask(task, source ?? (file = host!.openFile(task.storage.path, task.storage.handle)));
    } catch (error) {
      return [toReadError(task.path, error)];
    } finally {
      file?.close();
    }
  };
}
