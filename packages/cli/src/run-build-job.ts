import { type Diagnostic, HsacoError } from "@hsaco/core";
import type { BuildInput, BuildOptions } from "@hsaco/preset";
import { buildFormats } from "@hsaco/preset/internal";
import { BUNDLE_FORMAT, type BuildJob, LOADABLE_FORMAT } from "./build-jobs.ts";
import { toApiInput } from "./files.ts";

const getStreamerName = (format: string): string => (format === BUNDLE_FORMAT ? LOADABLE_FORMAT : format);

/** Returns the bytes of each of `formats`. Each diagnostic goes to `options.onWarning` or into the thrown error. */
async function buildForTarget(
  inputs: readonly BuildInput[],
  formats: readonly string[],
  options: BuildOptions,
  messagePrefix: string,
): Promise<Uint8Array[]> {
  const addPrefix = (item: Diagnostic): Diagnostic => ({ ...item, message: messagePrefix + item.message });
  try {
    const { outputs } = await buildFormats(inputs, formats, {
      ...options,
      onWarning: (item) => options.onWarning?.(addPrefix(item)),
    });
    return outputs;
  } catch (error) {
    throw error instanceof HsacoError ? new HsacoError(error.diagnostics.map(addPrefix)) : error;
  }
}

/** Returns the content of each output path of `job`. */
export async function runBuildJob(
  { inputs, targets, outputs }: BuildJob,
  options: BuildOptions,
): Promise<[string, Uint8Array][]> {
  const apiInputs = inputs.map(toApiInput);
  const formats = [...new Set(outputs.map(({ format }) => getStreamerName(format)))];
  const resultsByTarget: Uint8Array[][] = [];
  for (const target of targets) {
    const messagePrefix = targets.length > 1 ? `${target}: ` : "";
    resultsByTarget.push(await buildForTarget(apiInputs, formats, { ...options, target }, messagePrefix));
  }
  return Array.fromAsync(outputs, async ({ path, format, targetIndex }): Promise<[string, Uint8Array]> => {
    const selectedResults = targetIndex === undefined ? resultsByTarget : [resultsByTarget[targetIndex]!];
    const contents = selectedResults.map((results) => results[formats.indexOf(getStreamerName(format))]!);
    if (format !== BUNDLE_FORMAT) return [path, contents[0]!];
    const files = contents.map((content) => ({ name: inputs[0]!, content }));
    const { bundle } = await import("./bundle-api.ts");
    return [path, await bundle(files, { plugins: options.plugins })];
  });
}
