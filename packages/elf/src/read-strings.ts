import { type ByteLocation, decodeUtf8, fail, LIMITS } from "@hsaco/core";

/** Reads the name at `offset`. `describeEntry` identifies the section or symbol, and is called only for an error. */
export type StringReader = (
  offset: number,
  describeEntry: () => [description: string, location: ByteLocation],
) => string;

/** Creates a reader for a string table. Names may overlap, so it limits the total size of the names that it returns. */
export function createStringReader(table: Uint8Array): StringReader {
  // If every byte decodes to one character, the table is decoded once and names are slices of that string.
  const text = table.length <= LIMITS.textBytes ? decodeUtf8(table) : "";
  const isSingleByteText = text.length === table.length;
  const maxTotalBytes = Math.min(LIMITS.sharedNameBytes + LIMITS.entryOverlap * table.length, LIMITS.textBytes);
  let totalBytes = 0;
  return (offset, describeEntry) => {
    if (offset === 0) return "";
    const end = isSingleByteText ? text.indexOf("\0", offset) : table.indexOf(0, offset);
    totalBytes += end - offset;
    if (end < 0 || totalBytes > maxTotalBytes) {
      const [description, location] = describeEntry();
      const reason =
        end < 0
          ? `at 0x${offset.toString(16)} runs past the end of its string table (${table.length} bytes)`
          : `exceeds the total name size limit of ${maxTotalBytes} bytes`;
      fail(`the name of ${description} ${reason}`, location);
    }
    return isSingleByteText ? text.slice(offset, end) : decodeUtf8(table.subarray(offset, end));
  };
}
