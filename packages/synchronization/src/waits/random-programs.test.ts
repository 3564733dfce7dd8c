// Compares the analysis with an exhaustive execution of small programs on a model of the gfx9 counters.

import { expect, test } from "vitest";
import { findProcessor } from "@hsaco/isa-info";
import { buildMachineFunction } from "@hsaco/machine-code";
import { assembleCodeRange } from "@hsaco/machine-code/testing/code-range";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { findMissingWaits } from "./find-missing-waits.ts";

const COUNTERS = ["vmcnt", "lgkmcnt"] as const;
const REGISTER_COUNT = 3;
/** Exceeds every count that a program waits for, and is below the maximum of each counter. */
const MAX_QUEUE_LENGTH = 4;

type Step =
  | { readonly kind: "load" | "use"; readonly counterIndex: number; readonly register: number }
  | { readonly kind: "wait"; readonly counterIndex: number; readonly count: number }
  | { readonly kind: "branch"; readonly target: number };

function generateProgram(random: Random): Step[] {
  const length = random.nextInteger(4, 14);
  return Array.from({ length }, (): Step => {
    const kind = random.pick(["load", "load", "load", "use", "use", "wait", "branch"] as const);
    const counterIndex = random.nextInteger(0, 1);
    if (kind === "branch") return { kind, target: random.nextInteger(0, length) };
    if (kind === "wait") return { kind, counterIndex, count: random.nextInteger(0, 2) };
    return { kind, counterIndex, register: random.nextInteger(0, REGISTER_COUNT - 1) };
  });
}

function formatStep(step: Step): string {
  if (step.kind === "branch") return `s_cbranch_scc0 .L${step.target}`;
  if (step.kind === "wait") return `s_waitcnt ${COUNTERS[step.counterIndex]}(${step.count})`;
  // Each counter has its own registers, so that no load overwrites a result of the other kind.
  const register = `v${REGISTER_COUNT * step.counterIndex + step.register}`;
  if (step.kind === "use") return `v_mov_b32 v20, ${register}`;
  return step.counterIndex === 0 ? `global_load_dword ${register}, v[10:11], off` : `ds_read_b32 ${register}, v10`;
}

/** For each counter, the registers of the outstanding loads, youngest first. The last element holds all older ones. */
type Queues = readonly (readonly (readonly number[])[])[];

function executeStep(step: Step, queues: Queues): Queues {
  if (step.kind === "wait") return queues.with(step.counterIndex, queues[step.counterIndex]!.slice(0, step.count));
  if (step.kind !== "load") return queues;
  const queue = [[step.register], ...queues[step.counterIndex]!];
  const oldest = [...new Set(queue.splice(MAX_QUEUE_LENGTH).flat())].sort((left, right) => left - right);
  return queues.with(step.counterIndex, oldest.length > 0 ? [...queue, oldest] : queue);
}

/** Returns, for each use, whether its register is pending on the paths that reach it. Paths end at `lastIndex`. */
function executeAllPaths(program: readonly Step[], fixes: ReadonlyMap<number, Step>, lastIndex = -1): Set<boolean>[] {
  const outcomes = program.map(() => new Set<boolean>());
  const states = new Set([JSON.stringify([0, [[], []]])]);
  for (const state of states) {
    const [index, entryQueues] = JSON.parse(state) as [number, Queues];
    const step = program[index];
    if (!step) continue;
    const queues = fixes.has(index) ? executeStep(fixes.get(index)!, entryQueues) : entryQueues;
    if (step.kind === "use") outcomes[index]!.add(queues[step.counterIndex]!.flat().includes(step.register));
    const successors = step.kind === "branch" ? [index + 1, step.target] : index === lastIndex ? [] : [index + 1];
    for (const successor of successors) states.add(JSON.stringify([successor, executeStep(step, queues)]));
  }
  return outcomes;
}

function parseFix([statement]: readonly string[]): Step {
  const [, counter, count] = /^s_waitcnt (\w+)\((\d+)\)$/.exec(statement!)!;
  return { kind: "wait", counterIndex: counter === "vmcnt" ? 0 : 1, count: Number(count) };
}

test("every violation is real, every error is on all paths, and the fixes suffice", async () => {
  const random = new Random(TEST_SEED);
  const processor = findProcessor("gfx900");
  for (let iteration = 0; iteration < 400 * TEST_SCALE; iteration++) {
    const program = generateProgram(random);
    const source = [...program.map(formatStep), "s_endpgm"].map((line, index) => `.L${index}:\n${line}`).join("\n");
    const machineFunction = buildMachineFunction(await assembleCodeRange(processor.name, source));
    const findIndex = ({ offset }: { offset: number }): number => machineFunction.instructionList.findIndex(offset);
    const outcomes = executeAllPaths(program, new Map());
    const violations = findMissingWaits(machineFunction, { processor });
    expect(violations.length > 0, source).toBe(outcomes.some((outcome) => outcome.has(true)));
    for (const { consumer, isCertain } of violations) {
      const index = findIndex(consumer);
      expect(outcomes[index]!.has(true), source).toBe(true);
      expect(isCertain, source).toBe(!executeAllPaths(program, new Map(), index)[index]!.has(false));
    }
    const fixes = findMissingWaits(machineFunction, { processor, appliesAllFixes: true });
    const fixesByIndex = new Map(fixes.map(({ consumer, fix }) => [findIndex(consumer), parseFix(fix)]));
    expect(
      executeAllPaths(program, fixesByIndex).some((outcome) => outcome.has(true)),
      source,
    ).toBe(false);
  }
});
