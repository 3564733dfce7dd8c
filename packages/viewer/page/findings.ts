import type { Origin } from "@hsaco/analysis";
import { type Diagnostic, formatDiagnostic, quoteName } from "@hsaco/core";
import type { ReportFinding } from "../src/report-data.ts";
import { createBadge, type Child, html, createNote } from "./dom.ts";

export const formatOrigin = ({ file, path }: Pick<Origin, "file" | "path">): string => [file, ...path].join(" › ");

/** Removes the leading `kernel "NAME"` from a message. The page shows the kernel separately, and mangled names are long. */
export function removeKernelPrefix(message: string, kernel: string): string {
  const prefix = `kernel ${quoteName(kernel)} `;
  return message.startsWith(prefix) ? message.slice(prefix.length) : message;
}

export function findMaxSeverity(findings: readonly Pick<Diagnostic, "severity">[]): "error" | "warning" | undefined {
  return findings.some(({ severity }) => severity === "error") ? "error" : findings[0] && "warning";
}

export function renderFindingMarker(findings: readonly Pick<Diagnostic, "severity">[] | null | undefined): Child {
  const severity = findMaxSeverity(findings ?? []);
  return severity && html("span", { role: "img", "aria-label": `has ${severity}s`, class: `mark ${severity}` }, "!");
}

export function renderFindingCard(finding: ReportFinding, origin?: Pick<Origin, "file" | "path">): Child {
  const { severity, rule, message, fix, file, byteOffset, notes = [] } = finding;
  const locationParts = [
    origin ? formatOrigin(origin) : file,
    byteOffset !== undefined && `offset 0x${byteOffset.toString(16)}`,
  ];
  return html(
    "article",
    { class: `finding is-${severity}` },
    html("p", {}, createBadge(severity, severity), " ", html("code", {}, rule)),
    html("p", {}, message),
    notes.map((note) => createNote(note.line === undefined ? note.message : formatDiagnostic(note))),
    fix && html("p", {}, html("b", {}, "To fix: "), fix),
    createNote(locationParts.filter(Boolean).join(", ")),
  );
}
