// Finds the natural loops of a control-flow graph. A cycle that can be entered at several blocks is not one.

import { computePostorder, type ControlFlowGraph } from "./dataflow.ts";
import type { BasicBlock, MachineFunction } from "./machine-function.ts";

export interface Loop {
  /** The block through which every path enters the loop. */
  readonly header: BasicBlock;
  readonly parent: Loop | undefined;
  /** 1 for an outermost loop. */
  readonly depth: number;
}

export interface LoopNest {
  /** Each loop is followed by those nested in it. Siblings are in the order of their headers. */
  readonly loops: readonly Loop[];
  /** The innermost loop of each block, by `BasicBlock.index`. */
  readonly loopsByBlock: readonly (Loop | undefined)[];
}

interface MutableLoop {
  readonly header: BasicBlock;
  parent: MutableLoop | undefined;
  depth: number;
  /** An enclosing loop, through which the outermost one is found without visiting every parent. */
  ancestor: MutableLoop | undefined;
}

/** The dominator tree, over the blocks' ranks in postorder. An entry block's parent is a root above all ranks. */
class DominatorTree {
  readonly postorder: readonly BasicBlock[];
  readonly #ranks: Int32Array;
  readonly #parents: Int32Array;

  constructor(graph: ControlFlowGraph) {
    const postorder = (this.postorder = computePostorder(graph));
    const ranks = (this.#ranks = new Int32Array(graph.blocks.length));
    const root = postorder.length;
    const parents = (this.#parents = new Int32Array(root + 1).fill(-1));
    postorder.forEach(({ index }, rank) => (ranks[index] = rank));
    for (const { index } of graph.entryBlocks) parents[ranks[index]!] = root;
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (let rank = root - 1; rank >= 0; rank--) {
        let parent = parents[rank]!;
        for (const { index } of postorder[rank]!.predecessors) {
          const other = ranks[index]!;
          if (parents[other]! >= 0) parent = parent < 0 ? other : this.#findCommonAncestor(parent, other);
        }
        hasChanged ||= parent !== parents[rank];
        parents[rank] = parent;
      }
    }
  }

  dominates(dominator: BasicBlock, block: BasicBlock): boolean {
    const dominatorRank = this.#ranks[dominator.index]!;
    let rank = this.#ranks[block.index]!;
    while (rank < dominatorRank) rank = this.#parents[rank]!;
    return rank === dominatorRank;
  }

  #findCommonAncestor(first: number, second: number): number {
    while (first !== second) {
      if (first < second) first = this.#parents[first]!;
      else second = this.#parents[second]!;
    }
    return first;
  }
}

function findOutermostLoop(loop: MutableLoop): MutableLoop {
  let outermost = loop;
  while (outermost.ancestor) outermost = outermost.ancestor;
  if (outermost !== loop) loop.ancestor = outermost;
  return outermost;
}

/** Adds the blocks that reach one of `latches` without passing the header, and nests the loops among them. */
function collectBody(loop: MutableLoop, latches: BasicBlock[], loopsByBlock: (MutableLoop | undefined)[]): void {
  loopsByBlock[loop.header.index] = loop;
  const stack = latches;
  for (let block = stack.pop(); block; block = stack.pop()) {
    const innermost = loopsByBlock[block.index];
    const nested = innermost && findOutermostLoop(innermost);
    if (nested === loop) continue;
    if (nested) nested.parent = nested.ancestor = loop;
    else loopsByBlock[block.index] = loop;
    for (const predecessor of (nested?.header ?? block).predecessors) stack.push(predecessor);
  }
}

/** Returns `loops` in the order of `LoopNest.loops`, and sets their depths. */
function sortLoops(loops: readonly MutableLoop[]): Loop[] {
  const childrenByParent = Map.groupBy(
    loops.toSorted((left, right) => right.header.index - left.header.index),
    ({ parent }) => parent,
  );
  const sorted: Loop[] = [];
  const stack = childrenByParent.get(undefined) ?? [];
  for (let loop = stack.pop(); loop; loop = stack.pop()) {
    loop.depth = (loop.parent?.depth ?? 0) + 1;
    sorted.push(loop);
    for (const child of childrenByParent.get(loop) ?? []) stack.push(child);
  }
  return sorted;
}

export function findLoops(machineFunction: MachineFunction): LoopNest {
  const loopsByBlock = machineFunction.blocks.map((): MutableLoop | undefined => undefined);
  if (!machineFunction.hasBackwardBranch) return { loops: [], loopsByBlock };
  const tree = new DominatorTree(machineFunction);
  const loops: MutableLoop[] = [];
  // In postorder, the header of a nested loop precedes that of its parent.
  for (const header of tree.postorder) {
    const latches = header.predecessors.filter((predecessor) => tree.dominates(header, predecessor));
    if (latches.length === 0) continue;
    const loop = { header, parent: undefined, depth: 0, ancestor: undefined };
    collectBody(loop, latches, loopsByBlock);
    loops.push(loop);
  }
  return { loops: sortLoops(loops), loopsByBlock };
}
