import { fail, RELOCATIONS, SymbolBinding, type TextLocation, WORD_SIZE } from "@hsaco/core";
import type { Integer } from "../expression/operators.ts";
import { explainNotAbsolute, isAbsolute, resolveValue, toAbsolute } from "../expression/resolve.ts";
import {
  addIntegers,
  describeSymbol,
  isPcRelative,
  type AsmSymbol,
  type RelocatableValue,
  type Value,
} from "../expression/value.ts";
import { writeInteger, type SectionBuilder } from "./section-builder.ts";
import type { ExplicitRelocation, FieldFixup, Fixup } from "./section-writer.ts";

/** A relocation in terms of the assembler's sections and symbols. */
export interface PendingRelocation {
  readonly section: SectionBuilder;
  readonly offset: number;
  readonly type: number;
  readonly symbol: AsmSymbol | undefined;
  readonly addend: Integer;
  /** True for `.reloc`, whose symbol is never replaced by that of its section. */
  readonly isExplicit: boolean;
  readonly location: TextLocation;
}

/** Mesa's loader patches references to these symbols, so LLVM always relocates them with `R_AMDGPU_ABS32_LO`. */
const SCRATCH_RESOURCE_SYMBOLS: ReadonlySet<string> = new Set(["SCRATCH_RSRC_DWORD0", "SCRATCH_RSRC_DWORD1"]);

const MAX_BRANCH_WORDS = 2 ** 15 - 1;
const MIN_BRANCH_WORDS = -(2 ** 15);
/** The branch offset, in words, that gfx10.1 executes incorrectly. */
const UNSAFE_BRANCH_WORDS = 0x3f;

/** The number of distinct values of a field, by its size in bytes. */
const VALUE_COUNTS = Array.from({ length: 8 }, (_, size) => 256 ** size);

/** Tests whether `value` fits `size` bytes as either a signed or an unsigned integer. */
export const fitsInBytes = (value: Integer, size: number): boolean =>
  size >= 8 || (value >= -VALUE_COUNTS[size]! / 2 && value < VALUE_COUNTS[size]!);

export const formatOverflowError = (value: Integer, size: number): string => `${value} does not fit ${size * 8} bits`;

export const isLocalSymbol = (symbol: AsmSymbol): boolean =>
  (symbol.binding ?? SymbolBinding.local) === SymbolBinding.local;

const getSectionOffset = ({ subsection, offset }: FieldFixup): number => subsection.baseOffset + offset;

/** Resolves `value`, and throws if that fails or if it refers to an undefined temporary symbol. */
function resolveOrThrow(value: Value, location: TextLocation): RelocatableValue {
  const resolution = resolveValue(value);
  if (typeof resolution === "string") fail(resolution, location);
  for (const symbol of [resolution.addedSymbol, resolution.subtractedSymbol]) {
    if (symbol && !symbol.section && symbol.isTemporary) fail(`${describeSymbol(symbol)} is not defined`, location);
  }
  return resolution;
}

function createRelocation(fixup: FieldFixup, type: number, symbol: AsmSymbol, addend: Integer): PendingRelocation {
  return {
    section: fixup.subsection.section,
    offset: getSectionOffset(fixup),
    type: SCRATCH_RESOURCE_SYMBOLS.has(symbol.name) ? RELOCATIONS.abs32_lo.type : type,
    symbol,
    addend,
    isExplicit: false,
    location: fixup.location,
  };
}

function writeField({ subsection, offset, size, location }: FieldFixup, value: Integer): undefined {
  if (!fitsInBytes(value, size)) fail(formatOverflowError(value, size), location);
  writeInteger(subsection.bytes, offset, value, size);
}

/** Returns the distance in words from the end of a branch to `target`, or `undefined` if it needs a relocation. */
function computeBranchWords(fixup: FieldFixup, { addedSymbol, constant }: RelocatableValue): number | undefined {
  if (addedSymbol?.section !== fixup.subsection.section || !isLocalSymbol(addedSymbol)) return undefined;
  return (addedSymbol.offset + Number(constant) - getSectionOffset(fixup)) / WORD_SIZE - 1;
}

