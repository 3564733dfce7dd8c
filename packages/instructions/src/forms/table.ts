import { memoize } from "@hsaco/core";
import { SPACE } from "../lexical/index.ts";
import type { NamedValues } from "./collections.ts";

/** One operand, modifier or constraint of a shape, written `name` or `name(argument,...)`. */
export interface ShapeItem {
  readonly name: string;
  readonly args: readonly string[];
}

/** A table line that defines an encoding and a syntax, shared by the mnemonics listed below it. */
export interface Shape {
  readonly encoding: string;
  readonly items: readonly ShapeItem[];
}

export interface Row {
  readonly mnemonic: string;
  readonly opcode: number;
  readonly shape: Shape;
}

/** A range of lines in a section, with its index in the section's text. */
interface Block {
  readonly start: number;
  readonly text: string;
}

/** Formats a target as section headings list it. */
export function formatTargetKey(processor: string, wavefrontSize: number): string {
  return `${processor}/${wavefrontSize}`;
}

/** The heading of a list of named values starts with this keyword instead of an encoding name. */
const NAMES_KEYWORD = "names";

/** Bounds the memory that unknown mnemonics take. */
const MAX_PREFIX_COUNT = 64;

/** Returns the index of the first white space at or after `index`. */
function findTokenEnd(text: string, index: number): number {
  let end = index;
  while (text.charCodeAt(end) > SPACE) end++;
  return end;
}

/** Parses the `NAME=VALUE` entry whose `=` is at `equalsIndex`. */
function parseEntry(text: string, equalsIndex: number): [name: string, value: number] {
  return [
    text.slice(text.lastIndexOf(" ", equalsIndex) + 1, equalsIndex),
    Number(text.slice(equalsIndex + 1, findTokenEnd(text, equalsIndex))),
  ];
}

function* findOccurrences(text: string, pattern: string): Generator<number> {
  for (let index = text.indexOf(pattern); index >= 0; index = text.indexOf(pattern, index + 1)) yield index;
}

function parseShapeItem(text: string): ShapeItem {
  const openIndex = text.indexOf("(");
  return openIndex < 0
    ? { name: text, args: [] }
    : { name: text.slice(0, openIndex), args: text.slice(openIndex + 1, -1).split(",") };
}

/** The lines that a set of targets shares. `text` starts and ends with a line break. */
class Section {
  readonly text: string;
  /** Shapes and rows by their index in `text`, so that each has one identity. */
  readonly #shapes = new Map<number, Shape>();
  readonly #rows = new Map<number, Row>();
  readonly #blocks = new Map<string, Block>();

  constructor(text: string) {
    this.text = text;
  }

  /** Returns the row whose `=` is at `equalsIndex`, or `undefined` if that belongs to a named value or a shape. */
  findRow(equalsIndex: number): Row | undefined {
    const { text } = this;
    if (text.charCodeAt(text.lastIndexOf("\n", equalsIndex) + 1) !== SPACE) return undefined;
    const row = this.#rows.getOrInsertComputed(equalsIndex, () => {
      const [mnemonic, opcode] = parseEntry(text, equalsIndex);
      return { mnemonic, opcode, shape: this.#getPrecedingShape(equalsIndex) };
    });
    return row.shape.encoding === NAMES_KEYWORD ? undefined : row;
  }

  /** Returns the headings that start with `prefix`, and their entries. Headings are sorted, so these are contiguous. */
  getBlock(prefix: string): Block {
    return this.#blocks.getOrInsertComputed(prefix, () => {
      const { text } = this;
      const heading = `\n${prefix}`;
      const isHeading = (index: number): boolean =>
        text.startsWith(heading, index) && text.charCodeAt(index + heading.length) <= SPACE;
      const start = findOccurrences(text, heading).find(isHeading);
      if (start === undefined) return { start: 0, text: "" };
      let end = start;
      while (end >= 0 && (text.charCodeAt(end + 1) === SPACE || isHeading(end))) end = text.indexOf("\n", end + 1);
      return { start, text: text.slice(start, end) };
    });
  }

  #getPrecedingShape(index: number): Shape {
    const { text } = this;
    let lineStart = text.lastIndexOf("\n", index) + 1;
    while (text.charCodeAt(lineStart) === SPACE) lineStart = text.lastIndexOf("\n", lineStart - 2) + 1;
    return this.#shapes.getOrInsertComputed(lineStart, () => {
      const tokens = text.slice(lineStart, text.indexOf("\n", lineStart)).split(" ");
      return { encoding: tokens[0]!, items: tokens.slice(1).map(parseShapeItem) };
    });
  }
}

