import {
  findFloorItem,
  findUpperBound,
  type ObjectSymbol,
  type Section,
  SymbolType,
  tryOrUndefined,
} from "@hsaco/core";
import { getFilePath, type LineSequence, type LineTable } from "./line-table.ts";
import { type CompilationUnit, readCompilationUnits } from "./read/compilation-unit.ts";
import { type DebugObject, DebugSections } from "./read/debug-sections.ts";
import { readUnitLineTables } from "./read/line-tables.ts";
import {
  findSubroutineName,
  readSubroutineBoundaries,
  type Subroutine,
  type SubroutineBoundary,
} from "./read/subroutines.ts";

export interface SourcePosition {
  /** The path, resolved against the compilation directory. It comes from the object, so escape it for output. */
  readonly file: string;
  /** 1-based, or 0 for code that the compiler attributes to no line. */
  readonly line: number;
  /** 1-based, or 0 if unknown. */
  readonly column: number;
}

export interface InlineFrame extends SourcePosition {
  /** The function that contains the position, mangled if it has a linkage name. */
  readonly functionName: string | undefined;
}

/** The code from `offset` up to the next range, which has one position and one inline stack. */
export interface SourceRange {
  readonly offset: number;
  /** `undefined` for code that no line table describes. */
  readonly position: SourcePosition | undefined;
  /** The calls in the source through which the code was inlined, innermost first. Ranges may share the array. */
  readonly callSites: readonly SourcePosition[];
}

/** Maps code locations to source positions, as `llvm-symbolizer` does. Its methods never throw for invalid input. */
export interface SourceLocator {
  /** Finds the position of the code at `offset` of `section`. For inlined code, that is in the inlined function. */
  findPosition(section: Section, offset: number): SourcePosition | undefined;
  /** Finds that position, followed by each call site at which the code was inlined. Empty if there is no position. */
  findInlineStack(section: Section, offset: number): InlineFrame[];
  /** Divides the code from `startOffset` to `endOffset` into ranges, in ascending order. */
  listRanges(section: Section, startOffset: number, endOffset: number): SourceRange[];
}

interface TableSequence extends LineSequence {
  readonly table: LineTable;
}

const getStartOffset = ({ rows }: LineSequence): number => rows[0]!.offset;

const OPENCL_BODY_PREFIX = /^__clang_ocl_kern_imp_/;

const NO_CALL_SITES: readonly SourcePosition[] = [];

class DwarfSourceLocator implements SourceLocator {
  readonly #object: DebugObject;
  readonly #sections: DebugSections;
  readonly #units: readonly CompilationUnit[];
  readonly #unitsByTableOffset: ReadonlyMap<number | undefined, CompilationUnit>;
  readonly #sequences: ReadonlyMap<Section, TableSequence[]>;
  readonly #boundaries = new Map<CompilationUnit, SubroutineBoundary[]>();
  readonly #names = new Map<Subroutine, string | undefined>();
  readonly #paths = new Map<LineTable, (string | undefined)[]>();
  #functionSymbols: ReadonlyMap<Section | undefined, ObjectSymbol[]> | undefined;

