// Solves two dataflow problems over a `SegmentGraph`: which registers may be read later, and which may hold a value.

import { Effect, EFFECT_BIT_COUNT, type EffectList } from "./effect-list.ts";
import type { MaskProgram } from "./mask-program.ts";
import { MAX_SUCCESSOR_COUNT, NO_NODE, type SegmentGraph } from "./segment-graph.ts";
import { SweepQueue } from "./sweep-queue.ts";

export interface LivenessProblem {
  readonly program: MaskProgram;
  readonly graph: SegmentGraph;
  readonly effects: EffectList;
  /** The registers that hold a value at the entry, in active lanes and in inactive ones. */
  readonly activeInputs: Int32Array;
  readonly inactiveInputs: Int32Array;
  /** The segments after which other code may read any register. */
  readonly openExits: ReadonlySet<number>;
}

/** Applies the effects from `start` to `end` to `set`, backwards. `liveAfter` receives each one's bits before that. */
export function propagateReads(
  { codes, masks }: EffectList,
  start: number,
  end: number,
  isActive: boolean,
  set: Int32Array,
  liveAfter?: Int32Array,
): void {
  for (let index = end - 1; index >= start; index--) {
    const code = codes[index]!;
    if (!isActive && !(code & Effect.allLanes)) continue;
    const word = code >> EFFECT_BIT_COUNT;
    if (liveAfter) liveAfter[index] = set[word]! & masks[index]!;
    if (!(code & Effect.write)) set[word]! |= masks[index]!;
    else if (code & Effect.kill) set[word]! &= ~masks[index]!;
  }
}

function propagateWrites(
  { codes, masks }: EffectList,
  start: number,
  end: number,
  isActive: boolean,
  set: Int32Array,
): void {
  const required = isActive ? Effect.write : Effect.write | Effect.allLanes;
  for (let index = start; index < end; index++)
    if ((codes[index]! & required) === required) set[codes[index]! >> EFFECT_BIT_COUNT]! |= masks[index]!;
}

/** Adds `set` to the set of `node` in `sets`. Returns true if that changes it. */
function mergeSet(sets: Int32Array, node: number, set: Int32Array): boolean {
  let addedBits = 0;
  for (let word = 0, position = node * set.length; word < set.length; word++, position++) {
    addedBits |= set[word]! & ~sets[position]!;
    sets[position]! |= set[word]!;
  }
  return addedBits !== 0;
}

/** Returns, for the start of each node, the registers that some path has written. */
export function solveWrittenSets({
  program,
  graph,
  effects,
  activeInputs,
  inactiveInputs,
}: LivenessProblem): Int32Array {
  const { wordCount, starts, hasAllLaneEffects } = effects;
  const sets = new Int32Array(graph.nodeCount * wordCount);
  const set = new Int32Array(wordCount);
  const queue = new SweepQueue(program.segments.length, "ascending");
  for (const node of graph.entryNodes) mergeSet(sets, node, graph.isActive(node) ? activeInputs : inactiveInputs);
  queue.addAll();
  for (let index; (index = queue.removeNext()) >= 0;) {
    const { startIndex, endIndex } = program.segments[index]!;
    for (let node = graph.firstNodes[index]!; node !== NO_NODE; node = graph.nextNodes[node]!) {
      const isActive = graph.isActive(node);
      for (let word = 0; word < wordCount; word++) set[word] = sets[node * wordCount + word]!;
      if (isActive || hasAllLaneEffects)
        propagateWrites(effects, starts[startIndex]!, starts[endIndex]!, isActive, set);
      for (let edge = 0; edge < MAX_SUCCESSOR_COUNT; edge++) {
        const successor = graph.successors[MAX_SUCCESSOR_COUNT * node + edge]!;
        if (successor === NO_NODE) break;
        if (mergeSet(sets, successor, set)) queue.add(graph.segmentIndices[successor]!);
      }
    }
  }
  return sets;
}

/** Adds the registers that are read after `node` to `set`. `readSets` has those for the start of each node. */
export function addReadsAfter(
  { graph, effects, openExits }: LivenessProblem,
  readSets: Int32Array,
  node: number,
  set: Int32Array,
): void {
  if (openExits.size > 0 && openExits.has(graph.segmentIndices[node]!)) set.set(effects.createFullSet());
  for (let edge = 0; edge < MAX_SUCCESSOR_COUNT; edge++) {
    const successor = graph.successors[MAX_SUCCESSOR_COUNT * node + edge]!;
    if (successor === NO_NODE) break;
    for (let word = 0; word < set.length; word++) set[word]! |= readSets[successor * set.length + word]!;
  }
}

/** Returns, for the start of each node, the registers that some path reads before it overwrites them. */
export function solveReadSets(problem: LivenessProblem, hasBackwardEdge: boolean): Int32Array {
  const { program, graph, effects } = problem;
  const { wordCount, starts, hasAllLaneEffects } = effects;
  const sets = new Int32Array(graph.nodeCount * wordCount);
  const set = new Int32Array(wordCount);
  const queue = new SweepQueue(program.segments.length, "descending");
  queue.addAll();
  for (let index; (index = queue.removeNext()) >= 0;) {
    const { block, startIndex, endIndex } = program.segments[index]!;
    let hasChanged = false;
    for (let node = graph.firstNodes[index]!; node !== NO_NODE; node = graph.nextNodes[node]!) {
      const isActive = graph.isActive(node);
      for (let word = 0; word < wordCount; word++) set[word] = 0;
      addReadsAfter(problem, sets, node, set);
      if (isActive || hasAllLaneEffects) propagateReads(effects, starts[startIndex]!, starts[endIndex]!, isActive, set);
      if (mergeSet(sets, node, set)) hasChanged = true;
    }
    if (!hasChanged || !hasBackwardEdge) continue;
    if (startIndex > block.startIndex) queue.add(index - 1);
    else for (const predecessor of block.predecessors) queue.add(program.blockSegments[predecessor.index + 1]! - 1);
  }
  return sets;
}
