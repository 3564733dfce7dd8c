import { styleText } from "node:util";
import {
  formatDiagnostic,
  escapeControlCharacters,
  escapeJsonControlCharacters,
  type Diagnostic,
  type Severity,
} from "@hsaco/core";

type Style = Parameters<typeof styleText>[0];

/** Colours `text` if `stream` is a terminal that supports colour. */
export function applyStyle(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return styleText(style, text, { stream });
}

const SEVERITY_STYLES: Readonly<Record<Severity, Style>> = { error: "red", warning: "yellow", note: "cyan" };

export function formatSeverity(severity: Severity, stream: NodeJS.WriteStream): string {
  return applyStyle(SEVERITY_STYLES[severity], severity, stream);
}

export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  const styleSeverity = (severity: Severity): string => formatSeverity(severity, process.stderr);
  process.stderr.write(diagnostics.map((item) => `${formatDiagnostic(item, styleSeverity)}\n`).join(""));
}

/** Escapes control characters other than tabs and line breaks. */
export function escapeMultilineText(text: string): string {
  // The test is twice as fast as the replacement, and nearly all text passes it.
  return /^[\t\n -~]*$/.test(text) ? text : text.replace(/[^\t\n\r -~]+|\r(?!\n)/g, escapeControlCharacters);
}

/** Prints blocks of text with a blank line between them. The caller must escape text that comes from input. */
export function printText(...blocks: string[]): void {
  process.stdout.write(`${blocks.join("\n\n")}\n`);
}

export function printJson(value: unknown): void {
  printText(escapeJsonControlCharacters(JSON.stringify(value, undefined, 2)));
}
