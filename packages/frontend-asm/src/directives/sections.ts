import {
  encodeUtf8,
  MAX_UINT32,
  quoteName,
  SECTION_FLAG_LETTERS,
  SECTION_TYPE_NAMES,
  SectionFlag,
  SectionType,
} from "@hsaco/core";
import { AT, COMMA, HASH, isDigit, PERCENT, QUOTE, ZERO } from "@hsaco/instructions/lexical";
import type { OperandParser } from "../expression/operand-parser.ts";
import { describeSymbol, type AsmSymbol } from "../expression/value.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionAttributes } from "../object/section-builder.ts";
import type { SectionQualifiers, SectionTable } from "../object/section-table.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import { getDefaultAttributes } from "../object/standard-sections.ts";
import type { Reporter } from "../reporter.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import type { Scanner } from "../text/scanner.ts";
import type { DirectiveTable } from "./directive.ts";

interface SectionContext {
  readonly input: Pick<InputStack, "statement">;
  readonly operands: OperandParser;
  readonly reporter: Pick<Reporter, "fail">;
  readonly sections: SectionTable;
  readonly symbols: Pick<SymbolTable, "internName">;
  readonly writer: Pick<SectionWriter, "section" | "writeBytes">;
}

/** In a flags string, `?` puts the section in the group of the current section. */
const INHERIT_GROUP_LETTER = "?";
const FLAGS_BY_LETTER: ReadonlyMap<string, number> = new Map<string, number>([
  ...SECTION_FLAG_LETTERS,
  [INHERIT_GROUP_LETTER, 0],
]);

/** The flags in Solaris syntax, such as `#alloc`. */
const FLAGS_BY_NAME: ReadonlyMap<string, number> = new Map([
  ["alloc", SectionFlag.alloc],
  ["write", SectionFlag.write],
  ["execinstr", SectionFlag.execute],
  ["tls", SectionFlag.tls],
]);

const TYPES_BY_NAME: ReadonlyMap<string, number> = new Map([
  ...Object.entries(SECTION_TYPE_NAMES).map(([type, name]) => [name, Number(type)] as const),
  ["unwind", 0x70000001],
  ["llvm_odrtab", 0x6fff4c00],
  ["llvm_linker_options", 0x6fff4c01],
  ["llvm_dependent_libraries", 0x6fff4c04],
  ["llvm_sympart", 0x6fff4c05],
  ["llvm_call_graph_profile", 0x6fff4c09],
  ["llvm_bb_addr_map", 0x6fff4c0a],
  ["llvm_offloading", 0x6fff4c0b],
  ["llvm_lto", 0x6fff4c0c],
  ["llvm_jt_sizes", 0x6fff4c0d],
]);

/** The types of the sections that only the ELF writer may create. */
const RESERVED_TYPES: readonly number[] = [SectionType.symtab, SectionType.group, SectionType.symtabIndices];

const MAX_SUBSECTION_NUMBER = 2 ** 31 - 1;
const UNQUOTED_SECTION_NAME = /^[^\s,]+/;
const NUMERIC_FLAGS = /^(0x[\da-f]{1,8}|\d{1,9})$/i;

function readSectionName(scanner: Scanner): string {
  if (scanner.peek() === QUOTE) return scanner.readRawString();
  return scanner.acceptPattern(UNQUOTED_SECTION_NAME)?.[0] ?? scanner.failExpecting("a section name");
}

