import type { InstructionDesc } from "@hsaco/instructions";
import type { InstructionList } from "@hsaco/machine-code";

/** The bits of the operand of `s_clause` that hold the number of instructions, minus 1. */
export const CLAUSE_LENGTH_MASK = 0x3f;

const endsClause = ({ unit }: InstructionDesc): boolean => unit === "wait" || unit === "branch";

/** Returns the index after the last instruction of the clause that the `s_clause` at `clauseIndex` starts. */
export function findClauseEnd(instructionList: InstructionList, clauseIndex: number): number {
  const length = (instructionList.getImmediate(clauseIndex) & CLAUSE_LENGTH_MASK) + 1;
  const maxEndIndex = Math.min(clauseIndex + 1 + length, instructionList.count);
  let endIndex = clauseIndex + 1;
  while (endIndex < maxEndIndex && !endsClause(instructionList.getDesc(endIndex))) endIndex++;
  return endIndex;
}

export interface Clause {
  /** The offset of the `s_clause` instruction. */
  readonly offset: number;
  readonly memberOffsets: readonly number[];
}

export function listClauses(instructionList: InstructionList): Clause[] {
  const clauses: Clause[] = [];
  for (let index = 0; index < instructionList.count; index++) {
    if (instructionList.getDesc(index).operation !== "clause") continue;
    const length = findClauseEnd(instructionList, index) - index - 1;
    const memberOffsets = Array.from({ length }, (_, position) => instructionList.getOffset(index + 1 + position));
    clauses.push({ offset: instructionList.getOffset(index), memberOffsets });
  }
  return clauses;
}
