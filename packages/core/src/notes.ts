import { alignUp, decodeUtf8, encodeUtf8, createDataView } from "./bytes.ts";
import type { Note } from "./code-object.ts";
import { fail } from "./diagnostics.ts";
import type { Location } from "./location.ts";

const HEADER_SIZE = 12;
export const NOTE_ALIGNMENT = 4;

const getPaddedSize = (size: number): number => alignUp(size, NOTE_ALIGNMENT);

export function encodeNotes(notes: readonly Note[]): Uint8Array<ArrayBuffer> {
  const names = notes.map((note) => encodeUtf8(`${note.name}\0`));
  const sizes = notes.map(
    (note, index) => HEADER_SIZE + getPaddedSize(names[index]!.length) + getPaddedSize(note.payload.length),
  );
  const bytes = new Uint8Array(sizes.reduce((total, size) => total + size, 0));
  const view = createDataView(bytes);
  let offset = 0;
  for (const [index, { type, payload }] of notes.entries()) {
    const name = names[index]!;
    view.setUint32(offset, name.length, true);
    view.setUint32(offset + 4, payload.length, true);
    view.setUint32(offset + 8, type, true);
    bytes.set(name, offset + HEADER_SIZE);
    bytes.set(payload, offset + HEADER_SIZE + getPaddedSize(name.length));
    offset += sizes[index]!;
  }
  return bytes;
}

/** Decodes the notes of a section. `location` is the start of the section. */
export function decodeNotes(bytes: Uint8Array, location?: Location): Note[] {
  const view = createDataView(bytes);
  const notes: Note[] = [];
  let offset = 0;
  const failTruncated = (part: string): never =>
    fail(
      `a note's ${part} runs past the end of its section`,
      location && "byteOffset" in location ? { ...location, byteOffset: location.byteOffset + offset } : location,
    );
  while (offset < bytes.length) {
    const nameStart = offset + HEADER_SIZE;
    if (nameStart > bytes.length) failTruncated("header");
    const nameSize = view.getUint32(offset, true);
    const payloadStart = nameStart + getPaddedSize(nameSize);
    const end = payloadStart + view.getUint32(offset + 4, true);
    if (end > bytes.length) failTruncated("content");
    notes.push({
      name: decodeUtf8(bytes.subarray(nameStart, nameStart + nameSize)).split("\0", 1)[0]!,
      type: view.getUint32(offset + 8, true),
      payload: bytes.subarray(payloadStart, end),
    });
    offset = getPaddedSize(end);
  }
  return notes;
}
