/** The successors of each node of a directed graph. */
export type AdjacencyList = readonly (readonly number[])[];

const UNVISITED = -1;
const FINISHED = 0x7fffffff;

/**
 * Finds the strongly connected components that are reachable from `roots` with Tarjan's algorithm, in reverse
 * topological order. Each component lists its nodes in reverse order of discovery.
 */
export function findStronglyConnectedComponents(edges: AdjacencyList, roots: Iterable<number>): number[][] {
  const components: number[][] = [];
  const discoveryIndexes = new Int32Array(edges.length).fill(UNVISITED);
  const lowLinks = new Int32Array(edges.length);
  const nextEdgeIndexes = new Int32Array(edges.length);
  const componentStack: number[] = [];
  const searchStack: number[] = [];
  let visitedCount = 0;

  const enterNode = (node: number): void => {
    discoveryIndexes[node] = lowLinks[node] = visitedCount++;
    componentStack.push(node);
    searchStack.push(node);
  };

  const finishNode = (node: number): number => (discoveryIndexes[node] = FINISHED);

  for (const root of roots) {
    if (discoveryIndexes[root] === UNVISITED) enterNode(root);
    while (searchStack.length > 0) {
      const node = searchStack.at(-1)!;
      const successor = edges[node]![nextEdgeIndexes[node]!++];
      if (successor !== undefined) {
        if (discoveryIndexes[successor] === UNVISITED) enterNode(successor);
        else lowLinks[node] = Math.min(lowLinks[node]!, discoveryIndexes[successor]!);
        continue;
      }
      searchStack.pop();
      const parent = searchStack.at(-1);
      if (parent !== undefined) lowLinks[parent] = Math.min(lowLinks[parent]!, lowLinks[node]!);
      if (lowLinks[node] !== discoveryIndexes[node]) continue;
      const component =
        componentStack.at(-1) === node
          ? [componentStack.pop()!]
          : componentStack.splice(componentStack.lastIndexOf(node)).reverse();
      component.forEach(finishNode);
      components.push(component);
    }
  }
  return components;
}

function reverseEdges(edges: AdjacencyList): AdjacencyList {
  const sources = edges.map((): number[] => []);
  edges.forEach((targets, source) => {
    for (const target of targets) sources[target]!.push(source);
  });
  return sources;
}

/**
 * Solves a monotone dataflow problem. `mergeState` merges the state of `source`, one of `sources[node]`, into that of
 * `node` and returns true if it changed. Components are solved in topological order, so only nodes in a cycle are
 * revisited.
 */
export function solveFixedPoint(sources: AdjacencyList, mergeState: (node: number, source: number) => boolean): void {
  let dependents: AdjacencyList | undefined;
  const roots: number[] = [];
  sources.forEach((nodeSources, node) => nodeSources.length > 0 && roots.push(node));
  for (const component of findStronglyConnectedComponents(sources, roots)) {
    component.forEach((node) => sources[node]!.forEach((source) => mergeState(node, source)));
    if (component.length === 1) continue;
    dependents ??= reverseEdges(sources);
    const members = new Set(component);
    const worklist = new Set(component);
    for (const source of worklist) {
      worklist.delete(source);
      for (const node of dependents[source]!) if (members.has(node) && mergeState(node, source)) worklist.add(node);
    }
  }
}

/** Finds the nodes that are reachable from `roots`, including `roots`. */
export function findReachableNodes(
  roots: Iterable<number>,
  getSuccessors: (node: number) => Iterable<number>,
): Set<number> {
  const reachableNodes = new Set(roots);
  for (const node of reachableNodes) for (const successor of getSuccessors(node)) reachableNodes.add(successor);
  return reachableNodes;
}
