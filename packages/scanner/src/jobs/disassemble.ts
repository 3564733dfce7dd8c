import { createNameFilter, loadObjectAnnotation, type ObjectAnnotation, resolveTargetId } from "@hsaco/analysis";
import { type CodeObject, createDiagnostic, type Diagnostic, type Kernel } from "@hsaco/core";
import type { ElfCodeObject } from "@hsaco/frontend-elf";
import { writeAssembly } from "@hsaco/streamer-asm";
import type { JobContext, ScanJob } from "../job.ts";

export interface DisassemblySelection {
  /**
   * Prints only these kernels, with the functions and data that they need. An entry that is not the exact name of a
   * kernel is a pattern, as for `inspect`.
   */
  readonly kernels?: readonly string[];
  /** Adds addresses, encodings, live counts, loop depths, source lines and findings as comments. */
  readonly annotate?: boolean;
}

export interface Disassembly {
  readonly target: string;
  /** The source text in UTF-8. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly warnings: readonly Diagnostic[];
}

type DisassemblyContext = JobContext<DisassemblySelection>;

/**
 * Finds the kernels of `object` that match `options.kernels`. Returns `undefined` if that option selects all content.
 */
async function findSelectedKernels(
  object: ElfCodeObject,
  { options, loadDemangler }: DisassemblyContext,
): Promise<Kernel[] | undefined> {
  if (!options.kernels?.length) return undefined;
  await object.load("kernels");
  const requestedNames = new Set(options.kernels);
  const kernels = object.kernels.filter((kernel) => kernel.descriptor);
  const patterns = [...requestedNames.difference(new Set(kernels.map(({ name }) => name)))];
  const matchesPattern = patterns.length > 0 ? createNameFilter(patterns, await loadDemangler?.()) : undefined;
  return kernels.filter(({ name }) => requestedNames.has(name) || matchesPattern?.(name));
}

async function annotateObject(
  object: CodeObject,
  kernels: readonly Kernel[] | undefined,
  { origin, loadChecker, services }: DisassemblyContext,
): Promise<ObjectAnnotation> {
  const names = kernels && new Set(kernels.map(({ name }) => name));
  const isKernelSelected = (name: string): boolean => names?.has(name) ?? true;
  const findings = await (await loadChecker()).checkObject(object, { entryId: origin.entryId, isKernelSelected });
  return await loadObjectAnnotation(object, services, findings, names);
}

async function disassembleObject(
  object: CodeObject,
  kernels: readonly Kernel[] | undefined,
  context: DisassemblyContext,
): Promise<Disassembly> {
  const { options, origin, services } = context;
  const annotation = options.annotate ? await annotateObject(object, kernels, context) : undefined;
  let fixedDistanceCount = 0;
  const debugWarnings: string[] = [];
  const bytes = await writeAssembly(object, services, {
    descriptors: kernels && new Set(kernels.map((kernel) => kernel.descriptorSymbol!.name)),
    ...annotation,
    onFixedDistance: () => fixedDistanceCount++,
    onWarning: (message) => debugWarnings.push(message),
  });
  const target = resolveTargetId(object, origin, services);
  const messages = [
    !object.target && `the processor of this code object, ${target}, is unknown, so its code is printed as data`,
    fixedDistanceCount > 0 &&
      `${fixedDistanceCount} of the distances from the program counter in the ${target} code will not follow code that moves; comments mark them`,
    ...debugWarnings,
  ];
  const warnings = messages.flatMap((message) =>
    message ? createDiagnostic("warning", message, object.location) : [],
  );
  return { target, bytes, warnings };
}

/** Disassembles each code object. The result is `null` for an object that has none of the selected kernels. */
export const disassembleJob: ScanJob<DisassemblySelection, Disassembly | null> = async (object, context) => {
  const kernels = await findSelectedKernels(object, context);
  if (kernels?.length === 0) return null;
  await object.load("all");
  const result = await disassembleObject(object, kernels, context);
  // Cloning a view to another thread would copy its whole buffer, which is much larger than the text.
  return { ...result, bytes: result.bytes.slice() };
};

disassembleJob.optionKeys = { kernels: true, annotate: true };

/** The code objects that qualify for a single output file. The caller creates it with no `targets`. */
export interface DisassemblyCandidates {
  /** The target of each candidate. */
  targets: string[];
  /** True if the candidates have a kernel with exactly the one requested name. Pattern matches then do not qualify. */
  hasExactName?: boolean;
  /** Disassembles the first candidate, which is the only one that is loaded completely. */
  disassembleFirst?: () => Promise<Disassembly>;
}

type CandidateOptions = DisassemblySelection & { readonly candidates: DisassemblyCandidates };

/** Adds each qualifying code object to `options.candidates`, so this job must run on the calling thread. */
export const disassemblyCandidateJob: ScanJob<CandidateOptions, void> = async (object, context) => {
  const { kernels: requestedNames, candidates } = context.options;
  const kernels = await findSelectedKernels(object, context);
  const hasExactName = requestedNames?.length === 1 && kernels!.some(({ name }) => name === requestedNames[0]);
  if (kernels?.length === 0 || (candidates.hasExactName && !hasExactName)) return;
  const target = resolveTargetId(object, context.origin, context.services);
  if (candidates.targets.length > 0 && candidates.hasExactName === hasExactName) {
    candidates.targets.push(target);
    return;
  }
  // The file is open only while the job runs.
  await object.load("all");
  candidates.targets = [target];
  candidates.hasExactName = hasExactName;
  candidates.disassembleFirst = () => disassembleObject(object, kernels, context);
};

disassemblyCandidateJob.optionKeys = { kernels: true, annotate: true, candidates: true };
