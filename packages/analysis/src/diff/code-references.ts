// Finds the fields of a function's instructions whose values depend on where the linker placed something.
import { WORD_SIZE } from "@hsaco/core";
import { InstructionFlag } from "@hsaco/instructions";
import {
  buildMachineFunction,
  canFallThrough,
  type CodeAddress,
  type CodeRange,
  decodeInstruction,
  findBranchTargetOffset,
  type MachineFunction,
  resolvePcRelativeAddress,
} from "@hsaco/machine-code";

/** The bytes from `offset` on that encode an address. */
export interface AddressField {
  readonly offset: number;
  readonly size: number;
}

export interface Reference {
  /** How the target is referred to. It does not depend on any address. */
  readonly kind: string;
  readonly fields: readonly AddressField[];
  readonly target: CodeAddress;
}

export interface CodeReferences {
  readonly references: readonly Reference[];
  /** True if execution can continue past the end of the range. */
  readonly fallsThrough: boolean;
  /** True if the target of a call or jump is not known. */
  readonly hasUnknownTarget: boolean;
}

export const NO_CODE_REFERENCES: CodeReferences = Object.freeze({
  references: Object.freeze([]),
  fallsThrough: false,
  hasUnknownTarget: false,
});

/** The top 4 bits of the SOP1, SOPK and SOPP encodings, which have all instructions that branch or read the PC. */
const SCALAR_CONTROL_PREFIX = 0xb;
const BRANCH_FIELD_BYTES = 2;

/** The effect on control flow of the instruction that starts with some word. */
interface WordEffect {
  /** True if it reads the PC or has an indirect target. */
  readonly needsAnalysis: boolean;
  /** The target of a direct branch, in bytes from the instruction; 0 for any other instruction. */
  readonly targetDistance: number;
  readonly fallsThrough: boolean;
}

const NO_EFFECT: WordEffect = Object.freeze({ needsAnalysis: false, targetDistance: 0, fallsThrough: true });

function decodeWordEffect({ words, decoder }: CodeRange, index: number): WordEffect {
  const decoded = decoder.decode(words, index, words.length);
  if (!decoded || !(decoded.desc.flags & (InstructionFlag.readsPc | InstructionFlag.changesControlFlow)))
    return NO_EFFECT;
  const targetDistance = findBranchTargetOffset(decoded, 0);
  const needsAnalysis = targetDistance === undefined && decoded.desc.controlFlow !== "end";
  return { needsAnalysis, targetDistance: targetDistance ?? 0, fallsThrough: canFallThrough(decoded) };
}

/** Recognizes, without a control-flow graph, the functions of one object in which `findCodeReferences` finds nothing. */
export class SelfContainmentFilter {
  readonly #effectsByWord = new Map<number, WordEffect>();

  /** Tests every word as if an instruction started there, so a literal can cause a false negative. */
  isSelfContained(range: CodeRange): boolean {
    const { words, entryOffset, endOffset } = range;
    const endIndex = endOffset / WORD_SIZE;
    let endsWithBarrier = false;
    for (let index = entryOffset / WORD_SIZE; index < endIndex; index++) {
      const word = words[index]! | 0;
      if (word >>> 28 !== SCALAR_CONTROL_PREFIX) continue;
      const effect =
        this.#effectsByWord.get(word) ?? this.#effectsByWord.getOrInsert(word, decodeWordEffect(range, index));
      const targetOffset = WORD_SIZE * index + effect.targetDistance;
      if (effect.needsAnalysis || targetOffset < entryOffset || targetOffset >= endOffset) return false;
      endsWithBarrier = index === endIndex - 1 && !effect.fallsThrough;
    }
    return endsWithBarrier;
  }
}

function* listPcRelativeReferences({ range, pcRelativeAddresses }: MachineFunction): Generator<Reference> {
  for (const address of pcRelativeAddresses) {
    const target = resolvePcRelativeAddress(range, address);
    const fields = address.literals.map(({ instructionOffset, size }) => ({
      offset: instructionOffset + WORD_SIZE,
      size,
    }));
    if (target) yield { kind: target.isGotEntry ? "got" : "pc-relative", fields, target };
  }
}

function* listBranchReferences({ range, callSites }: MachineFunction): Generator<Reference> {
  for (const { offset, targets } of callSites) {
    const isDirect = findBranchTargetOffset(decodeInstruction(range, offset)!, offset) !== undefined;
    if (isDirect && targets[0])
      yield { kind: "branch", fields: [{ offset, size: BRANCH_FIELD_BYTES }], target: targets[0] };
  }
}

const hasFallThroughExit = ({ exits }: MachineFunction): boolean =>
  exits.some(({ kind }) => kind === "fallThrough" || kind === "branchToEnd");

/** Returns the PC-relative addresses of the function in `range`, and its direct calls and branches to other code. */
export function findCodeReferences(range: CodeRange): CodeReferences {
  // Unreachable code is hashed too, so its addresses must also be found. Saved reports hold hashes, so the set
  // of targets that count as known must not grow.
  const allCode = buildMachineFunction({ ...range, dataRanges: [], followsOnlyMoves: true });
  return {
    references: [...listPcRelativeReferences(allCode), ...listBranchReferences(allCode)],
    fallsThrough: hasFallThroughExit(allCode) && hasFallThroughExit(buildMachineFunction(range)),
    hasUnknownTarget:
      allCode.callSites.some(({ hasUnknownTarget }) => hasUnknownTarget) ||
      allCode.exits.some(({ kind }) => kind === "unknownJump"),
  };
}