  constructor(object: DebugObject) {
    this.#object = object;
    this.#sections = new DebugSections(object);
    this.#units = tryOrUndefined(() => readCompilationUnits(this.#sections)) ?? [];
    this.#unitsByTableOffset = new Map(this.#units.toReversed().map((unit) => [unit.lineTableOffset, unit]));
    const sequences = readUnitLineTables(this.#sections, this.#units)
      .flatMap((table) => table.sequences.map((sequence) => ({ ...sequence, table })))
      .filter((sequence) => getStartOffset(sequence) < sequence.endOffset)
      .sort((first, second) => getStartOffset(first) - getStartOffset(second));
    this.#sequences = Map.groupBy(sequences, ({ section }) => section);
  }

  findPosition(section: Section, offset: number): SourcePosition | undefined {
    const sequence = this.#findSequence(section, offset);
    const row = sequence && findFloorItem(sequence.rows, offset, (candidate) => candidate.offset);
    return row && this.#createPosition(sequence.table, row.file, row.line, row.column);
  }

  findInlineStack(section: Section, offset: number): InlineFrame[] {
    let position = this.findPosition(section, offset);
    if (!position) return [];
    const { table } = this.#findSequence(section, offset)!;
    const frames: InlineFrame[] = [];
    let subroutine = this.#findSubroutine(table, this.#sections.getAddress(section) + offset);
    for (; subroutine?.caller; subroutine = subroutine.caller) {
      frames.push({ ...position, functionName: this.#findName(subroutine) });
      position = this.#createPosition(table, subroutine.callFile, subroutine.callLine, subroutine.callColumn);
    }
    const functionName = this.#findFunctionSymbol(section, offset)?.name ?? (subroutine && this.#findName(subroutine));
    return [...frames, { ...position, functionName }];
  }

  listRanges(section: Section, startOffset: number, endOffset: number): SourceRange[] {
    const sequences = this.#sequences.get(section) ?? [];
    const ranges: SourceRange[] = [];
    for (let offset = startOffset; offset < endOffset;) {
      const sequence = this.#findSequence(section, offset);
      const nextSequence = sequences[findUpperBound(sequences, offset, getStartOffset)];
      const end = Math.min(sequence?.endOffset ?? Infinity, nextSequence?.rows[0]!.offset ?? Infinity, endOffset);
      if (sequence) this.#appendRanges(ranges, sequence, offset, end);
      else ranges.push({ offset, position: undefined, callSites: NO_CALL_SITES });
      offset = end;
    }
    return ranges;
  }

  /** Merges the rows of a sequence with the boundaries of its subroutines. */
  #appendRanges(ranges: SourceRange[], { table, rows, section }: TableSequence, start: number, end: number): void {
    const address = this.#sections.getAddress(section);
    const boundaries = this.#getBoundaries(table);
    const callSitesBySubroutine = new Map<Subroutine, readonly SourcePosition[]>();
    let rowEnd = findUpperBound(rows, start, (row) => row.offset);
    let boundaryEnd = findUpperBound(boundaries, address + start, (boundary) => boundary.address);
    for (let offset = start; offset < end;) {
      const { file, line, column } = rows[rowEnd - 1]!;
      const subroutine = boundaryEnd > 0 ? boundaries[boundaryEnd - 1]!.subroutine : undefined;
      let callSites = subroutine?.caller ? callSitesBySubroutine.get(subroutine) : NO_CALL_SITES;
      if (!callSites) callSitesBySubroutine.set(subroutine!, (callSites = this.#listCallSites(table, subroutine!)));
      ranges.push({ offset, position: this.#createPosition(table, file, line, column), callSites });
      offset = Math.min(
        rowEnd < rows.length ? rows[rowEnd]!.offset : end,
        boundaryEnd < boundaries.length ? boundaries[boundaryEnd]!.address - address : end,
      );
      while (rowEnd < rows.length && rows[rowEnd]!.offset <= offset) rowEnd++;
      while (boundaryEnd < boundaries.length && boundaries[boundaryEnd]!.address <= address + offset) boundaryEnd++;
    }
  }

  #listCallSites(table: LineTable, innermost: Subroutine): SourcePosition[] {
    const callSites: SourcePosition[] = [];
    for (let subroutine = innermost; subroutine.caller; subroutine = subroutine.caller) {
      if (subroutine.caller.caller || !this.#isKernelBody(subroutine))
        callSites.push(this.#createPosition(table, subroutine.callFile, subroutine.callLine, subroutine.callColumn));
    }
    return callSites;
  }

  /** Clang inlines the body of an OpenCL kernel into a stub with the same name, by a call that the source lacks. */
  #isKernelBody(subroutine: Subroutine): boolean {
    const name = this.#findName(subroutine)?.replace(OPENCL_BODY_PREFIX, "");
    return name !== undefined && name === this.#findName(subroutine.caller!);
  }

  #createPosition(table: LineTable, fileIndex: number, line: number, column: number): SourcePosition {
    const file = table.files[fileIndex];
    if (!file) return { file: "??", line, column };
    let paths = this.#paths.get(table);
    if (!paths) this.#paths.set(table, (paths = []));
    return { file: (paths[fileIndex] ??= getFilePath(table, file)), line, column };
  }

  #findSequence(section: Section, offset: number): TableSequence | undefined {
    const sequence = findFloorItem(this.#sequences.get(section) ?? [], offset, getStartOffset);
    return sequence && offset < sequence.endOffset ? sequence : undefined;
  }

  #getBoundaries(table: LineTable): readonly SubroutineBoundary[] {
    const unit = this.#unitsByTableOffset.get(table.offset);
    if (!unit) return [];
    const readBoundaries = (): SubroutineBoundary[] => tryOrUndefined(() => readSubroutineBoundaries(unit)) ?? [];
    return this.#boundaries.getOrInsertComputed(unit, readBoundaries);
  }

  #findSubroutine(table: LineTable, address: number): Subroutine | undefined {
    return findFloorItem(this.#getBoundaries(table), address, (boundary) => boundary.address)?.subroutine;
  }

  #findName(subroutine: Subroutine): string | undefined {
    const findName = (): string | undefined => findSubroutineName(this.#units, subroutine);
    return this.#names.getOrInsertComputed(subroutine, () => tryOrUndefined(findName));
  }

  #findFunctionSymbol(section: Section, offset: number): ObjectSymbol | undefined {
    this.#functionSymbols ??= Map.groupBy(
      this.#object.symbols
        .filter(({ type }) => type === SymbolType.function || type === SymbolType.hsaKernel)
        .sort((first, second) => first.offset - second.offset),
      (symbol) => symbol.section,
    );
    const symbol = findFloorItem(this.#functionSymbols.get(section) ?? [], offset, (candidate) => candidate.offset);
    return symbol && (symbol.size === 0 || offset < symbol.offset + symbol.size) ? symbol : undefined;
  }
}

/** Reads the line tables of `object`. Returns `undefined` if it has none, or if they are invalid. */
export function createSourceLocator(object: DebugObject): SourceLocator | undefined {
  if (!object.sections.some(({ name }) => name === ".debug_line")) return undefined;
  return tryOrUndefined(() => new DwarfSourceLocator(object));
}

/** Formats a position as `file:line:column`, without a column of 0. */
export function formatSourcePosition({ file, line, column }: SourcePosition): string {
  return column > 0 ? `${file}:${line}:${column}` : `${file}:${line}`;
}
