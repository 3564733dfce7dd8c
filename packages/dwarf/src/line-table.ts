import type { Section } from "@hsaco/core";

/** An entry of a line table's file list. */
export interface SourceFile {
  /** A relative path is relative to the compilation directory. Empty for that directory itself. */
  readonly directory: string;
  readonly name: string;
  readonly md5?: Uint8Array;
  /** The text of the file, if it is embedded. */
  readonly source?: string;
}

/** The state that a `.loc` directive sets. */
export interface LineState {
  /** An index into the table's `files`. */
  readonly file: number;
  /** 1-based, or 0 for code that belongs to no line. */
  readonly line: number;
  /** 1-based, or 0 if unknown. */
  readonly column: number;
  /** `LineFlag` bits. */
  readonly flags: number;
  readonly isa: number;
  readonly discriminator: number;
}

/** The largest values that `.loc` can set, which are those of LLVM. */
export const MAX_LINE_VALUES = { line: 0xffffffff, column: 0xffff, isa: 0xff, discriminator: 0xffffffff } as const;

export interface LineRow extends LineState {
  /** The offset in the sequence's section. */
  readonly offset: number;
}

/** The rows of a contiguous range of code, in ascending order. There is at least one. */
export interface LineSequence {
  readonly section: Section;
  readonly rows: readonly LineRow[];
  /** The offset after the last instruction. */
  readonly endOffset: number;
}

/** The line table of one compilation unit. */
export interface LineTable {
  /** The offset of the table in `.debug_line`. */
  readonly offset: number;
  readonly version: number;
  /** Empty if unknown. */
  readonly compilationDirectory: string;
  /** The files by number. Before DWARF 5 there is no file 0. */
  readonly files: readonly (SourceFile | undefined)[];
  /** The sequences, without those of code that the linker discarded. */
  readonly sequences: readonly LineSequence[];
}

const isAbsolutePath = (path: string): boolean => /^(\/|[A-Za-z]:[\\/]|\\\\)/.test(path);

/** Resolves `path` relative to `directory`, without normalizing it. */
export function joinPath(directory: string, path: string): string {
  if (directory === "" || isAbsolutePath(path)) return path;
  return path === "" || directory.endsWith("/") ? directory + path : `${directory}/${path}`;
}

/** Returns the path of `file`, resolved against the compilation directory of `table`. */
export function getFilePath(table: Pick<LineTable, "compilationDirectory">, { directory, name }: SourceFile): string {
  return joinPath(joinPath(table.compilationDirectory, directory), name);
}
