import { RELOCATIONS, type Section, SectionFlag, SectionType, WORD_SIZE } from "@hsaco/core";
import { type Evaluator, loadInstructionSet } from "@hsaco/instructions";
import type { CodeRange, CodeRelocation } from "../index.ts";

export function createCodeSection(words: Uint32Array, properties: Partial<Section> = {}): Section {
  const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  const flags = SectionFlag.alloc | SectionFlag.execute;
  const header = { name: ".text", type: SectionType.progbits, flags, alignment: WORD_SIZE, size: bytes.length };
  return { ...header, bytes, relocations: [], ...properties };
}

/** Reads an integer, or leaves a symbol expression unresolved. */
const evaluateExpression: Evaluator<string> = (text, start) => {
  const expression = /^[^\s,]+/.exec(text.slice(start))![0];
  const end = start + expression.length;
  return /^-?\d/.test(expression)
    ? { end, value: Number(expression) }
    : { end, value: undefined, unresolved: expression };
};

/**
 * Assembles one function for the tests of code analyses, without the assembler front end. Statements are separated by
 * newlines or semicolons. Besides instructions, they may be `LABEL:` or `.long NUMBER`. A branch to an undefined label,
 * and a literal such as `callee@rel32_lo+4`, get a relocation against an undefined symbol.
 */
export async function assembleCodeRange(processor: string, source: string): Promise<CodeRange> {
  const instructionSet = await loadInstructionSet(processor);
  const words: number[] = [];
  const labels = new Map<string, number>();
  const branches = new Map<number, string>();
  const relocations = new Map<number, CodeRelocation>();
  for (const statement of source.match(/[^\s;][^\n;]*/g) ?? []) {
    if (statement.endsWith(":")) labels.set(statement.slice(0, -1), words.length);
    else if (statement.startsWith(".long ")) words.push(Number(statement.slice(".long ".length)));
    else {
      const {
        words: encoded,
        wordCount,
        fixup,
      } = instructionSet.encode(statement, 0, statement.length, evaluateExpression);
      if (fixup?.kind === "branch") branches.set(words.length, fixup.expression);
      else if (fixup) {
        const [name, kind, addend = 0] = fixup.expression.split(/[@+]/);
        const { type } = RELOCATIONS[kind as keyof typeof RELOCATIONS];
        const relocation = { type, symbol: { base: name!, offset: 0 }, addend: Number(addend) };
        relocations.set(WORD_SIZE * words.length + fixup.byteOffset, relocation);
      }
      words.push(...encoded.subarray(0, wordCount));
    }
  }
  for (const [index, name] of branches) {
    const targetIndex = labels.get(name);
    if (targetIndex !== undefined) words[index]! |= (targetIndex - index - 1) & 0xffff;
    else
      relocations.set(WORD_SIZE * index, {
        type: RELOCATIONS.rel16.type,
        symbol: { base: name, offset: 0 },
        addend: 0,
      });
  }
  const code = Uint32Array.from(words);
  return {
    section: createCodeSection(code),
    words: code,
    decoder: instructionSet.decoder,
    findRelocation: (offset) => relocations.get(offset),
    entryOffset: 0,
    endOffset: code.byteLength,
  };
}
