import type { KernelAnalysis } from "@hsaco/analysis";
import { fail, LIMITS } from "@hsaco/core";
import { compressToBase64 } from "./compression.ts";
import { toKernelCode } from "./kernel-code.ts";

/** Collects the code of the kernels that a report embeds. */
export class CodeEmbedder {
  /** The value of `embeddedCode` in `ReportData`. */
  readonly codeByRow: Record<number, string> = {};
  #instructionCount = 0;

  async addKernel(row: number, analysis: KernelAnalysis): Promise<void> {
    this.#instructionCount += analysis.instructionCount;
    if (this.#instructionCount > LIMITS.embeddedInstructions) {
      const advice = "select fewer kernels or targets, or open the file in the page";
      fail(`a report can embed at most ${LIMITS.embeddedInstructions} instructions; ${advice}`);
    }
    this.codeByRow[row] = await compressToBase64(JSON.stringify(toKernelCode(analysis)));
  }
}
