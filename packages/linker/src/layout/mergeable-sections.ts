import { alignUp, findUpperBound, fail, quoteName, type Section, SectionFlag } from "@hsaco/core";
import { checkOutputSize } from "@hsaco/elf";
import { hashXxh3 } from "./xxh3.ts";

/** A string or constant of an `SHF_MERGE` section. Equal pieces are stored once. */
interface Piece {
  readonly bytes: Uint8Array;
  /** LLD distributes pieces over shards by hash, and writes the shards in order. */
  readonly shardIndex: number;
  /** The offset in the merged content. */
  offset: number;
}

/** The pieces of one input section. `pieces[i]` starts at offset `starts[i]` of that section. */
export interface PieceMap {
  readonly starts: readonly number[];
  readonly pieces: readonly Piece[];
}

export interface MergedSections {
  readonly bytes: Uint8Array;
  /** One map per input section. */
  readonly maps: readonly PieceMap[];
}

/** The shard index is the top 5 bits of the low word of the hash. */
const SHARD_SHIFT = 27n;

/** Whether the pieces of `section` can be deduplicated. Throws for a malformed `SHF_MERGE` section. */
export function isMergeable(section: Section): boolean {
  const { flags, size, entrySize, name, location } = section;
  if (!(flags & SectionFlag.merge) || size === 0 || !entrySize) return false;
  if (size % entrySize !== 0) {
    fail(`mergeable section ${quoteName(name)} has ${size} bytes, which is not a multiple of ${entrySize}`, location);
  }
  if (flags & SectionFlag.write) fail(`mergeable section ${quoteName(name)} cannot be writable`, location);
  return section.relocations.length === 0 && section.bytes.length === size;
}

/** Finds the offset of the NUL character, `characterSize` bytes wide, that ends the string at `start`. */
function findTerminator({ bytes, name, location }: Section, start: number, characterSize: number): number {
  for (let offset = start; offset < bytes.length; offset += characterSize) {
    let zeroCount = 0;
    while (zeroCount < characterSize && bytes[offset + zeroCount] === 0) zeroCount++;
    if (zeroCount === characterSize) return offset;
  }
  return fail(`the last string of section ${quoteName(name)} has no terminating NUL`, location);
}

/** Concatenates one copy of each string or constant of `sections`, in LLD's order. */
export function mergeSections(sections: readonly Section[], alignment: number): MergedSections {
  const piecesByContent = new Map<string, Piece>();
  const internPiece = (bytes: Uint8Array, hashedLength: number): Piece =>
    piecesByContent.getOrInsertComputed(bytes.toBase64(), () => {
      const hash = BigInt.asUintN(32, hashXxh3(bytes.subarray(0, hashedLength)));
      return { bytes, shardIndex: Number(hash >> SHARD_SHIFT), offset: 0 };
    });
  const maps = sections.map((section) => {
    const entrySize = section.entrySize!;
    const holdsStrings = (section.flags & SectionFlag.strings) !== 0;
    const starts: number[] = [];
    const pieces: Piece[] = [];
    for (let start = 0; start < section.size;) {
      const end = (holdsStrings ? findTerminator(section, start, entrySize) : start) + entrySize;
      starts.push(start);
      // The hash of a string excludes its terminator.
      pieces.push(internPiece(section.bytes.subarray(start, end), end - start - (holdsStrings ? entrySize : 0)));
      start = end;
    }
    return { starts, pieces };
  });

  const orderedPieces = [...piecesByContent.values()].sort((a, b) => a.shardIndex - b.shardIndex);
  let size = 0;
  for (const piece of orderedPieces) {
    piece.offset = alignUp(size, alignment);
    size = piece.offset + piece.bytes.length;
  }
  checkOutputSize(size);
  const bytes = new Uint8Array(size);
  for (const piece of orderedPieces) bytes.set(piece.bytes, piece.offset);
  return { bytes, maps };
}

/** Maps `offset` in an input section to the offset of the same byte in the merged content. */
export function getMergedOffset({ starts, pieces }: PieceMap, offset: number): number {
  const index = Math.max(findUpperBound(starts, offset, (start) => start) - 1, 0);
  return pieces[index]!.offset + offset - starts[index]!;
}
