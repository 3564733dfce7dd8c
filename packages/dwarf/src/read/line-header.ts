import { LIMITS } from "@hsaco/core";
import { ADDRESS_SIZE, LineContent } from "../constants.ts";
import type { SourceFile } from "../line-table.ts";
import type { Cursor } from "./cursor.ts";
import type { DebugSections } from "./debug-sections.ts";
import { type FormValue, readAddressSize, readFormValue, STRING_SECTIONS, type UnitEncoding } from "./forms.ts";

export interface LineHeader {
  readonly version: number;
  readonly minInstructionLength: number;
  readonly defaultIsStmt: boolean;
  readonly lineBase: number;
  readonly lineRange: number;
  readonly opcodeBase: number;
  /** The operand count of each standard opcode, from opcode 1. */
  readonly operandCounts: Uint8Array;
  /** Directory 0, which only DWARF 5 stores in the table. */
  readonly compilationDirectory?: string;
  /** The directories by number, with an empty string for directory 0. */
  readonly directories: readonly string[];
  readonly files: (SourceFile | undefined)[];
}

type FileLists = Pick<LineHeader, "compilationDirectory" | "directories" | "files">;

/** Reads the rest of a file entry of DWARF 2 to 4, after its `name`. */
export function readLegacyFile(cursor: Cursor, name: string, directories: readonly string[]): SourceFile {
  const [directoryIndex] = [cursor.readUleb(), cursor.readUleb(), cursor.readUleb()];
  return { directory: directories[directoryIndex] ?? "", name };
}

function readLegacyLists(cursor: Cursor, sections: DebugSections): FileLists {
  const directories = [""];
  for (let name = cursor.readString(); name !== ""; name = cursor.readString()) {
    sections.countRecords();
    directories.push(name);
  }
  const files: FileLists["files"] = [undefined];
  for (let name = cursor.readString(); name !== ""; name = cursor.readString()) {
    sections.countRecords();
    files.push(readLegacyFile(cursor, name, directories));
  }
  return { directories, files };
}

/** Reads a directory or file list of DWARF 5. Each entry maps a `LineContent` to its value. */
function* readEntries(
  cursor: Cursor,
  sections: DebugSections,
  encoding: UnitEncoding,
): Generator<Map<number, FormValue["value"]>> {
  const formats = Array.from({ length: cursor.readByte() }, () => [cursor.readUleb(), cursor.readUleb()] as const);
  const count = cursor.readUleb();
  if (count > Math.min(cursor.remainingSize, LIMITS.debugRecords))
    cursor.fail(`${count} entries do not fit the header`);
  sections.countRecords(count * Math.max(formats.length, 1));
  for (let index = 0; index < count; index++) {
    const entry = new Map<number, FormValue["value"]>();
    for (const [content, declaredForm] of formats) {
      const { form, value } = readFormValue(cursor, declaredForm, encoding);
      const stringSection = STRING_SECTIONS[form];
      entry.set(content, stringSection ? sections.readString(stringSection, Number(value)) : value);
    }
    yield entry;
  }
}

const toText = (value: FormValue["value"] | undefined): string => (typeof value === "string" ? value : "");

function readLists(cursor: Cursor, sections: DebugSections, encoding: UnitEncoding): FileLists {
  const paths = Array.from(readEntries(cursor, sections, encoding), (entry) => toText(entry.get(LineContent.path)));
  const directories = ["", ...paths.slice(1)];
  const files = Array.from(readEntries(cursor, sections, encoding), (entry) => {
    const md5 = entry.get(LineContent.md5);
    return {
      directory: directories[Number(entry.get(LineContent.directoryIndex) ?? 0)] ?? "",
      name: toText(entry.get(LineContent.path)),
      md5: md5 instanceof Uint8Array && md5.length === 16 ? md5 : undefined,
      source: toText(entry.get(LineContent.llvmSource)) || undefined,
    };
  });
  return { compilationDirectory: paths[0], directories, files };
}

/** Reads the header of the line table in `unit`, and leaves that cursor at the line-number program. */
export function readLineHeader(unit: Cursor, sections: DebugSections): LineHeader {
  const version = unit.readVersion();
  const addressSize = version >= 5 ? readAddressSize(unit) : ADDRESS_SIZE;
  // The segment selector size, and below the operations per instruction, do not apply to AMDGPU.
  if (version >= 5) unit.skip(1);
  const cursor = unit.readBlock(unit.readOffset());
  const minInstructionLength = cursor.readByte();
  if (version >= 4) cursor.skip(1);
  const defaultIsStmt = cursor.readByte() !== 0;
  const lineBase = (cursor.readByte() << 24) >> 24;
  const lineRange = cursor.readByte() || cursor.fail("line_range is 0");
  const opcodeBase = cursor.readByte() || cursor.fail("opcode_base is 0");
  const operandCounts = cursor.readBytes(opcodeBase - 1);
  const lists =
    version >= 5 ? readLists(cursor, sections, { version, addressSize }) : readLegacyLists(cursor, sections);
  return { version, minInstructionLength, defaultIsStmt, lineBase, lineRange, opcodeBase, operandCounts, ...lists };
}
