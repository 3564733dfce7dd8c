import { WORD_SIZE } from "@hsaco/core";
import { InstructionFlag } from "@hsaco/instructions";
import {
  type AddressState,
  type AddressTracker,
  EMPTY_ADDRESS_STATE,
  isSameAddress,
  joinAddressStates,
  type Targets,
  UNKNOWN_TARGETS,
} from "./address-tracker.ts";
import { type BlockGraph, buildBlockGraph } from "./basic-blocks.ts";
import { type CodeRange, decodeInstruction } from "./code-range.ts";
import { CodeScanner, MAX_FUNCTION_BYTES, type Transfer } from "./code-scanner.ts";
import { solveDataflow } from "./dataflow.ts";
import type { BasicBlock, CallSite, FunctionExit, MachineFunction } from "./machine-function.ts";
import { classifyJumpTarget, isReturnJump } from "./targets.ts";
import { resolveVgprBanks } from "./vgpr-banks.ts";

function validateRange({ words, entryOffset, endOffset, paddingEndOffset = endOffset }: CodeRange): void {
  const maxOffset = WORD_SIZE * words.length;
  const isAligned = entryOffset % WORD_SIZE === 0 && endOffset % WORD_SIZE === 0 && paddingEndOffset % WORD_SIZE === 0;
  const isAscending =
    entryOffset >= 0 && endOffset >= entryOffset && paddingEndOffset >= endOffset && maxOffset >= paddingEndOffset;
  if (!isAligned || !isAscending)
    throw new RangeError(
      `entryOffset ${entryOffset}, endOffset ${endOffset} and paddingEndOffset ${paddingEndOffset} must be ` +
        `ascending multiples of ${WORD_SIZE} from 0 to ${maxOffset}`,
    );
  if (endOffset - entryOffset > MAX_FUNCTION_BYTES)
    throw new RangeError(`a function of ${endOffset - entryOffset} bytes exceeds the limit of ${MAX_FUNCTION_BYTES}`);
}

/** The average number of times that the address analysis may visit a block. Beyond it, indirect targets are unknown. */
const MAX_VISITS_PER_BLOCK = 32;

/** The targets of the indirect calls and jumps over all paths, by the offset of the instruction. */
function findIndirectTargets(graph: BlockGraph, tracker: AddressTracker): Map<number, Targets> {
  const targets = new Map<number, Targets>();
  // The last visit to a block has its final state, so it leaves the final targets.
  const transfer = (block: BasicBlock, entryState: AddressState): AddressState =>
    block.instructions.reduce((state, instruction) => {
      const { controlFlow } = instruction.desc;
      if (controlFlow === "call" || controlFlow === "jump")
        targets.set(instruction.offset, tracker.findTargets(state, instruction));
      return tracker.transfer(state, instruction);
    }, entryState);
  const { hasConverged } = solveDataflow(graph, {
    direction: "forward",
    boundaryState: EMPTY_ADDRESS_STATE,
    join: joinAddressStates,
    transfer,
    maxVisitCount: MAX_VISITS_PER_BLOCK * graph.blocks.length,
  });
  return hasConverged ? targets : new Map();
}

/** The exits of a block that ends with `transfer`. The scanner followed one path, and `targets` covers all of them. */
function createExits(range: CodeRange, block: BasicBlock, transfer: Transfer, targets: Targets): FunctionExit[] {
  const { kind, target } = transfer;
  if (kind === "call") return [];
  if (kind === "endProgram" || kind === "codeEnd") return [{ kind, block, target }];
  const exits: FunctionExit[] = [];
  let hasMissingEdge = false;
  for (const address of targets.targets) {
    const targetKind = classifyJumpTarget(range, address);
    if (targetKind !== "localJump") exits.push({ kind: targetKind, block, target: address });
    else hasMissingEdge ||= !target || !isSameAddress(address, target);
  }
  const isReturn = !hasMissingEdge && isReturnJump(decodeInstruction(range, block.lastOffset)!);
  if (hasMissingEdge || targets.hasUnknownTarget)
    exits.push({ kind: isReturn ? "return" : "unknownJump", block, target: undefined });
  return exits;
}

/** Decodes the instructions that are reachable from `range.entryOffset`, and builds their control-flow graph. */
export function buildMachineFunction(range: CodeRange): MachineFunction {
  validateRange(range);
  const scanner = new CodeScanner(range);
  const { transfers, addressTracker, usageCounter } = scanner;
  const graph = buildBlockGraph(range, scanner);
  const needsAddressAnalysis = addressTracker.hasAddresses && transfers.values().some(({ isIndirect }) => isIndirect);
  const indirectTargets = needsAddressAnalysis ? findIndirectTargets(graph, addressTracker) : undefined;
  const getTargets = (offset: number, { target, isIndirect }: Transfer): Targets =>
    (isIndirect ? indirectTargets?.get(offset) : target && { targets: [target], hasUnknownTarget: false }) ??
    UNKNOWN_TARGETS;

  const callSites: CallSite[] = [];
  for (const [offset, transfer] of transfers) {
    if (transfer.kind === "call") callSites.push({ offset, isTailCall: false, ...getTargets(offset, transfer) });
  }
  const exits = [...graph.exits];
  for (const block of graph.blocks) {
    const offset = block.lastOffset;
    const transfer = transfers.get(offset);
    if (!transfer) continue;
    const jumpTargets = getTargets(offset, transfer);
    const blockExits = createExits(range, block, transfer, jumpTargets);
    exits.push(...blockExits);
    const targets = blockExits.filter(({ kind }) => kind === "tailCall").map(({ target }) => target!);
    if (targets.length > 0)
      callSites.push({ offset, isTailCall: true, targets, hasUnknownTarget: jumpTargets.hasUnknownTarget });
  }
  const { instructionList, hasAmbiguousVgprBanks } =
    usageCounter.flags & InstructionFlag.selectsVgprBanks
      ? resolveVgprBanks(
          graph,
          graph.instructionList,
          exits.some(({ kind }) => kind === "unknownJump"),
        )
      : { instructionList: graph.instructionList, hasAmbiguousVgprBanks: false };
  return {
    range,
    instructionList,
    hasAmbiguousVgprBanks,
    blocks: graph.blocks,
    entryBlocks: graph.entryBlocks,
    callSites: callSites.sort((left, right) => left.offset - right.offset),
    exits: exits.sort((left, right) => (left.block?.index ?? -1) - (right.block?.index ?? -1)),
    hasUnknownEdges: exits.some(({ kind }) => kind === "unknownJump" || kind === "invalidInstruction"),
    hasBackwardBranch: scanner.hasBackwardBranch,
    flags: usageCounter.flags,
    registerMask: usageCounter.registerMask,
    registerUsage: usageCounter.getUsage(),
    pcRelativeAddresses: addressTracker.getPcRelativeAddresses(),
  };
}
