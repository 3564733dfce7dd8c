// Builds the program of an instruction that computes each lane on its own, or a scalar value.

import { type DecodedInstruction, InstructionFlag, type Operand, Register, type RegisterId } from "@hsaco/instructions";
import { getScalarDestination, isVectorRegister } from "../operands.ts";
import type { ExecutionTarget } from "../step.ts";
import { isNonzero, or } from "./bits.ts";
import { call, type Expression } from "./expression.ts";
import {
  applyOperation,
  getElementWidth,
  type Operation,
  type OperationContext,
  type Outcome,
  type Value,
} from "./operation.ts";
import { convert } from "./operations/convert.ts";
import { findOperation } from "./operations/index.ts";
import type { Program, Store } from "./program.ts";
import { applyOutputModifiers, getResultOffset, mergeResult } from "./results.ts";
import {
  extractElement,
  getOperandWidth,
  isMixedPrecision,
  loadWords,
  readConditionBit,
  readSource,
} from "./sources.ts";

/** An instruction is compiled for each value of the MODE register with which it runs. */
export interface AluTarget extends ExecutionTarget {
  readonly mode: number;
}

export function findDestination({ operands }: DecodedInstruction): Operand | undefined {
  return operands.find(({ desc }) => desc.role === "result" && desc.type !== "laneMask");
}

export function createStores(firstRegister: RegisterId, words: readonly Expression[]): Store[] {
  return words.map((value, index) => ({ register: firstRegister + index, value }));
}

const computeIsNonzero = (words: readonly Expression[]): Expression =>
  call(
    isNonzero,
    words.reduce((union, word) => call(or, union, word)),
  );

/** Splits a pair into its two instructions, and returns any other instruction alone. */
export function getComponents(instruction: DecodedInstruction): DecodedInstruction[] {
  const { desc, operands, modifiers, size, memoryOffset } = instruction;
  if (desc.components.length === 0) return [instruction];
  const firstCount = desc.components[0]!.operands.length;
  return [operands.slice(0, firstCount), operands.slice(firstCount)].map((componentOperands, index) => ({
    desc: desc.components[index]!,
    operands: componentOperands,
    modifiers,
    size,
    memoryOffset,
  }));
}

/** Returns the elements of each explicit source in the operation's order, and those of an accumulator. */
function readSources(
  instruction: DecodedInstruction,
  target: AluTarget,
  previousWords: readonly Expression[],
): Value[][] {
  const sources = instruction.operands
    .filter(({ desc }) => desc.role === "source")
    .map((operand, index) => readSource(instruction, operand, index, target));
  if (instruction.desc.flags & InstructionFlag.reversesSources) sources.unshift(...sources.splice(1, 1));
  const destination = findDestination(instruction);
  if (!destination?.desc.isUse) return sources;
  const { type, elementCount } = destination.desc;
  const offset = getResultOffset(instruction, destination);
  const accumulator = Array.from({ length: elementCount }, (_, index) =>
    extractElement(previousWords, offset + index * getElementWidth(type), type),
  );
  return [...sources, accumulator];
}

function computeOutcome(
  instruction: DecodedInstruction,
  operation: Operation,
  sources: readonly Value[][],
  context: OperationContext,
): Outcome {
  if (isMixedPrecision(instruction)) {
    const single = applyOperation(operation, sources.flat(), { ...context, resultType: "f32" });
    return context.resultType === "f32" ? single : convert([single], context);
  }
  // The packed move takes one element from each source, and so is no operation on each half.
  const isElementwise = instruction.desc.flags & InstructionFlag.packed && context.resultType !== "b32";
  if (!isElementwise) return operation(sources.flat(), context);
  const evaluateHalf = (half: number): readonly Expression[] =>
    operation(
      sources.map((elements) => elements[half]!),
      context,
    ).words;
  return { words: [0, 1].flatMap(evaluateHalf) };
}

/** The scalar registers that receive the flag of each lane. */
function getLaneMaskRegisters({ desc, operands }: DecodedInstruction): RegisterId[] {
  const explicitMasks = operands.filter((operand) => operand.desc.isDef && operand.desc.type === "laneMask");
  return [
    ...explicitMasks.filter(({ firstRegister }) => firstRegister !== Register.null).map(getScalarDestination),
    ...[Register.vccLo, Register.execLo].filter((register) => desc.implicitDefs.has(register)),
  ];
}

function buildComponent(instruction: DecodedInstruction, target: AluTarget): Program {
  const { desc, modifiers } = instruction;
  const { processor, mode, laneCount } = target;
  const operation = findOperation(desc)!;
  const destination = findDestination(instruction);
  const { type: resultType, elementCount: resultCount } = destination?.desc ?? { type: "laneMask", elementCount: 1 };
  const previousWords = destination ? loadWords(destination, Math.ceil(getOperandWidth(destination) / 32)) : [];
  const context: OperationContext = { processor, mode, modifiers, resultType, resultCount, previousWords };

  const sources = readSources(instruction, target, previousWords);
  const conditionBit = readConditionBit(instruction, laneCount);
  const outcome = computeOutcome(
    instruction,
    operation,
    conditionBit.length > 0 ? [...sources, conditionBit] : sources,
    context,
  );
  const stores = createStores(Register.execLo, outcome.exec ?? []);
  if (destination) {
    const elements = resultCount === 1 ? [outcome.words] : outcome.words.map((word) => [word]);
    const elementWords = elements.flatMap((words) => applyOutputModifiers({ type: resultType, words }, context).words);
    const firstRegister = isVectorRegister(destination) ? destination.firstRegister : getScalarDestination(destination);
    stores.push(
      ...createStores(firstRegister, mergeResult(instruction, destination, elementWords, previousWords, target)),
    );
  }
  if (desc.implicitDefs.has(Register.scc))
    stores.push({ register: Register.scc, value: outcome.flag ?? computeIsNonzero(outcome.exec ?? outcome.words) });
  const registers = getLaneMaskRegisters(instruction);
  return registers.length > 0 ? { stores, laneMask: { registers, value: outcome.flag! } } : { stores };
}

/** Both instructions of a pair read their sources before either writes, and neither writes a lane mask. */
export function buildProgram(instruction: DecodedInstruction, target: AluTarget): Program {
  const programs = getComponents(instruction).map((component) => buildComponent(component, target));
  return { ...programs[0]!, stores: programs.flatMap(({ stores }) => stores) };
}
