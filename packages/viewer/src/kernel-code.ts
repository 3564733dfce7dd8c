import type { KernelAnalysis, ListedInstruction } from "@hsaco/analysis";
import { type Columns, ColumnsBuilder } from "./columns.ts";

/** One row of a listing. An absent value is `null`. */
export type InstructionRecord = {
  readonly [Key in keyof Required<ListedInstruction>]: undefined extends ListedInstruction[Key]
    ? NonNullable<ListedInstruction[Key]> | null
    : ListedInstruction[Key];
};

/** The content of the Code tab. A listing in columns is smaller than one of objects, and faster to transfer. */
export interface KernelCode extends Omit<KernelAnalysis, "listing"> {
  readonly listing: Columns<InstructionRecord>;
}

const INSTRUCTION_KEYS: readonly (keyof InstructionRecord)[] = [
  "offset",
  "label",
  "text",
  "encoding",
  "liveVgprs",
  "liveAgprs",
  "liveSgprs",
  "loopDepth",
  "targetOffset",
  "source",
  "spill",
  "findings",
];

export function toKernelCode({ listing = [], ...summary }: KernelAnalysis): KernelCode {
  const table = new ColumnsBuilder<InstructionRecord>(INSTRUCTION_KEYS);
  for (const instruction of listing) table.addRow(instruction);
  return { ...summary, listing: table.columns };
}
