import type {
  ComparedDetails,
  MetricValues,
  Finding,
  KernelDifference,
  KernelRow,
  ObjectReport,
} from "@hsaco/analysis";
import type { Diagnostic, Processor, ProcessorFeature } from "@hsaco/core";
import { PROCESSORS } from "@hsaco/isa-info";
import type { Columns } from "./columns.ts";

type DetailKey = "dynamicLds" | "requiredWorkgroupSize" | "args" | "registers" | "entryOffset" | "occupancyBasis";

/** One row of the kernel table. A value that is unknown or absent is `null`. */
export type KernelRecord = MetricValues & { readonly [Key in DetailKey]: NonNullable<KernelRow[Key]> | null } & {
  readonly name: string;
  /** An index into `objects`. */
  readonly object: number;
  /** The names are stored apart from the values, because thousands of descriptors share one list of names. */
  readonly descriptorFields: readonly string[] | null;
  readonly descriptorValues: readonly (number | string)[] | null;
};

export interface ReportObject extends Omit<ObjectReport, "kernels"> {
  /** True if `offset` and `size` are a range of `file`, and not of decompressed content. */
  readonly isFileRange?: boolean;
}

/** A finding of a check, or a read error or warning, which has no `rule`. */
export interface ReportFinding extends Diagnostic, Partial<Pick<Finding, "fix">> {
  /** An index into `objects`. */
  readonly object?: number;
  /** The row of the kernel table. */
  readonly row?: number;
}

export const isReadDiagnostic = ({ rule }: ReportFinding): boolean => rule === undefined;

export interface ReportChange extends Omit<KernelDifference, "name" | "target"> {
  readonly row: number;
}

export interface Comparison extends ComparedDetails {
  /** The name of the old side. */
  readonly against: string;
  readonly changes: readonly ReportChange[];
  readonly removed: readonly KernelDifference[];
}

/** The content of a report page, as plain data. The command embeds it; for a dropped file, a worker sends it. */
export interface ReportData {
  readonly inputs: readonly string[];
  /** The targets and kernel patterns that selected the content of the report. */
  readonly filters: readonly string[];
  readonly objects: readonly ReportObject[];
  readonly kernels: Columns<KernelRecord>;
  readonly findings: readonly ReportFinding[];
  /** Whether the rules that decode instructions were applied. */
  readonly isCodeChecked: boolean;
  /** The processors that plugins add or replace, each with its features as a list. */
  readonly pluginProcessors?: readonly (Omit<Processor, "features"> & {
    readonly features: readonly ProcessorFeature[];
  })[];
  readonly comparison?: Comparison;
  /** The `KernelCode` of each embedded kernel by row, as gzipped JSON in base64, which is unpacked only on demand. */
  readonly embeddedCode?: Readonly<Record<number, string>>;
  /** The code hash of each row. Present only while a comparison is computed. */
  readonly codeHashes?: readonly (string | null)[];
  /** The demangled form of each element of `listSymbolNames`. */
  readonly demangledNames?: readonly string[];
}

/** Returns the distinct kernel names: those of the table, in the order of its dictionary, then the removed kernels. */
export function listSymbolNames({ kernels, comparison }: ReportData): string[] {
  return [...new Set(kernels.name.values.concat(comparison?.removed.map(({ name }) => name) ?? []))];
}

/** Returns the processor of `targetId`, preferring that of a plugin. */
export function findReportProcessor({ pluginProcessors = [] }: ReportData, targetId: string): Processor | undefined {
  const isNamed = ({ name }: Pick<Processor, "name">): boolean => name === targetId.split(":", 1)[0];
  const pluginProcessor = pluginProcessors.find(isNamed);
  return pluginProcessor
    ? { ...pluginProcessor, features: new Set(pluginProcessor.features) }
    : PROCESSORS.find(isNamed);
}

/** The ID of the page element that holds the data, as gzipped JSON in base64. */
export const DATA_ELEMENT_ID = "report-data";
