// The summary of an instruction: a header, its register usage and its register accesses, as consecutive integers.

import { type DecodedInstruction, Register } from "@hsaco/instructions";
import type { DescIndex } from "./desc-index.ts";
import { getFirstRegister, LDS_DIRECT_ADDRESS_USE, writeExplicitAccesses } from "./register-access.ts";
import { USAGE_LENGTH, writeRegisterUsage } from "./register-usage.ts";

/** The distances of the parts from the position of a summary, where its header is. */
export const SummaryPart = { usage: 1, accesses: 1 + USAGE_LENGTH } as const;

/** More than the summary of any instruction needs. */
export const MAX_SUMMARY_LENGTH = 64;

const COUNT_BITS = 6;
const COUNT_MASK = (1 << COUNT_BITS) - 1;

export const getAccessCount = (header: number): number => header & COUNT_MASK;
export const getExplicitAccessCount = (header: number): number => (header >> COUNT_BITS) & COUNT_MASK;
export const getDescIndex = (header: number): number => header >> (2 * COUNT_BITS);

/** Writes the summary of `decoded` to `table` at `position`, and returns the position after it. */
export function writeSummary(
  decoded: DecodedInstruction,
  descs: DescIndex,
  table: Int32Array,
  position: number,
): number {
  const descIndex = descs.getIndex(decoded.desc);
  const start = position + SummaryPart.accesses;
  const explicitEnd = writeExplicitAccesses(decoded, table, start);
  writeRegisterUsage(decoded.desc.flags, table, start, explicitEnd, position + SummaryPart.usage);
  let end = explicitEnd;
  for (let index = start; index < explicitEnd; index++)
    if (getFirstRegister(table[index]!) === Register.ldsDirect) table[end++] = LDS_DIRECT_ADDRESS_USE;
  const implicitAccesses = descs.implicitAccesses[descIndex]!;
  for (let index = 0; index < implicitAccesses.length; index++) table[end++] = implicitAccesses[index]!;
  table[position] = (end - start) | ((explicitEnd - start) << COUNT_BITS) | (descIndex << (2 * COUNT_BITS));
  return end;
}
