import { stringify } from "csv-stringify/sync";
import { METRIC_NAMES, type KernelRow, type KernelSelection } from "@hsaco/analysis";
import { escapeMultilineText } from "./output.ts";
import type { ListedKernel } from "./resource-table.ts";

type Details = Pick<KernelSelection, "args" | "descriptor" | "codeHash" | "usedRegisters" | "dynamicLds">;

const CSV_OPTIONS = { escape_formulas: true, cast: { string: escapeMultilineText, boolean: String } };

/** The key of `usedRegisters` that each of these columns holds. */
const USED_REGISTER_COLUMNS = {
  usedVgprs: "vgprs",
  usedAgprs: "agprs",
  usedSgprs: "sgprs",
  usedVcc: "vcc",
  usedComplete: "complete",
} as const;

/** Returns the optional keys that get a column. A list or an object is written as JSON in one cell. */
const listDetailKeys = ({ args, descriptor, codeHash, dynamicLds }: Details): (keyof KernelRow)[] => [
  ...(dynamicLds === undefined ? [] : (["dynamicLds"] as const)),
  ...(args ? (["args"] as const) : []),
  ...(descriptor ? (["descriptor", "registers"] as const) : []),
  ...(codeHash ? (["codeHash"] as const) : []),
];

export function formatCsvHeader(details: Details): string {
  const columns = ["file", "path", "target", "codeObjectVersion", "name", "demangledName"];
  const usedRegisterKeys = details.usedRegisters ? Object.keys(USED_REGISTER_COLUMNS) : [];
  return stringify([[...columns, ...METRIC_NAMES, ...listDetailKeys(details), ...usedRegisterKeys]]);
}

/** An unknown value is written as an empty cell. */
export function formatCsvRows(rows: readonly ListedKernel[], details: Details): string {
  const keys = [...METRIC_NAMES, ...listDetailKeys(details)];
  const usedRegisterKeys = details.usedRegisters ? Object.values(USED_REGISTER_COLUMNS) : [];
  const listCells = ({ kernel, object: { file, path, target, codeObjectVersion } }: ListedKernel): unknown[] => [
    file,
    path.join(" > "),
    target,
    codeObjectVersion,
    kernel.name,
    kernel.demangledName ?? kernel.name,
    ...keys.map((key) => kernel[key]),
    ...usedRegisterKeys.map((key) => kernel.usedRegisters?.[key]),
  ];
  return stringify(rows.map(listCells), CSV_OPTIONS);
}
