import { createWarning, type Diagnostic, type InitialRegister } from "@hsaco/core";
import type { MachineInstruction } from "@hsaco/instructions";
import { iterateInstructions, solveDataflow, type BasicBlock, type MachineFunction } from "@hsaco/machine-code";
import { formatInputRegisters, overlapsInput, readsInput } from "./initial-registers.ts";
import type { InputReference } from "./register-names.ts";

type ReferencesByOffset = ReadonlyMap<number, readonly InputReference[]>;

/**
 * What an input's register holds at one point: a value that the code assigned through the input's name, the initial
 * value, or the result of the instruction that overwrote it by number. Where paths merge, the later kind prevails.
 */
type InputState = "reassigned" | "intact" | MachineInstruction;

const getStateRank = (state: InputState): number => (state === "reassigned" ? 0 : state === "intact" ? 1 : 2);

/** Tests whether an instruction writes `input`, and whether it does so through the input's name. */
function classifyWrite(
  { operands, offset }: MachineInstruction,
  input: InitialRegister,
  references: ReferencesByOffset,
): "none" | "by name" | "by number" {
  if (!operands.some((operand) => operand.desc.isDef && overlapsInput(operand, input))) return "none";
  const referenceCount = references.get(offset)?.filter((reference) => reference.input === input).length ?? 0;
  const operandCount = operands.filter((operand) => overlapsInput(operand, input)).length;
  return referenceCount >= operandCount ? "by name" : "by number";
}

/** Returns the first reference that reads `input` after it may have been overwritten, with the overwriting instruction. */
function findStaleRead(
  machineFunction: MachineFunction,
  input: InitialRegister,
  references: ReferencesByOffset,
): { reference: InputReference; writer: MachineInstruction } | undefined {
  const applyInstruction = (state: InputState, instruction: MachineInstruction): InputState => {
    const write = state === "reassigned" ? "none" : classifyWrite(instruction, input, references);
    return write === "none" ? state : write === "by name" ? "reassigned" : instruction;
  };
  const result = solveDataflow<InputState>(machineFunction, {
    direction: "forward",
    boundaryState: "intact",
    join: (current, incoming) => (getStateRank(incoming) > getStateRank(current) ? incoming : current),
    transfer: (block: BasicBlock, state) => block.instructions.reduce(applyInstruction, state),
  });
  for (const block of machineFunction.blocks) {
    let state = result.getStateBefore(block) ?? "intact";
    for (const instruction of block.instructions) {
      const reference = references.get(instruction.offset)?.find((candidate) => candidate.input === input);
      if (reference && typeof state === "object" && readsInput(instruction.operands, input)) {
        return { reference, writer: state };
      }
      state = applyInstruction(state, instruction);
    }
  }
  return undefined;
}

/**
 * Warns where an input is read by name after some path has written its register by number. This happens to code with
 * fixed register numbers when a change of `uses` or of the target moves an input onto one of them.
 */
export function checkOverwrittenInputs(
  machineFunction: MachineFunction,
  references: ReferencesByOffset,
  formatInstruction: (offset: number) => string,
): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const referencedInputs = new Set(references.values().flatMap((list) => list.map(({ input }) => input)));
  for (const input of referencedInputs) {
    const isWrittenByNumber = iterateInstructions(machineFunction).some(
      (instruction) => classifyWrite(instruction, input, references) === "by number",
    );
    const staleRead = isWrittenByNumber ? findStaleRead(machineFunction, input, references) : undefined;
    if (!staleRead) continue;
    const { reference, writer } = staleRead;
    const message =
      `${reference.name} arrives in ${formatInputRegisters(input)}, which "${formatInstruction(writer.offset)}" has ` +
      `overwritten by now; first_free_${input.file === "v" ? "vgpr" : "sgpr"} is past all inputs`;
    warnings.push(createWarning(message, reference.location, "overwritten-input"));
  }
  return warnings;
}
