import { alignUp, type ByteRange, fail, quoteName } from "@hsaco/core";
import type { Placement } from "@hsaco/frontend-elf";
import { skipPadding } from "@hsaco/frontend-elf/formats";
import {
  type ContainerEntry,
  encodeUnsigned,
  HIP_BUNDLE_ALIGNMENT,
  OFFLOAD_BINARY_SIZE_OFFSET,
} from "@hsaco/offload-bundle";
import { applyEdits, type Content, createOverwrite, type Edit, measureContent, padContent } from "./content.ts";
import { fitContent } from "./rewrite-options.ts";

type EntryPlacement = Extract<Placement, { kind: "bundle" | "offload-binary" }>;

const FIELD_SIZE = 8;
const OFFLOAD_BINARY_ALIGNMENT = 8;

const createFieldEdit = (offset: number, value: number): Edit =>
  createOverwrite(offset, encodeUnsigned(value, FIELD_SIZE));

/** Returns the largest alignment, up to HIP's, that all of `offsets` have. */
function detectAlignment(offsets: readonly number[]): number {
  let alignment = HIP_BUNDLE_ALIGNMENT;
  while (offsets.some((offset) => offset % alignment !== 0)) alignment /= 2;
  return alignment;
}

/** Returns the range of `size` bytes at `offset`, extended over the zeros that follow it, up to `maxEnd`. */
async function findSlot(
  container: ByteRange,
  offset: number,
  size: number,
  maxEnd = container.size,
): Promise<ByteRange> {
  const end = Math.min(await skipPadding(container, offset + size), maxEnd);
  return container.slice(offset, end - offset, "the slot");
}

/** Replaces one of several consecutive containers. If the sequence may grow, the later ones keep their alignment. */
export async function rewriteSequence(
  container: ByteRange,
  child: ByteRange,
  content: Content,
  isFixed: boolean,
): Promise<Content> {
  const offset = child.start - container.start;
  const slot = await findSlot(container, offset, child.size);
  const slotEnd = offset + slot.size;
  if (!isFixed && slotEnd === container.size) return applyEdits(container, [{ offset, size: child.size, content }]);
  const slotContent = isFixed
    ? fitContent(content, slot)
    : padContent(content, alignUp(offset + measureContent(content), detectAlignment([slotEnd])) - offset);
  return applyEdits(container, [{ offset, size: slot.size, content: slotContent }]);
}

function validateExclusive({ entries, entry }: EntryPlacement): void {
  const overlapsEntry = (other: ContainerEntry): boolean =>
    other !== entry &&
    other.size > 0 &&
    other.offset < entry.offset + entry.size &&
    entry.offset < other.offset + other.size;
  const sharingEntry = entries.find(overlapsEntry);
  if (sharingEntry)
    fail(
      `entry ${quoteName(entry.id)} shares its bytes with ${quoteName(sharingEntry.id)}, so it cannot be replaced alone`,
      entry.location,
    );
}

/**
 * Replaces the payload of one entry. In a container of fixed size, no other payload moves, and the last one may extend
 * into the padding after the container.
 */
export async function rewriteEntry(placement: EntryPlacement, content: Content, isFixed: boolean): Promise<Content> {
  const { kind, container, entries, entry } = placement;
  validateExclusive(placement);
  const size = measureContent(content);
  const laterEntries = entries.filter(({ offset }) => offset > entry.offset);
  const laterOffsets = laterEntries.filter((other) => other.size > 0).map(({ offset }) => offset);
  const nextOffset = Math.min(container.size, ...laterOffsets);
  const slot = await findSlot(container, entry.offset, entry.size, nextOffset);
  const isLast = nextOffset === container.size;
  const isFollowedByPayload = entry.offset + slot.size === nextOffset;
  const alignment = !isLast
    ? detectAlignment([entry.offset, ...laterOffsets])
    : kind === "bundle"
      ? 1
      : OFFLOAD_BINARY_ALIGNMENT;
  const alignedSize = alignUp(entry.offset + size, alignment) - entry.offset;
  // Readers of offload binaries expect no padding between them, so one of fixed size never shrinks.
  const canResize = isFollowedByPayload && (!isFixed || (isLast && (kind === "bundle" || size > slot.size)));
  const slotContent = canResize ? padContent(content, alignedSize) : fitContent(content, slot);
  const shift = measureContent(slotContent) - slot.size;
  return applyEdits(container, [
    createFieldEdit(entry.fieldOffset + FIELD_SIZE, size),
    ...laterEntries.map(({ fieldOffset, offset }) => createFieldEdit(fieldOffset, Math.max(offset + shift, 0))),
    ...(kind === "offload-binary" ? [createFieldEdit(OFFLOAD_BINARY_SIZE_OFFSET, container.size + shift)] : []),
    { offset: entry.offset, size: slot.size, content: slotContent },
  ]);
}
