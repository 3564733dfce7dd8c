import type { SourceFile } from "../line-table.ts";

/** As in `llvm-mc`. */
export const DEFAULT_DWARF_VERSION = 4;

/** Moves the directory part of a file's name to its `directory`, if that is empty. */
function splitPath(file: SourceFile): SourceFile {
  const nameStart = file.name.lastIndexOf("/") + 1;
  if (file.directory !== "" || nameStart === 0 || nameStart === file.name.length) return file;
  let directoryEnd = nameStart;
  while (directoryEnd > 1 && file.name[directoryEnd - 1] === "/") directoryEnd--;
  return { ...file, directory: file.name.slice(0, directoryEnd), name: file.name.slice(nameStart) };
}

/** The files of a line table under construction. */
export class FileTable {
  version: number;
  /** File 0 of DWARF 5. Its `directory` is the compilation directory. */
  rootFile: SourceFile | undefined;
  readonly #files = new Map<number, SourceFile>();
  readonly #numbersByPath = new Map<string, number>();
  readonly #defaultDirectory: string;

  /** `defaultDirectory` is the compilation directory unless the root file has one. */
  constructor(version: number, defaultDirectory: string) {
    this.version = version;
    this.#defaultDirectory = defaultDirectory;
  }

  get compilationDirectory(): string {
    return this.rootFile?.directory || this.#defaultDirectory;
  }

  /** The files other than the root file, in order of definition. */
  get files(): ReadonlyMap<number, SourceFile> {
    return this.#files;
  }

  hasFile(fileNumber: number): boolean {
    return fileNumber === 0 ? this.version >= 5 : this.#files.has(fileNumber);
  }

  defineFile(fileNumber: number, file: SourceFile): void {
    const directory = file.directory === this.rootFile?.directory ? "" : file.directory;
    this.#files.set(
      fileNumber,
      file.name ? splitPath({ ...file, directory }) : { ...file, directory: "", name: "<stdin>" },
    );
  }

  /** Makes the file at `path` the root file. A path inside the compilation directory becomes relative to it. */
  defineRootPath(path: string, md5?: Uint8Array): void {
    const prefix = `${this.#defaultDirectory}/`;
    const name = this.#defaultDirectory && path.startsWith(prefix) ? path.slice(prefix.length) : path;
    this.rootFile = { directory: this.#defaultDirectory, name, md5 };
    this.#numbersByPath.set(path, this.version >= 5 ? 0 : this.getOrAddPath(name));
  }

  /** Returns the number of the file at `path`, and gives it the next number if it has none. */
  getOrAddPath(path: string): number {
    return this.#numbersByPath.getOrInsertComputed(path, () => {
      this.defineFile(this.#files.size + 1, { directory: "", name: path });
      return this.#files.size;
    });
  }

  /** Finds the lowest file number that is not defined although a higher one is. */
  findMissingNumber(): number | undefined {
    for (let fileNumber = 1; fileNumber <= this.#files.size; fileNumber++) {
      if (!this.#files.has(fileNumber)) return fileNumber;
    }
    return undefined;
  }
}
