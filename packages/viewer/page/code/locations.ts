import { formatSourceLine, type SourceFrame, type SourceLocation } from "@hsaco/analysis";
import { escapeControlCharacters } from "@hsaco/core";
import { type Child, html } from "../dom.ts";

export type SourceLine = Pick<SourceFrame, "file" | "line">;

export const formatShortLine = (line: SourceLine): string => formatSourceLine(line, undefined);

/** Returns the position of an instruction, then each call through which it was inlined. */
export const listFrames = (source: SourceLocation): SourceFrame[] => [source, ...(source.inlinedAt ?? [])];

export function formatFrames(source: SourceLocation): string {
  return listFrames(source)
    .map(({ file, line, column }) => [file, line, ...(column > 0 ? [column] : [])].join(":"))
    .join(", inlined at ");
}

/** Renders `text` with the paths of all frames as its tooltip. Text beyond `maxLength` is omitted at the start. */
export function renderSourceLine(
  source: SourceLine & Partial<SourceLocation>,
  maxLength: number,
  text = formatShortLine(source),
): Child {
  const title = escapeControlCharacters(formatFrames({ column: 0, ...source }));
  return html("code", { title }, text.length > maxLength ? `…${text.slice(1 - maxLength)}` : text);
}
