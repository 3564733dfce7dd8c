import { createDataView, fail, type Section, WORD_SIZE } from "@hsaco/core";
import {
  getFilePath,
  joinPath,
  type LineRow,
  type LineSequence,
  type LineTable,
  MAX_LINE_VALUES,
  type SourceFile,
} from "@hsaco/dwarf";
import { isFillerWord } from "../code/filler.ts";

/** The line tables of an object as one table, which is all that a source file can state. */
export interface MergedLines {
  readonly version: number;
  readonly compilationDirectory: string;
  /** The files by number. Before DWARF 5 there is no file 0. */
  readonly files: ReadonlyMap<number, SourceFile>;
  /** The rows of each section, in ascending order. */
  readonly rowsBySection: ReadonlyMap<Section, readonly LineRow[]>;
}

/** Numbers the files of several tables. Those of the first keep their numbers, unless it lists a file twice. */
class FileNumbering {
  readonly files = new Map<number, SourceFile>();
  readonly #numbersByPath = new Map<string, number>();
  readonly #firstTable: LineTable;

  constructor(firstTable: LineTable) {
    this.#firstTable = firstTable;
  }

  /** Adds the files of `table`, and returns the new number of each. */
  addFiles(table: LineTable): (number | undefined)[] {
    return table.files.map((file) => file && this.#addFile(table, file));
  }

  #addFile(table: LineTable, file: SourceFile): number {
    const { version, compilationDirectory } = this.#firstTable;
    return this.#numbersByPath.getOrInsertComputed(getFilePath(table, file), () => {
      const fileNumber = this.files.size + (version >= 5 ? 0 : 1);
      const base = table.compilationDirectory === compilationDirectory ? "" : table.compilationDirectory;
      const directory = joinPath(base, file.directory);
      // The directory of `.file 0` is the compilation directory, and LLVM takes any file of its name for that one.
      const needsPathAsName = fileNumber === 0 || file.name === this.files.get(0)?.name;
      const path = { directory: fileNumber === 0 ? compilationDirectory : "", name: joinPath(directory, file.name) };
      this.files.set(fileNumber, needsPathAsName ? { ...file, ...path } : { ...file, directory });
      return fileNumber;
    });
  }
}

function renumberRows(sequence: LineSequence, fileNumbers: readonly (number | undefined)[]): LineSequence {
  const rows = sequence.rows.map((row) => {
    const file = fileNumbers[row.file] ?? fail(`a row refers to file ${row.file}, which its table does not list`);
    const { column, isa, discriminator } = row;
    if (column > MAX_LINE_VALUES.column || isa > MAX_LINE_VALUES.isa || discriminator > MAX_LINE_VALUES.discriminator) {
      fail("a row has a value that .loc cannot state");
    }
    return file === row.file ? row : { ...row, file };
  });
  return { ...sequence, rows };
}

function findCodeOffset({ bytes }: Section, start: number, end: number): number | undefined {
  const view = createDataView(bytes);
  for (let offset = start; offset + WORD_SIZE <= Math.min(end, bytes.length); offset += WORD_SIZE) {
    if (!isFillerWord(view.getUint32(offset, true))) return offset;
  }
  return undefined;
}

/** Joins the sequences of one section. A directive cannot end a sequence, so code between two of them gets line 0. */
function joinSequences(section: Section, sequences: LineSequence[]): LineRow[] {
  const rows: LineRow[] = [];
  let end = 0;
  const coverGap = (gapEnd: number): void => {
    const offset = rows.length > 0 ? findCodeOffset(section, end, gapEnd) : undefined;
    if (offset !== undefined) rows.push({ ...rows.at(-1)!, offset, line: 0, column: 0, flags: 0, discriminator: 0 });
  };
  for (const sequence of sequences.sort((first, second) => first.rows[0]!.offset - second.rows[0]!.offset)) {
    const start = sequence.rows[0]!.offset;
    // Sequences overlap if the linker has folded identical functions.
    if (start < end) continue;
    coverGap(start);
    end = Math.min(sequence.endOffset, section.size);
    for (const row of sequence.rows) if (row.offset < end) rows.push(row);
  }
  coverGap(section.size);
  return rows;
}

/** Returns `undefined` if `tables` describe no code. Throws an `HsacoError` if directives cannot state them. */
export function mergeLineTables(tables: readonly LineTable[]): MergedLines | undefined {
  const usedTables = tables.filter(({ sequences }) => sequences.length > 0);
  const [firstTable] = usedTables;
  if (!firstTable) return undefined;
  const numbering = new FileNumbering(firstTable);
  const sequences = usedTables.flatMap((table) => {
    const fileNumbers = numbering.addFiles(table);
    return table.sequences.map((sequence) => renumberRows(sequence, fileNumbers));
  });
  const hasMd5 = numbering.files.values().every(({ md5 }) => md5);
  return {
    version: Math.max(firstTable.version, 4),
    compilationDirectory: firstTable.compilationDirectory,
    files: new Map(
      numbering.files.entries().map(([number, file]) => [number, hasMd5 ? file : { ...file, md5: undefined }]),
    ),
    rowsBySection: new Map(
      Map.groupBy(sequences, ({ section }) => section)
        .entries()
        .map(([section, group]) => [section, joinSequences(section, group)]),
    ),
  };
}
