import { ADDRESS_SIZE, CODE_ALIGNMENT, Form, LineContent } from "../constants.ts";
import type { SourceFile } from "../line-table.ts";
import type { FileTable } from "./file-table.ts";
import { type GeneratedSections, OFFSET_SIZE, type SectionEncoder } from "./section-encoder.ts";

// The parameters of special opcodes, which are LLVM's.
export const LINE_BASE = -5;
export const LINE_RANGE = 14;
const STANDARD_OPERAND_COUNTS = [0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1];
export const OPCODE_BASE: number = STANDARD_OPERAND_COUNTS.length + 1;

interface FileLists {
  /** The files from number 1. */
  readonly files: readonly SourceFile[];
  /** The number of each directory, in ascending order. That of the empty string is 0. */
  readonly directoryNumbers: ReadonlyMap<string, number>;
}

function createFileLists({ files }: FileTable): FileLists {
  const directories = new Set(["", ...files.values().map(({ directory }) => directory)]);
  return {
    files: Array.from({ length: files.size }, (_, index) => files.get(index + 1)!),
    directoryNumbers: new Map(directories.values().map((directory, index) => [directory, index])),
  };
}

function writeLegacyLists(encoder: SectionEncoder<unknown>, { files, directoryNumbers }: FileLists): void {
  for (const directory of directoryNumbers.keys().drop(1)) encoder.writeString(directory);
  encoder.writeByte(0);
  for (const { name, directory } of files) {
    encoder.writeString(name);
    encoder.writeUleb(directoryNumbers.get(directory)!);
    // The modification time and the size are unknown.
    encoder.writeBytes([0, 0]);
  }
  encoder.writeByte(0);
}

function writeEntryFormats(encoder: SectionEncoder<unknown>, formats: readonly (readonly number[])[]): void {
  encoder.writeByte(formats.length);
  for (const value of formats.flat()) encoder.writeUleb(value);
}

function writeLists(encoder: SectionEncoder<unknown>, strings: SectionEncoder<unknown>, table: FileTable): void {
  const stringOffsets = new Map<string, number>();
  const writeString = (text: string): void => {
    if (!stringOffsets.has(text)) {
      stringOffsets.set(text, strings.size);
      strings.writeString(text);
    }
    encoder.writeReference(strings.name, stringOffsets.get(text)!, OFFSET_SIZE);
  };
  const { files, directoryNumbers } = createFileLists(table);
  writeEntryFormats(encoder, [[LineContent.path, Form.lineStrp]]);
  encoder.writeUleb(directoryNumbers.size);
  for (const directory of directoryNumbers.keys()) writeString(directory || table.compilationDirectory);

  const rootFile = table.rootFile?.name ? { ...table.rootFile, directory: "" } : files[0];
  const entries = [rootFile ?? { directory: "", name: "" }, ...files];
  const hasMd5 = entries.every(({ md5 }) => md5);
  const hasSource = entries.some(({ source }) => source !== undefined);
  writeEntryFormats(encoder, [
    [LineContent.path, Form.lineStrp],
    [LineContent.directoryIndex, Form.udata],
    ...(hasMd5 ? [[LineContent.md5, Form.data16]] : []),
    ...(hasSource ? [[LineContent.llvmSource, Form.lineStrp]] : []),
  ]);
  encoder.writeUleb(entries.length);
  for (const { name, directory, md5, source = "" } of entries) {
    writeString(name);
    encoder.writeUleb(directoryNumbers.get(directory)!);
    if (hasMd5) encoder.writeBytes(md5!);
    if (hasSource) writeString(source);
  }
}

/** Appends the header of a line table to `.debug_line`, from the field after its length. */
export function writeLineHeader(output: GeneratedSections<unknown>, table: FileTable): void {
  const { version } = table;
  const encoder = output.getSection(".debug_line");
  const [segmentSelectorSize, operationsPerInstruction, defaultIsStmt] = [0, 1, 1];
  encoder.writeInteger(version, 2);
  if (version >= 5) encoder.writeBytes([ADDRESS_SIZE, segmentSelectorSize]);
  encoder.writeWithLength(() => {
    encoder.writeByte(CODE_ALIGNMENT);
    if (version >= 4) encoder.writeByte(operationsPerInstruction);
    encoder.writeBytes([defaultIsStmt, LINE_BASE, LINE_RANGE, OPCODE_BASE, ...STANDARD_OPERAND_COUNTS]);
    if (version >= 5) writeLists(encoder, output.getSection(".debug_line_str"), table);
    else writeLegacyLists(encoder, createFileLists(table));
  });
}
