// Reads the bytes and relocations of machine code and data.
import {
  fail,
  quoteName,
  RELOCATIONS,
  getChildLocation,
  type Host,
  type Location,
  type SymbolReference,
} from "@hsaco/core";
import type { ValidData, ValidRelocation } from "./schema.ts";

/** The host and base file against which a manifest's relative paths are resolved. */
export interface ManifestFiles {
  readonly host: Host;
  readonly manifestName: string;
}

export function readNamedFile(
  path: string,
  { host, manifestName }: ManifestFiles,
  location: Location | undefined,
): { name: string; bytes: Uint8Array } {
  const name = host.resolve(path, manifestName);
  return { name, bytes: host.readFile(name) ?? fail(`there is no file ${quoteName(name)}`, location) };
}

function decodeHex(hex: string, location: Location | undefined): Uint8Array {
  const digits = hex.replace(/\s+/g, "");
  const invalidText = /0x|[^\da-f]/i.exec(digits);
  if (invalidText)
    fail(
      `hex takes bytes in file order as pairs of hexadecimal digits, but has ${quoteName(invalidText[0])}`,
      location,
    );
  if (digits.length % 2 !== 0) fail(`hex has an odd number of digits (${digits.length})`, location);
  return Uint8Array.fromHex(digits);
}

/** Returns the bytes from `file`, `hex` or `bytes`, or `undefined` if all three are absent. */
export function readContent(
  { file, hex, bytes }: Pick<ValidData, "file" | "hex" | "bytes">,
  files: ManifestFiles,
  location: Location | undefined,
): Uint8Array | undefined {
  const hasHex = typeof hex === "string";
  if (Number(!!file) + Number(hasHex) + Number(!!bytes) > 1)
    fail(`specify only one of "file", "hex" and "bytes"`, location);
  if (file) return readNamedFile(file, files, getChildLocation(location, "file")).bytes;
  return hasHex ? decodeHex(hex, getChildLocation(location, "hex")) : (bytes ?? undefined);
}

export function readRelocations(
  entries: readonly ValidRelocation[] | null | undefined,
  size: number,
  parentLocation: Location | undefined,
): SymbolReference[] {
  if (!entries) return [];
  const ranges = entries.map(({ offset, type, symbol, addend }, index) => {
    const location = getChildLocation(parentLocation, "relocations", index);
    const end = offset + RELOCATIONS[type].size;
    if (end > size)
      fail(
        `this relocation ends at byte ${end}, but the content has ${size} bytes`,
        getChildLocation(location, "offset"),
      );
    return { end, reference: { offset, type: RELOCATIONS[type].type, symbol, addend: BigInt(addend ?? 0), location } };
  });
  ranges.sort((a, b) => a.reference.offset - b.reference.offset);
  for (const [index, { reference }] of ranges.entries()) {
    const previous = ranges[index - 1];
    if (previous && previous.end > reference.offset) {
      fail(
        `this relocation overlaps the one at offset ${previous.reference.offset}`,
        getChildLocation(reference.location, "offset"),
      );
    }
  }
  return ranges.map(({ reference }) => reference);
}
