import type { KernelAnalysis } from "@hsaco/analysis";
import { LIMITS } from "@hsaco/core";
import { expect, test } from "vitest";
import { CodeEmbedder } from "./embedded-code.ts";

test("the instruction limit applies to all embedded kernels together", async () => {
  const embedder = new CodeEmbedder();
  await embedder.addKernel(3, { instructionCount: LIMITS.embeddedInstructions } as KernelAnalysis);
  await expect(embedder.addKernel(4, { instructionCount: 1 } as KernelAnalysis)).rejects.toThrow(/at most 2000000/);
  expect(Object.keys(embedder.codeByRow)).toEqual(["3"]);
});
