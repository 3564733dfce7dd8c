import type { BasicBlock, MachineFunction } from "./machine-function.ts";
import { Worklist } from "./worklist.ts";

/** A monotone dataflow problem. States are immutable values: no callback may change one that it receives. */
export interface DataflowProblem<State> {
  readonly direction: "forward" | "backward";
  /** The state at the start of each entry block (forward), or at the end of each block with an exit (backward). */
  readonly boundaryState: State;
  /**
   * The identity of `join`, with which every block is visited at least once. Without it, a block is visited only once
   * a state reaches it, so a backward analysis skips loops that have no exit.
   */
  readonly initialState?: State;
  /** Merges the state of another path into `current`. Unless `isEqual` is given, it must return `current` itself if nothing changes. */
  join(current: State, incoming: State): State;
  /** Default: `Object.is`. */
  isEqual?(left: State, right: State): boolean;
  /** Returns the state on the other side of `block`, or `undefined` to propagate nothing from it. */
  transfer(block: BasicBlock, state: State): State | undefined;
  /**
   * Visits the blocks in the order of their offsets (or the reverse, for a backward problem) in place of a depth-first
   * order. That saves a traversal of the whole graph if the states reach few blocks, but may need more visits.
   */
  readonly usesLayoutOrder?: boolean;
  /**
   * Finishes each pass over the blocks before it follows a back edge, in place of iterating each loop to its fixed
   * point first. That visits the code after a loop more often, but deeply nested loops less often.
   */
  readonly defersBackEdges?: boolean;
  /** The maximum number of calls of `transfer`. Default: no limit. */
  readonly maxVisitCount?: number;
}

export interface DataflowResult<State> {
  /** False if the solver stopped at `maxVisitCount`. The states are then not a fixed point. */
  readonly hasConverged: boolean;
  /** The state before the block's first instruction, in either direction; `undefined` if no state reached it. */
  getStateBefore(block: BasicBlock): State | undefined;
  /** The state after the block's last instruction, in either direction; `undefined` if no state reached it. */
  getStateAfter(block: BasicBlock): State | undefined;
}

export type ControlFlowGraph = Pick<MachineFunction, "blocks" | "entryBlocks" | "exits">;

/** The blocks in the postorder of a depth-first search from the entry blocks, with an explicit stack. */
export function computePostorder({ blocks, entryBlocks }: ControlFlowGraph): BasicBlock[] {
  const postorder: BasicBlock[] = [];
  /** For each block, 1 plus the number of its successors that the search has taken; 0 if it is unvisited. */
  const progress = new Uint32Array(blocks.length);
  const stack: BasicBlock[] = [];
  const visitBlock = (block: BasicBlock): void => {
    if (progress[block.index] !== 0) return;
    progress[block.index] = 1;
    stack.push(block);
  };
  for (const entryBlock of entryBlocks) {
    visitBlock(entryBlock);
    while (stack.length > 0) {
      const { index, successors } = stack[stack.length - 1]!;
      // Taking the branch target first keeps the reverse postorder close to the order of the code.
      const successorIndex = successors.length - progress[index]!++;
      if (successorIndex >= 0) visitBlock(successors[successorIndex]!);
      else postorder.push(stack.pop()!);
    }
  }
  return postorder;
}

/**
 * Computes the least fixed point of `problem` with a worklist, in reverse postorder (forward) or postorder (backward).
 * A block is revisited only if its input state has changed, and its last visit has the final input state.
 */
export function solveDataflow<State>(graph: ControlFlowGraph, problem: DataflowProblem<State>): DataflowResult<State> {
  const { direction, boundaryState, initialState, maxVisitCount = Infinity } = problem;
  if (direction !== "forward" && direction !== "backward")
    throw new RangeError(`direction must be "forward" or "backward", not ${JSON.stringify(direction)}`);
  if (!(maxVisitCount >= 0)) throw new RangeError(`maxVisitCount must be 0 or more, not ${maxVisitCount}`);
  const isForward = direction === "forward";
  const forwardOrder = problem.usesLayoutOrder ? graph.blocks : computePostorder(graph).reverse();
  const order = isForward ? forwardOrder : forwardOrder.toReversed();
  const ranks = order === graph.blocks ? undefined : new Int32Array(graph.blocks.length);
  for (let rank = 0; ranks && rank < order.length; rank++) ranks[order[rank]!.index] = rank;
  const inputs = graph.blocks.map((): State | undefined => undefined);
  const outputs = inputs.slice();
  let worklist = new Worklist(order.length);
  let nextPass = problem.defersBackEdges ? new Worklist(order.length) : worklist;
  let currentRank = -1;

  const propagateState = ({ index }: BasicBlock, state: State): void => {
    const current = inputs[index];
    const joined = current === undefined ? state : problem.join(current, state);
    if (current !== undefined && (Object.is(current, joined) || problem.isEqual?.(current, joined))) return;
    inputs[index] = joined;
    const rank = ranks ? ranks[index]! : index;
    (rank > currentRank ? worklist : nextPass).add(rank);
  };
  if (initialState !== undefined) for (const block of order) propagateState(block, initialState);
  const boundaryBlocks = isForward ? graph.entryBlocks : graph.exits.flatMap(({ block }) => block ?? []);
  for (const block of boundaryBlocks) propagateState(block, boundaryState);

  for (let visitCount = 0; visitCount < maxVisitCount; visitCount++) {
    if (worklist.isEmpty) [worklist, nextPass] = [nextPass, worklist];
    if (worklist.isEmpty) break;
    currentRank = worklist.removeMinimum();
    const block = order[currentRank]!;
    const output = (outputs[block.index] = problem.transfer(block, inputs[block.index]!));
    if (output === undefined) continue;
    for (const neighbor of isForward ? block.successors : block.predecessors) propagateState(neighbor, output);
  }
  const [statesBefore, statesAfter] = isForward ? [inputs, outputs] : [outputs, inputs];
  return {
    hasConverged: worklist.isEmpty && nextPass.isEmpty,
    getStateBefore: ({ index }) => statesBefore[index],
    getStateAfter: ({ index }) => statesAfter[index],
  };
}
