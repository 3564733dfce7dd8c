import {
  decodeNotes,
  encodeNotes,
  type IdentityRecord,
  isMetadataNote,
  type MetadataFormat,
  type Note,
  NOTE_ALIGNMENT,
  areBytesEqual,
  type Section,
  SectionFlag,
  SectionType,
  tryOrUndefined,
  type VersionPlugin,
  type MetadataMap,
} from "@hsaco/core";
import type { Statement } from "../listing.ts";

/** Receives the document of each metadata note. */
type DocumentListener = (document: MetadataMap) => void;

/** Whether `section` has the attributes of the section that the assembler's note directives write to. */
export function isDirectiveNoteSection({ name, type, flags, alignment, relocations }: Section): boolean {
  const hasDefaultAttributes = flags === SectionFlag.alloc && alignment >= NOTE_ALIGNMENT && relocations.length === 0;
  return name === ".note" && type === SectionType.note && hasDefaultAttributes;
}

/** Decodes the first metadata note that the note directives of a listing of `sections` would write. */
export function findMetadataDocument(sections: readonly Section[], version: VersionPlugin): MetadataMap | undefined {
  const note = sections
    .filter(isDirectiveNoteSection)
    .flatMap(({ bytes }) => tryOrUndefined(() => decodeNotes(bytes)) ?? [])
    .find((candidate) => isMetadataNote(candidate, version));
  return note && tryOrUndefined(() => version.metadata.decode(note.payload, { sharesArguments: true }));
}

/**
 * Returns a metadata block if assembling its text reproduces the note. Otherwise, as when the assembler drops a key,
 * changes the type of a value or rejects the document, it returns the note's bytes with the text in comments.
 */
function createMetadataStatements(note: Note, metadata: MetadataFormat, onDocument: DocumentListener): Statement[] {
  const document = tryOrUndefined(() => metadata.decode(note.payload, { sharesArguments: true }));
  if (!document) return [{ kind: "note", note }];
  onDocument(document);
  const blockText = metadata.print(document);
  const text = blockText.endsWith("\n") ? blockText.slice(0, -1) : blockText;
  if (metadata.assemblesTo(document, note.payload)) return [{ kind: "metadata", directive: metadata.directive, text }];
  const lines = ["A metadata block would not assemble to this note, which says:", ...text.split("\n")];
  return [
    { kind: "comment", lines },
    { kind: "note", note },
  ];
}

function isSameNote(first: Note, second: Note): boolean {
  return first.name === second.name && first.type === second.type && areBytesEqual(first.payload, second.payload);
}

/**
 * Converts the content of a note section to statements, with a directive for each note that has one. Returns
 * `undefined` if `bytes` is not exactly a sequence of notes.
 */
export function createNoteStatements(
  bytes: Uint8Array,
  version: VersionPlugin | undefined,
  identityRecords: readonly IdentityRecord[],
  onDocument: DocumentListener,
): Statement[] | undefined {
  const notes = tryOrUndefined(() => decodeNotes(bytes));
  if (!notes || !areBytesEqual(encodeNotes(notes), bytes)) return undefined;
  return notes.flatMap((note): Statement | Statement[] => {
    const identity = identityRecords.find((record) => record.note && isSameNote(record.note, note));
    if (identity) return { kind: "identity", directive: identity.directive };
    const isMetadata = version !== undefined && isMetadataNote(note, version);
    return isMetadata ? createMetadataStatements(note, version.metadata, onDocument) : { kind: "note", note };
  });
}
