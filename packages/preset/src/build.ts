import { type Finding, summarizeFindings } from "@hsaco/analysis";
import { type CodeObject, type DiagnosticList, type OptionSchema, validateOptions } from "@hsaco/core";
import type { CheckStage } from "@hsaco/pipeline";
import { loadableElf } from "@hsaco/streamer-elf";
import { type BuildInput, runStages, SOURCE_OPTION_SCHEMA, type SourceOptions, toPipelineInput } from "./input.ts";
import { pipelineFor } from "./setup.ts";

export interface BuildOptions extends SourceOptions {
  /** A streamer's name: `loadable` (the default), `relocatable`, `asm`, or a plugin's. */
  readonly emit?: string;
  /** Check rules whose findings are dropped. Any other finding of error severity fails the build. */
  readonly allow?: readonly string[];
  /** Fails the build on warnings too. */
  readonly strict?: boolean;
  /** `false` skips the checks. The warnings of front ends then remain warnings, whatever their rule. */
  readonly check?: boolean;
}

export const BUILD_OPTION_SCHEMA: OptionSchema<BuildOptions> = {
  ...SOURCE_OPTION_SCHEMA,
  emit: "string",
  allow: "strings",
  strict: "boolean",
  check: "boolean",
};

const isError = ({ severity }: Finding): boolean => severity === "error";

/** Replaces the warnings in `diagnostics` with their findings, and adds the findings in `object`. */
async function addFindings(
  checker: CheckStage,
  object: CodeObject,
  { allow, check = true }: BuildOptions,
  isLinkerInput: boolean,
  diagnostics: DiagnosticList,
): Promise<void> {
  const sourceFindings = checker.convertWarnings(diagnostics.takeWarnings(), allow);
  // Source warnings each need a separate fix, so they are all reported instead of summarized by rule.
  for (const finding of sourceFindings) {
    if (!check || !isError(finding)) diagnostics.add({ ...finding, severity: "warning" });
  }
  if (!check) return;
  const objectFindings = await checker.checkObject(object, { allow, isLinkerInput, isSummarized: true });
  for (const item of summarizeFindings([...sourceFindings.filter(isError), ...objectFindings])) diagnostics.add(item);
}

/** Compiles and checks `inputs` once, and returns the result with its bytes in each of `formats`, which name streamers. */
export async function buildFormats(
  inputs: readonly BuildInput[],
  formats: readonly string[],
  options: BuildOptions,
): Promise<{ object: CodeObject; outputs: Uint8Array<ArrayBuffer>[] }> {
  const pipeline = pipelineFor(options);
  const streamers = formats.map((format) => pipeline.writer.getStreamer(format));
  pipeline.checker.validateRuleNames(options.allow);
  return await runStages(pipeline, options, async (environment) => {
    const { host, diagnostics } = environment;
    const object = await pipeline.compile(
      inputs.map((input) => toPipelineInput(input, host)),
      environment,
    );
    await addFindings(pipeline.checker, object, options, !formats.includes(loadableElf.name), diagnostics);
    if (options.strict && !diagnostics.hasErrors && diagnostics.items.length > 0)
      diagnostics.error("a strict build fails on warnings");
    diagnostics.throwIfErrors();
    return {
      object,
      outputs: await Promise.all(streamers.map((streamer) => pipeline.writer.write(object, streamer, diagnostics))),
    };
  });
}

/** Builds one input, or links several, into the bytes of a code object. Throws an `HsacoError` on bad input. */
export async function build(
  input: BuildInput | readonly BuildInput[],
  options: BuildOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  validateOptions(options, BUILD_OPTION_SCHEMA);
  const { outputs } = await buildFormats([input].flat(), [options.emit ?? loadableElf.name], options);
  return outputs[0]!;
}
