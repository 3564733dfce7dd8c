import type { MachineInstruction } from "@hsaco/instructions";
import type { CodeAddress, CodeRange } from "./code-range.ts";
import type { InstructionList } from "./instruction-list.ts";
import type { PcRelativeAddress } from "./pc-relative.ts";
import type { RegisterMask } from "./register-mask.ts";
import type { RegisterUsage } from "./register-usage.ts";

/** Instructions that execute in sequence. Only the last one branches; a call does not end a block. */
export interface BasicBlock {
  /** The block's index in `MachineFunction.blocks`. */
  readonly index: number;
  /** The range of the block's instructions in `MachineFunction.instructionList`, without `endIndex`. */
  readonly startIndex: number;
  readonly endIndex: number;
  readonly offset: number;
  readonly endOffset: number;
  /** The offset of the last instruction. */
  readonly lastOffset: number;
  /** Never empty. They are decoded on the first access, so an analysis of much code should use `instructionList`. */
  readonly instructions: readonly MachineInstruction[];
  readonly predecessors: readonly BasicBlock[];
  /** The fall-through successor comes before the branch target. No block is listed twice. */
  readonly successors: readonly BasicBlock[];
}

export interface CallSite {
  /** The offset of the instruction. */
  readonly offset: number;
  /** True for a branch or jump out of the function, which does not return here. */
  readonly isTailCall: boolean;
  /** The possible callees that are known. */
  readonly targets: readonly CodeAddress[];
  /** True if the callee is unknown on some path. */
  readonly hasUnknownTarget: boolean;
}

/**
 * How a path leaves a function.
 *
 * - `endProgram`: by `s_endpgm` or one of its variants.
 * - `return`: by a jump to an unknown address in s[30:31], where LLVM's calling convention has the return address.
 * - `tailCall`: by a branch or jump to a known address outside the function. It also has a `CallSite`.
 * - `unknownJump`: by any other jump.
 * - `fallThrough`: execution continues past the last instruction, or the function has no instructions.
 * - `branchToEnd`: a branch leads to the end of the instructions, or into the padding after them.
 * - `codeEnd`: execution reaches `s_code_end`.
 * - `invalidInstruction`: execution reaches words that are not an instruction.
 */
export type ExitKind =
  | "endProgram"
  | "return"
  | "tailCall"
  | "unknownJump"
  | "fallThrough"
  | "branchToEnd"
  | "codeEnd"
  | "invalidInstruction";

export interface FunctionExit {
  readonly kind: ExitKind;
  /** The block after whose last instruction the path leaves; `undefined` if it leaves before any instruction. */
  readonly block: BasicBlock | undefined;
  /** Where execution continues, for `tailCall`, `fallThrough`, `branchToEnd` and `invalidInstruction`. */
  readonly target: CodeAddress | undefined;
}

/** The control-flow graph of the instructions that are reachable from an entry point, within one `CodeRange`. */
export interface MachineFunction {
  readonly range: CodeRange;
  readonly instructionList: InstructionList;
  /** True if the bank of some VGPR operand depends on the path to it. `instructionList` then has that of one path. */
  readonly hasAmbiguousVgprBanks: boolean;
  /** In ascending order of offset. */
  readonly blocks: readonly BasicBlock[];
  /** The block at the entry point, followed by those at which the decoding of unreachable code started. */
  readonly entryBlocks: readonly BasicBlock[];
  /** In ascending order of offset. */
  readonly callSites: readonly CallSite[];
  /** In ascending order of their blocks. */
  readonly exits: readonly FunctionExit[];
  /** True if control may reach a block along an edge that the graph lacks: there is an unknown jump or invalid word. */
  readonly hasUnknownEdges: boolean;
  /** True if a branch leads to its own or a lower offset. Every function with a loop has one. */
  readonly hasBackwardBranch: boolean;
  /** The bitwise OR of the `InstructionDesc.flags` of all instructions. */
  readonly flags: number;
  /** The mask of the registers that are an explicit operand of some instruction. */
  readonly registerMask: RegisterMask;
  readonly registerUsage: RegisterUsage;
  /** The addresses that the code computes from the program counter, before any relocation is applied. */
  readonly pcRelativeAddresses: readonly PcRelativeAddress[];
}

/** Iterates over the instructions of all blocks. */
export function* iterateInstructions({ blocks }: MachineFunction): Generator<MachineInstruction, void> {
  for (const block of blocks) yield* block.instructions;
}
