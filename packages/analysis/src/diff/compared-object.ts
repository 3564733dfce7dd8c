import type { KernelRow, ObjectReport } from "../resources/report.ts";

/** A kernel of either side of a diff. A saved report may lack any key but `name`. */
export type ComparedKernel = Pick<KernelRow, "name"> & Partial<KernelRow>;

/** A code object of either side of a diff. */
export interface ComparedObject
  extends Pick<ObjectReport, "target">, Partial<Pick<ObjectReport, "codeObjectVersion" | "reportVersion">> {
  readonly kernels: readonly ComparedKernel[];
}

export type DiffSide = "old" | "new";

/** A kernel, and the code object that contains it. */
export interface KernelEntry {
  readonly kernel: ComparedKernel;
  readonly object: ComparedObject;
}

/** The same kernel in both builds. `old` is absent for an added kernel, and `new` for a removed one. */
export type KernelPair = Readonly<Partial<Record<DiffSide, KernelEntry>>>;

export const getProcessorName = ({ target }: Pick<ComparedObject, "target">): string => target.split(":", 1)[0]!;
