// Interprets the exits of a control-flow graph in the context of its code object.

import { InstructionFlag, type MachineInstruction } from "@hsaco/instructions";
import {
  type BasicBlock,
  type CodeLocation,
  type CodeSection,
  decodeInstruction,
  type FunctionExit,
  type MachineFunction,
  type ObjectCode,
} from "@hsaco/machine-code";

/** A path that leaves the code without ending the program, returning or jumping to other code. */
export interface Overrun {
  /** The offset of the last instruction on the path; `undefined` if the function has no instructions. */
  readonly offset: number | undefined;
  /** The functions that this instruction calls. The path exists only if one of them returns. */
  readonly callees: readonly CodeLocation[];
  /** True for a branch to an address outside every code section. */
  readonly isInvalidBranch: boolean;
}

/** A control-flow graph, with its calls and exits resolved. */
export class DecodedFunction {
  readonly machineFunction: MachineFunction;
  readonly codeSection: CodeSection;
  /** The known code that the function calls, jumps to or falls through into. */
  readonly callees: CodeLocation[] = [];
  readonly overruns: Overrun[] = [];
  /** True if some path may end the program, return, or continue in other code. */
  hasExit = false;
  /** True if the function may run code that is not among its `callees`. */
  hasUnknownCallees = false;
  /** True if other code may jump back into the function, along edges that the graph lacks. */
  mayBeReentered = false;

  constructor(machineFunction: MachineFunction, codeSection: CodeSection, objectCode: ObjectCode) {
    this.machineFunction = machineFunction;
    this.codeSection = codeSection;
    for (const { isTailCall, targets, hasUnknownTarget } of machineFunction.callSites) {
      const locations = targets.flatMap((target) => objectCode.findLocation(target) ?? []);
      this.callees.push(...locations);
      if (!hasUnknownTarget && locations.length === targets.length) continue;
      this.hasUnknownCallees = true;
      this.hasExit ||= !isTailCall;
    }
    for (const exit of machineFunction.exits) this.#addExit(exit, objectCode);
  }

  hasExitOfKind(kind: FunctionExit["kind"]): boolean {
    return this.machineFunction.exits.some((exit) => exit.kind === kind);
  }

  #addExit({ kind, block, target }: FunctionExit, objectCode: ObjectCode): void {
    if (kind === "fallThrough" || kind === "branchToEnd")
      return this.#addEndOfRange(kind, block, objectCode, target!.offset);
    if (kind === "codeEnd") return this.#addOverrun(findPreviousOffset(block!));
    this.hasExit = true;
    if (kind === "endProgram") return;
    this.mayBeReentered = true;
    if (kind === "unknownJump" || kind === "invalidInstruction") this.hasUnknownCallees = true;
    if (kind !== "tailCall" || typeof target!.base === "string" || objectCode.findLocation(target!)) return;
    // A computed jump may lead to code that is loaded separately, but a branch cannot.
    if (this.#decodeLastInstruction(block!).desc.controlFlow !== "jump")
      this.overruns.push({ offset: block!.lastOffset, callees: [], isInvalidBranch: true });
  }

  /** Handles a path that reaches `targetOffset`, which is the end of the function or is in the padding after it. */
  #addEndOfRange(
    kind: "fallThrough" | "branchToEnd",
    block: BasicBlock | undefined,
    objectCode: ObjectCode,
    targetOffset: number,
  ): void {
    const { codeSection, machineFunction } = this;
    const endOffset = Math.max(targetOffset, machineFunction.range.paddingEndOffset ?? 0);
    const startsNextSymbol = codeSection.findSymbol(endOffset)?.offset === endOffset;
    // This is either a tail call, or a compiler's branch to an unreachable block that has no instructions.
    if (kind === "branchToEnd" && startsNextSymbol && targetOffset === endOffset) {
      this.hasUnknownCallees = this.mayBeReentered = true;
      return;
    }
    const lastDesc = block && this.#decodeLastInstruction(block).desc;
    if (lastDesc && lastDesc.flags & InstructionFlag.mayHalt) return;
    if (lastDesc?.controlFlow === "call") return this.#addFinalCall(block!.lastOffset, objectCode);
    if (kind === "fallThrough" && lastDesc?.controlFlow === "conditional" && this.#followsConditionalBranch(block!))
      return;
    // A symbol's size may be too small, so execution continues in instructions that belong to no other symbol.
    const hasMoreCode =
      endOffset < codeSection.endOffset &&
      !startsNextSymbol &&
      codeSection.getPaddingStart(endOffset, codeSection.getNextBoundary(endOffset)) > endOffset;
    if (!hasMoreCode) return this.#addOverrun(block?.lastOffset);
    this.callees.push({ code: codeSection, offset: endOffset });
    this.hasExit = this.mayBeReentered = true;
  }

  /** Handles a call at `offset` that is the function's last instruction. An unknown callee may never return. */
  #addFinalCall(offset: number, objectCode: ObjectCode): void {
    const { targets } = this.machineFunction.callSites.find((callSite) => callSite.offset === offset)!;
    const callees = targets.flatMap((target) => objectCode.findLocation(target) ?? []);
    if (callees.length > 0) this.#addOverrun(offset, callees);
  }

  /** True if `block` is one branch right after a conditional branch. The two conditions may be complementary. */
  #followsConditionalBranch({ offset, lastOffset, predecessors }: BasicBlock): boolean {
    const previousBlock =
      offset === lastOffset ? predecessors.find(({ endOffset }) => endOffset === offset) : undefined;
    return previousBlock !== undefined && this.#decodeLastInstruction(previousBlock).desc.controlFlow === "conditional";
  }

  #addOverrun(offset: number | undefined, callees: readonly CodeLocation[] = []): void {
    this.overruns.push({ offset, callees, isInvalidBranch: false });
  }

  #decodeLastInstruction({ lastOffset }: BasicBlock): MachineInstruction {
    return decodeInstruction(this.machineFunction.range, lastOffset)!;
  }
}

/** Returns the offset of an instruction that executes right before the last one of `block`, or else of that one. */
function findPreviousOffset(block: BasicBlock): number {
  return block.instructions.at(-2)?.offset ?? block.predecessors[0]?.lastOffset ?? block.lastOffset;
}
