import type { MaskProgram, Segment } from "./mask-program.ts";

/** Marks an unused entry of `SegmentGraph.successors`, and the end of a list of nodes. */
export const NO_NODE = -1;
export const MAX_SUCCESSOR_COUNT = 4;

/** A graph in which each node is a segment, as executed by a class of lanes that are all active or all inactive. */
export class SegmentGraph {
  /** By segment, the first node of a list that continues through `nextNodes`. */
  readonly firstNodes: Int32Array;
  readonly nextNodes: number[] = [];
  /** By node, twice the number of its class, plus 1 if its lanes are active. */
  readonly keys: number[] = [];
  readonly segmentIndices: number[] = [];
  /** `MAX_SUCCESSOR_COUNT` entries for each node, of which the used ones come first. */
  readonly successors: number[] = [];
  readonly entryNodes: number[] = [];

  constructor(segmentCount: number) {
    this.firstNodes = new Int32Array(segmentCount).fill(NO_NODE);
  }

  get nodeCount(): number {
    return this.keys.length;
  }

  isActive(node: number): boolean {
    return (this.keys[node]! & 1) === 1;
  }

  findNode(segmentIndex: number, key: number): number {
    let node = this.firstNodes[segmentIndex]!;
    while (node !== NO_NODE && this.keys[node] !== key) node = this.nextNodes[node]!;
    return node;
  }

  addNode(segmentIndex: number, key: number): number {
    const node = this.keys.push(key) - 1;
    this.segmentIndices.push(segmentIndex);
    this.nextNodes.push(this.firstNodes[segmentIndex]!);
    this.successors.push(NO_NODE, NO_NODE, NO_NODE, NO_NODE);
    return (this.firstNodes[segmentIndex] = node);
  }
}

/** The key of the lanes that have been active since the start of the block. */
export const ACTIVE_KEY = 1;

export const endsBlock = ({ block, endIndex }: Segment): boolean => endIndex === block.endIndex;

/** Returns the graph of a whole wave, which has one active node for each segment, with the same index. */
export function buildWaveGraph(
  { segments, blockSegments }: MaskProgram,
  entrySegments: readonly number[],
): SegmentGraph {
  const graph = new SegmentGraph(segments.length);
  for (let index = 0; index < segments.length; index++) {
    const segment = segments[index]!;
    let position = MAX_SUCCESSOR_COUNT * graph.addNode(index, ACTIVE_KEY);
    if (!endsBlock(segment)) graph.successors[position] = index + 1;
    else for (const block of segment.block.successors) graph.successors[position++] = blockSegments[block.index]!;
  }
  for (const index of entrySegments) graph.entryNodes.push(index);
  return graph;
}
