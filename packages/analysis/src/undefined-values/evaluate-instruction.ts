// The transfer function of one instruction that reads an undefined value.

import { InstructionFlag, type Operand, type OperationClass, Register, type RegisterId } from "@hsaco/instructions";
import { AluResult } from "./alu-result.ts";
import { listUndefinedAddressParts, findUndefinedData } from "./memory-uses.ts";
import {
  decodeOperations,
  type EvaluationContext,
  type Operation,
  readOperand,
  type UndefinedBits,
} from "./operation.ts";
import { ALL_BITS, type InstructionPosition, type UndefinedValue } from "./undefined-value.ts";

/**
 * How an instruction uses an undefined value. `address`, `data`, `branch` and `exec` affect what the kernel does.
 * `compare`, `arithmetic` and `copy` only produce another undefined value.
 */
export type UseKind = "address" | "data" | "branch" | "exec" | "compare" | "arithmetic" | "copy";

export interface UndefinedUse {
  readonly kind: UseKind;
  readonly value: UndefinedValue;
  readonly position: InstructionPosition;
}

export interface Definition extends UndefinedBits {
  readonly register: RegisterId;
}

export interface InstructionEffect {
  /** The registers that are undefined afterwards. Every other register that the instruction writes is defined. */
  readonly definitions: Definition[];
  readonly uses: Omit<UndefinedUse, "position">[];
}

const COPIES: ReadonlySet<OperationClass> = new Set(["move", "swap", "readFirstLane", "readLane", "permuteLanes"]);
const isExec = (register: RegisterId): boolean => register === Register.execLo || register === Register.execHi;

function findControlUse(context: EvaluationContext, { desc, operands }: Operation): UndefinedValue | undefined {
  const condition = [Register.scc, Register.vccLo].find((register) => desc.implicitUses.has(register));
  if (condition !== undefined) return context.readValue(condition);
  const target = operands.find((operand) => operand.desc.role === "target");
  return readOperand(context, target) ?? readOperand(context, target, 1);
}

/** True if the write may leave some enabled lanes, or the whole register, unchanged. */
function mayKeepOldValue({ desc }: Operation, { desc: operandDesc }: Operand): boolean {
  const { operation, flags } = desc;
  const isLaneOperation = operation === "writeLane" || operation === "permuteLanes" || flags & InstructionFlag.dpp;
  return operation === "conditionalMove" || (Boolean(isLaneOperation) && operandDesc.isTied);
}

/** An exchange of whole registers moves their values. One of some lanes leaves both undefined if both were. */
function listSwapDefinitions(context: EvaluationContext, { desc, operands }: Operation): Definition[] {
  const [first, second] = operands as [Operand, Operand];
  return [
    [first, second],
    [second, first],
  ].flatMap(([target, other]) => {
    const source = readOperand(context, other);
    const isWhole = desc.operation === "swap" && desc.type === "b32";
    const bits = (source?.bits ?? 0) & (isWhole ? ALL_BITS : (readOperand(context, target)?.bits ?? 0));
    return source && bits !== 0 ? { register: target!.firstRegister, bits, source } : [];
  });
}

function listAluDefinitions(context: EvaluationContext, operation: Operation): Definition[] {
  const { desc, operands } = operation;
  if (operands[1]?.desc.isDef && operands[1].desc.isUse) return listSwapDefinitions(context, operation);
  const aluResult = new AluResult(context, operation);
  const definitions: Definition[] = [];
  const result = operands.find((operand) => operand.desc.role === "result");
  const isLaneMask = result?.desc.type === "laneMask";
  for (let dwordIndex = 0; result && !isLaneMask && dwordIndex < result.registerCount; dwordIndex++) {
    const undefinedBits = aluResult.computeDword(dwordIndex);
    const oldBits = mayKeepOldValue(operation, result)
      ? (readOperand(context, result, dwordIndex)?.bits ?? 0)
      : ALL_BITS;
    if (undefinedBits && undefinedBits.bits & oldBits)
      definitions.push({
        register: result.firstRegister + dwordIndex,
        bits: undefinedBits.bits & oldBits,
        source: undefinedBits.source,
      });
  }
  // Conditions and carries are undefined if the comparison or the result is.
  const source = desc.operation === "compare" ? aluResult.computeDword(0)?.source : definitions[0]?.source;
  if (!source) return definitions;
  const conditions = [...desc.implicitDefs];
  for (const { desc: operandDesc, firstRegister, registerCount } of operands)
    for (let index = 0; operandDesc.isDef && operandDesc.type === "laneMask" && index < registerCount; index++)
      conditions.push(firstRegister + index);
  return [...definitions, ...conditions.map((register) => ({ register, bits: ALL_BITS, source }))];
}

function evaluateAluOperation(context: EvaluationContext, operation: Operation, effect: InstructionEffect): void {
  const { desc, operands } = operation;
  if (desc.operation === "saveExec") {
    const value = readOperand(context, operands[1]);
    if (value && (value.isComputed || !context.isCompilerGenerated)) effect.uses.push({ kind: "exec", value });
    return;
  }
  const kind = desc.operation === "compare" ? "compare" : COPIES.has(desc.operation) ? "copy" : "arithmetic";
  const definitions = listAluDefinitions(context, operation);
  const execDefinition = definitions.find(({ register }) => isExec(register));
  if (execDefinition) effect.uses.push({ kind: "exec", value: execDefinition.source });
  else if (definitions[0]) effect.uses.push({ kind, value: definitions[0].source });
  for (const definition of definitions) {
    const { register } = definition;
    if (!isExec(register) && register !== Register.null && register !== Register.mode)
      effect.definitions.push(definition);
  }
}

/** Returns what the instruction at `position` does with the undefined values that it reads. */
export function evaluateInstruction(context: EvaluationContext, position: InstructionPosition): InstructionEffect {
  const effect: InstructionEffect = { definitions: [], uses: [] };
  for (const operation of decodeOperations(position)) {
    const { memoryAccess, unit } = operation.desc;
    if (memoryAccess) {
      for (const value of listUndefinedAddressParts(context, operation)) effect.uses.push({ kind: "address", value });
      const value = findUndefinedData(context, operation);
      if (value) effect.uses.push({ kind: "data", value });
    } else if (unit === "branch") {
      const value = findControlUse(context, operation);
      if (value) effect.uses.push({ kind: "branch", value });
    } else evaluateAluOperation(context, operation, effect);
  }
  return effect;
}
