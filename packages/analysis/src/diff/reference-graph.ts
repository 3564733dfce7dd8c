// The functions and data of a code object as a graph whose edges are the addresses that they contain.
import {
  type CodeObject,
  DESCRIPTOR_KINDS,
  type DescriptorSpec,
  findUpperBound,
  type Kernel,
  LIMITS,
  type ObjectSymbol,
  type Processor,
  RELOCATION_KINDS,
  type Section,
  SectionFlag,
  SymbolType,
  WORD_SIZE,
} from "@hsaco/core";
import type { InstructionDecoder } from "@hsaco/instructions";
import { type CodeAddress, type CodeLocation, ObjectCode } from "@hsaco/machine-code";
import type { SectionOffset } from "../check-runner/memory-map.ts";
import { findCodeReferences, NO_CODE_REFERENCES, type Reference, SelfContainmentFilter } from "./code-references.ts";
import { ObjectMemory } from "./object-memory.ts";

/** A function, a variable, or data that has no symbol. */
export interface GraphNode {
  /** What identifies the node besides its bytes, such as the name of a writable variable. */
  readonly label: string;
  readonly section: Section;
  readonly startOffset: number;
  readonly endOffset: number;
  readonly references: readonly Reference[];
}

/** A byte offset from the start of `node`, or a description of a target that is not in this object. */
export type ResolvedTarget = { readonly node: GraphNode; readonly offset: number } | string;

/** Functions can overlap, so the bytes to decode are limited to this plus `LIMITS.codePasses` times the object's size. */
const MIN_BUDGET_BYTES = 2 ** 24;

/** Creates each node on first use. The object's loadable sections must have been read. */
export class ReferenceGraph {
  readonly #memory: ObjectMemory;
  readonly #code: ObjectCode;
  readonly #decoder: InstructionDecoder;
  readonly #entryAddresses: ReadonlyMap<ObjectSymbol | undefined, CodeAddress | undefined>;
  readonly #nodesBySection = new Map<Section, Map<string, GraphNode>>();
  readonly #filter = new SelfContainmentFilter();
  #referencedOffsets: Map<Section, number[]> | undefined;
  #budgetBytes = MIN_BUDGET_BYTES;

