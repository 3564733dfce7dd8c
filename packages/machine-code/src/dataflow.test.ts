import { assembleCodeRange } from "./testing/code-range.ts";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import {
  type BasicBlock,
  buildMachineFunction,
  type DataflowProblem,
  type MachineFunction,
  solveDataflow,
} from "./index.ts";

async function buildFunction(source: string): Promise<MachineFunction> {
  return buildMachineFunction(await assembleCodeRange("gfx900", source));
}

/** A graph that may be irreducible, and may have loops without an exit. */
function buildRandomFunction(random: Random): Promise<MachineFunction> {
  const blockCount = random.nextInteger(1, 30);
  const statements = random.generateList(blockCount, blockCount, (index) => {
    const target = `block${random.nextInteger(0, blockCount - 1)}`;
    const branch = random.nextBoolean(0.8)
      ? `s_cbranch_scc0 ${target}`
      : random.pick([`s_branch ${target}`, "s_endpgm"]);
    return `block${index}:; ${branch}`;
  });
  return buildFunction(statements.join(";"));
}

/** Recomputes all blocks until nothing changes. Returns the input and the output state of each block. */
function solveNaively({ blocks, exits }: MachineFunction, problem: DataflowProblem<number>): (number | undefined)[][] {
  const isForward = problem.direction === "forward";
  let states = blocks.map((): (number | undefined)[] => [undefined, undefined]);
  for (;;) {
    const nextStates = blocks.map((block) => {
      const isBoundary = isForward ? block.index === 0 : exits.some((exit) => exit.block === block);
      const inputs = [
        problem.initialState,
        isBoundary ? problem.boundaryState : undefined,
        ...(isForward ? block.predecessors : block.successors).map(({ index }) => states[index]![1]),
      ].filter((state) => state !== undefined);
      if (inputs.length === 0) return [undefined, undefined];
      const input = inputs.reduce((left, right) => problem.join(left, right));
      return [input, problem.transfer(block, input)];
    });
    if (JSON.stringify(nextStates) === JSON.stringify(states)) return states;
    states = nextStates;
  }
}

test.each(["forward", "backward"] as const)(
  "random %s gen/kill problems have the naive fixed point",
  async (direction) => {
    const random = new Random(TEST_SEED);
    for (let iteration = 0; iteration < 150 * TEST_SCALE; iteration++) {
      const graph = await buildRandomFunction(random);
      const effects = graph.blocks.map(() =>
        [0, 1].map(() => random.nextUint32() & random.nextUint32() & random.nextUint32()),
      );
      const isIntersection = random.nextBoolean(0.5);
      const problem: DataflowProblem<number> = {
        direction,
        boundaryState: random.nextUint32() | 0,
        ...(random.nextBoolean(0.5) && { initialState: isIntersection ? -1 : 0 }),
        join: (current, incoming) => (isIntersection ? current & incoming : current | incoming),
        transfer: ({ index }, state) => (state & ~effects[index]![0]!) | effects[index]![1]!,
      };
      const result = solveDataflow(graph, problem);
      const actual = graph.blocks.map((block) => {
        const states = [result.getStateBefore(block), result.getStateAfter(block)];
        return direction === "forward" ? states : states.reverse();
      });
      expect(actual).toEqual(solveNaively(graph, problem));
      expect(result.hasConverged).toBe(true);
    }
  },
);

test.each(["forward", "backward"] as const)(
  "a %s problem visits each block of a deep acyclic graph once",
  async (direction) => {
    const graph = await buildFunction(`${"s_cbranch_scc0 1; s_nop 0;".repeat(20_000)} s_endpgm`);
    let visitCount = 0;
    const countBlock = (_: BasicBlock, pathLength: number): number => (visitCount++, pathLength + 1);
    const result = solveDataflow(graph, { direction, boundaryState: 0, join: Math.max, transfer: countBlock });
    expect(visitCount).toBe(40_001);
    expect(
      direction === "forward" ? result.getStateAfter(graph.blocks.at(-1)!) : result.getStateBefore(graph.blocks[0]!),
    ).toBe(40_001);
  },
);

const LOOP = "loop:; s_cbranch_scc0 loop; s_endpgm";
const COUNT_BLOCKS = {
  direction: "forward",
  boundaryState: 0,
  join: Math.max,
  transfer: (_: BasicBlock, count: number) => count + 1,
} as const;

test("maxVisitCount stops a problem that does not converge", async () => {
  const graph = await buildFunction(LOOP);
  const result = solveDataflow(graph, { ...COUNT_BLOCKS, maxVisitCount: 10 });
  expect([result.hasConverged, result.getStateAfter(graph.blocks[0]!)]).toEqual([false, 10]);
});

test("isEqual ends the iteration when join creates new objects", async () => {
  const graph = await buildFunction(LOOP);
  const result = solveDataflow<ReadonlySet<number>>(graph, {
    direction: "forward",
    boundaryState: new Set(),
    join: (current, incoming) => current.union(incoming),
    isEqual: (left, right) => left.size === right.size,
    transfer: ({ index }, visited) => new Set([...visited, index]),
  });
  expect(result.getStateAfter(graph.blocks[1]!)).toEqual(new Set([0, 1]));
});

test("a transfer that returns undefined propagates nothing", async () => {
  const graph = await buildFunction(LOOP);
  const result = solveDataflow(graph, { ...COUNT_BLOCKS, transfer: () => undefined });
  expect([result.hasConverged, result.getStateBefore(graph.blocks[1]!)]).toEqual([true, undefined]);
});

test("rejects an unknown direction and a negative maxVisitCount", async () => {
  const graph = await buildFunction(LOOP);
  expect(() => solveDataflow(graph, { ...COUNT_BLOCKS, direction: "up" as "forward" })).toThrow('not "up"');
  expect(() => solveDataflow(graph, { ...COUNT_BLOCKS, maxVisitCount: -1 })).toThrow("maxVisitCount must be 0 or more");
});
