// The notes that identify the code object version and the processor before code object v3.
import {
  concatBytes,
  encodeUtf8,
  createDataView,
  type IdentityRecord,
  type Note,
  type Processor,
  encodeWords,
} from "@hsaco/core";

export type IsaVersion = Processor["isaVersion"];

type NoteRecord = IdentityRecord & { readonly note: Note };

export const AMD_NOTE_OWNER = "AMD";
const CODE_OBJECT_VERSION_NOTE = 1;
const ISA_VERSION_NOTE = 3;

const VENDOR = "AMD";
const ARCHITECTURE = "AMDGPU";
/** Two 16-bit name sizes, then the 32-bit major, minor and stepping numbers. */
const ISA_NOTE_HEADER_SIZE = 16;

/** Creates the `.hsa_code_object_version` directive and its note. */
export function createCodeObjectVersionRecord(major: number, minor: number): NoteRecord {
  return {
    directive: `.hsa_code_object_version ${major},${minor}`,
    note: { name: AMD_NOTE_OWNER, type: CODE_OBJECT_VERSION_NOTE, payload: encodeWords([major, minor]) },
  };
}

/** Creates the `.hsa_code_object_isa` directive and its note. */
export function createIsaVersionRecord(
  { major, minor, stepping }: IsaVersion,
  vendor = VENDOR,
  architecture = ARCHITECTURE,
): NoteRecord {
  const names = [vendor, architecture].map((name) => encodeUtf8(`${name}\0`));
  const nameSizes = names[0]!.length + names[1]!.length * 2 ** 16;
  return {
    directive: `.hsa_code_object_isa ${major},${minor},${stepping},"${vendor}","${architecture}"`,
    note: {
      name: AMD_NOTE_OWNER,
      type: ISA_VERSION_NOTE,
      payload: concatBytes([encodeWords([nameSizes, major, minor, stepping]), ...names]),
    },
  };
}

export function findIsaVersion(notes: readonly Note[]): IsaVersion | undefined {
  const note = notes.find(({ name, type }) => name === AMD_NOTE_OWNER && type === ISA_VERSION_NOTE);
  if (!note || note.payload.length < ISA_NOTE_HEADER_SIZE) return undefined;
  const readWord = (index: number): number => createDataView(note.payload).getUint32(4 * index, true);
  return { major: readWord(1), minor: readWord(2), stepping: readWord(3) };
}
