// Converts the inputs of an analysis to binaries that can be read more than once.

import { type Host, HsacoError, tryOrUndefined } from "@hsaco/core";
import { type BinaryInput, openInput, readIfText } from "@hsaco/scanner";
import { relocatableElf } from "@hsaco/streamer-elf";
import { buildFormats } from "./build.ts";
import type { BuildInput, SourceOptions } from "./input.ts";
import { type CheckInput, isManifest, isText } from "./input-kind.ts";
import { pipelineFor } from "./setup.ts";

/** Builds `source` with line tables, and without the checks that could reject it. */
async function buildSource(source: BuildInput, name: string, options: SourceOptions): Promise<BinaryInput> {
  const buildOptions = { ...options, debugInfo: options.debugInfo ?? true, check: false };
  return { name, content: (await buildFormats([source], [relocatableElf.name], buildOptions)).outputs[0]! };
}

async function prepareInput(input: CheckInput, options: SourceOptions): Promise<BinaryInput> {
  if (isManifest(input)) return await buildSource(input, "manifest", options);
  const { text, binary } = await readIfText(input, options.host, isText).catch((error: unknown) => {
    // The scan reports an unreadable input, and continues with the others.
    if (error instanceof HsacoError) return { text: undefined, binary: input };
    throw error;
  });
  const isSource = text && pipelineFor(options).reader.findFrontend(text);
  return isSource ? await buildSource({ name: text.name, content: text.bytes }, text.name, options) : binary;
}

/** Builds each source of `inputs`, and reads each pipe into memory. */
export async function prepareAnalysisInputs(
  inputs: CheckInput | readonly CheckInput[],
  options: SourceOptions,
): Promise<BinaryInput[]> {
  const binaries: BinaryInput[] = [];
  for (const input of [inputs].flat()) binaries.push(await prepareInput(input, options));
  return binaries;
}

/** Returns the total size of the readable `inputs`, or `Infinity` if one is a directory. */
export async function measureInputs(inputs: readonly BinaryInput[], host: Host | undefined): Promise<number> {
  const binaryHost = await host?.binaries?.();
  let totalSize = 0;
  for (const input of inputs) {
    if (typeof input === "string" && binaryHost?.isDirectory(input)) return Infinity;
    const file = tryOrUndefined(() => openInput(input, binaryHost));
    totalSize += file?.size ?? 0;
    file?.close();
  }
  return totalSize;
}
