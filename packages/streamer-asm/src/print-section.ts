import { SECTION_FLAG_LETTERS, SECTION_TYPE_NAMES, SectionFlag } from "@hsaco/core";
import type { SectionStatement } from "@hsaco/disassembler";
import { formatVerbatimName } from "./syntax.ts";
import type { TextBuffer } from "./text-buffer.ts";

/** Formats section flags as letters, or as a number if any flag has no letter. */
function formatFlags(flags: number): string {
  const letteredFlags = SECTION_FLAG_LETTERS.filter(([, bit]) => flags & bit);
  const hasOnlyLetters = letteredFlags.reduce((sum, [, bit]) => sum + bit, 0) === flags;
  return hasOnlyLetters ? letteredFlags.map(([letter]) => letter).join("") : `0x${flags.toString(16)}`;
}

export function printSectionStatement(output: TextBuffer, statement: SectionStatement): void {
  const { section, name, groupName, linkedToLabel, uniqueId } = statement;
  const { type, entrySize, group, location } = section;
  // The group and merge flags each require an operand, so they are set only if the section has a value for it.
  const otherFlags = section.flags & ~SectionFlag.group & ~(entrySize ? 0 : SectionFlag.merge);
  const flags = (otherFlags | (group ? SectionFlag.group : 0)) >>> 0;
  const operands = [formatVerbatimName("section", name, location), `"${formatFlags(flags)}"`];
  operands.push(`@${SECTION_TYPE_NAMES[type] ?? `0x${type.toString(16)}`}`);
  if (flags & SectionFlag.merge) operands.push(String(entrySize));
  if (flags & SectionFlag.linkOrder) operands.push(linkedToLabel ?? "0");
  if (groupName !== undefined) operands.push(formatVerbatimName("group", groupName, location));
  if (group?.isComdat) operands.push("comdat");
  if (uniqueId !== undefined) operands.push("unique", String(uniqueId));
  output.writeLine(`\t.section ${operands.join(",")}`);
}
