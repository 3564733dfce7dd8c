import {
  type CodeObject,
  createCodeObject,
  type FileLine,
  type Location,
  type ObjectSymbol,
  type Relocation,
  RELOCATIONS,
  resolveFileLine,
  type Section,
  SectionFlag,
  SectionType,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "@hsaco/core";
import { ADDRESS_SIZE, CODE_ALIGNMENT } from "../constants.ts";
import type { FileTable } from "./file-table.ts";
import { GeneratedSections, type SectionEncoder } from "./section-encoder.ts";
import { SourceLines } from "./source-lines.ts";

/** Finds the line of `location`. For text that a macro or an include produced, that is the line of the outermost one. */
function findFileLine(location: Location | undefined): FileLine | undefined {
  let text = location && "path" in location ? location.locate?.(location.path) : location;
  if (!text || !("source" in text)) return undefined;
  while (text.expandedFrom) text = text.expandedFrom;
  return resolveFileLine(text);
}

/** Code that has no source, such as a generated prologue, gets the line that defines its function. */
function addSectionLines(
  lines: SourceLines<Section>,
  section: Section,
  functions: ObjectSymbol[],
  rootPath: string,
): void {
  const functionsByOffset = new Map(functions.map((symbol) => [symbol.offset, symbol]));
  for (let offset = 0; offset < section.size; offset += CODE_ALIGNMENT) {
    const symbol = functionsByOffset.get(offset);
    const definition = symbol && (findFileLine(symbol.location) ?? { file: rootPath, line: 0 });
    if (symbol && definition) lines.addLabel(symbol.name, section, offset, definition);
    const line = findFileLine(section.locate?.(offset)) ?? definition;
    if (line) lines.addInstruction(section, offset, line);
  }
}

/** Converts a generated section to that of a code object, without its relocations. */
export function createDebugSection({
  name,
  alignment,
  size,
  bytes,
}: SectionEncoder<unknown>): Section & { relocations: Relocation[] } {
  const attributes =
    name === ".debug_line_str" ? { flags: SectionFlag.merge | SectionFlag.strings, entrySize: 1 } : { flags: 0 };
  return { name, type: SectionType.progbits, ...attributes, alignment, size, bytes, relocations: [] };
}

function createSectionSymbol(section: Section): ObjectSymbol {
  const attributes = { type: SymbolType.section, binding: SymbolBinding.local, visibility: SymbolVisibility.default };
  return { name: "", ...attributes, size: 0, section, offset: 0 };
}

function appendSections(object: CodeObject, encoders: readonly SectionEncoder<Section>[]): CodeObject {
  const sections = new Map(encoders.map((encoder) => [encoder.name, createDebugSection(encoder)]));
  const symbols = new Map<Section, ObjectSymbol>();
  for (const { name, references } of encoders) {
    for (const { offset, size, target, addend } of references) {
      const section = typeof target === "string" ? sections.get(target)! : target;
      const symbol = symbols.getOrInsertComputed(section, createSectionSymbol);
      const { type } = size === ADDRESS_SIZE ? RELOCATIONS.abs64 : RELOCATIONS.abs32;
      sections.get(name)!.relocations.push({ offset, type, symbol, addend: BigInt(addend) });
    }
  }
  return createCodeObject(
    {
      ...object,
      sections: [...object.sections, ...sections.values()],
      symbols: [...symbols.values(), ...object.symbols],
    },
    object.metadata,
  );
}

/**
 * Returns a copy of the relocatable `object` with a line table for the source locations of its code, which are those
 * of `Section.locate` and of its function symbols. `files` must be empty.
 */
export function addSourceLines(object: CodeObject, files: FileTable): CodeObject {
  const rootPath = findFileLine(object.location)?.file ?? "<manifest>";
  files.defineRootPath(rootPath);
  const lines = new SourceLines<Section>(files);
  const functions = object.symbols.filter(({ type }) => type === SymbolType.function || type === SymbolType.hsaKernel);
  for (const [section, symbols] of Map.groupBy(functions, (symbol) => symbol.section)) {
    if (section) addSectionLines(lines, section, symbols, rootPath);
  }
  const output = new GeneratedSections<Section>();
  lines.writeSections(output, ({ size }) => size);
  return appendSections(object, output.listSections());
}
