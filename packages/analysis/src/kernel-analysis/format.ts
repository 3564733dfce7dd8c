// The text forms that the command, annotated listings and the report page share.

import { COUNTED_UNITS, type InstructionCounts, type SourceFrame, type SourceLocation } from "./model.ts";

export const formatCodeOffset = (offset: number): string => `+0x${offset.toString(16)}`;

type SourceLine = Pick<SourceFrame, "file" | "line">;

const formatLine = ({ file, line }: SourceLine): string => `${file.replace(/^.*[/\\]/s, "")}:${line}`;

/** Formats a line without its directory, such as `tile.h:8 from gemm.hip:21`. The caller must escape the result. */
export const formatSourceLine = (line: SourceLine, calledAt: SourceLine | undefined): string =>
  calledAt ? `${formatLine(line)} from ${formatLine(calledAt)}` : formatLine(line);

/** Like `formatSourceLine`, with the call in the kernel's own function. */
export const formatSourceLocation = (source: SourceLocation): string =>
  formatSourceLine(source, source.inlinedAt?.at(-1));

/** Formats the counts that are not 0, such as `12 valu, 2 vmem`. */
export const formatInstructionMix = (counts: InstructionCounts): string =>
  COUNTED_UNITS.flatMap((unit) => (counts[unit] > 0 ? `${counts[unit]} ${unit}` : [])).join(", ");
