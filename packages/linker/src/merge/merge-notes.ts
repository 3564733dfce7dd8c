import {
  type CodeObject,
  encodeNotes,
  isMetadataNote,
  runWithLocation,
  type MetadataMap,
  type Note,
  decodeSectionNotes,
  type Section,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { checkPrintfIds } from "./printf-ids.ts";

export interface MergedNotes {
  /** The input sections with a metadata or identity note. `bytes` replaces the first, and the others are discarded. */
  readonly sections: readonly Section[];
  readonly bytes: Uint8Array;
  readonly metadata: (() => MetadataMap) | undefined;
}

/** Replaces the target ID in the top-level strings of `document`, since linking can turn "any" into "on" or "off". */
function replaceTargetId(document: MetadataMap, oldTargetId: string, newTargetId: string): MetadataMap {
  const entries = Object.entries(document).map(([key, value]) =>
    typeof value === "string" && value.endsWith(`-${oldTargetId}`)
      ? [key, value.slice(0, -oldTargetId.length) + newTargetId]
      : [key, value],
  );
  return Object.fromEntries(entries) as MetadataMap;
}

/** Merges the metadata of `objects`. Returns the encoded note payload, and a function that gives the document. */
function mergeMetadata(
  objects: readonly CodeObject[],
  version: VersionPlugin,
  target: Target | undefined,
  overriddenKernels: readonly ReadonlySet<string>[],
): { document: () => MetadataMap; payload: Uint8Array } | undefined {
  const inputs = objects
    .map((object, input) => ({
      object,
      notes: object.notes.filter((note) => isMetadataNote(note, version)),
      overriddenNames: overriddenKernels[input]!,
    }))
    .filter(({ notes }) => notes.length > 0);
  if (inputs.length === 0) return undefined;
  const mergeDocuments = (documents: readonly MetadataMap[]): MetadataMap => {
    checkPrintfIds(
      inputs.map(({ object }) => object),
      documents,
    );
    const outputDocuments = inputs.map(({ object, overriddenNames }, input) => {
      const retainedDocument =
        overriddenNames.size > 0
          ? version.metadata.removeKernels(documents[input]!, overriddenNames)
          : documents[input]!;
      if (!target || !object.target) return retainedDocument;
      return replaceTargetId(retainedDocument, version.formatTarget(object.target), version.formatTarget(target));
    });
    return runWithLocation(objects.at(-1)!.location, () => version.metadata.merge(outputDocuments));
  };
  const mergeDecodedDocuments = (): MetadataMap => mergeDocuments(inputs.map(({ object }) => object.metadata!));
  const payloads = inputs.map(({ notes }) => notes[0]!.payload);
  const canConcatenate = inputs.every(({ notes, overriddenNames }) => notes.length === 1 && overriddenNames.size === 0);
  const concatenatedNote = canConcatenate ? version.metadata.concatenateNotes?.(payloads, mergeDocuments) : undefined;
  if (concatenatedNote) return { document: mergeDecodedDocuments, payload: concatenatedNote };
  const document = mergeDecodedDocuments();
  return { document: () => document, payload: version.metadata.encode(document) };
}

/** Builds one metadata note without each input's `overriddenKernels`, and removes duplicate target identity notes. */
export function mergeNotes(
  objects: readonly CodeObject[],
  version: VersionPlugin,
  target: Target | undefined,
  overriddenKernels: readonly ReadonlySet<string>[],
): MergedNotes {
  const metadata = mergeMetadata(objects, version, target, overriddenKernels);
  const identityNotes = target ? version.identity(target).flatMap((record) => record.note ?? []) : [];
  const findIdentityNote = (note: Note): Note | undefined =>
    identityNotes.find(({ name, type }) => name === note.name && type === note.type);
  const sections = objects
    .flatMap((object) => object.sections)
    .filter((section) =>
      decodeSectionNotes([section]).some((note) => isMetadataNote(note, version) || findIdentityNote(note)),
    );
  const emittedIdentityNotes = new Set<Note>();
  const notes = decodeSectionNotes(sections).filter((note) => {
    const identity = findIdentityNote(note);
    return identity
      ? !emittedIdentityNotes.has(identity) && emittedIdentityNotes.add(identity)
      : !isMetadataNote(note, version);
  });
  if (metadata) notes.push({ ...version.metadata.note, payload: metadata.payload });
  return { sections, bytes: encodeNotes(notes), metadata: metadata?.document };
}
