import type { Command } from "commander";
import {
  type CheckReport,
  type ReportedFinding,
  type RuleName,
  type RuleTable,
  summarizeFindings,
} from "@hsaco/analysis";
import { formatCount, formatDiagnostic, escapeControlCharacters, escapeJsonControlCharacters } from "@hsaco/core";
import { check, pipelineFor } from "@hsaco/preset";
import { BufferedOutput } from "../buffered-output.ts";
import { type CheckFlags, addCheckFlags } from "../check-flags.ts";
import { toApiInput, loadPluginModules } from "../files.ts";
import { runWithLimitedHeapGrowth } from "../heap-growth.ts";
import { defineCommand, createJsonOption, createNoCodeOption } from "../options.ts";
import { printJson, printText, formatSeverity } from "../output.ts";
import { clearProgress } from "../progress.ts";
import {
  BINARY_OPERANDS,
  createKernelOption,
  type ScanFlags,
  createScanOptions,
  addScanFlags,
  createDynamicLdsOption,
} from "../scan-options.ts";
import { type SettingFlags, getSourceSettings, addSettingFlags } from "../source-options.ts";
import { formatTable } from "../table.ts";

interface CheckCommandFlags extends ScanFlags, CheckFlags, SettingFlags {
  readonly kernel?: string[];
  readonly gpu?: string;
  readonly all?: boolean;
  readonly code?: boolean;
  readonly json?: boolean;
  readonly listRules?: boolean;
}

function printRules(ruleTable: RuleTable, isJson: boolean | undefined): void {
  const rules = Object.entries(ruleTable).map(([rule, row]) => ({ rule, ...row }));
  if (isJson) printJson(rules);
  else
    printText(
      formatTable(
        rules,
        { Rule: (row) => row.rule, Severity: (row) => row.severity, Meaning: (row) => row.meaning },
        { endsInProse: true },
      ),
    );
}

/** Prints the report as JSON with one line for each code object and each finding, so that `grep` can filter it. */
function printReportJson({ objects, findings, ...totals }: CheckReport): void {
  const output = new BufferedOutput();
  output.write(JSON.stringify(totals).slice(0, -1));
  for (const [key, items] of Object.entries({ objects, findings })) {
    output.write(`,\n"${key}":[`);
    items.forEach((item, index) =>
      output.write(`${index > 0 ? "," : ""}\n  ${escapeJsonControlCharacters(JSON.stringify(item))}`),
    );
    output.write(items.length > 0 ? "\n]" : "]");
  }
  output.end("}\n");
}

/** Returns a line for each target of each file that `gpu` can load. A file with none has a finding instead. */
function formatLoadableTargets({ objects }: CheckReport, gpu: string): string[] {
  const lines = objects.flatMap(({ file, target, gpu: loadability }) =>
    loadability?.loads
      ? escapeControlCharacters(
          `${file}: ${gpu} can load the code for ${target}${loadability.reason ? `, ${loadability.reason}` : ""}`,
        )
      : [],
  );
  return [...new Set(lines)];
}

/** True for an input that could not be read. Its error went to standard error when it occurred. */
const isReadError = ({ rule, object }: ReportedFinding): boolean =>
  rule === ("unchecked-input" satisfies RuleName) && object === null;

function printReport(report: CheckReport, { all, gpu }: CheckCommandFlags): void {
  const { objects, findings, errors, warnings } = report;
  const prefixTarget = (finding: ReportedFinding): ReportedFinding =>
    finding.object !== null && objects[finding.object]!.path.length > 0
      ? { ...finding, message: `${finding.target}: ${finding.message}` }
      : finding;
  const unprintedFindings = findings.filter((finding) => !isReadError(finding));
  const shownFindings = summarizeFindings(unprintedFindings.map(prefixTarget), all ? Infinity : undefined);
  const kernelCount = objects.reduce((total, object) => total + object.kernelCount, 0);
  const output = new BufferedOutput();
  for (const item of shownFindings)
    output.write(`${formatDiagnostic(item, (severity) => formatSeverity(severity, process.stdout))}\n`);
  for (const line of gpu ? formatLoadableTargets(report, gpu) : []) output.write(`${line}\n`);
  const scope = `${formatCount(kernelCount, "kernel")} in ${formatCount(objects.length, "code object")}`;
  const hint = shownFindings.length < unprintedFindings.length ? "; --all lists every one" : "";
  output.end(`Checked ${scope}: ${formatCount(errors, "error")}, ${formatCount(warnings, "warning")}${hint}\n`);
}

export const command: Command = addSettingFlags(
  addScanFlags(
    addCheckFlags(
      defineCommand("check", "Find what would keep a code object from loading, or make it compute wrong results", [
        "kernel.hsaco",
        "kernel.s --target gfx942 --strict",
        "librocsparse.so --gpu gfx90a:xnack-",
        "build/ --allow kernarg-size-unset --json",
        "--list-rules",
      ]).argument("[file...]", `manifests, assembly, ${BINARY_OPERANDS}`),
    )
      .option("--gpu <id>", "say whether each file holds code that this GPU can load, and why not")
      .addOption(createKernelOption())
      .addOption(createDynamicLdsOption())
      .addOption(createNoCodeOption())
      .option("--all", "list every finding, not only the first few of each rule")
      .option("--list-rules", "list the rules, and check nothing")
      .addOption(createJsonOption()),
  ),
).action(async (files: string[], flags: CheckCommandFlags) => {
  if (flags.listRules) {
    const { checker } = pipelineFor({ plugins: await loadPluginModules(flags.plugin ?? []) });
    return printRules(checker.rules, flags.json);
  }
  if (files.length === 0) command.error("error: missing required argument 'file'");
  const { allow, strict, gpu, kernel: kernels } = flags;
  const options = {
    ...getSourceSettings(flags),
    ...(await createScanOptions(flags)),
    allow,
    strict,
    gpu,
    code: flags.code,
    kernels,
    target: flags.target?.length === 1 ? flags.target[0] : undefined,
  };
  const report = await runWithLimitedHeapGrowth(() => check(files.map(toApiInput), options));
  clearProgress();
  if (!report.ok) process.exitCode = 1;
  // A run that checked no code object prints no report, so that it cannot be mistaken for a result.
  if (report.objects.length > 0) (flags.json ? printReportJson : printReport)(report, flags);
});
