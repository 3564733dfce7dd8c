// Expands the inputs, targets and outputs of one `hsaco build` into the builds that it must run.

import { parse, resolve } from "node:path";
import { fail, quoteName } from "@hsaco/core";
import { STANDARD_STREAM } from "./options.ts";

const NAME_PLACEHOLDER = "{name}";
const TARGET_PLACEHOLDER = "{target}";

/** The format of an offload bundle, which holds a loadable object for each target. It is not a streamer. */
export const BUNDLE_FORMAT = "bundle";
export const LOADABLE_FORMAT = "loadable";

export interface BuildOutput {
  readonly path: string;
  readonly format: string;
}

/** One set of inputs, which is compiled once for each target. */
export interface BuildJob {
  readonly inputs: readonly string[];
  /** `undefined` stands for the target that the inputs name. */
  readonly targets: readonly (string | undefined)[];
  readonly outputs: readonly (BuildOutput & { readonly targetIndex?: number })[];
}

/** Returns the outputs of `pattern`: one for each target if it has `{target}`, or else one for all targets. */
function expandTargets(pattern: BuildOutput, targets: readonly string[]): BuildJob["outputs"] {
  const { path, format } = pattern;
  if (path.includes(TARGET_PLACEHOLDER)) {
    if (targets.length === 0) fail(`the output ${quoteName(path)} needs --target`);
    // A colon is not allowed in a file name on Windows, and is special in Make.
    const getPath = (target: string): string => path.split(TARGET_PLACEHOLDER).join(target.replaceAll(":", "-"));
    return targets.map((target, targetIndex) => ({ path: getPath(target), format, targetIndex }));
  }
  if (targets.length <= 1) return [{ path, format, targetIndex: 0 }];
  if (format === LOADABLE_FORMAT || format === BUNDLE_FORMAT) return [{ path, format: BUNDLE_FORMAT }];
  return fail(`the ${format} output ${quoteName(path)} holds one target; put ${TARGET_PLACEHOLDER} in its name`);
}

function rejectDuplicatePaths(jobs: readonly BuildJob[]): void {
  const paths = new Set<string>();
  for (const { path } of jobs.flatMap(({ outputs }) => outputs)) {
    const resolvedPath = path === STANDARD_STREAM ? path : resolve(path);
    if (paths.has(resolvedPath)) fail(`two outputs would be written to ${quoteName(path)}`);
    paths.add(resolvedPath);
  }
}

/** With `{name}` in the outputs, each input is built separately. Otherwise the inputs are linked. */
export function planBuildJobs(
  inputs: readonly string[],
  targets: readonly string[],
  patterns: readonly BuildOutput[],
): BuildJob[] {
  const isSeparate = patterns.some(({ path }) => path.includes(NAME_PLACEHOLDER));
  if (isSeparate && inputs.includes(STANDARD_STREAM)) fail(`standard input has no name for ${NAME_PLACEHOLDER}`);
  const outputs = patterns.flatMap((pattern) => expandTargets(pattern, targets));
  const jobs = (isSeparate ? inputs.map((input) => [input]) : [inputs]).map((jobInputs) => ({
    inputs: jobInputs,
    targets: targets.length > 0 ? targets : [undefined],
    outputs: outputs.map((output) => ({
      ...output,
      path: output.path.split(NAME_PLACEHOLDER).join(parse(jobInputs[0]!).name),
    })),
  }));
  rejectDuplicatePaths(jobs);
  return jobs;
}
