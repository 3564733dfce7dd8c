import { encodeUtf8 } from "@hsaco/core";
import type { DebugStatement } from "@hsaco/disassembler";
import { LineFlag, type LineRow } from "@hsaco/dwarf";
import { formatHex, formatStringLiteral } from "./syntax.ts";
import type { TextBuffer } from "./text-buffer.ts";

const formatText = (text: string): string => formatStringLiteral(encodeUtf8(text));

export function formatSourceFile({ fileNumber, file }: DebugStatement & { kind: "sourceFile" }): string {
  const { directory, name, md5, source } = file;
  const operands = [
    directory && formatText(directory),
    formatText(name),
    md5 && `md5 0x${md5.toHex()}`,
    source && `source ${formatText(source)}`,
  ];
  return `\t.file ${fileNumber} ${operands.filter(Boolean).join(" ")}`;
}

const LOCATION_DIRECTIVE = encodeUtf8("\t.loc ");
const SPACE = encodeUtf8(" ");
const IS_STMT = encodeUtf8(" is_stmt ");
const LINE_END = encodeUtf8("\n");

/** Prints `.loc` directives. About every second instruction of compiler output has one, so it creates no strings. */
export class SourceLinePrinter {
  /** The `is_stmt` flag that the next directive inherits. */
  #isStmt: number = LineFlag.isStmt;

  printRow(output: TextBuffer, { file, line, column, flags, isa, discriminator }: LineRow): void {
    printOperand(output, LOCATION_DIRECTIVE, file);
    printOperand(output, SPACE, line);
    printOperand(output, SPACE, column);
    if (flags & LineFlag.basicBlock) output.write(" basic_block");
    if (flags & LineFlag.prologueEnd) output.write(" prologue_end");
    if (flags & LineFlag.epilogueBegin) output.write(" epilogue_begin");
    if ((flags & LineFlag.isStmt) !== this.#isStmt)
      printOperand(output, IS_STMT, (this.#isStmt = flags & LineFlag.isStmt));
    if (isa !== 0) output.write(` isa ${isa}`);
    if (discriminator !== 0) output.write(` discriminator ${discriminator}`);
    output.writeBytes(LINE_END);
  }
}

function printOperand(output: TextBuffer, prefix: Uint8Array, value: number): void {
  output.writeBytes(prefix);
  output.writeDecimal(value);
}

export function formatCallFrame({ name, operands }: DebugStatement & { kind: "callFrame" }): string {
  const texts = name === "escape" ? operands.map((byte) => formatHex(Number(byte), 1)) : operands;
  return `\t.cfi_${name} ${texts.join(", ")}`.trimEnd();
}
