import {
  InstructionFlag,
  type InstructionSet,
  isPlainLiteral,
  type PrintableInstruction,
  type TextTemplate,
} from "@hsaco/instructions";
import { findBranchTargetOffset } from "@hsaco/machine-code";

/** The instructions with exact text that differ only in register numbers, a literal or a branch offset. */
export interface InstructionClass {
  /** The index in `InstructionPool.classes`. */
  readonly id: number;
  readonly wordCount: number;
  /** True if the low 16 bits of the first word are a branch offset. */
  readonly isBranch: boolean;
  readonly readsPc: boolean;
  readonly template: TextTemplate;
  /** The bits that the instructions share, in each of their first three words. */
  readonly firstWord: number;
  readonly secondWord: number;
  readonly thirdWord: number;
}

/** The bits of the first three words that some classes fix. Classes with equal masks share this object. */
interface SharedMask {
  readonly first: number;
  readonly second: number;
  readonly third: number;
  /** The index of a literal word that is not fixed, or -1. */
  readonly literalIndex: number;
  /** The classes by `hashWords` of their fixed bits. On a collision, the later class replaces the earlier one. */
  readonly classesByHash: Map<number, InstructionClass>;
}

/** A longer instruction is decoded at each occurrence. */
const MAX_SHARED_WORD_COUNT = 3;
/** Bounds the time of a lookup, whatever the code. */
const MAX_MASKS_PER_BUCKET = 32;

const hashWords = (first: number, second: number, third: number): number =>
  first ^ Math.imul(second, 0x9e3779b1) ^ Math.imul(third, 0x85ebca6b);

/**
 * Returns the leading bits of a first word that are mostly opcode: 7 in 32-bit vector encodings, 9 in scalar ones and
 * 16 in others. They only narrow the search, so a poor choice costs time but not correctness.
 */
function getBucketIndex(firstWord: number): number {
  const leadingBits = firstWord >>> 16;
  return leadingBits & (leadingBits < 0x8000 ? 0xfe00 : leadingBits < 0xc000 ? 0xff80 : 0xffff);
}

/** Classifies the instructions of an object. Compiled code has few classes, and only one member of each is decoded. */
export class InstructionPool {
  readonly instructionSet: InstructionSet;
  /** The classes by ID. IDs start at 1. */
  readonly classes: InstructionClass[] = [undefined!];
  /** The masks that occur with each result of `getBucketIndex`. */
  readonly #masksByBucket = new Map<number, SharedMask[]>();

  constructor(instructionSet: InstructionSet) {
    this.instructionSet = instructionSet;
  }

  /** Finds a class that was added before, and that has the instruction at `words[index]` ending by `endIndex`. */
  findClass(words: Uint32Array, index: number, endIndex: number): InstructionClass | undefined {
    const availableCount = endIndex - index;
    const firstWord = words[index]! | 0;
    const secondWord = availableCount > 1 ? words[index + 1]! | 0 : 0;
    const thirdWord = availableCount > 2 ? words[index + 2]! | 0 : 0;
    const masks = this.#masksByBucket.get(getBucketIndex(firstWord)) ?? [];
    for (let position = 0; position < masks.length; position++) {
      const mask = masks[position]!;
      const first = firstWord & mask.first;
      const second = secondWord & mask.second;
      const third = thirdWord & mask.third;
      const candidate = mask.classesByHash.get(hashWords(first, second, third));
      if (candidate === undefined || candidate.wordCount > availableCount) continue;
      if (candidate.firstWord !== first || candidate.secondWord !== second || candidate.thirdWord !== third) continue;
      if (mask.literalIndex > 0 && !isPlainLiteral(words[index + mask.literalIndex]! | 0)) continue;
      // Frequent masks move toward the front.
      if (position > 0) {
        masks[position] = masks[position - 1]!;
        masks[position - 1] = mask;
      }
      return candidate;
    }
    return undefined;
  }

  /** Adds the class of `instruction`, which has exact text and is the one at `words[index]`. */
  addClass(instruction: PrintableInstruction, words: Uint32Array, index: number): InstructionClass {
    const { decoder } = this.instructionSet;
    const { wordCount, desc } = instruction;
    const template = instruction.createTemplate(words, index);
    const getFixedBits = (position: number): number =>
      position < wordCount ? ~(template.variableMasks[position] ?? 0) : 0;
    const mask = this.#getMask(
      getBucketIndex(words[index]!),
      getFixedBits(0),
      getFixedBits(1),
      getFixedBits(2),
      template.variableMasks.indexOf(-1),
    );
    const instructionClass = {
      id: this.classes.length,
      wordCount,
      isBranch: findBranchTargetOffset(instruction, 0) !== undefined,
      readsPc: (desc.flags & InstructionFlag.readsPc) !== 0,
      template,
      firstWord: words[index]! & mask.first,
      secondWord: wordCount > 1 ? words[index + 1]! & mask.second : 0,
      thirdWord: wordCount > 2 ? words[index + 2]! & mask.third : 0,
    };
    this.classes.push(instructionClass);
    // The words of a prefix decode differently when other words follow them.
    if (wordCount <= MAX_SHARED_WORD_COUNT && !decoder.mayStartPrefixedEncoding(words, index)) {
      const { firstWord, secondWord, thirdWord } = instructionClass;
      mask.classesByHash.set(hashWords(firstWord, secondWord, thirdWord), instructionClass);
    }
    return instructionClass;
  }

  #getMask(bucketIndex: number, first: number, second: number, third: number, literalIndex: number): SharedMask {
    const masks = this.#masksByBucket.getOrInsert(bucketIndex, []);
    const existing = masks.find(
      (mask) =>
        mask.first === first && mask.second === second && mask.third === third && mask.literalIndex === literalIndex,
    );
    if (existing) return existing;
    if (masks.length === MAX_MASKS_PER_BUCKET) masks.pop();
    masks.push({ first, second, third, literalIndex, classesByHash: new Map() });
    return masks.at(-1)!;
  }
}
