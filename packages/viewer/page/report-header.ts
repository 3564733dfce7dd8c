import { formatDiagnostic } from "@hsaco/core";
import { isReadDiagnostic, type ReportData } from "../src/report-data.ts";
import { getElement, html, setChildren } from "./dom.ts";
import { formatCount, formatValue, getBaseName } from "./format.ts";

function renderTitle(title: string, summary: string): void {
  document.title = `${setChildren(getElement("title"), title).textContent} – hsaco`;
  setChildren(getElement("summary"), summary);
}

/** Shows a banner if a part of the input was not read. It cannot be dismissed, since every list may be incomplete. */
function renderIncompleteBanner({ findings }: ReportData): void {
  const diagnostics = findings.filter(isReadDiagnostic);
  const firstDiagnostic = diagnostics.find(({ severity }) => severity === "error") ?? diagnostics[0];
  getElement("incomplete").hidden = !firstDiagnostic;
  if (!firstDiagnostic) return;
  const file = firstDiagnostic.file && getBaseName(firstDiagnostic.file);
  setChildren(
    getElement("incomplete-text"),
    html("b", {}, "The input was read only in part, so kernels may be missing. "),
    formatDiagnostic({ ...firstDiagnostic, file, notes: undefined }),
    diagnostics.length > 1 && ` (and ${formatValue(diagnostics.length - 1)} more)`,
  );
}

/** Fills the header of the page. Without `data`, it is that of an empty page. */
export function renderReportHeader(data: ReportData | undefined): void {
  // In a comparison, the kernels that the filters excluded would appear to be removed.
  getElement("compare").hidden = !data || data.filters.length > 0;
  if (!data) {
    getElement("incomplete").hidden = true;
    return renderTitle("Report", "");
  }
  const { inputs, filters, objects, comparison } = data;
  const targets = [...new Set(objects.map(({ target }) => target))];
  const summary = [
    formatCount(objects.length, "code object"),
    targets.length === 1 ? targets[0] : formatCount(targets.length, "target"),
    filters.length > 0 && `only ${filters.join(", ")}`,
    comparison && `against ${comparison.against}`,
  ];
  const title = getBaseName(inputs[0]!) + (inputs.length > 1 ? ` and ${formatValue(inputs.length - 1)} more` : "");
  renderTitle(title, summary.filter(Boolean).join(" · "));
  renderIncompleteBanner(data);
}
