import { escapeJsonControlCharacters } from "@hsaco/core";
import type { ObjectIdentity } from "./report.ts";

/** Formats one element of the JSON array, with one line for each kernel to suit `grep` and version control. */
export function formatReportJson({
  kernels,
  ...object
}: ObjectIdentity & { readonly kernels: readonly object[] }): string {
  const lines = kernels.map((kernel) => `\n    ${JSON.stringify(kernel)}`);
  return escapeJsonControlCharacters(
    `  ${JSON.stringify(object).slice(0, -1)},"kernels":[${lines.join(",")}${lines[0] ? "\n  " : ""}]}`,
  );
}
