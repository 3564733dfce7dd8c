import { findFloorItem, LIMITS } from "@hsaco/core";
import { Attribute, Tag } from "../constants.ts";
import { readAddressRanges } from "./address-ranges.ts";
import { type CompilationUnit, type DebugEntry, findNumber } from "./compilation-unit.ts";

/** A function, or one inlined instance of a function. */
export interface Subroutine {
  /** The offset of its entry in `.debug_info`. */
  readonly entryOffset: number;
  /** The subroutine into which it is inlined. */
  readonly caller: Subroutine | undefined;
  readonly callFile: number;
  readonly callLine: number;
  readonly callColumn: number;
}

/** The innermost subroutine from `address` up to the address of the next boundary. */
export interface SubroutineBoundary {
  readonly address: number;
  readonly subroutine: Subroutine | undefined;
}

interface SubroutineRange {
  readonly start: number;
  readonly end: number;
  readonly subroutine: Subroutine;
}

function createSubroutine(entry: DebugEntry, entryOffset: number, parent: Subroutine | undefined): Subroutine {
  return {
    entryOffset,
    caller: entry.tag === Tag.inlinedSubroutine ? parent : undefined,
    callFile: findNumber(entry, Attribute.callFile) ?? 0,
    callLine: findNumber(entry, Attribute.callLine) ?? 0,
    callColumn: findNumber(entry, Attribute.callColumn) ?? 0,
  };
}

/** Reads the ranges of the subroutines of `unit`, parents before their children. */
function readSubroutineRanges(unit: CompilationUnit): SubroutineRange[] {
  const ranges: SubroutineRange[] = [];
  const parents: (Subroutine | undefined)[] = [];
  for (const cursor = unit.createCursor(); cursor.remainingSize > 0;) {
    const { offset } = cursor;
    const entry = unit.readEntry(cursor);
    let subroutine = entry ? parents.at(-1) : parents.pop();
    if (entry?.tag === Tag.subprogram || entry?.tag === Tag.inlinedSubroutine) {
      subroutine = createSubroutine(entry, offset, subroutine);
      for (const [start, end] of readAddressRanges(unit, entry)) {
        if (start < end && unit.sections.findCodeSection(start)) ranges.push({ start, end, subroutine });
      }
    }
    if (entry?.hasChildren && parents.push(subroutine) > LIMITS.debugNesting) {
      cursor.fail(`entries are limited to ${LIMITS.debugNesting} levels of nesting`);
    }
  }
  return ranges;
}

/** Flattens the nested subroutine ranges of `unit` into boundaries, by ascending address. */
export function readSubroutineBoundaries(unit: CompilationUnit): SubroutineBoundary[] {
  const boundaries: SubroutineBoundary[] = [];
  const openRanges: SubroutineRange[] = [];
  const closeRanges = (limit: number): void => {
    while (openRanges.length > 0 && openRanges.at(-1)!.end <= limit) {
      const address = Math.max(openRanges.pop()!.end, boundaries.at(-1)!.address);
      boundaries.push({ address, subroutine: openRanges.at(-1)?.subroutine });
    }
  };
  for (const range of readSubroutineRanges(unit).sort((first, second) => first.start - second.start)) {
    closeRanges(range.start);
    openRanges.push(range);
    boundaries.push({ address: range.start, subroutine: range.subroutine });
  }
  closeRanges(Infinity);
  return boundaries;
}

/** A concrete instance refers to an abstract one, and that to a declaration. Longer chains are cycles. */
const MAX_REFERENCE_DEPTH = 8;

/** Finds the linkage name of `subroutine`, or else its plain name, through the entries to which it refers. */
export function findSubroutineName(units: readonly CompilationUnit[], subroutine: Subroutine): string | undefined {
  let plainName: string | undefined;
  let offset: number | undefined = subroutine.entryOffset;
  for (let depth = 0; offset !== undefined && depth < MAX_REFERENCE_DEPTH; depth++) {
    const unit: CompilationUnit | undefined = findFloorItem(units, offset, (candidate) => candidate.offset);
    const entry: DebugEntry | undefined = unit?.readEntry(unit.createCursor(offset));
    if (!unit || !entry) break;
    const name = unit.findString(entry, Attribute.linkageName) ?? unit.findString(entry, Attribute.mipsLinkageName);
    if (name !== undefined) return name;
    plainName ??= unit.findString(entry, Attribute.name);
    offset = unit.findReference(entry, Attribute.abstractOrigin) ?? unit.findReference(entry, Attribute.specification);
  }
  return plainName;
}
