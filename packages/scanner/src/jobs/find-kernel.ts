import { createNameFilter, resolveTargetId } from "@hsaco/analysis";
import { LifecycleKernelName } from "@hsaco/core";
import type { ScanJob } from "../job.ts";

export interface KernelQuery {
  /** An exact name, or else a pattern as for `inspect`. Without it, every kernel that a program launches matches. */
  readonly kernel?: string;
}

export interface KernelMatches {
  readonly target: string;
  readonly processor: string | undefined;
  readonly kernelNames: readonly string[];
  /** Only the exact name, if the object has a kernel of that name. */
  readonly matchingNames: readonly string[];
  /** The code object, if a kernel matches. */
  readonly bytes: Uint8Array | undefined;
}

export const findKernelJob: ScanJob<KernelQuery, KernelMatches> = async (object, context) => {
  const { options, origin, services, loadDemangler } = context;
  const { kernel } = options;
  await object.load("kernels");
  const kernelNames = object.kernels.map(({ name }) => name);
  let matchingNames = kernelNames.filter(
    (name) => name !== LifecycleKernelName.init && name !== LifecycleKernelName.fini,
  );
  if (kernel !== undefined && kernelNames.includes(kernel)) matchingNames = [kernel];
  // A mangled name is meant exactly, and demangling a library's names to test it would be slow.
  else if (kernel?.startsWith("_Z")) matchingNames = kernelNames.filter(createNameFilter([kernel]));
  else if (kernel !== undefined)
    matchingNames = kernelNames.filter(createNameFilter([kernel], await loadDemangler?.()));
  return {
    target: resolveTargetId(object, origin, services),
    processor: object.target?.processor.name,
    kernelNames,
    matchingNames,
    bytes: matchingNames.length > 0 ? await object.elf.range.read() : undefined,
  };
};

findKernelJob.optionKeys = { kernel: true };
