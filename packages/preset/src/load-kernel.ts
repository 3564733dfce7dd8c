// Finds one kernel in a binary or a source, and prepares it for the emulator.

import { type CodeObject, fail, formatUnknownName, type OptionSchema, quoteName } from "@hsaco/core";
import type { LoadedKernel } from "@hsaco/emulator";
import { type BinaryInput, type JobResult, NO_CODE_OBJECT_MESSAGE, readIfText } from "@hsaco/scanner";
import { loadableElf } from "@hsaco/streamer-elf";
import { BUILD_OPTION_SCHEMA, buildFormats, type BuildOptions } from "./build.ts";
import type { BuildInput } from "./input.ts";
import { type CheckInput, isManifest, isText } from "./input-kind.ts";
import { type FoundCodeObject, read } from "./read.ts";
import { SCAN_OPTION_SCHEMA, scanBinaries, type ScanOptions } from "./scan.ts";
import { pipelineFor } from "./setup.ts";

export interface LoadOptions extends Omit<ScanOptions, "onProgress" | "onError">, Omit<BuildOptions, "emit"> {
  /** An exact name, or a pattern as for `inspect` that matches one kernel. Default: the only kernel. */
  readonly kernel?: string;
}

const { onProgress: _onProgress, onError: _onError, ...SEARCH_SCHEMA } = SCAN_OPTION_SCHEMA;
const { emit: _emit, ...SOURCE_SCHEMA } = BUILD_OPTION_SCHEMA;

export const LOAD_OPTION_SCHEMA: OptionSchema<LoadOptions> = {
  ...SEARCH_SCHEMA,
  ...SOURCE_SCHEMA,
  kernel: "string",
};

const MAX_LISTED_NAMES = 5;

function formatNames(names: ReadonlySet<string>): string {
  const list = names.values().take(MAX_LISTED_NAMES).map(quoteName).toArray().join(", ");
  return names.size > MAX_LISTED_NAMES ? `${list} and ${names.size - MAX_LISTED_NAMES} more` : list;
}

type Candidate = Omit<JobResult<"find-kernel">, "kernelNames"> & { readonly file: string };

/** Returns the one kernel that `options` select. Code objects for one processor may each hold a copy of it. */
async function selectKernel(inputs: readonly BinaryInput[], options: LoadOptions): Promise<Candidate> {
  const { kernel, target } = options;
  const targets = options.targets ?? (target === undefined ? undefined : [target]);
  const allNames = new Set<string>();
  let candidates: Candidate[] = [];
  let objectCount = 0;
  for await (const { origin, value } of scanBinaries(inputs, "find-kernel", { ...options, targets, threads: 1 })) {
    const { kernelNames, ...matches } = value;
    objectCount++;
    for (const name of kernelNames) allNames.add(name);
    const isFirstExact = matches.matchingNames[0] === kernel && candidates[0]?.matchingNames[0] !== kernel;
    if (isFirstExact) candidates = [];
    // An exact name takes precedence over the names that contain it.
    if (!matches.bytes || (kernel !== undefined && allNames.has(kernel) && matches.matchingNames[0] !== kernel))
      continue;
    candidates.push({ ...matches, file: origin.file, bytes: candidates.length === 0 ? matches.bytes : undefined });
    if (kernel !== undefined && isFirstExact && targets?.length === 1) break;
  }
  if (objectCount === 0) fail(`${NO_CODE_OBJECT_MESSAGE}${targets ? ` for ${targets.join(" or ")}` : ""} to run`);
  if (candidates.length === 0)
    fail(kernel === undefined ? "the input has no kernel" : formatUnknownName("kernel", kernel, allNames));
  const names = new Set(candidates.flatMap(({ matchingNames }) => matchingNames));
  if (names.size > 1) {
    const subject = kernel === undefined ? "the input has" : `${quoteName(kernel)} matches`;
    fail(`${subject} ${names.size} kernels (${formatNames(names)}); name one with --kernel`);
  }
  if (new Set(candidates.map(({ processor }) => processor)).size > 1) {
    const targetList = [...new Set(candidates.map((candidate) => candidate.target))].join(", ");
    fail(`the kernel has code for several targets (${targetList}); choose one with --target`);
  }
  return candidates[0]!;
}

/** Builds the inputs if they are sources. Returns the binaries to search. */
async function buildSources(
  inputs: readonly CheckInput[],
  options: LoadOptions,
): Promise<{ binaries: BinaryInput[]; sourceObject?: CodeObject }> {
  const { reader } = pipelineFor(options);
  const binaries: BinaryInput[] = [];
  const sources: BuildInput[] = [];
  for (const input of inputs) {
    if (isManifest(input)) sources.push(input);
    else {
      const { text, binary } = await readIfText(input, options.host, isText);
      if (text && reader.findFrontend(text)) sources.push({ name: text.name, content: text.bytes });
      else binaries.push(binary);
    }
  }
  if (sources.length === 0) return { binaries };
  if (binaries.length > 0) fail("the inputs are both sources and binaries; link them with build first");
  const { object, outputs } = await buildFormats(sources, [loadableElf.name], options);
  return { binaries: outputs, sourceObject: object };
}

/** It does not validate `options`. A relocatable object is linked first. */
export async function loadKernel(
  input: CheckInput | readonly CheckInput[],
  options: LoadOptions,
): Promise<LoadedKernel> {
  const { plugins, services, container, host } = options;
  const setup = { plugins, services, container, host };
  const { binaries, sourceObject } = await buildSources([input].flat(), options);
  const selection = sourceObject ? { ...setup, kernel: options.kernel } : options;
  const { file: name, bytes, matchingNames } = await selectKernel(binaries, selection);
  const readObject = async (content: Uint8Array): Promise<FoundCodeObject> =>
    (await read({ name, content }, setup))[0]!;
  let object = await readObject(bytes!);
  if (!object.isLinked) {
    const { outputs } = await buildFormats([{ name: `${name}.o`, content: bytes! }], [loadableElf.name], {
      ...setup,
      check: false,
    });
    object = await readObject(outputs[0]!);
  }
  const emulator = await import("@hsaco/emulator");
  return await emulator.loadKernel(object, matchingNames[0]!, pipelineFor(options).services, sourceObject);
}
