import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const EXPECTED_FILE = "expected.txt";

/** Holds the files that the `prepare` lines create, so that the `run` lines need no compiler. */
export const RECORDED_DIRECTORY = "recorded";

/** A pipeline's shell lines. `both` lines are part of `run` and of `reference`. */
export interface Pipeline {
  readonly directory: string;
  readonly prepare: readonly string[];
  readonly run: readonly string[];
  /** Empty if LLVM has no counterpart. */
  readonly reference: readonly string[];
}

/** A failed pipeline, as opposed to a bug in the runner. */
export class PipelineError extends Error {}

const SCRIPT_LINE = /^\uFEFF?(?:#|;|\/\/)[ \t]*(prepare|run|reference|both):[ \t]*(.*)$/gm;

/** Reads the shell lines from the comments of the file `input.*` in `directory`. */
export function readPipeline(directory: string): Pipeline {
  const inputs = readdirSync(directory).filter((file) => file.startsWith("input."));
  if (inputs.length !== 1) throw new PipelineError(`expected one file named input.*, found ${inputs.length}`);
  const matches = [...readFileSync(join(directory, inputs[0]!), "utf8").matchAll(SCRIPT_LINE)];
  const selectLines = (...roles: string[]): string[] =>
    matches.filter(([, role]) => roles.includes(role!)).map(([, , line]) => line!);
  if (selectLines("run").length === 0) throw new PipelineError(`${inputs[0]} has no "run:" line`);
  return {
    directory,
    prepare: selectLines("prepare"),
    run: selectLines("run", "both"),
    reference: selectLines("reference").length > 0 ? selectLines("reference", "both") : [],
  };
}
