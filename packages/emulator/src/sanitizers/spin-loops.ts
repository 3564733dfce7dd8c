// An atomic load compiles to the same instruction as a plain one, so the race detector recognizes it by its loop.

import { type DecodedInstruction, type Operand, Register } from "@hsaco/instructions";

/** The longest spin loop that is recognized, in bytes. */
const MAX_LOOP_SIZE = 160;

type Decode = (pc: number) => DecodedInstruction | undefined;

const overlaps = (a: Operand, b: Operand): boolean =>
  a.firstRegister < b.firstRegister + b.registerCount && b.firstRegister < a.firstRegister + a.registerCount;

/** Returns the instructions of a short loop that contains the instruction at `pc`. */
function findLoopBody(pc: number, decode: Decode): DecodedInstruction[] | undefined {
  for (let end = pc, instruction; end < pc + MAX_LOOP_SIZE && (instruction = decode(end));) {
    end += instruction.size;
    const target = instruction.operands.find((operand) => operand.kind === "branchTarget");
    const start = end + (target?.displacement ?? 0);
    if (start > pc || end - start > MAX_LOOP_SIZE) {
      if (instruction.desc.controlFlow === "end") return undefined;
      continue;
    }
    const body: DecodedInstruction[] = [];
    for (let position = start; position < end && (instruction = decode(position)); position += instruction.size)
      body.push(instruction);
    return body;
  }
  return undefined;
}

/** Returns true if the load at `pc` reads one address, in a loop that has no barrier and no store. */
function isLoadInSpinLoop(pc: number, decode: Decode): boolean {
  const load = decode(pc)!;
  const body = findLoopBody(pc, decode);
  if (!body || body.some(({ desc }) => desc.operation === "barrier" || desc.operation === "store")) return false;
  const findDefinitions = (operand: Operand): DecodedInstruction[] =>
    body.filter(({ operands }) => operands.some((other) => other.desc.isDef && overlaps(other, operand)));
  const isInvariantMove = ({ desc, operands }: DecodedInstruction): boolean =>
    desc.operation === "move" && findDefinitions(operands[1]!).length === 0;
  const address = load.operands.find(
    ({ desc, firstRegister }) => desc.role === "address" && firstRegister >= Register.vgpr0,
  );
  // The load itself may overwrite the address, which a move then restores.
  const definitions = address ? findDefinitions(address).filter(({ desc }) => desc !== load.desc) : [];
  const overwritesAddress = address !== undefined && overlaps(load.operands[0]!, address);
  return definitions.every(isInvariantMove) && (!overwritesAddress || definitions.length > 0);
}

/** Returns true for the load of a spin loop, and for the copy that a compiler puts before the loop to skip it. */
export function isPollingLoad(pc: number, decode: Decode): boolean {
  const load = decode(pc)!;
  if (load.desc.operation !== "load") return false;
  if (isLoadInSpinLoop(pc, decode)) return true;
  let hasBranch = false;
  for (
    let next = pc + load.size, instruction;
    next < pc + MAX_LOOP_SIZE && (instruction = decode(next));
    next += instruction.size
  ) {
    const { desc, memoryOffset } = instruction;
    if (desc.memoryAccess)
      return hasBranch && desc === load.desc && memoryOffset === load.memoryOffset && isLoadInSpinLoop(next, decode);
    if (desc.operation === "barrier") return false;
    hasBranch ||= desc.controlFlow === "conditional";
  }
  return false;
}
