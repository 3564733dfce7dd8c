// The paths of single lanes. A lane that a write to EXEC disables keeps its VGPRs until another write enables it, so
// the lanes that one instruction disables form a class, which is followed through the masks that can enable it again.

import { findControlOperation, type InstructionDesc, Register } from "@hsaco/instructions";
import type { InstructionList } from "../instruction-list.ts";
import {
  assumeResult,
  evaluateOperation,
  getDestination,
  getStateLength,
  LaneBit,
  Location,
  writeBit,
} from "./lane-bits.ts";
import type { ExecWrite, MaskProgram } from "./mask-program.ts";
import { ACTIVE_KEY, endsBlock, MAX_SUCCESSOR_COUNT, NO_NODE, SegmentGraph } from "./segment-graph.ts";
import { SweepQueue } from "./sweep-queue.ts";

/** The key of the lanes that are inactive at the entry. The class of those that segment `n` disables is `n + 2`. */
const ENTRY_INACTIVE_KEY = 2;

/** Beyond this number of nodes, all inactive lanes are one class. That keeps the graph linear in size. */
const getMaxNodeCount = (segmentCount: number): number => Math.min(2 ** 16 + 16 * segmentCount, 2 ** 21);

/** For a branch on EXEC, the edge that a wave with an active lane takes. */
function findActiveEdge(desc: InstructionDesc): "taken" | "fallThrough" | undefined {
  const operation = desc.controlFlow === "conditional" && findControlOperation(desc);
  return operation === "execnz" ? "taken" : operation === "execz" ? "fallThrough" : undefined;
}

class LaneGraphBuilder {
  readonly graph: SegmentGraph;
  readonly #program: MaskProgram;
  readonly #list: InstructionList;
  readonly #activeEdges: readonly ReturnType<typeof findActiveEdge>[];
  readonly #mergesClasses: boolean;
  readonly #queue: SweepQueue;
  readonly #isPending: boolean[] = [];
  readonly #stateLength: number;
  /** The state at the start of each node. */
  #states: Int32Array;
  readonly #state: Int32Array;
  readonly #outcomeState: Int32Array;
  #edgePosition = 0;

  constructor(program: MaskProgram, list: InstructionList, mergesClasses: boolean) {
    const segmentCount = program.segments.length;
    this.graph = new SegmentGraph(segmentCount);
    this.#program = program;
    this.#list = list;
    this.#activeEdges = list.mapDescs(findActiveEdge, undefined);
    this.#mergesClasses = mergesClasses;
    this.#queue = new SweepQueue(segmentCount, "ascending");
    this.#stateLength = getStateLength(program.locationCount);
    this.#states = new Int32Array(4 * segmentCount * this.#stateLength);
    this.#state = new Int32Array(this.#stateLength);
    this.#outcomeState = new Int32Array(this.#stateLength);
  }

