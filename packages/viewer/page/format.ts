import type { ChangeValue, Metric } from "@hsaco/analysis";
import { escapeControlCharacters } from "@hsaco/core";
import type { OccupancyLimit } from "@hsaco/isa-info";
import { type Child, html } from "./dom.ts";

const NUMBER_FORMAT = new Intl.NumberFormat("en-US");

/** Formats a value for display. `null`, a value that the file does not have, becomes a dash. */
export function formatValue(value: ChangeValue): string {
  if (typeof value === "number") return NUMBER_FORMAT.format(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value ?? "–";
}

export const formatCount = (count: number, noun: string): string =>
  `${formatValue(count)} ${noun}${count === 1 ? "" : "s"}`;

export const LIMIT_NAMES: Readonly<Record<OccupancyLimit | "hardware", string>> = {
  vgprs: "VGPRs",
  sgprs: "SGPRs",
  lds: "LDS",
  workgroupSize: "group size",
  hardware: "hardware",
};

export function formatMetric(metric: Metric, value: ChangeValue): string {
  return metric === "limitedBy" && value ? LIMIT_NAMES[value as OccupancyLimit] : formatValue(value);
}

/** The metrics for which any nonzero value is highlighted. */
const WARNING_METRICS: readonly Metric[] = ["scratch", "vgprSpills", "sgprSpills", "dynamicStack"];

/** Returns the CSS class for a value, if it has one. */
export function getMetricStyle(metric: Metric, value: ChangeValue): string | undefined {
  if (!value || value === "hardware") return "faint";
  return WARNING_METRICS.includes(metric) ? "warning" : undefined;
}

const MAX_ROW_NAME_LENGTH = 400;
const SCOPE = /((?:\b\w+::|\(anonymous namespace\)::)+)/g;
const NAME_PARTS = /^(?:void )?((?:(?:\w+|\(anonymous namespace\))::)*)([^<(]*)(.*)$/s;

/** Splits a demangled name into its scope, its unqualified name, and its template arguments and parameters. */
export function splitName(name: string): { scope: string; base: string; suffix: string } {
  const [, scope = "", base = "", suffix = ""] = NAME_PARTS.exec(name)!;
  return base ? { scope, base, suffix } : { scope: "", base: name, suffix: "" };
}

/** Removes every namespace, as the list does with those among the template arguments and parameters. */
export const removeScopes = (name: string): string => name.replace(SCOPE, "");

/**
 * Renders a demangled name, with the unqualified function name in bold. Where space is short, its scope shrinks first.
 * The scopes after it would fill the line, so each is shown as an ellipsis, but remains in copied text.
 */
export function renderName(name: string): Child {
  const title = escapeControlCharacters(name.slice(0, MAX_ROW_NAME_LENGTH));
  const { scope, base, suffix } = splitName(title);
  const suffixParts = suffix
    .split(SCOPE)
    .map((part, index) => (index % 2 === 0 ? part : html("span", { class: "elided" }, part)));
  return html(
    "span",
    { class: "name", title },
    scope && html("span", { class: "scope path" }, html("bdi", {}, scope)),
    html("span", { class: "text" }, html("b", {}, base), suffixParts),
  );
}

export const getBaseName = (path: string): string => path.split(/[/\\]/).findLast(Boolean) ?? path;
