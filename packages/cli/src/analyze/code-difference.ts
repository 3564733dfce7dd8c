// The text of `diff --code` for one kernel.

import { type BlockDifference, type CodeDifference, type CodeLine, formatCodeOffset } from "@hsaco/analysis";
import { escapeControlCharacters } from "@hsaco/core";
import { applyStyle } from "../output.ts";

const CONTEXT_LINE_COUNT = 3;
const INDENT = "    ";

function formatLine({ status, text }: CodeLine): string {
  const escaped = escapeControlCharacters(text);
  if (status === "unchanged") return `  ${escaped}`;
  return status === "added" ? applyStyle("green", `+ ${escaped}`) : applyStyle("red", `- ${escaped}`);
}

function formatBlock({ label, oldOffset, newOffset, loopDepth, lines }: BlockDifference): string[] {
  const formatOffset = (offset: number | null): string => (offset === null ? "none" : formatCodeOffset(offset));
  const loop = loopDepth > 0 ? `, loop depth ${loopDepth}` : "";
  const isShown = lines.map((_, index) =>
    lines
      .slice(Math.max(0, index - CONTEXT_LINE_COUNT), index + CONTEXT_LINE_COUNT + 1)
      .some(({ status }) => status !== "unchanged"),
  );
  return [
    applyStyle("cyan", `@@ ${label}: ${formatOffset(oldOffset)} -> ${formatOffset(newOffset)}${loop} @@`),
    ...lines.flatMap((line, index) =>
      isShown[index] ? formatLine(line) : index === 0 || isShown[index - 1] ? "  ..." : [],
    ),
  ];
}

/** Returns the lines of the changed blocks. */
export function formatChangedBlocks({ blocks }: CodeDifference): string[] {
  const lines =
    blocks.length > 0
      ? blocks.flatMap(formatBlock)
      : ["The kernel's own instructions are unchanged; the difference is in a callee or in data."];
  return lines.map((line) => INDENT + line);
}
