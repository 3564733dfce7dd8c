import {
  createLaunchResolver,
  createNameFilter,
  DetailInterner,
  type Finding,
  type KernelAnalysis,
  type KernelSelection,
  loadObjectAnalyzer,
  type ObjectReport,
} from "@hsaco/analysis";
import type { ElfCodeObject } from "@hsaco/frontend-elf";
import type { JobContext, ScanJob } from "../job.ts";
import { checkJob, type CheckSelection } from "./check.ts";
import { inspectJob, reportSpirv } from "./inspect.ts";

export interface FullReport {
  readonly resources: ObjectReport;
  readonly findings: readonly Finding[];
  /** True if the offset and size of `resources` are a range of its file, and not of decompressed content. */
  readonly isFileRange?: boolean;
  /** The kernels that `embed` selects, with their listings. A kernel whose code cannot be decoded is omitted. */
  readonly analyses?: readonly KernelAnalysis[];
  readonly matchedEmbedPatterns?: readonly string[];
}

export interface ReportSelection extends CheckSelection, Pick<KernelSelection, "codeHash"> {
  /** Patterns like those of `kernels`. */
  readonly embed?: readonly string[];
}

/** The listings take their findings from `report`, so `allow` and `code` apply to them too. */
async function addAnalyses(
  report: FullReport,
  object: ElfCodeObject,
  { options, services, launch, loadDemangler }: JobContext<ReportSelection>,
): Promise<FullReport> {
  const demangle = await loadDemangler?.();
  const names = report.resources.kernels.map(({ name }) => name).filter(createNameFilter(options.embed, demangle));
  if (names.length === 0) return report;
  await object.load("all");
  const analyzer = await loadObjectAnalyzer(object, services, report.findings);
  const findLaunch = createLaunchResolver(options, launch, demangle);
  const remainingNames = new Set(names);
  const analyses = object.kernels.flatMap((kernel) => {
    const { name } = kernel;
    const analysis =
      remainingNames.delete(name) && analyzer?.analyzeKernel(kernel, { listing: true, launch: findLaunch(name) });
    return analysis ? { name, ...analysis } : [];
  });
  const matchedEmbedPatterns = options.embed!.filter((pattern) => names.some(createNameFilter([pattern], demangle)));
  return { ...report, analyses, matchedEmbedPatterns };
}

/** Returns the results of `inspect` and `check` from one read of the object. */
export const reportJob: ScanJob<ReportSelection, FullReport> = async (object, context) => {
  const { kernels, codeHash, dynamicLds } = context.options;
  const { findings } = (await checkJob(object, context)).check;
  const options = { kernels, codeHash, dynamicLds, args: true, descriptor: true, occupancyBasis: true };
  const resources = await inspectJob(object, { ...context, options });
  // A shared object is copied between threads only once.
  const isFileRange = object.elf.range.source.name === context.origin.file;
  const report = { resources: new DetailInterner().internDetails(resources), findings, isFileRange };
  return context.options.embed?.length ? await addAnalyses(report, object, context) : report;
};

reportJob.runOnSpirv = async (_, { origin }) => ({ resources: reportSpirv(origin), findings: [] });

reportJob.optionKeys = { ...checkJob.optionKeys!, codeHash: true, embed: true };
