import { encodeUtf8, fail, quoteName } from "@hsaco/core";

export interface StringTable {
  readonly bytes: Uint8Array;
  /** The offset in `bytes` of each input name. An empty name has offset 0. */
  readonly offsets: Uint32Array;
}

/** Builds a string table that holds `names` in order, duplicates included, as LLD does. */
export function appendStrings(names: readonly string[]): StringTable {
  const text = `\0${names.filter((name) => name !== "").join("\0")}\0`;
  const encoded = encodeUtf8(text);
  const isAscii = encoded.length === text.length;
  const offsets = new Uint32Array(names.length);
  let end = 1;
  for (let index = 0; index < names.length; index++) {
    const name = names[index]!;
    if (name === "") continue;
    if (name.includes("\0")) fail(`the name ${quoteName(name)} has a NUL character, which ELF cannot store`);
    offsets[index] = end;
    end = (isAscii ? end + name.length : encoded.indexOf(0, end)) + 1;
  }
  return { bytes: encoded.subarray(0, end), offsets };
}

/** Builds a tail-merged string table, as `llvm-mc` does: a name that is a suffix of another shares its bytes. */
export function mergeStringTails(names: readonly string[]): StringTable {
  const { bytes: source, offsets: starts } = appendStrings(names);
  const ends = starts.map((start) => source.indexOf(0, start));

  /** Compares two names, given by index, from their ends. The NUL before each name stops the loop. */
  const getCommonSuffixLength = (first: number, second: number): number => {
    const firstEnd = ends[first]! - 1;
    const secondEnd = ends[second]! - 1;
    let length = 0;
    while (source[firstEnd - length] !== 0 && source[firstEnd - length] === source[secondEnd - length]) length++;
    return length;
  };
  const order: number[] = [];
  for (let index = 0; index < names.length; index++) if (starts[index] !== 0) order.push(index);
  // Descending order of the reversed names puts each name directly after the names that it is a suffix of.
  order.sort((first, second) => {
    const mismatchDistance = getCommonSuffixLength(first, second) + 1;
    return source[ends[second]! - mismatchDistance]! - source[ends[first]! - mismatchDistance]!;
  });

  const bytes = new Uint8Array(source.length);
  const offsets = new Uint32Array(names.length);
  let size = 1;
  let lastWrittenIndex: number | undefined;
  for (const index of order) {
    const length = ends[index]! - starts[index]!;
    if (lastWrittenIndex === undefined || getCommonSuffixLength(lastWrittenIndex, index) < length) {
      for (let offset = starts[index]!; offset <= ends[index]!; offset++) bytes[size++] = source[offset]!;
      lastWrittenIndex = index;
    }
    offsets[index] = size - 1 - length;
  }
  return { bytes: bytes.subarray(0, size), offsets };
}
