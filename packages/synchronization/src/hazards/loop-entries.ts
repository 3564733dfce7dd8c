import { type BasicBlock, findLoops, type Loop, type LoopNest, type MachineFunction } from "@hsaco/machine-code";

/** The blocks with which every execution of a loop starts. */
export interface LoopEntry {
  /** The predecessors of the header that are outside the loop. */
  readonly enteringBlocks: readonly BasicBlock[];
  /** The header, followed by each block that is the only way to stay in the loop from the previous one. */
  readonly leadingBlocks: readonly BasicBlock[];
}

function isInLoop({ loopsByBlock }: LoopNest, loop: Loop, block: BasicBlock): boolean {
  let enclosing = loopsByBlock[block.index];
  while (enclosing && enclosing.depth > loop.depth) enclosing = enclosing.parent;
  return enclosing === loop;
}

function createLoopEntry(nest: LoopNest, loop: Loop): LoopEntry {
  const leadingBlocks = [loop.header];
  for (const block of leadingBlocks) {
    const [successor, ...others] = block.successors.filter((candidate) => isInLoop(nest, loop, candidate));
    if (successor !== loop.header && others.length === 0 && successor?.predecessors.length === 1)
      leadingBlocks.push(successor);
  }
  return { enteringBlocks: loop.header.predecessors.filter((block) => !isInLoop(nest, loop, block)), leadingBlocks };
}

/** Returns the entry of each loop whose header is not an entry block of the function. */
export function listLoopEntries(machineFunction: MachineFunction): LoopEntry[] {
  const nest = findLoops(machineFunction);
  const entryBlocks = new Set(machineFunction.entryBlocks);
  return nest.loops.filter(({ header }) => !entryBlocks.has(header)).map((loop) => createLoopEntry(nest, loop));
}
