// Lists the instructions of an analyzed function, for the report page, `disassemble --annotate` and `diff --code`.

import { type Mutable, type Section, WORD_SIZE } from "@hsaco/core";
import type { InstructionSet } from "@hsaco/instructions";
import { findBranchTargetOffset } from "@hsaco/machine-code";
import { type AnalyzedFunction, describeSpill } from "./analyzed-function.ts";
import type { InstructionFinding, ListedInstruction } from "./model.ts";
import type { AddressNamer } from "./operand-symbols.ts";

export interface ListingContext {
  readonly namer: AddressNamer;
  findFindings(section: Section, offset: number): readonly InstructionFinding[] | undefined;
}

export const formatEncoding = (words: Uint32Array): string =>
  Array.from(words, (word) => word.toString(16).toUpperCase().padStart(8, "0")).join(" ");

export function listInstructions(
  analyzed: AnalyzedFunction,
  { decoder }: InstructionSet,
  context: ListingContext,
): ListedInstruction[] {
  const { machineFunction, liveness, spills, baseOffset } = analyzed;
  const { instructionList: list, blocks, range } = machineFunction;
  const labels = new Map(blocks.map(({ offset, index }) => [offset, `.LBB${index}`]));
  const literals = context.namer.formatPcRelativeLiterals(machineFunction, labels);
  const listing = Array.from({ length: list.count }, (_, index): Mutable<ListedInstruction> => {
    const offset = list.getOffset(index);
    const wordIndex = offset / WORD_SIZE;
    const instruction = decoder.decode(range.words, wordIndex)!;
    const targetOffset = findBranchTargetOffset(instruction, offset);
    const symbolic = literals.get(offset) ?? context.namer.formatRelocation(machineFunction, offset, instruction.size);
    const label = symbolic === undefined && targetOffset !== undefined ? labels.get(targetOffset) : undefined;
    let expression = symbolic ?? label;
    if (targetOffset !== undefined)
      expression ??= context.namer.formatAddress({ base: range.section, offset: targetOffset });
    const findings = context.findFindings(range.section, offset);
    return {
      ...analyzed.getPosition(index),
      text: expression === undefined ? instruction.text : instruction.formatWithExpression(expression),
      encoding: formatEncoding(range.words.subarray(wordIndex, wordIndex + instruction.wordCount)),
      liveVgprs: liveness.counts.vgprs[index]!,
      liveAgprs: liveness.counts.agprs[index]!,
      liveSgprs: liveness.counts.sgprs[index]!,
      ...(label && { targetOffset: targetOffset! - baseOffset }),
      ...(findings && { findings }),
    };
  });
  for (const { startIndex, offset } of blocks) listing[startIndex]!.label = labels.get(offset)!;
  for (const spill of spills) listing[spill.index]!.spill = describeSpill(spill);
  return listing;
}