/**
 * The generated tables of one processor and wavefront size. The text is searched instead of parsed as a whole, because
 * a kernel uses a few dozen of the thousands of rows. Its format is:
 *
 *     @ gfx900/64 gfx906/64          a section heading, which lists targets
 *     sop1 sdst(1,scalar) ...        a shape: its encoding, then its items
 *       s_mov_b32=0 s_not_b32=4      the mnemonics of that shape, with their opcodes
 *     names hwreg                    a list of named values
 *       HW_REG_MODE=1
 */
export class Table {
  readonly #sections: Section[] = [];
  readonly #namedValuesByList = new Map<string, NamedValues>();
  /** Finds the sections in which a word starts with `prefix`, such as `ds_`. */
  readonly #findSectionsByPrefix = memoize(
    (prefix: string) => this.#sections.filter(({ text }) => text.includes(` ${prefix}`)),
    MAX_PREFIX_COUNT,
  );

  constructor(texts: readonly string[], targetKey: string) {
    for (const sectionText of texts.flatMap((text) => text.split("\n@"))) {
      const headingEnd = sectionText.indexOf("\n");
      if (`${sectionText.slice(0, headingEnd)} `.includes(` ${targetKey} `))
        this.#sections.push(new Section(sectionText.slice(headingEnd)));
    }
  }

  getRows(): Row[] {
    return this.#findRowsByPattern(this.#sections, "=");
  }

  findRowsByMnemonic(mnemonic: string): Row[] {
    const prefix = mnemonic.slice(0, mnemonic.indexOf("_") + 1);
    return this.#findRowsByPattern(this.#findSectionsByPrefix(prefix), ` ${mnemonic}=`);
  }

  findRowsByOpcode(encoding: string, opcode: number): Row[] {
    const rows: Row[] = [];
    const pattern = `=${opcode}`;
    for (const section of this.#sections) {
      const { start, text } = section.getBlock(encoding);
      for (const index of findOccurrences(text, pattern)) {
        const row = text.charCodeAt(index + pattern.length) > SPACE ? undefined : section.findRow(start + index);
        if (row) rows.push(row);
      }
    }
    return rows;
  }

  /** Tests whether the target has any instruction in `encoding`. */
  hasEncoding(encoding: string): boolean {
    return this.#sections.some((section) => section.getBlock(encoding).text !== "");
  }

  /** Returns the list of named values called `listName`, which is empty if the target has none. */
  getNamedValues(listName: string): NamedValues {
    return this.#namedValuesByList.getOrInsertComputed(listName, () => {
      const namedValues = new Map<string, number>();
      for (const section of this.#sections) {
        const { text } = section.getBlock(`${NAMES_KEYWORD} ${listName}`);
        for (const index of findOccurrences(text, "=")) namedValues.set(...parseEntry(text, index));
      }
      return namedValues;
    });
  }

  /** `pattern` ends with the `=` of a row. */
  #findRowsByPattern(sections: readonly Section[], pattern: string): Row[] {
    const rows: Row[] = [];
    for (const section of sections) {
      for (const index of findOccurrences(section.text, pattern)) {
        const row = section.findRow(index + pattern.length - 1);
        if (row) rows.push(row);
      }
    }
    return rows;
  }
}