/** Reads the flags as a list of `#name`, or as a string of letters or of one number. */
function readFlags(scanner: Scanner): { flags: number; inheritsGroup: boolean } {
  let flags = 0;
  if (scanner.accept(HASH)) {
    do flags |= scanner.readKeyword("section flag", FLAGS_BY_NAME);
    while (scanner.acceptPattern(/^,\s*#/));
    return { flags, inheritsGroup: false };
  }
  const start = scanner.skipSpaces();
  const flagText = scanner.readRawString();
  if (NUMERIC_FLAGS.test(flagText)) flags = Number(flagText.replace(/^0(?=[0-7]+$)/, "0o"));
  else {
    for (const letter of flagText) {
      flags |= FLAGS_BY_LETTER.get(letter) ?? scanner.fail(`unknown section flag ${quoteName(letter)}`, start);
    }
  }
  return { flags: flags >>> 0, inheritsGroup: flagText.includes(INHERIT_GROUP_LETTER) };
}

function readType(operands: OperandParser): number {
  if (operands.peek() !== QUOTE && !operands.accept(AT) && !operands.accept(PERCENT)) {
    operands.failExpecting("a type such as @progbits");
  }
  if (!isDigit(operands.peek())) return operands.readKeyword("section type", TYPES_BY_NAME);
  const type = operands.readInRange("the section type", 0, MAX_UINT32);
  if (RESERVED_TYPES.includes(type)) operands.fail(`sections of type ${type} are reserved for the ELF writer`);
  return type;
}

/** Consumes `, keyword` if it is next. */
function acceptKeyword(scanner: Scanner, keyword: string): boolean {
  const start = scanner.position;
  if (scanner.accept(COMMA) && scanner.readName() === keyword) return true;
  scanner.position = start;
  return false;
}

/** Reads the operand of the flag `o`: a label, or 0 for no link. */
function readLinkedSymbol(operands: OperandParser): AsmSymbol | undefined {
  if (operands.accept(ZERO)) return undefined;
  const start = operands.skipSpaces();
  const { symbol } = operands.readIdentifier();
  if (!symbol.section) operands.fail(`${describeSymbol(symbol)} must be a label that is already defined`, start);
  return symbol;
}

function readGroup({ operands, symbols }: SectionContext): SectionQualifiers["group"] {
  const { symbol } = isDigit(operands.peek())
    ? symbols.internName(String(operands.readIntegerLiteral()))
    : operands.readIdentifier();
  return { signature: symbol, isComdat: acceptKeyword(operands, "comdat") };
}

/** Reads `"flags", @type, entry size, linked symbol, group, comdat, unique, ID`. The flags select the later operands. */
function readAttributes(context: SectionContext, defaults: SectionAttributes): [SectionAttributes, SectionQualifiers] {
  const { operands, sections } = context;
  const { flags: explicitFlags, inheritsGroup } = readFlags(operands);
  const type = operands.accept(COMMA) ? readType(operands) : defaults.type;
  const expectOperandForFlag = (flag: number, description: string): boolean =>
    (explicitFlags & flag) !== 0 &&
    (operands.accept(COMMA) || operands.failExpecting(`a type, and then ${description}`));
  const entrySize = expectOperandForFlag(SectionFlag.merge, "the entry size")
    ? operands.readInRange("the entry size", 1, MAX_UINT32)
    : defaults.entrySize;
  const linkedSymbol = expectOperandForFlag(SectionFlag.linkOrder, "the linked symbol")
    ? readLinkedSymbol(operands)
    : undefined;
  const inheritedGroup = inheritsGroup ? sections.currentGroup : undefined;
  const group = expectOperandForFlag(SectionFlag.group, "the group's name") ? readGroup(context) : inheritedGroup;
  const flags = (defaults.flags | explicitFlags | (group ? SectionFlag.group : 0)) >>> 0;
  const attributes = { name: defaults.name, type, flags, entrySize };
  if (!acceptKeyword(operands, "unique")) return [attributes, { linkedSymbol, group }];
  operands.expect(COMMA);
  return [attributes, { linkedSymbol, group, uniqueId: operands.readInRange("the unique ID", 0, MAX_UINT32 - 1) }];
}

const readSubsectionNumber = (operands: OperandParser): number =>
  operands.isAtEnd() ? 0 : operands.readInRange("the subsection", 0, MAX_SUBSECTION_NUMBER);

/** `.section name[, attributes]`; with `allowsSubsection`, `.pushsection name[, subsection][, attributes]`. */
function selectSection(context: SectionContext, allowsSubsection: boolean): void {
  const { operands, sections, reporter } = context;
  const defaults = getDefaultAttributes(readSectionName(operands));
  let hasAttributes = operands.accept(COMMA);
  let subsectionNumber = 0;
  if (hasAttributes && allowsSubsection && operands.peek() !== QUOTE) {
    subsectionNumber = readSubsectionNumber(operands);
    hasAttributes = operands.accept(COMMA);
  }
  const [attributes, qualifiers] = hasAttributes ? readAttributes(context, defaults) : [defaults];
  const section = sections.getOrCreateSection(attributes, qualifiers);
  sections.switchSection(section, subsectionNumber);
  const conflictingKey = (["type", "flags", "entrySize"] as const).find(
    (key) => attributes[key] !== defaults[key] && attributes[key] !== section.attributes[key],
  );
  if (!conflictingKey) return;
  const description = conflictingKey === "entrySize" ? "entry size" : conflictingKey;
  const existingValue = section.attributes[conflictingKey].toString(16);
  reporter.fail(`section ${quoteName(section.name)} already has ${description} 0x${existingValue}`);
}

/** `.ident "text"` appends a string to `.comment`, which starts with an empty string. */
function emitIdent({ operands, sections, writer }: SectionContext): void {
  const bytes = encodeUtf8(`${sections.hasIdentString ? "" : "\0"}${operands.readRawString()}\0`);
  const flags = SectionFlag.merge | SectionFlag.strings;
  sections.writeToSection({ name: ".comment", type: SectionType.progbits, flags, entrySize: 1 }, () =>
    writer.writeBytes(bytes),
  );
  sections.hasIdentString = true;
}

export const SECTION_DIRECTIVES: DirectiveTable<SectionContext> = {
  ".section": (context) => selectSection(context, false),
  ".pushsection": (context) => {
    context.sections.pushSection();
    selectSection(context, true);
  },
  ".popsection": ({ sections, reporter }) => {
    if (!sections.popSection()) reporter.fail("there is no .pushsection for this");
  },
  ".previous": ({ sections, reporter }) => {
    if (!sections.switchToPrevious()) reporter.fail("there is no previous section");
  },
  ".subsection": ({ operands, sections, writer }) =>
    sections.switchSection(writer.section, readSubsectionNumber(operands)),
  ".text .data .bss .rodata .tdata .tbss": ({ operands, input, sections }) => {
    const section = sections.getOrCreateSection(getDefaultAttributes(input.statement.directiveName!));
    sections.switchSection(section, readSubsectionNumber(operands));
  },
  ".ident": emitIdent,
};
