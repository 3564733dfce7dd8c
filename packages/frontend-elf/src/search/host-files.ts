import { type ByteRange, LIMITS } from "@hsaco/core";
import { detectElfKind, type ElfFile, openElf } from "@hsaco/elf";
import { BUNDLE_MAGIC, detectContainerKind } from "@hsaco/offload-bundle";
import { findElfHostSections, type HostSection } from "../formats/host-sections.ts";
import { skipToSignature } from "./next-container.ts";
import { searchContainerSequence, searchOffloadContainer } from "./offload-containers.ts";
import { createReadError, toReadError, toReadWarning } from "./search-result.ts";
import { enterContainer, formatOffset, type Nesting, type Search, type SearchResults } from "./search.ts";

/** An ELF file has no size field: it ends with the last of its header tables, sections and segments. */
function measureElf({ header, sections, segments, range }: ElfFile): number {
  const ends = [
    header.headerSize,
    header.programHeaderOffset + segments.length * header.programHeaderSize,
    header.sectionHeaderOffset && header.sectionHeaderOffset + sections.length * header.sectionHeaderSize,
    ...segments.map(({ offset, fileSize }) => fileSize && offset + fileSize),
    ...sections.map((section) => section.range.start + section.range.size - range.start),
  ];
  return ends.reduce((max, end) => Math.max(max, end), 1);
}

/** Searches what starts with a signature at `offset`. Its size is 1 if it is not for an AMD GPU. */
async function* searchEmbeddedFile(
  search: Search,
  data: ByteRange,
  offset: number,
  nesting: Nesting,
): SearchResults<{ size: number; isValid: boolean }> {
  const rest = data.sliceFrom(offset);
  const prefix = await rest.peek(BUNDLE_MAGIC.length);
  const kind = detectContainerKind(prefix);
  if (kind)
    return yield* searchOffloadContainer(search, kind, { parent: data, offset, placementKind: "fixed" }, nesting);
  if (detectElfKind(prefix) !== "amdgpu") return { size: 1, isValid: true };
  const child = data.slice(offset, measureElf(await openElf(rest)), "the embedded code object");
  yield* search.searchRange(
    child,
    enterContainer(nesting, { kind: "fixed", container: data, child }, `code object at ${formatOffset(child)}`),
  );
  return { size: child.size, isValid: true };
}

/**
 * Finds code objects and containers at any offset of `data`. A container's magic number without a valid header is
 * ignored. An invalid code object gets only a warning, since it may be a constant of a program that writes such files.
 */
async function* searchData(search: Search, data: ByteRange, nesting: Nesting): SearchResults {
  let falseMatchCount = 0;
  // The payloads of an invalid container are found again, and their errors have been reported.
  let hasInvalidContainer = false;
  for (let offset = 0; (offset = await skipToSignature(data, offset)) < data.size;) {
    try {
      const { size, isValid } = yield* searchEmbeddedFile(search, data, offset, nesting);
      offset += size;
      hasInvalidContainer ||= !isValid;
    } catch (error) {
      const warning = toReadWarning(nesting.path, error);
      const rest = data.sliceFrom(offset++);
      if (!hasInvalidContainer && detectElfKind(await rest.peek(BUNDLE_MAGIC.length))) yield warning;
      if (++falseMatchCount < LIMITS.falseMatches) continue;
      const message = `the search of ${data.description} ends here, after ${falseMatchCount} magic numbers without a valid header`;
      return yield createReadError(message, rest, nesting.path, "warning");
    }
  }
}

async function* searchSection(
  search: Search,
  file: ByteRange,
  section: HostSection,
  fileNesting: Nesting,
): SearchResults {
  const { name, range, role, entryId } = section;
  const nesting = enterContainer(fileNesting, { kind: "fixed", container: file, child: range }, entryId ?? name);
  if (role === "entry") yield* search.searchRange(range, { ...nesting, entryId });
  else if (role === "data") yield* searchData(search, range, nesting);
  else if (role === "kpack-reference") {
    if (range.size === 0 || nesting.hasKpackArchives) return;
    const { readKpackReference } = await import("../formats/kpack.ts");
    yield { kind: "kpack-reference", reference: await readKpackReference(range), range, path: nesting.path };
  } else if (!section.isContentMissing) yield* searchContainerSequence(search, range, nesting);
  else if (search.mustRecognize) {
    const message = `${range.description} has no content in this file; it may hold only debug information, or have lost its kpack reference`;
    yield createReadError(message, range, fileNesting.path, "warning");
  }
}

/** Searches the sections of the host object, executable or library `file`. */
export async function* searchHostSections(
  search: Search,
  file: ByteRange,
  sections: readonly HostSection[],
  nesting: Nesting,
): SearchResults {
  // Splitting a library leaves only remnants in its offload section.
  const isSplit = sections.some(({ role, range }) => role === "kpack-reference" && range.size > 0);
  for (const section of sections) {
    if (isSplit && section.role === "containers") continue;
    try {
      yield* searchSection(search, file, section, nesting);
    } catch (error) {
      yield toReadError(nesting.path, error);
    }
  }
}

/** The section table is at the end, so a truncated file loses it first and may still hold all its device code. */
export async function* searchHostElf(search: Search, file: ByteRange, nesting: Nesting): SearchResults {
  let sections: HostSection[] | undefined;
  try {
    sections = await findElfHostSections(file);
    // In a directory, an ELF file without sections is most likely a core dump.
    if (!sections && !search.mustRecognize) return;
  } catch (error) {
    yield toReadError(nesting.path, error);
  }
  yield* sections ? searchHostSections(search, file, sections, nesting) : searchData(search, file, nesting);
}
