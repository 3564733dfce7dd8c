// Divides the code of an assembled source file into the functions that get waits.

import {
  type CodeObject,
  findUpperBound,
  getDescriptorKind,
  type ObjectSymbol,
  type Section,
  type Services,
  SymbolType,
  type WavefrontSize,
  WORD_SIZE,
} from "@hsaco/core";
import type { InstructionSet } from "@hsaco/instructions";
import { buildMachineFunction, type CodeSection, ObjectCode, SummaryCache } from "@hsaco/machine-code";
import type { RepairableFunction } from "@hsaco/synchronization";
import { type CommandMap, getCommandOffset } from "./command-map.ts";
import type { CommandRecord } from "./statement-inserter.ts";

/** A symbol at which a kernel or a function starts. */
interface Entry {
  readonly symbol: ObjectSymbol;
  readonly kind: RepairableFunction["kind"];
  /** The size of a descriptor between the symbol and the first instruction. */
  readonly headerSize: number;
  readonly wavefrontSize: WavefrontSize | undefined;
}

function listEntries({ symbols, version, target }: CodeObject, { descriptors }: Services): Entry[] {
  const symbolsByName = new Map(symbols.map((symbol) => [symbol.name, symbol]));
  const kind = version && getDescriptorKind(version.descriptor);
  const format = version && descriptors.formatFor(version, target!);
  return symbols.flatMap((symbol): Entry | [] => {
    const descriptor = kind && symbolsByName.get(symbol.name + kind.symbolSuffix);
    const bytes = kind && descriptor?.section?.bytes.subarray(descriptor.offset, descriptor.offset + kind.size);
    if (kind && descriptor?.type === kind.symbolType && bytes?.length === kind.size) {
      const { wavefrontSize } = format!.mode(bytes);
      return { symbol, kind: "kernel", headerSize: kind.precedesCode ? kind.size : 0, wavefrontSize };
    }
    return symbol.type === SymbolType.function
      ? { symbol, kind: "function", headerSize: 0, wavefrontSize: undefined }
      : [];
  });
}

/** Returns the byte ranges that directives have emitted, in ascending order. */
function listDataRanges(records: readonly CommandRecord[], { size }: Section): [start: number, end: number][] {
  return records.flatMap((record, index): [number, number][] => {
    const end = records[index + 1]?.offsets[0] ?? size;
    return record.kind === "instruction" || end === getCommandOffset(record) ? [] : [[getCommandOffset(record), end]];
  });
}

/** Decodes the functions of objects that were assembled from one source file. */
export class SourceFunctionDecoder {
  readonly #services: Services;
  /** One for each wavefront size of the processor, with that of the assembler first. */
  readonly #modes: readonly { readonly instructionSet: InstructionSet; readonly summaryCache: SummaryCache }[];

  constructor(instructionSets: readonly InstructionSet[], services: Services) {
    this.#services = services;
    this.#modes = instructionSets.map((instructionSet) => ({ instructionSet, summaryCache: new SummaryCache() }));
  }

  /** The functions cover every instruction statement, even one that no known path reaches. */
  decodeFunctions(commands: CommandMap): RepairableFunction[] {
    const { object } = commands;
    const entries = listEntries(object, this.#services).filter(({ symbol }) => symbol.section);
    const entryPoints = entries.map(({ symbol: { name, section, offset } }) => ({ name, section: section!, offset }));
    const objectCode = new ObjectCode(object, object.target!.processor, entryPoints);
    const entriesBySection = Map.groupBy(entries, ({ symbol }) => symbol.section);
    // Other code runs in the waves of the kernels.
    const defaultSize = entries.find(({ kind }) => kind === "kernel")?.wavefrontSize;
    return object.sections.flatMap((section) => {
      const code = objectCode.findCodeSection(section);
      return code
        ? this.#decodeSection(code, commands.getRecords(section), entriesBySection.get(section) ?? [], defaultSize)
        : [];
    });
  }

  #decodeSection(
    code: CodeSection,
    records: readonly CommandRecord[],
    entries: readonly Entry[],
    defaultSize: WavefrontSize | undefined,
  ): RepairableFunction[] {
    const entriesByOffset = new Map<number, Entry>();
    for (const entry of entries) {
      const offset = entry.symbol.offset + entry.headerSize;
      if (entry.kind === "kernel" || !entriesByOffset.has(offset)) entriesByOffset.set(offset, entry);
    }
    const allDataRanges = listDataRanges(records, code.section);
    const functions: RepairableFunction[] = [];
    let endOffset = 0;
    for (const { kind, offsets } of records) {
      const offset = offsets[0]!;
      const entry = entriesByOffset.get(offset);
      entriesByOffset.delete(offset);
      if (
        (!entry && (kind !== "instruction" || offset < endOffset)) ||
        offset % WORD_SIZE !== 0 ||
        offset >= code.endOffset
      )
        continue;
      const size = entry?.wavefrontSize ?? defaultSize;
      const { instructionSet, summaryCache } =
        this.#modes.find((mode) => mode.instructionSet.wavefrontSize === size) ?? this.#modes[0]!;
      const range = code.getFunctionRange(offset, instructionSet.decoder);
      endOffset = range.paddingEndOffset!;
      const countRangesBefore = (limit: number): number => findUpperBound(allDataRanges, limit - 1, ([start]) => start);
      const dataRanges = allDataRanges.slice(countRangesBefore(offset), countRangesBefore(endOffset));
      const machineFunction = buildMachineFunction({ ...range, summaryCache, dataRanges });
      functions.push({ machineFunction, kind: entry?.kind ?? "fragment" });
    }
    return functions;
  }
}
