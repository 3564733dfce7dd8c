// Compares the implicit operands and the wait counters of every instruction form with LLVM 22, through MIR.

import { formatRegisters, type RegisterSet } from "@hsaco/instructions";
import { FAMILIES } from "@hsaco/tools/instructions/targets";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { beforeAll, describe, expect, test } from "vitest";
import {
  findDifferences,
  HSACO_ONLY_COUNTERS,
  HSACO_ONLY_OPERANDS,
  LLVM_ONLY_COUNTERS,
  LLVM_ONLY_OPERANDS,
} from "./instructions-desc/differences.ts";
import {
  filterVerifiedSamples,
  findMissingOperand,
  findPendingCounters,
  type MirSample,
} from "./instructions-desc/mir.ts";
import { collectSamples, type Sample } from "./instructions-desc/samples.ts";

/** The MIR parser stops at its first error, so each probe for a superfluous operand takes one run of llc. */
const PROBE_COUNT = 4 * TEST_SCALE;

/** MIR names VCC and EXEC as a whole in either wavefront size. */
function formatOperands(keyword: string, registers: RegisterSet): string[] {
  const names = Array.from(registers, (register) => formatRegisters(register).replace(/(atch)?_(lo|hi)$/, ""));
  return [...new Set(names)].map((name) => `${keyword} $${name}`);
}

function listImplicitOperands({ desc }: Sample): string[] {
  return [...formatOperands("implicit-def", desc.implicitDefs), ...formatOperands("implicit", desc.implicitUses)];
}

/** False for the instructions that the ALUs complete in order, and for those that may not reach the next instruction. */
function mayIncrementCounter({ desc: { unit, controlFlow } }: Sample): boolean {
  return !["salu", "valu", "matrix", "wait"].includes(unit) && controlFlow === "next";
}

describe.each(FAMILIES)("$processor", (target) => {
  let samples: MirSample[];

  beforeAll(async () => {
    samples = (await collectSamples(target)).map((sample) => ({
      ...sample,
      implicitOperands: [...listImplicitOperands(sample), ...findDifferences(LLVM_ONLY_OPERANDS, sample.statement)],
    }));
  });

  test("every instruction has the implicit operands that LLVM requires", () => {
    const missingOperand = findMissingOperand(target, samples);
    expect(
      missingOperand && `${samples[missingOperand.index]!.statement} lacks ${missingOperand.operand}`,
    ).toBeUndefined();
    expect(new Set(samples.map(({ opcode }) => opcode)).size).toBeGreaterThan(1000);
  });

  test("LLVM requires the implicit operands of random instructions", () => {
    const probes = samples.flatMap((sample) => {
      const differences = findDifferences(HSACO_ONLY_OPERANDS, sample.statement);
      return listImplicitOperands(sample).flatMap((operand) =>
        differences.includes(operand) ? [] : { sample, operand },
      );
    });
    // Each kind of operand is equally likely, although nearly all instructions use EXEC.
    const groups = [...Map.groupBy(probes, ({ sample, operand }) => `${sample.desc.unit} ${operand}`).values()];
    const random = new Random(TEST_SEED + FAMILIES.indexOf(target));
    for (let count = 0; count < PROBE_COUNT; count++) {
      const { sample, operand } = random.pick(random.pick(groups));
      const implicitOperands = sample.implicitOperands.filter((other) => other !== operand);
      expect(findMissingOperand(target, [{ ...sample, implicitOperands }])?.operand, sample.statement).toBe(operand);
    }
  });

  test("a result depends on its old value wherever LLVM ties it to an input", () => {
    // LLVM has the operand in every DPP form, although full masks with bound_ctrl write all lanes.
    const tiedSamples = samples.filter(
      ({ desc, hasTiedInput }) => hasTiedInput && desc.operands[0]?.isDef && !/dpp|vopd|mimg|image/.test(desc.encoding),
    );
    expect(tiedSamples.filter(({ desc }) => !desc.operands[0]!.isTied).map(({ statement }) => statement)).toEqual([]);
    expect(tiedSamples.length).toBeGreaterThan(3);
  });

  test("memory instructions and messages increment the counters that LLVM waits for", () => {
    // The addressing modes of an instruction have the same counters, so one of them is enough.
    const groups = Map.groupBy(
      samples.filter(mayIncrementCounter),
      ({ desc }) => `${desc.mnemonic} ${desc.waitCounters.join()}`,
    );
    const candidates = Array.from(groups.values(), ([sample]) => sample!);
    const verifiedSamples = filterVerifiedSamples(target, candidates);
    const mismatches = findPendingCounters(target, verifiedSamples).flatMap((expected, index) => {
      const { statement, desc } = verifiedSamples[index]!;
      const actual = new Set(desc.waitCounters);
      const isExplained =
        actual.difference(expected).isSubsetOf(new Set(findDifferences(HSACO_ONLY_COUNTERS, statement))) &&
        expected.difference(actual).isSubsetOf(new Set(findDifferences(LLVM_ONLY_COUNTERS, statement)));
      return isExplained ? [] : `${statement}: hsaco has [${[...actual].join()}], LLVM [${[...expected].join()}]`;
    });
    expect(mismatches).toEqual([]);
    expect(verifiedSamples.length).toBeGreaterThan(Math.max(250, 0.8 * candidates.length));
  });
});
