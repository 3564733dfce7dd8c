import { resolveVersion, resolveTargetId } from "@hsaco/analysis";
import {
  decodeMetadata,
  decodeUtf8,
  isMetadataNote,
  runWithLocation,
  type MetadataMap,
  type Note,
  findNoteLocation,
} from "@hsaco/core";
import type { ScanJob } from "../job.ts";

export interface MetadataOptions {
  /** Returns `yaml` in place of `metadata`. */
  readonly yaml?: boolean;
}

export interface ObjectMetadata {
  readonly target: string;
  /** All metadata notes, merged; `null` if the object has none. */
  readonly metadata?: MetadataMap | null;
  /** A document for each metadata note, as `llvm-readelf --notes` prints it. */
  readonly yaml?: string;
  /** Every note that is not metadata. */
  readonly otherNotes: readonly Note[];
}

/** A msgpack map starts with a byte of 0x80 or more, and YAML text never does. */
const isText = (payload: Uint8Array): boolean => (payload[0] ?? 0) < 0x80;

export const metadataJob: ScanJob<MetadataOptions, ObjectMetadata> = async (object, { options, origin, services }) => {
  const version = resolveVersion(object, services);
  const target = resolveTargetId(object, origin, services);
  const notes = new Set(object.notes.filter((note) => version && isMetadataNote(note, version)));
  const otherNotes = object.notes
    .filter((note) => !notes.has(note))
    .map((note) => ({ ...note, payload: new Uint8Array(note.payload) }));
  if (!options.yaml) return { target, metadata: (version && decodeMetadata(object, version)) ?? null, otherNotes };
  const printNote = ({ payload }: Note): string =>
    isText(payload)
      ? decodeUtf8(payload).split("\0", 1)[0]!.replace(/\n?$/, "\n")
      : version!.metadata.print(version!.metadata.decode(payload, { sharesArguments: true }), "note");
  return {
    target,
    yaml: runWithLocation(findNoteLocation(object), () => Array.from(notes, printNote).join("")),
    otherNotes,
  };
};

metadataJob.optionKeys = { yaml: true };
