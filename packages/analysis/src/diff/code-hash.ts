// A hash of a kernel's code that does not depend on addresses. Each address field is hashed as zeros, and the function
// or data that it refers to is hashed in its place.
import { createXXHash64, type IHasher } from "hash-wasm";
import type { CodeObject, Kernel } from "@hsaco/core";
import { loadInstructionSet } from "@hsaco/instructions";
import { type GraphNode, ReferenceGraph, type ResolvedTarget } from "./reference-graph.ts";

/** Hashes the label and the bytes of `node`, with the address fields cleared. */
function hashContents(hasher: IHasher, { label, section, startOffset, endOffset, references }: GraphNode): string {
  let bytes = section.bytes.subarray(startOffset, endOffset);
  if (references.length > 0) bytes = new Uint8Array(bytes);
  for (const { offset, size } of references.flatMap(({ fields }) => fields)) {
    bytes.fill(0, offset - startOffset, offset - startOffset + size);
  }
  return hasher.init().update(`${label}\0`).update(bytes).digest();
}

class CodeHasher {
  readonly #contentHashes = new Map<GraphNode, string>();

  constructor(
    private readonly graph: ReferenceGraph,
    private readonly hasher: IHasher,
  ) {}

  /** Nodes are numbered in breadth-first order from the kernel, which does not depend on their addresses. */
  hashKernel(kernel: Kernel): string | null {
    const { graph, hasher } = this;
    const entryAddress = graph.findEntryAddress(kernel);
    if (!entryAddress || graph.isExhausted) return null;
    const nodeIndices = new Map<GraphNode, number>();
    const formatTarget = (target: ResolvedTarget): string =>
      typeof target === "string"
        ? target
        : `node ${nodeIndices.getOrInsert(target.node, nodeIndices.size)} + ${target.offset}`;
    const lines = [formatTarget(graph.resolveTarget(entryAddress))];
    // The loop also visits the nodes that `formatTarget` adds.
    for (const node of nodeIndices.keys()) {
      lines.push(this.#contentHashes.getOrInsertComputed(node, () => hashContents(hasher, node)));
      for (const { kind, fields, target } of node.references) {
        const fieldOffsets = fields.map(({ offset }) => offset - node.startOffset);
        const offsetInNode = target.base === node.section ? target.offset - node.startOffset : -1;
        const isInsideNode = offsetInNode >= 0 && offsetInNode < node.endOffset - node.startOffset;
        lines.push(
          `${kind} at ${fieldOffsets.join()}: ${isInsideNode ? `self + ${offsetInNode}` : formatTarget(graph.resolveTarget(target))}`,
        );
      }
      if (graph.isExhausted) return null;
    }
    return hasher.init().update(lines.join("\n")).digest();
  }
}

/**
 * Returns a function that hashes the code of a kernel of `object`, together with its callees and the data that they
 * refer to. The hash is `null` if the instruction set is unknown or the kernel has no descriptor. The loadable sections
 * of `object` must have been read.
 */
export async function createCodeHasher(object: CodeObject): Promise<(kernel: Kernel) => string | null> {
  const { version, target } = object;
  const tableName = target?.processor.instructionSet;
  if (!version || !tableName || object.kernels.length === 0) return () => null;
  const [{ decoder }, hasher] = await Promise.all([loadInstructionSet(tableName), createXXHash64()]);
  const codeHasher = new CodeHasher(
    new ReferenceGraph(object, target.processor, version.descriptor.kind, decoder),
    hasher,
  );
  return (kernel) => codeHasher.hashKernel(kernel);
}
