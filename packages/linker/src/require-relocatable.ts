import { type CodeObjectParts, fail, quoteName, SectionFlag } from "@hsaco/core";

/** Throws for a linked object: its code holds offsets between sections, with no relocations to update them. */
export function requireRelocatable({ isLinked, location, sections }: CodeObjectParts): void {
  if (isLinked) {
    fail("this code object is already linked; use the file as it is, or print it as assembly to rebuild it", location);
  }
  // Its relocations are for the decompressed content.
  const compressed = sections.find(({ flags }) => flags & SectionFlag.compressed);
  if (compressed)
    fail(
      `section ${quoteName(compressed.name)} is compressed; read the object with loadCodeObject`,
      compressed.location,
    );
}
