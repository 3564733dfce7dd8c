import { fail, type OptionSchema, validateOptions } from "@hsaco/core";
import { type BinaryInput, type BinaryInputs, type DiffInput, pipelineFor, PROCESSORS } from "@hsaco/preset";
import { SCAN_OPTION_SCHEMA } from "@hsaco/preset/internal";
import { LAUNCH_OPTION_SCHEMA } from "@hsaco/analysis";
import { type CollectOptions, collectReport } from "./collect.ts";
import { compareReport } from "./compare.ts";
import { compressToBase64 } from "./compression.ts";
import { DATA_ELEMENT_ID, listSymbolNames, type ReportData } from "./report-data.ts";

export interface ReportOptions extends CollectOptions {
  /** An earlier build to compare with: a binary, a directory, saved `inspect --json` output or `inspect`'s result. */
  readonly against?: DiffInput;
}

const REPORT_OPTION_SCHEMA: OptionSchema<ReportOptions> = {
  ...SCAN_OPTION_SCHEMA,
  ...LAUNCH_OPTION_SCHEMA,
  kernels: "strings",
  embed: "strings",
  allow: "strings",
  code: "boolean",
  against: ["string", "list", "object"],
};

async function collectComparedReport(
  inputs: readonly BinaryInput[],
  against: DiffInput,
  options: CollectOptions,
): Promise<ReportData> {
  const data = await collectReport(inputs, { ...options, onError: undefined, codeHash: true });
  // Hashes do not compress, and the page does not show them.
  return { ...data, comparison: await compareReport(data, against, options), codeHashes: undefined };
}

async function createReportData(inputs: readonly BinaryInput[], options: ReportOptions): Promise<ReportData> {
  const { against, host } = options;
  const data = await (against === undefined
    ? collectReport(inputs, options)
    : collectComparedReport(inputs, against, options));
  const demangle = await (await host?.binaries?.())?.loadDemangler();
  const pluginProcessors = pipelineFor(options)
    .services.isa.processors.filter((processor) => !PROCESSORS.includes(processor))
    .map((processor) => ({ ...processor, features: [...processor.features] }));
  return { ...data, pluginProcessors, demangledNames: demangle && listSymbolNames(data).map((name) => demangle(name)) };
}

/** Returns one HTML page with the kernels, findings and changes of `inputs`. Without inputs, the page only opens files. */
export async function report(inputs?: BinaryInputs, options: ReportOptions = {}): Promise<string> {
  validateOptions(options, REPORT_OPTION_SCHEMA);
  if (inputs === undefined && options.against !== undefined) fail('option "against" needs an input to compare');
  if (inputs === undefined && options.embed?.length) fail('option "embed" needs an input with the kernels');
  const data =
    inputs === undefined ? undefined : await createReportData(Array.isArray(inputs) ? inputs : [inputs], options);
  const page = await (await import("./empty-page.ts")).loadEmptyPage();
  if (!data) return page;
  // The input adds only base64 to the page, so none of its text can become markup.
  const base64 = await compressToBase64(JSON.stringify(data));
  const openingTagEnd = `id="${DATA_ELEMENT_ID}">`;
  return page.replace(openingTagEnd, () => openingTagEnd + base64);
}