  constructor(
    object: CodeObject,
    processor: Processor,
    descriptorKind: DescriptorSpec["kind"],
    decoder: InstructionDecoder,
  ) {
    const memory = (this.#memory = new ObjectMemory(object));
    this.#decoder = decoder;
    this.#entryAddresses = new Map(
      object.kernels.map((kernel) => [kernel.descriptorSymbol, memory.findEntryAddress(kernel, descriptorKind)]),
    );
    const entryPoints = this.#entryAddresses.entries().flatMap(([symbol, address]) => {
      const entry = address && memory.resolveAddress(address);
      if (!entry) return [];
      // A descriptor in front of the code is where the previous function ends.
      const startsAtDescriptor = DESCRIPTOR_KINDS[descriptorKind].precedesCode && entry.section === symbol!.section;
      return [
        { name: symbol!.name, section: entry.section, offset: startsAtDescriptor ? symbol!.offset : entry.offset },
      ];
    });
    this.#code = new ObjectCode(object, processor, entryPoints);
    for (const { bytes } of memory.sections) this.#budgetBytes += LIMITS.codePasses * bytes.length;
  }

  /** True if the budget was exceeded. The nodes created since then lack their references. */
  get isExhausted(): boolean {
    return this.#budgetBytes < 0;
  }

  /** Returns `undefined` if the kernel has no descriptor or no defined entry. */
  findEntryAddress({ descriptorSymbol }: Kernel): CodeAddress | undefined {
    return this.#entryAddresses.get(descriptorSymbol);
  }

  resolveTarget(address: CodeAddress): ResolvedTarget {
    if (typeof address.base === "string") return `symbol ${address.base} + ${address.offset}`;
    const location = this.#memory.resolveAddress(address);
    if (!location) return "outside the loaded sections";
    const codeLocation = this.#findCodeLocation(address);
    if (codeLocation) return { node: this.#getCodeNode(codeLocation), offset: 0 };
    const symbol = this.#memory.findCoveringSymbol(location);
    // The bytes of a descriptor depend on addresses, and a diff compares them as part of its own kernel.
    if (symbol && this.#isDescriptor(symbol)) return `descriptor ${symbol.name} + ${location.offset - symbol.offset}`;
    const node = symbol ? this.#getVariableNode(symbol) : this.#getAnonymousDataNode(location);
    return { node, offset: location.offset - node.startOffset };
  }

  #isDescriptor(symbol: ObjectSymbol | undefined): boolean {
    return symbol !== undefined && this.#entryAddresses.has(symbol);
  }

  #findCodeLocation(address: CodeAddress): CodeLocation | undefined {
    const location = this.#code.findLocation(address);
    const symbol =
      location && this.#memory.findCoveringSymbol({ section: location.code.section, offset: location.offset });
    return symbol?.type === SymbolType.object ? undefined : location;
  }

  #getNode(section: Section, key: string, createNode: () => GraphNode): GraphNode {
    return this.#nodesBySection.getOrInsertComputed(section, () => new Map()).getOrInsertComputed(key, createNode);
  }

  #getCodeNode({ code, offset }: CodeLocation): GraphNode {
    const { section } = code;
    return this.#getNode(section, `code ${offset}`, () => {
      const range = code.getFunctionRange(offset, this.#decoder);
      const { endOffset, paddingEndOffset = endOffset } = range;
      this.#budgetBytes -= paddingEndOffset - offset;
      const hasRelocations = this.#memory.listRelocations(section, offset, endOffset).length > 0;
      const needsAnalysis = !this.isExhausted && (hasRelocations || !this.#filter.isSelfContained(range));
      const {
        references: codeReferences,
        fallsThrough,
        hasUnknownTarget,
      } = needsAnalysis ? findCodeReferences(range) : NO_CODE_REFERENCES;
      const references = [
        ...codeReferences,
        ...this.#listRelocationReferences(section, offset, endOffset, codeReferences),
      ];
      // A compiler lets an unreachable block run off the end of its symbol. The next symbol is then not part of the code.
      const nextBoundary = code.getNextBoundary(Math.max(offset, paddingEndOffset - WORD_SIZE));
      const hasSize = (code.findSymbol(offset)?.endOffset ?? 0) > offset;
      if (fallsThrough && (!hasSize || code.getPaddingStart(paddingEndOffset, nextBoundary) > paddingEndOffset)) {
        references.push({ kind: "fall-through", fields: [], target: { base: section, offset: paddingEndOffset } });
      }
      const allReferences = hasUnknownTarget ? references.concat(this.#listFunctionPointers()) : references;
      return { label: "code", section, startOffset: offset, endOffset, references: allReferences };
    });
  }

  /** Returns the functions whose addresses are stored in variables. The host can pass these to any indirect call. */
  #listFunctionPointers(): Reference[] {
    return this.#memory.sections
      .filter(({ name, flags }) => flags & SectionFlag.write && name !== ".got")
      .flatMap((section) => section.relocations)
      .map((relocation) => ({
        kind: "function pointer",
        fields: [],
        target: this.#memory.getRelocationTarget(relocation),
      }))
      .filter(({ target }) => this.#findCodeLocation(target));
  }

  /** Returns a reference for each relocation in the range, except for those that `existingReferences` already cover. */
  #listRelocationReferences(
    section: Section,
    startOffset: number,
    endOffset: number,
    existingReferences: readonly Reference[] = [],
  ): Reference[] {
    const coveredOffsets = new Set(existingReferences.flatMap(({ fields }) => fields.map(({ offset }) => offset)));
    return this.#memory
      .listRelocations(section, startOffset, endOffset)
      .filter(({ offset }) => !coveredOffsets.has(offset))
      .map((relocation) => ({
        kind: `relocation ${relocation.type}`,
        fields: [{ offset: relocation.offset, size: RELOCATION_KINDS.get(relocation.type)?.size ?? 0 }],
        target: this.#memory.getRelocationTarget(relocation),
      }));
  }

  #createDataNode(label: string, section: Section, startOffset: number, endOffset: number): GraphNode {
    this.#budgetBytes -= section.bytes.subarray(startOffset, endOffset).length;
    return {
      label,
      section,
      startOffset,
      endOffset,
      references: this.#listRelocationReferences(section, startOffset, endOffset),
    };
  }

  /** Constants with equal contents are interchangeable, but writable variables are not, so those have their name. */
  #getVariableNode({ name, section, offset, size }: ObjectSymbol): GraphNode {
    const label = section!.flags & SectionFlag.write ? `variable ${name}` : "constant";
    return this.#getNode(section!, `variable ${offset}`, () =>
      this.#createDataNode(`${label} ${size}`, section!, offset, offset + size),
    );
  }

  /**
   * Data without a sized symbol, such as a string literal or a GOT entry, is taken to end at the next symbol or at the
   * next address that anything refers to. Trailing zeros may be alignment padding, and are excluded.
   */
  #getAnonymousDataNode(location: SectionOffset): GraphNode {
    const { section, offset } = location;
    return this.#getNode(section, `data ${offset}`, () => {
      const referencedOffsets = (this.#referencedOffsets ??= this.#findReferencedOffsets()).get(section) ?? [];
      const nextReferencedOffset = referencedOffsets[findUpperBound(referencedOffsets, offset, Number)] ?? Infinity;
      const endOffset = Math.min(nextReferencedOffset, this.#memory.getNextSymbolOffset(location));
      const symbol = section.flags & SectionFlag.write ? this.#memory.findPrecedingSymbol(location) : undefined;
      const label = symbol ? `variable ${symbol.name} + ${offset - symbol.offset}` : "data";
      const byteCount = section.bytes.subarray(offset, endOffset).findLastIndex((byte) => byte !== 0) + 1;
      return { ...this.#createDataNode(label, section, offset, endOffset), endOffset: offset + byteCount };
    });
  }

  /** Returns the sorted offsets, by section, that the code of any kernel or any relocation in data refers to. */
  #findReferencedOffsets(): Map<Section, number[]> {
    const targets = this.#entryAddresses
      .values()
      .filter((address) => address !== undefined)
      .toArray();
    for (const section of this.#memory.sections.filter(({ flags }) => !(flags & SectionFlag.execute))) {
      for (const relocation of section.relocations) {
        const symbol = this.#memory.findCoveringSymbol({ section, offset: relocation.offset });
        // The addend of a descriptor's relocation is biased, and its true target is among the entry addresses.
        if (!this.#isDescriptor(symbol)) targets.push(this.#memory.getRelocationTarget(relocation));
      }
    }
    const visitedNodes = new Set<GraphNode>();
    // The loop also visits the targets that it appends.
    for (const target of targets) {
      const location = this.#findCodeLocation(target);
      const node = location && this.#getCodeNode(location);
      if (!node || visitedNodes.has(node)) continue;
      visitedNodes.add(node);
      for (const reference of node.references) targets.push(reference.target);
    }
    const locations = targets.flatMap((target) => this.#memory.resolveAddress(target) ?? []);
    const locationsBySection = Map.groupBy(locations, ({ section }) => section);
    return new Map(
      locationsBySection
        .entries()
        .map(([section, list]) => [section, list.map(({ offset }) => offset).sort((a, b) => a - b)]),
    );
  }
}
