import { LIVE_COUNT_KEYS, type RegisterFileKey, type SourceLineSummary } from "@hsaco/analysis";
import { findUpperBound } from "@hsaco/core";
import { getCell, getRow } from "../../src/columns.ts";
import type { InstructionRecord, KernelCode } from "../../src/kernel-code.ts";
import type { ReportFinding } from "../../src/report-data.ts";
import type { SourceLine } from "./locations.ts";

const isSameLine = (a: SourceLine | undefined, b: SourceLine | undefined): boolean =>
  a?.line === b?.line && a?.file === b?.file;

/** The instructions of one kernel. An instruction is identified by its index. */
export class Listing {
  readonly indices: readonly number[];
  /** The register files of which any register is ever live. */
  readonly registerFiles: readonly RegisterFileKey[];
  readonly hasOneSourceFile: boolean;

  constructor(readonly code: KernelCode) {
    this.indices = code.listing.offset.codes.map((_code, index) => index);
    this.registerFiles = (Object.keys(LIVE_COUNT_KEYS) as RegisterFileKey[]).filter((file) => code.peaks[file]);
    this.hasOneSourceFile = new Set(code.listing.source.values.flatMap((source) => source?.file ?? [])).size === 1;
  }

  getValue<Key extends keyof InstructionRecord>(key: Key, index: number): InstructionRecord[Key] {
    return getCell(this.code.listing[key], index);
  }

  getInstruction(index: number): InstructionRecord {
    return getRow(this.code.listing, index);
  }

  /** Offsets are distinct and ascending, so the dictionary of their column is the sorted list of them. */
  findIndexAtOffset(offset: number): number {
    return Math.max(findUpperBound(this.code.listing.offset.values, offset, Number) - 1, 0);
  }

  /** Returns the first index among `indices` that has the highest count of live VGPRs. */
  findPeakIndex(indices: readonly number[]): number {
    return indices.reduce((peakIndex, index) =>
      this.getValue("liveVgprs", index) > this.getValue("liveVgprs", peakIndex) ? index : peakIndex,
    );
  }

  /** Returns the first spill or reload of a source line, or else its instruction with the most live VGPRs. */
  findIndexOfLine(summary: SourceLineSummary): number {
    const lineIndices = this.indices.filter((index) => {
      const source = this.getValue("source", index);
      return source && isSameLine(source, summary) && isSameLine(source.inlinedAt?.at(-1), summary.calledAt);
    });
    return lineIndices.find((index) => this.getValue("spill", index)) ?? this.findPeakIndex(lineIndices);
  }

  /** Returns the instruction that `finding` concerns, if it concerns one. */
  findIndexOfFinding(finding: ReportFinding): number | undefined {
    return this.indices.find((index) =>
      this.getValue("findings", index)?.some(
        ({ rule, message }) => rule === finding.rule && finding.message.includes(message),
      ),
    );
  }
}
