import type { Origin } from "@hsaco/analysis";
import type { KernelCode } from "../src/kernel-code.ts";
import type { Comparison, ReportData, ReportFinding } from "../src/report-data.ts";

/** The input and result types of each job that the page runs in a worker. */
export interface Jobs {
  read: { input: readonly File[]; result: ReportData };
  /** Returns the findings of `read` together with those of the checks on the code. */
  check: { input: readonly File[]; result: readonly ReportFinding[] };
  /** The code is compared only if `current` is a list of files. */
  compare: { input: { current: ReportData | readonly File[]; against: File }; result: Comparison };
  /** Returns the code object at `origin`. */
  extract: { input: { files: readonly File[]; origin: Omit<Origin, "entryId"> }; result: Blob };
  /** `content` is a code object, and `name` the symbol of one of its kernels. */
  analyze: { input: { content: Blob; name: string; dynamicLds: number | undefined }; result: KernelCode };
  /** Each demangled name is returned in a separate message. */
  demangle: { input: { names: readonly string[]; moduleBytes: Uint8Array }; result: void };
}

export type Request = { [Job in keyof Jobs]: { job: Job; input: Jobs[Job]["input"] } }[keyof Jobs];

export type Reply =
  | { readonly kind: "progress"; readonly fraction: number }
  | { readonly kind: "demangled"; readonly name: string }
  | { readonly kind: "result"; readonly value: unknown }
  | { readonly kind: "failure"; readonly message: string };
