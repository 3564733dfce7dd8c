import { Attribute } from "../constants.ts";
import type { LineTable } from "../line-table.ts";
import { type CompilationUnit, readCompilationUnits } from "./compilation-unit.ts";
import { type DebugObject, DebugSections } from "./debug-sections.ts";
import { readLineHeader } from "./line-header.ts";
import { readLineSequences } from "./line-program.ts";

/** Reads `.debug_line`. The `units` supply the directory against which each table's paths are resolved. */
export function readUnitLineTables(sections: DebugSections, units: readonly CompilationUnit[]): LineTable[] {
  const unitsByTableOffset = new Map(units.map((unit) => [unit.lineTableOffset, unit]));
  const tables: LineTable[] = [];
  for (const cursor = sections.createCursor(".debug_line"); cursor.remainingSize > 0;) {
    const { offset } = cursor;
    const content = cursor.readUnit();
    if (content.remainingSize === 0) continue;
    const unit = unitsByTableOffset.get(offset);
    const header = readLineHeader(content, sections);
    const compilationDirectory = header.compilationDirectory ?? unit?.findString(unit.root, Attribute.compDir) ?? "";
    const sequences = readLineSequences(content, header, sections);
    tables.push({ offset, version: header.version, compilationDirectory, files: header.files, sequences });
  }
  return tables;
}

/** Reads the line table of each compilation unit. Throws an `HsacoError` if the debug information is invalid. */
export function readLineTables(object: DebugObject): LineTable[] {
  const sections = new DebugSections(object);
  return readUnitLineTables(sections, readCompilationUnits(sections));
}

/** Tests whether `.debug_info` describes more than compilation units, such as functions, variables or types. */
export function hasChildEntries(object: DebugObject): boolean {
  return readCompilationUnits(new DebugSections(object)).some(
    (unit) => unit.root.hasChildren && unit.readEntry(unit.createCursor()) !== undefined,
  );
}
