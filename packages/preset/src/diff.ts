import {
  type ComparedObject,
  DetailInterner,
  type Diff,
  type DiffCondition,
  type DiffReportOptions,
  diffReports,
  findComparedDetails,
  isGateFailed,
  type KernelPair,
  type KernelSelection,
  matchesTargets,
  createNameFilter,
  readSavedReport,
  validateConditions,
  LAUNCH_OPTION_SCHEMA,
} from "@hsaco/analysis";
import { ByteRange, fail, type OptionSchema, peekText, quoteName, validateOptions } from "@hsaco/core";
import { type BinaryInput, type BinaryInputs, openInput, ScanReporter } from "@hsaco/scanner";
import { compareChangedCode } from "./diff-code.ts";
import { scanBinaries, SCAN_OPTION_SCHEMA, type ScanOptions } from "./scan.ts";
import { loadScanPipeline } from "./scan-pipeline.ts";

/** Binaries or directories, saved `inspect --json` output, or the result of `inspect`. */
export type DiffInput = BinaryInputs | readonly ComparedObject[];

export interface DiffOptions extends ScanOptions, Pick<KernelSelection, "kernels" | "spills" | "dynamicLds"> {
  /** The conditions that decide `failed`. */
  readonly failOn?: readonly DiffCondition[];
  /** Adds `code` to each kernel whose code differs. Both sides must be binaries. */
  readonly code?: boolean;
}

const DIFF_OPTION_SCHEMA: OptionSchema<DiffOptions> = {
  ...SCAN_OPTION_SCHEMA,
  ...LAUNCH_OPTION_SCHEMA,
  kernels: "strings",
  spills: "boolean",
  failOn: "strings",
  code: "boolean",
};

export interface DiffResult extends Diff {
  /** True if a kernel meets a condition of `failOn`, or if one of those conditions is in `unevaluated`. */
  readonly failed: boolean;
}

/** The options for reading one side. `codeHash` is whether to hash the code of a binary. */
type SideOptions = ScanOptions & Pick<KernelSelection, "kernels" | "codeHash" | "dynamicLds">;

const PREFIX_BYTES = 4096;

/** Returns the filters of `options`, with target aliases resolved. */
async function resolveFilters(options: SideOptions): Promise<DiffReportOptions & { targets: readonly string[] }> {
  const { kernels, host } = options;
  const { isa } = (await loadScanPipeline(options)).services;
  const demangle = kernels?.length ? await (await host?.binaries?.())?.loadDemangler() : undefined;
  return { targets: new ScanReporter(options, isa).targets, kernels, demangle, processors: isa.processors };
}

async function* filterReports(
  objects: AsyncIterable<ComparedObject> | Iterable<ComparedObject>,
  options: SideOptions,
): AsyncGenerator<ComparedObject> {
  const { targets, kernels, demangle } = await resolveFilters(options);
  const matchesName = createNameFilter(kernels, demangle);
  for await (const object of objects) {
    if (!matchesTargets(object.target, targets)) continue;
    yield { ...object, kernels: object.kernels.filter(({ name }) => matchesName(name)) };
  }
}

async function* inspectBinaries(inputs: BinaryInputs, options: SideOptions): AsyncGenerator<ComparedObject> {
  const scanOptions = { ...options, spills: false, args: true, descriptor: true, isGate: true };
  for await (const { value } of scanBinaries(inputs, "inspect", scanOptions)) yield value;
}

const isInspectResult = (input: DiffInput): input is readonly ComparedObject[] =>
  Array.isArray(input) && input.every((item) => "kernels" in Object(item));

export interface DiffSideContents {
  readonly objects: readonly ComparedObject[];
  readonly isSavedReport: boolean;
  /** What to read for the code; absent for a report. */
  readonly binaries?: BinaryInputs;
}

/** Reads one side of a diff, with the filters of `options` applied. A file that starts like JSON is a saved report. */
export async function readDiffSide(
  input: DiffInput,
  options: SideOptions,
  interner: DetailInterner = new DetailInterner(),
): Promise<DiffSideContents> {
  // The caller owns these objects, so they are not interned.
  if (isInspectResult(input))
    return { objects: await Array.fromAsync(filterReports(input, options)), isSavedReport: false };
  const collectObjects = async (
    objects: AsyncIterable<ComparedObject>,
    isSavedReport = false,
  ): Promise<DiffSideContents> => ({
    objects: await Array.fromAsync(objects, (object) => interner.internDetails(object)),
    isSavedReport,
  });
  const binaryHost = await options.host?.binaries?.();
  if (Array.isArray(input) || (typeof input === "string" && binaryHost?.isDirectory(input))) {
    return { ...(await collectObjects(inspectBinaries(input, options))), binaries: input };
  }
  const file = openInput(input as BinaryInput, binaryHost);
  try {
    const isJson = /^\s*[[{]/.test(peekText(await new ByteRange(file).peek(PREFIX_BYTES)));
    if (isJson) return await collectObjects(filterReports(readSavedReport(file), options), true);
    // A pipe cannot be opened twice.
    const binaries = file.canReopen ? input : file;
    return { ...(await collectObjects(inspectBinaries(binaries, options))), binaries };
  } finally {
    file.close();
  }
}

/** Matches the kernels of two builds by name and target, and lists their differences. */
export async function diff(oldInput: DiffInput, newInput: DiffInput, options: DiffOptions = {}): Promise<DiffResult> {
  validateOptions(options, DIFF_OPTION_SCHEMA);
  const { failOn = [], spills, kernels = [], targets = [] } = options;
  validateConditions(failOn);
  // The kernels of an unreadable object would appear to be added or removed, so errors are always thrown.
  const sideOptions = { ...options, onError: undefined };
  const interner = new DetailInterner();
  const {
    objects: oldObjects,
    isSavedReport,
    binaries: oldBinaries,
  } = await readDiffSide(oldInput, { ...sideOptions, codeHash: true }, interner);
  // Each thread adds a heap of about 100 MB. One thread keeps a CI gate within the same memory on every machine.
  const threads = options.threads ?? (isSavedReport ? 1 : undefined);
  const codeHash = findComparedDetails(oldObjects).hasCodeHashes;
  const { objects: newObjects, binaries: newBinaries } = await readDiffSide(
    newInput,
    { ...sideOptions, threads, codeHash },
    interner,
  );
  const filters = [...kernels, ...targets];
  if (filters.length > 0 && [...oldObjects, ...newObjects].every((object) => object.kernels.length === 0)) {
    fail(`no kernel on either side matches ${filters.map(quoteName).join(", ")}`);
  }
  const pairs: KernelPair[] = [];
  const onDifference = (pair: KernelPair): void => void pairs.push(pair);
  const result = diffReports(oldObjects, newObjects, { ...(await resolveFilters(options)), spills, onDifference });
  const failed = isGateFailed(result, failOn);
  if (!options.code) return { ...result, failed };
  if (!oldBinaries || !newBinaries)
    fail("--code needs binaries on both sides, since a saved report has no instructions");
  const codeByPair = await compareChangedCode([oldBinaries, newBinaries], pairs, sideOptions);
  const kernelsWithCode = result.kernels.map((kernel, index) => {
    const code = codeByPair.get(pairs[index]!);
    return code ? { ...kernel, code } : kernel;
  });
  return { ...result, kernels: kernelsWithCode, failed };
}
