import { fail, type FileLine, type Host, type InputOptions } from "@hsaco/core";
import { LineFlag } from "../constants.ts";
import type { LineRow } from "../line-table.ts";
import { type SourceLabel, writeCompilationUnit } from "./compilation-unit.ts";
import { DEFAULT_DWARF_VERSION, FileTable } from "./file-table.ts";
import { writeLineTable } from "./line-program.ts";
import type { GeneratedSections } from "./section-encoder.ts";

/** Creates an empty file table with the DWARF version and the compilation directory that the caller has selected. */
export function createFileTable(options: InputOptions, host: Host | undefined): FileTable {
  const { dwarfVersion = DEFAULT_DWARF_VERSION, compilationDirectory } = options;
  if (![2, 3, 4, 5].includes(dwarfVersion)) fail(`the DWARF version is ${dwarfVersion}, but must be 2 to 5`);
  return new FileTable(dwarfVersion, compilationDirectory ?? host?.getWorkingDirectory?.() ?? "");
}

/** Collects the source line of each instruction and label of hand-written code, which is what `-g` describes. */
export class SourceLines<Target> {
  readonly #files: FileTable;
  readonly #rowsBySection = new Map<Target, LineRow[]>();
  readonly #labels: SourceLabel<Target>[] = [];

  /** `files` must have a root file. */
  constructor(files: FileTable) {
    this.#files = files;
  }

  addInstruction(section: Target, offset: number, { file, line }: FileLine): void {
    const fileNumber = this.#files.getOrAddPath(file);
    const row = { offset, file: fileNumber, line, column: 0, flags: LineFlag.isStmt, isa: 0, discriminator: 0 };
    this.#rowsBySection.getOrInsertComputed(section, () => []).push(row);
  }

  addLabel(name: string, section: Target, offset: number, { file, line }: FileLine): void {
    this.#labels.push({ name, file: this.#files.getOrAddPath(file), line, section, offset });
  }

  /** Generates a compilation unit and its line table, unless there is no instruction. */
  writeSections(output: GeneratedSections<Target>, getSectionSize: (section: Target) => number): void {
    const ranges = Array.from(this.#rowsBySection, ([section, rows]) => ({
      section,
      size: getSectionSize(section),
      entries: rows.sort((first, second) => first.offset - second.offset),
    }));
    if (ranges.length === 0) return;
    const { version, compilationDirectory, rootFile } = this.#files;
    writeCompilationUnit(output, { version, name: rootFile!.name, compilationDirectory, ranges, labels: this.#labels });
    writeLineTable(output, this.#files, ranges);
  }
}
