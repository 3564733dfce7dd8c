import {
  type CodeObjectParts,
  type ElfHeader,
  encodeNotes,
  encodeUtf8,
  NOTE_ALIGNMENT,
  type Section,
  SectionFlag,
  SectionType,
  decodeUtf8,
} from "@hsaco/core";
import { DYNAMIC_ENTRY, type FileSection, fileSection, numberSections, type ProgramHeader } from "@hsaco/elf";
import { requireRelocatable } from "../require-relocatable.ts";
import { createDynamicSections } from "./dynamic-sections.ts";
import { mergeFrameSections } from "./eh-frame.ts";
import { allocateCommonSymbols, LinkedSymbols } from "./linked-symbols.ts";
import { OutputSections } from "./output-sections.ts";
import { type RelocatedField, Relocator } from "./relocator.ts";
import { layOutSegments, orderSections, RELRO_PADDING } from "./segments.ts";
import { buildSymbolTable, type LinkedSymbolTable } from "./symbol-table.ts";

export interface LayoutOptions {
  /** The linker name that is recorded in `.comment`. Default: "hsaco". */
  readonly linker?: string;
  /** The content of a GNU build ID note. Default: no such note. */
  readonly buildId?: Uint8Array;
}

/** A linked shared object in which every address, file offset and relocated value is final. */
export interface SharedObjectLayout {
  readonly header: ElfHeader;
  /** The address of `_start`, or 0 if it is not defined. */
  readonly entry: bigint;
  readonly segments: readonly ProgramHeader[];
  /** The output sections in index order, except `.symtab` and the string tables, which a writer appends. */
  readonly sections: readonly FileSection[];
  /** The file offset of the end of the last of `sections`. */
  readonly endOffset: number;
  readonly symbolTable: LinkedSymbolTable;
  /** The values to write over the content of `sections`. */
  readonly relocatedFields: readonly RelocatedField[];
}

const WRITABLE_FLAGS = SectionFlag.alloc | SectionFlag.write;

function createCommentSection(linkerName: string): Section {
  const bytes = encodeUtf8(`Linker: ${linkerName}\0`);
  return {
    name: ".comment",
    type: SectionType.progbits,
    flags: SectionFlag.merge | SectionFlag.strings,
    alignment: 1,
    entrySize: 1,
    size: bytes.length,
    bytes,
    relocations: [],
  };
}

/** Returns the linker that `.comment` names. Only the disassembly of a linked object has one. */
function findEarlierLinker({ sections }: CodeObjectParts): string | undefined {
  const comment = sections.find(({ name }) => name === ".comment");
  return comment && /(?:^|\0)Linker: ([^\0]*)/.exec(decodeUtf8(comment.bytes))?.[1];
}

/** LLD has written `.relro_padding` since release 18. */
const writesRelroPadding = (linkerName: string): boolean => !(Number(/\bLLD (\d+)/.exec(linkerName)?.[1]) < 18);

const NT_GNU_BUILD_ID = 3;

function createBuildIdSection(buildId: Uint8Array): Section {
  const bytes = encodeNotes([{ name: "GNU", type: NT_GNU_BUILD_ID, payload: buildId }]);
  const header = { name: ".note.gnu.build-id", type: SectionType.note, flags: SectionFlag.alloc };
  return { ...header, alignment: NOTE_ALIGNMENT, size: bytes.length, bytes, relocations: [] };
}

/** Creates the `.got` output section. If an input has a `.got` section, GOT entries follow its content. */
function createGotSection(outputSections: OutputSections): FileSection {
  const got = outputSections.byName.get(".got") ?? fileSection(".got", SectionType.progbits);
  const flags = (got.flags | WRITABLE_FLAGS) >>> 0;
  return Object.assign(got, { type: SectionType.progbits, flags, alignment: Math.max(got.alignment, 8) });
}

/**
 * Lays out a relocatable object as `ld.lld -shared` does, and resolves its relocations. Throws an `HsacoError` for an
 * undefined symbol, a relocation that cannot be linked, or a relocated value that is out of range.
 */
export function layOutSharedObject(
  object: CodeObjectParts,
  { linker = "hsaco", buildId }: LayoutOptions = {},
): SharedObjectLayout {
  requireRelocatable(object);
  const commonSections = allocateCommonSymbols(object.symbols);
  // A rebuilt object gains nothing that its original lacked, so that it fits where the original was.
  const earlierLinker = findEarlierLinker(object);
  const inputSections = [...commonSections.values(), ...mergeFrameSections(object)];
  if (earlierLinker === undefined) inputSections.push(createCommentSection(linker));
  if (buildId) inputSections.unshift(createBuildIdSection(buildId));
  const outputSections = new OutputSections(inputSections);

  const dynamic = fileSection(".dynamic", SectionType.dynamic, {
    flags: WRITABLE_FLAGS,
    alignment: 8,
    entrySize: DYNAMIC_ENTRY.size,
  });
  const got = createGotSection(outputSections);
  const symbols = new LinkedSymbols(object.symbols, outputSections, commonSections, dynamic);
  const relocator = new Relocator(outputSections, symbols, got);

  const sections = orderSections([
    ...outputSections.byName.values(),
    ...createDynamicSections(dynamic, symbols, relocator.dynamicRelocations, outputSections.byName),
    ...(got.size > 0 && !outputSections.byName.has(got.name) ? [got] : []),
    ...(writesRelroPadding(earlierLinker ?? "")
      ? [fileSection(RELRO_PADDING, SectionType.nobits, { flags: WRITABLE_FLAGS })]
      : []),
  ]);
  numberSections(sections);
  symbols.firstSection = sections[0];
  outputSections.sortLinkOrderSections();

  const { segments, end } = layOutSegments(sections);
  const entrySymbol = symbols.findDefined("_start");
  return {
    header: object.header,
    entry: entrySymbol ? symbols.getValue(entrySymbol) : 0n,
    segments,
    sections,
    endOffset: end,
    symbolTable: buildSymbolTable(symbols),
    relocatedFields: relocator.resolveFields(),
  };
}