  addEntry(segmentIndex: number, key: number): void {
    const state = this.#state.fill(-1);
    writeBit(state, Location.zeros, LaneBit.clear);
    writeBit(state, Location.ones, LaneBit.set);
    this.#writeMask(state, Register.execLo, key & 1 ? LaneBit.set : LaneBit.clear);
    this.graph.entryNodes.push(this.#mergeState(segmentIndex, key, state));
  }

  /** Returns false if the graph exceeds `maxNodeCount`. */
  solve(maxNodeCount: number): boolean {
    const { graph } = this;
    for (let index; (index = this.#queue.removeNext()) >= 0;) {
      for (let node = graph.firstNodes[index]!; node !== NO_NODE; node = graph.nextNodes[node]!)
        if (this.#isPending[node]) this.#visitNode(node, index);
      if (graph.nodeCount > maxNodeCount) return false;
    }
    return true;
  }

  #writeMask(state: Int32Array, firstRegister: number, bit: number): void {
    for (let part = 0; part < this.#program.maskLength; part++) writeBit(state, firstRegister + part, bit);
  }

  #visitNode(node: number, segmentIndex: number): void {
    const { segments, operations } = this.#program;
    const { operationEnd, execWrite } = segments[segmentIndex]!;
    const state = this.#state;
    this.#isPending[node] = false;
    for (let word = 0; word < state.length; word++) state[word] = this.#states[node * state.length + word]!;
    for (let index = segmentIndex > 0 ? segments[segmentIndex - 1]!.operationEnd : 0; index < operationEnd; index++)
      writeBit(state, getDestination(operations[index]!), evaluateOperation(state, operations[index]!));
    // A later visit has a wider state, so it overwrites every edge of this one.
    this.#edgePosition = MAX_SUCCESSOR_COUNT * node;
    if (execWrite) this.#followExecWrite(segmentIndex, this.graph.keys[node]!, execWrite);
    else this.#addEdges(segmentIndex, this.graph.keys[node]!, state);
  }

  #followExecWrite(segmentIndex: number, key: number, { operations, savedRegister, savesResult }: ExecWrite): void {
    let outcomes = 0;
    for (const operation of operations) outcomes |= evaluateOperation(this.#state, operation);
    // Lanes that a block enables and disables again, as whole-wave code does, stay in their class.
    const keepsClass = key !== ACTIVE_KEY && (outcomes !== LaneBit.unknown || !(key & 1));
    const disabledKey = this.#mergesClasses ? ENTRY_INACTIVE_KEY : 2 * (segmentIndex + 2);
    for (let bit: number = LaneBit.clear; bit <= LaneBit.set; bit++) {
      if (!(outcomes & bit)) continue;
      const state = this.#outcomeState;
      for (let word = 0; word < state.length; word++) state[word] = this.#state[word]!;
      for (const operation of operations) assumeResult(state, operation, bit);
      if (savedRegister >= 0)
        this.#writeMask(state, savedRegister, savesResult ? bit : key & 1 ? LaneBit.set : LaneBit.clear);
      if (bit === LaneBit.set) this.#addEdges(segmentIndex, keepsClass ? key | 1 : ACTIVE_KEY, state);
      else this.#addEdges(segmentIndex, keepsClass ? key & ~1 : disabledKey, state);
    }
  }

  #addEdges(segmentIndex: number, key: number, state: Int32Array): void {
    const { segments, blockSegments } = this.#program;
    const segment = segments[segmentIndex]!;
    if (!endsBlock(segment)) return this.#addEdge(segmentIndex + 1, key, state);
    const { successors } = segment.block;
    const isActive = (key & 1) === 1;
    const activeEdge =
      isActive && successors.length === 2 && this.#activeEdges[this.#list.getDescIndex(segment.endIndex - 1)];
    for (let index = 0; index < successors.length; index++) {
      if (activeEdge && (activeEdge === "taken") !== (index === 1)) continue;
      this.#addEdge(blockSegments[successors[index]!.index]!, isActive ? ACTIVE_KEY : key, state);
    }
  }

  #addEdge(segmentIndex: number, key: number, state: Int32Array): void {
    this.graph.successors[this.#edgePosition++] = this.#mergeState(segmentIndex, key, state);
  }

  /** Joins `state` into that of a node, which it creates if necessary. Returns the node. */
  #mergeState(segmentIndex: number, key: number, state: Int32Array): number {
    const length = this.#stateLength;
    let node = this.graph.findNode(segmentIndex, key);
    if (node === NO_NODE) {
      node = this.graph.addNode(segmentIndex, key);
      this.#isPending.push(false);
      if (node * length === this.#states.length) {
        const grown = new Int32Array(2 * this.#states.length);
        grown.set(this.#states);
        this.#states = grown;
      }
    }
    const states = this.#states;
    let addedBits = 0;
    for (let word = 0, position = node * length; word < length; word++, position++) {
      addedBits |= state[word]! & ~states[position]!;
      states[position]! |= state[word]!;
    }
    if (addedBits !== 0) {
      this.#isPending[node] = true;
      this.#queue.add(segmentIndex);
    }
    return node;
  }
}

export function buildLaneGraph(
  program: MaskProgram,
  list: InstructionList,
  entrySegments: readonly number[],
  mergesClasses = false,
): SegmentGraph {
  const builder = new LaneGraphBuilder(program, list, mergesClasses);
  for (const index of entrySegments) {
    builder.addEntry(index, ACTIVE_KEY);
    builder.addEntry(index, ENTRY_INACTIVE_KEY);
  }
  const isComplete = builder.solve(mergesClasses ? Infinity : getMaxNodeCount(program.segments.length));
  return isComplete ? builder.graph : buildLaneGraph(program, list, entrySegments, true);
}
