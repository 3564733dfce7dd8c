// The exports that the command and the report page need beyond the API. They may change in any release.
export { buildFormats } from "./build.ts";
export { createBundleChunks } from "./bundle.ts";
export * from "./diff.ts";
export { scanBinaries, SCAN_OPTION_SCHEMA } from "./scan.ts";
export { loadScanPipeline } from "./scan-pipeline.ts";
export { loadKernel } from "./load-kernel.ts";
export { streamReplacedContainer } from "./replace.ts";
export { prepareAnalysisInputs } from "./analysis-inputs.ts";
export { scanForAnalysis } from "./analyze.ts";
