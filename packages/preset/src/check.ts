import {
  checkGpuCoverage,
  type CheckReport,
  createCheckReport,
  FindingList,
  matchesTargets,
  type RuleName,
  LAUNCH_OPTION_SCHEMA,
} from "@hsaco/analysis";
import {
  type Diagnostic,
  createDiagnostic,
  fail,
  HsacoError,
  type IsaTable,
  type OptionSchema,
  quoteName,
  validateOptions,
} from "@hsaco/core";
import { toReadError } from "@hsaco/frontend-elf";
import { formatTargetId } from "@hsaco/isa-info";
import type { Pipeline } from "@hsaco/pipeline";
import {
  type BinaryInput,
  type CheckJobResult,
  checkObject,
  type CheckSelection,
  createDemanglerLoader,
  readIfText,
  ScanReporter,
  SPIRV_TARGET,
} from "@hsaco/scanner";
import { type BuildInput, runStages, SOURCE_OPTION_SCHEMA, type SourceOptions, toPipelineInput } from "./input.ts";
import { type CheckInput, isManifest, isText } from "./input-kind.ts";
import { scanBinaries, SCAN_OPTION_SCHEMA, type ScanOptions } from "./scan.ts";
import { pipelineFor } from "./setup.ts";

export interface CheckOptions extends ScanOptions, SourceOptions, CheckSelection {
  /** With `true`, a warning also makes the report's `ok` false. */
  readonly strict?: boolean;
}

const CHECK_OPTION_SCHEMA: OptionSchema<CheckOptions> = {
  ...SCAN_OPTION_SCHEMA,
  ...SOURCE_OPTION_SCHEMA,
  ...LAUNCH_OPTION_SCHEMA,
  allow: "strings",
  kernels: "strings",
  gpu: "string",
  code: "boolean",
  strict: "boolean",
};

/** Compiles a source and checks the result. The compiler's warnings become findings. */
async function checkSource(
  pipeline: Pipeline,
  input: BuildInput,
  file: string,
  options: CheckOptions,
): Promise<CheckJobResult> {
  const warnings: Diagnostic[] = [];
  const object = await runStages(
    pipeline,
    { ...options, onWarning: (warning) => warnings.push(warning) },
    (environment) => pipeline.compile([toPipelineInput(input, environment.host)], environment),
  );
  const loadDemangler = createDemanglerLoader(await options.host?.binaries?.());
  const origin = { file, path: [], offset: 0, size: 0 };
  const { services, checker } = pipeline;
  const result = await checkObject(object, {
    options,
    origin,
    services,
    loadChecker: async () => checker,
    loadDemangler,
  });
  const findings = [...checker.convertWarnings(warnings, options.allow), ...result.check.findings];
  return { ...result, check: { ...result.check, findings } };
}

/** Returns the canonical target ID of the GPU `name`. Throws if it is unknown or generic. */
function parseGpu(name: string, isa: IsaTable): string {
  const target = isa.parseTarget(name);
  const { generic } = target.processor;
  return generic
    ? fail(`${quoteName(name)} is a family, not a GPU; name one of ${generic.members.join(", ")}`)
    : formatTargetId(target);
}

/** Returns an error message if any of `targets` or `patterns` selected nothing, which must not pass as a clean result. */
function describeEmptySelection(
  results: readonly CheckJobResult[],
  targets: readonly string[],
  patterns: readonly string[] = [],
): string | undefined {
  if (results.length === 0) return "there is no code object to check";
  const missingTargets = targets.filter((target) =>
    results.every((result) => !matchesTargets(result.check.target, [target])),
  );
  if (missingTargets.length > 0)
    return `no input has code for ${missingTargets.join(" or ")}; build for that target, or remove it from --target`;
  const unmatchedPatterns = new Set(patterns).difference(new Set(results.flatMap((result) => result.matchedPatterns)));
  return unmatchedPatterns.size > 0
    ? `no kernel matches ${[...unmatchedPatterns].map(quoteName).join(" or ")}`
    : undefined;
}

/**
 * Finds what would keep code objects from loading, or make them compute wrong results. Findings are returned. An input
 * that cannot be read or built is an error, which is thrown at the end unless `onError` receives it.
 */
export async function check(
  inputs: CheckInput | readonly CheckInput[],
  options: CheckOptions = {},
): Promise<CheckReport> {
  validateOptions(options, CHECK_OPTION_SCHEMA);
  const pipeline = pipelineFor(options);
  const { isa } = pipeline.services;
  const gpu = options.gpu === undefined ? undefined : parseGpu(options.gpu, isa);
  const fileFindings = new FindingList(pipeline.checker.rules, options.allow);
  const errors: Diagnostic[] = [];
  const warnings: Diagnostic[] = [];
  const onError = (error: Diagnostic): void => {
    errors.push(error);
    fileFindings.addDiagnostic(error, "unchecked-input" satisfies RuleName);
    options.onError?.(error);
  };
  const recordWarning = (warning: Diagnostic, defaultRule: RuleName): void => {
    warnings.push(warning);
    fileFindings.addDiagnostic(warning, defaultRule);
  };
  const reporter = new ScanReporter(
    { ...options, onError, onWarning: (warning) => recordWarning(warning, "source-warning") },
    isa,
  );

  const sourceChecks: CheckJobResult[] = [];
  const binaries: BinaryInput[] = [];
  for (const input of [inputs].flat()) {
    try {
      if (isManifest(input)) {
        sourceChecks.push(await checkSource(pipeline, input, "manifest", options));
        continue;
      }
      const { text, binary } = await readIfText(input, options.host, isText);
      if (!text || !pipeline.reader.findFrontend(text)) binaries.push(binary);
      else sourceChecks.push(await checkSource(pipeline, { name: text.name, content: text.bytes }, text.name, options));
    } catch (error) {
      reporter.report(toReadError([], error).diagnostics);
    }
  }
  const results = sourceChecks.filter((result) => matchesTargets(result.check.target, reporter.targets));
  if (binaries.length > 0) {
    const onWarning = (warning: Diagnostic): void => recordWarning(warning, "partly-checked");
    const scanResults = scanBinaries(binaries, "check", { ...options, gpu, onError, onWarning, isGate: true });
    for await (const { value } of scanResults) results.push(value);
  }
  const checks = results.map((result) => result.check);
  for (const [file, fileChecks] of Map.groupBy(checks, (objectCheck) => objectCheck.file)) {
    if (fileChecks.every(({ target }) => target === SPIRV_TARGET))
      recordWarning(
        { severity: "warning", file, message: "device code here is SPIR-V, which is not checked" },
        "partly-checked",
      );
  }
  // With no code object there is no report to print, and the warnings explain why.
  if (checks.length === 0) for (const warning of warnings) options.onWarning?.(warning);
  const selectionError = errors.length === 0 && describeEmptySelection(results, reporter.targets, options.kernels);
  if (selectionError) onError(createDiagnostic("error", selectionError));
  if (errors.length > 0 && !options.onError) throw new HsacoError(errors);
  if (gpu) checkGpuCoverage(checks, gpu, fileFindings);
  const report = createCheckReport(checks, fileFindings.items, options.strict ?? false);
  return { ...report, ok: report.ok && errors.length === 0 };
}
