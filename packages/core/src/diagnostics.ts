import type { SourceRuleName } from "./check-source-rules.ts";
import { LIMITS } from "./limits.ts";
import { formatKeyPath, computeLinePosition, type LinePosition, type Location, resolveFileLine } from "./location.ts";
import { escapeControlCharacters, escapeInvisibleCharacters } from "./text.ts";

export type Severity = "error" | "warning" | "note";

/** An error, warning or note. It is plain data, so it can be serialized as JSON or sent to a worker thread. */
export interface Diagnostic extends Partial<LinePosition> {
  readonly severity: Severity;
  readonly message: string;
  readonly file?: string;
  readonly byteOffset?: number;
  /** The key path of the location, for input that was passed as an object. */
  readonly path?: string;
  /** The name of the check rule that the diagnostic belongs to. */
  readonly rule?: string;
  readonly notes?: readonly Diagnostic[];
}

/** Creates a diagnostic, and resolves `location` to a line and column, a byte offset or a key path. */
export function createDiagnostic(severity: Severity, message: string, location?: Location): Diagnostic {
  if (!location) return { severity, message };
  if ("byteOffset" in location) return { severity, message, ...location };
  if ("path" in location) {
    if (location.locate) return createDiagnostic(severity, message, location.locate(location.path));
    return location.path.length > 0 ? { severity, message, path: formatKeyPath(location.path) } : { severity, message };
  }
  const { source, offset, expandedFrom } = location;
  if (source.locate) return createDiagnostic(severity, message, { ...source.locate(offset), expandedFrom });
  const notes: Diagnostic[] = [];
  for (let caller = expandedFrom; caller && notes.length < LIMITS.expansionNotes; caller = caller.expandedFrom) {
    notes.push(createDiagnostic("note", "expanded from here", { source: caller.source, offset: caller.offset }));
  }
  const { file, line } = resolveFileLine(location);
  return {
    severity,
    message,
    file,
    ...computeLinePosition(location),
    line,
    ...(notes[0] && { notes }),
  };
}

/** Creates a warning that `build` and `check` turn into a finding of `rule`. Default rule: `source-warning`. */
export function createWarning(message: string, location?: Location, rule?: SourceRuleName): Diagnostic {
  const warning = createDiagnostic("warning", message, location);
  return rule === undefined ? warning : { ...warning, rule };
}

/** Returns `undefined` if the diagnostic has no location. */
function formatLocation({ file, line, column, byteOffset, path }: Diagnostic): string | undefined {
  if (line !== undefined) return `${file}:${line}:${column}`;
  if (byteOffset !== undefined) return `${file}: offset 0x${byteOffset.toString(16)}`;
  return path ?? file;
}

/** The number of characters that an excerpt shows on each side of the caret. */
const EXCERPT_RADIUS = 80;

function formatExcerpt(sourceLine: string, column: number): string[] {
  const start = Math.max(0, column - 1 - EXCERPT_RADIUS);
  const formatPrefix = (end: number): string =>
    escapeInvisibleCharacters(sourceLine.slice(start, end).replaceAll("\t", " "));
  return [formatPrefix(column + EXCERPT_RADIUS), `${" ".repeat(formatPrefix(column - 1).length)}^`];
}

/** Formats `item` as `file:line:column: error: message`, then the source line with a caret, then any notes. */
export function formatDiagnostic(item: Diagnostic, styleSeverity = (label: Severity): string => label): string {
  const location = formatLocation(item);
  const ruleSuffix = item.rule ? ` [${item.rule}]` : "";
  return [
    `${location ? `${escapeControlCharacters(location)}: ` : ""}${styleSeverity(item.severity)}: ${escapeInvisibleCharacters(item.message)}${ruleSuffix}`,
    ...(item.sourceLine ? formatExcerpt(item.sourceLine, (item.column ?? 1) - (item.sourceColumn ?? 1) + 1) : []),
    ...(item.notes ?? []).map((note) => formatDiagnostic(note, styleSeverity)),
  ].join("\n");
}

/** Reports invalid input. Any other error thrown by an hsaco package is a bug. */
export class HsacoError extends Error {
  override readonly name = "HsacoError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map((item) => formatDiagnostic(item)).join("\n"));
    this.diagnostics = diagnostics;
  }

  /** Also matches the errors of another copy of this package, which a plugin may have installed. */
  static override [Symbol.hasInstance](value: unknown): value is HsacoError {
    return value instanceof Error && value.name === "HsacoError" && "diagnostics" in value;
  }
}

/** Thrown at `LIMITS.errors`. It is never recorded in a `DiagnosticList`, so it ends the run. */
class ErrorLimitError extends HsacoError {}

/** Throws an `HsacoError` with one error at `location`. */
export function fail(message: string, location?: Location): never {
  throw new HsacoError([createDiagnostic("error", message, location)]);
}

/** Creates an error about the whole of `file`. */
export function createFileError(file: string, message: string): HsacoError {
  return new HsacoError([{ severity: "error", file, message }]);
}

/** Returns the diagnostics of `error`, with `location` for those that have none. Rethrows any other exception. */
function getLocatedDiagnostics(error: unknown, location: Location | undefined): Diagnostic[] {
  if (!(error instanceof HsacoError) || error.constructor === ErrorLimitError) throw error;
  return error.diagnostics.map((item) =>
    formatLocation(item) ? item : { ...item, ...createDiagnostic(item.severity, item.message, location) },
  );
}

/** Runs `action`, and adds `location` to each of its errors that has no location. */
export function runWithLocation<Result>(location: Location | undefined, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new HsacoError(getLocatedDiagnostics(error, location));
  }
}

/** Returns the result of `action`, or `undefined` if it throws an `HsacoError`. */
export function tryOrUndefined<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof HsacoError) return undefined;
    throw error;
  }
}

/** Collects diagnostics, so that one run can report several errors. */
export class DiagnosticList {
  readonly items: Diagnostic[] = [];
  #errorCount = 0;

  get hasErrors(): boolean {
    return this.#errorCount > 0;
  }

  /** Records `item`. Throws once the number of errors reaches `LIMITS.errors`. */
  add(item: Diagnostic): void {
    this.items.push(item);
    if (item.severity === "error" && ++this.#errorCount >= LIMITS.errors) {
      throw new ErrorLimitError([...this.items, createDiagnostic("note", `stopping after ${LIMITS.errors} errors`)]);
    }
  }

  error(message: string, location?: Location): void {
    this.add(createDiagnostic("error", message, location));
  }

  /** Records a warning. `build` and `check` turn it into a finding of `rule`, with that rule's severity. */
  warning(message: string, location?: Location, rule?: SourceRuleName): void {
    this.add(createWarning(message, location, rule));
  }

  /** Records a caught `HsacoError`, at `location` if it has no location. Rethrows any other exception. */
  recordError(error: unknown, location?: Location): void {
    for (const item of getLocatedDiagnostics(error, location)) this.add(item);
  }

  /** Returns the result of `action`. If it throws an `HsacoError`, records that and returns `undefined`. */
  runAndRecord<Result>(location: Location | undefined, action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.recordError(error, location);
      return undefined;
    }
  }

  /** Removes the warnings from the list and returns them. */
  takeWarnings(): Diagnostic[] {
    const removedItems = this.items.splice(0);
    for (const item of removedItems) if (item.severity !== "warning") this.items.push(item);
    return removedItems.filter(({ severity }) => severity === "warning");
  }

  throwIfErrors(): void {
    if (this.hasErrors) throw new HsacoError(this.items);
  }
}