/** Tests whether the offset of a branch is 0x3f words, or may become that when it is linked. */
export function mayHaveUnsafeBranchOffset(fixup: FieldFixup): boolean {
  const target = resolveValue(fixup.value);
  if (typeof target === "string") return false;
  return (computeBranchWords(fixup, target) ?? UNSAFE_BRANCH_WORDS) === UNSAFE_BRANCH_WORDS;
}

function applyBranchFixup(fixup: FieldFixup, target: RelocatableValue): PendingRelocation | undefined {
  const { location } = fixup;
  const { addedSymbol: label } = target;
  if (label && !label.section) fail(`${describeSymbol(label)} is not defined`, location);
  if (!label || target.subtractedSymbol || target.specifier) fail("a branch's target must be a label", location);
  const words = computeBranchWords(fixup, target);
  if (words === undefined) {
    // LLVM encodes an unresolved branch with a distance of 0 bytes from its own start.
    writeField(fixup, -1);
    return createRelocation(fixup, RELOCATIONS.rel16.type, label, target.constant);
  }
  if (!Number.isInteger(words)) {
    fail(`${describeSymbol(label)} is not a whole number of words from this branch`, location);
  }
  if (words < MIN_BRANCH_WORDS || words > MAX_BRANCH_WORDS) {
    const range = `${MIN_BRANCH_WORDS} to ${MAX_BRANCH_WORDS}`;
    fail(`${describeSymbol(label)} is ${words} words away, but a branch reaches ${range}`, location);
  }
  return writeField(fixup, words);
}

function applyValueFixup(fixup: FieldFixup, target: RelocatableValue): PendingRelocation | undefined {
  const { size, location } = fixup;
  const { section } = fixup.subsection;
  const { addedSymbol, subtractedSymbol, specifier } = target;
  if (isAbsolute(target)) return writeField(fixup, target.constant);
  if (!addedSymbol || (subtractedSymbol && subtractedSymbol.section !== section)) {
    return fail(explainNotAbsolute(target), location);
  }
  const offset = getSectionOffset(fixup);
  const addend = subtractedSymbol ? addIntegers(target.constant, offset - subtractedSymbol.offset) : target.constant;
  if (specifier) return createRelocation(fixup, specifier.type, addedSymbol, addend);
  const isRelative = subtractedSymbol !== undefined || (fixup.kind === "literal" && isPcRelative(fixup.value));
  if (isRelative && addedSymbol.section === section && isLocalSymbol(addedSymbol)) {
    return writeField(fixup, addIntegers(addend, addedSymbol.offset - offset));
  }
  if (size < 4) fail(`${explainNotAbsolute(target)}, and a relocation needs 4 or 8 bytes`, location);
  const [kind32, kind64] = isRelative ? [RELOCATIONS.rel32, RELOCATIONS.rel64] : [RELOCATIONS.abs32, RELOCATIONS.abs64];
  return createRelocation(fixup, (size === 4 ? kind32 : kind64).type, addedSymbol, addend);
}

function resolveExplicitRelocation(fixup: ExplicitRelocation, target: RelocatableValue): PendingRelocation {
  const { relocationKind, location } = fixup;
  const address = resolveOrThrow(fixup.address, location);
  const label = address.addedSymbol;
  const section = label?.section ?? fixup.subsection.section;
  const isLabelOffset = label?.section && !address.subtractedSymbol;
  const offset = isLabelOffset ? addIntegers(address.constant, label.offset) : toAbsolute(address);
  if (typeof offset === "string") fail(offset, location);
  if (offset < 0 || offset > section.size) fail(`offset ${offset} is outside the section`, location);
  if (target.subtractedSymbol) fail("a relocation cannot subtract a symbol", location);
  const { addedSymbol: symbol, constant: addend } = target;
  return { section, offset: Number(offset), type: relocationKind.type, symbol, addend, isExplicit: true, location };
}

/** Writes the value of a fixup to its field, or returns the relocation that leaves it to the linker. */
export function applyFixup(fixup: Fixup): PendingRelocation | undefined {
  const target = resolveOrThrow(fixup.value, fixup.location);
  if (fixup.kind === "explicit") return resolveExplicitRelocation(fixup, target);
  return fixup.kind === "branch" ? applyBranchFixup(fixup, target) : applyValueFixup(fixup, target);
}
