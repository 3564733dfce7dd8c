/** A loader for every job that `runScan` can run. The key identifies the job to a worker thread. */
export const SCAN_JOBS = {
  inspect: async () => (await import("./jobs/inspect.ts")).inspectJob,
  "inspect-json": async () => (await import("./jobs/inspect.ts")).inspectJsonJob,
  check: async () => (await import("./jobs/check.ts")).checkJob,
  analyze: async () => (await import("./jobs/analyze.ts")).analyzeJob,
  "analyze-json": async () => (await import("./jobs/analyze.ts")).analyzeJsonJob,
  report: async () => (await import("./jobs/report.ts")).reportJob,
  metadata: async () => (await import("./jobs/metadata.ts")).metadataJob,
  disassemble: async () => (await import("./jobs/disassemble.ts")).disassembleJob,
  "disassembly-candidate": async () => (await import("./jobs/disassemble.ts")).disassemblyCandidateJob,
  "find-kernel": async () => (await import("./jobs/find-kernel.ts")).findKernelJob,
  extract: async () => (await import("./jobs/copy.ts")).extractJob,
  read: async () => (await import("./jobs/copy.ts")).readJob,
} as const;

export type ScanJobName = keyof typeof SCAN_JOBS;

type RegisteredJob<Name extends ScanJobName> = Awaited<ReturnType<(typeof SCAN_JOBS)[Name]>>;

export type JobOptions<Name extends ScanJobName> = Parameters<RegisteredJob<Name>>[1]["options"];
export type JobResult<Name extends ScanJobName> = Awaited<ReturnType<RegisteredJob<Name>>>;
