import { describe, expect, test } from "vitest";
import { decodeUtf8 } from "@hsaco/core";
import { build, type Finding } from "@hsaco/preset";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { createAssemblyFile, getFindings } from "@hsaco/tools/samples/check-suite";
import { countWaits, isOnlyWaitBeforeUse, isWait, stripWaits } from "./synchronization/assembly-text.ts";
import { compileCorpus, CORPUS_PROCESSORS } from "./synchronization/corpus.ts";

const EXPERT_MODE_FLAGS = ["-mllvm", "-amdgpu-expert-scheduling-mode"];
const CONFIGURATIONS = [
  ...CORPUS_PROCESSORS.map((processor) => ({ processor, flags: [] })),
  { processor: "gfx1200", flags: EXPERT_MODE_FLAGS },
];

const isSynchronizationFinding = ({ rule }: Finding): boolean => /wait|hazard/.test(rule);

describe.each(CONFIGURATIONS)("clang's output for $processor $flags", ({ processor, flags }) => {
  const text = compileCorpus(processor, { randomKernelCount: 2 * TEST_SCALE, seed: TEST_SEED, flags });

  test("has no missing-wait error", async () => {
    expect((await getFindings(text)).filter(({ rule }) => rule === "missing-wait")).toEqual([]);
  });

  test("gets a finding for each removed wait that is the only one between a load and its use", async () => {
    const lines = text.split("\n");
    const waitIndices = [...lines.keys()].filter((index) => isWait(lines[index]!));
    const requiredIndices = waitIndices.filter((index) => isOnlyWaitBeforeUse(lines, index));
    expect(requiredIndices.length).toBeGreaterThan(30);
    // One removal may hide another in the same function, so each round removes one wait from every function.
    const findFunction = (index: number): number => lines.lastIndexOf("; %bb.0:", index);
    const indicesByFunction = [...Map.groupBy(requiredIndices, findFunction).values()];
    const roundCount = Math.min(3 * TEST_SCALE, Math.max(...indicesByFunction.map(({ length }) => length)));
    for (let round = 0; round < roundCount; round++) {
      const removedIndices = new Set(
        indicesByFunction.map((indices) => indices[(round + TEST_SEED) % indices.length]!),
      );
      const source = lines.map((line, index) => (removedIndices.has(index) ? "\ts_nop 0" : line)).join("\n");
      const findings = (await getFindings(source)).filter(({ rule }) => rule.endsWith("missing-wait"));
      const isReported = (index: number): boolean => {
        const nextWaitIndex = waitIndices.find((waitIndex) => waitIndex > index) ?? Infinity;
        return findings.some(({ line }) => line! > index && line! <= nextWaitIndex);
      };
      expect([...removedIndices].filter((index) => !isReported(index))).toEqual([]);
    }
  });

  test("without its waits and nops is repaired with at most 10% more of them", async () => {
    const repairedText = decodeUtf8(
      await build(createAssemblyFile(stripWaits(text)), { insertWaits: true, emit: "asm" }),
    );
    expect((await getFindings(repairedText)).filter(isSynchronizationFinding)).toEqual([]);
    const actual = countWaits(repairedText);
    const expected = countWaits(text);
    expect(actual.waitCount).toBeLessThanOrEqual(1.1 * expected.waitCount);
    expect(actual.waitCount + actual.nopStateCount).toBeLessThanOrEqual(
      1.1 * (expected.waitCount + expected.nopStateCount),
    );
  });
});
