import {
  type AnalysisSortOptions,
  sortAnalyses,
  createLaunchResolver,
  createNameFilter,
  formatReportJson,
  getObjectIdentity,
  hasSpills,
  type KernelAnalysis,
  type LaunchOptions,
  loadObjectAnalyzer,
  type ObjectAnalysis,
} from "@hsaco/analysis";
import { fail, type Kernel } from "@hsaco/core";
import { loadSections } from "@hsaco/elf";
import type { ElfCodeObject } from "@hsaco/frontend-elf";
import type { JobContext, ScanJob } from "../job.ts";

export interface AnalysisSelection extends LaunchOptions, AnalysisSortOptions {
  /** Keeps the kernels whose name or demangled name contains a pattern. `*` is any text; `^` and `$` are anchors. */
  readonly kernels?: readonly string[];
  /** Keeps the kernels that have exactly one of these names. */
  readonly names?: readonly string[];
  /** Keeps the kernels whose metadata counts spilled VGPRs or SGPRs. */
  readonly spills?: boolean;
  /** Adds `demangledName`. */
  readonly demangle?: boolean;
  /**
   * Adds source lines, and the values that are live at each peak. Default: true, unless all kernels of a directory or of
   * more than 16 MiB of input are selected.
   */
  readonly details?: boolean;
  /** Adds `listing`. */
  readonly listing?: boolean;
  /** With `false`, a listing has no findings, which saves running the checks. */
  readonly check?: boolean;
}

type Demangler = ((name: string) => string) | undefined;

function selectKernels({ kernels }: ElfCodeObject, options: AnalysisSelection, demangle: Demangler): Kernel[] {
  const matchesName = createNameFilter(options.kernels, demangle);
  const names = options.names && new Set(options.names);
  return kernels.filter(
    ({ name, metadata }) =>
      (names?.has(name) ?? true) && (!options.spills || hasSpills(metadata ?? {})) && matchesName(name),
  );
}

async function analyzeSelectedKernels(
  object: ElfCodeObject,
  kernels: readonly Kernel[],
  { options, origin, loadChecker, services, launch }: JobContext<AnalysisSelection>,
  demangle: Demangler,
): Promise<KernelAnalysis[]> {
  const { listing, check = true, details = true } = options;
  await object.load(details || listing || !object.isLinked ? "all" : "tables");
  // Debug sections are most of a large library.
  await loadSections(object.elf.sections.filter(({ name }) => !name.startsWith(".debug_")));
  const names = new Set(kernels.map(({ name }) => name));
  const runOptions = { entryId: origin.entryId, isKernelSelected: (name: string) => names.has(name) };
  const findings = listing && check ? await (await loadChecker()).checkObject(object, runOptions) : [];
  const analyzer = await loadObjectAnalyzer(object, services, findings, details);
  if (!analyzer) {
    const { target } = getObjectIdentity(object, origin, services);
    fail(`the ${target} code cannot be analyzed, since hsaco cannot decode its instructions`, object.location);
  }
  const findLaunch = createLaunchResolver(options, launch, demangle);
  return object.kernels.flatMap((kernel) => {
    const { name } = kernel;
    const analysis = names.has(name) && analyzer.analyzeKernel(kernel, { listing, launch: findLaunch(name) });
    return analysis ? { name, ...(options.demangle && { demangledName: demangle?.(name) ?? name }), ...analysis } : [];
  });
}

export const analyzeJob: ScanJob<AnalysisSelection, ObjectAnalysis> = async (object, context) => {
  const { options, origin, services, loadDemangler } = context;
  await object.load("kernels");
  const needsDemangler = options.demangle || options.kernels?.length || typeof options.dynamicLds === "object";
  const demangle = needsDemangler ? await loadDemangler?.() : undefined;
  const kernels = selectKernels(object, options, demangle);
  const analyses = kernels.length > 0 ? await analyzeSelectedKernels(object, kernels, context, demangle) : [];
  return {
    ...getObjectIdentity(object, origin, services),
    hasDetails: options.details ?? true,
    kernels: options.sort ? sortAnalyses(analyses, options) : analyses,
  };
};

/** Returns JSON text, because a string is copied between threads much faster than an object graph. */
export const analyzeJsonJob: ScanJob<AnalysisSelection, string> = async (object, context) =>
  formatReportJson(await analyzeJob(object, context));

// On a large library, each thread takes up to 350 MB, so a third would bring the total close to 1 GB.
analyzeJob.maxThreadCount = analyzeJsonJob.maxThreadCount = 2;

analyzeJob.optionKeys = analyzeJsonJob.optionKeys = {
  kernels: true,
  names: true,
  spills: true,
  sort: true,
  reverse: true,
  demangle: true,
  details: true,
  listing: true,
  check: true,
  dynamicLds: true,
};
