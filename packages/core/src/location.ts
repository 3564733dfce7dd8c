import { LIMITS } from "./limits.ts";
import { findUpperBound } from "./search.ts";

/** A text input. `text` has no byte-order mark. */
export interface Source {
  readonly name: string;
  readonly text: string;
  /** Maps an offset in `text` to its location in the enclosing file, if `text` is embedded in one. */
  readonly locate?: (offset: number) => TextLocation;
  /** Finds the file and line that a preprocessor's line markers give to the 1-based `line` of `text`. */
  readonly findOriginalLine?: (line: number) => FileLine | undefined;
}

export interface FileLine {
  readonly file: string;
  readonly line: number;
}

export interface TextLocation {
  readonly source: Source;
  /** An index into `source.text`. */
  readonly offset: number;
  /** The macro call, repeat or include that produced this text. */
  readonly expandedFrom?: TextLocation;
}

export interface ByteLocation {
  readonly file: string;
  readonly byteOffset: number;
}

export type KeyPath = readonly (string | number)[];

/** A position in a document, as a key path. `locate` finds its line, and is called only for a diagnostic. */
export interface KeyLocation {
  readonly path: KeyPath;
  readonly locate?: (path: KeyPath) => TextLocation;
}

export type Location = TextLocation | ByteLocation | KeyLocation;

/** Every argument of a manifest has a location and few are reported, so the path is built on demand. */
class ChildLocation implements KeyLocation {
  constructor(
    private readonly parent: KeyLocation,
    private readonly key: KeyPath[number],
  ) {}

  get path(): KeyPath {
    return [...this.parent.path, this.key];
  }

  get locate(): KeyLocation["locate"] {
    return this.parent.locate;
  }
}

/** Appends `keys` to a key location. Any other kind of location is returned unchanged. */
export function getChildLocation(location: Location | undefined, ...keys: KeyPath): Location | undefined {
  if (!location || !("path" in location)) return location;
  let child = location;
  for (const key of keys) child = new ChildLocation(child, key);
  return child;
}

export function formatKeyPath(path: KeyPath): string {
  return path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 || key.startsWith(".") ? key : `.${key}`))
    .join("");
}

export interface LinePosition {
  readonly line: number;
  readonly column: number;
  readonly sourceLine: string;
  /** The column at which `sourceLine` starts, if it is an excerpt of a very long line. */
  readonly sourceColumn?: number;
}

/** Without this cache, the diagnostics of one source would take quadratic time. */
const lineStartsBySource = new WeakMap<Source, number[]>();

/** Returns the line starts of `source`, at least up to the first one after `offset`. The last line ends at `Infinity`. */
function getLineStarts({ source, offset }: TextLocation): number[] {
  const starts = lineStartsBySource.getOrInsertComputed(source, () => [0]);
  while (starts.at(-1)! <= Math.max(offset, 0)) starts.push(source.text.indexOf("\n", starts.at(-1)) + 1 || Infinity);
  return starts;
}

/** Computes the 1-based line of `offset` in `source.text`. */
export function computeLineNumber(location: TextLocation): number {
  return findUpperBound(getLineStarts(location), location.offset, (start) => start) || 1;
}

/** Returns the file and line that the user wrote, for text that is embedded in a file or has line markers too. */
export function resolveFileLine(location: TextLocation): FileLine {
  const { source, offset } = location;
  if (source.locate) return resolveFileLine(source.locate(offset));
  const line = computeLineNumber(location);
  return source.findOriginalLine?.(line) ?? { file: source.name, line };
}

/** Computes the 1-based line and column of a text location. */
export function computeLinePosition(location: TextLocation): LinePosition {
  const { source, offset } = location;
  const starts = getLineStarts(location);
  const line = computeLineNumber(location);
  const start = starts[line - 1]!;
  const end = Math.min(starts[line] ?? Infinity, source.text.length);
  const excerptStart =
    end - start > LIMITS.quotedLineLength ? Math.max(start, offset - LIMITS.quotedLineLength / 2) : start;
  const sourceLine = source.text
    .slice(excerptStart, Math.min(end, excerptStart + LIMITS.quotedLineLength))
    .replace(/\r?\n$/, "");
  const position = { line, column: offset - start + 1, sourceLine };
  return excerptStart > start ? Object.assign(position, { sourceColumn: excerptStart - start + 1 }) : position;
}
