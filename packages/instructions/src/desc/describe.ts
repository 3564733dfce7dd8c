import { describeOperands } from "./explicit-operands.ts";
import { computeFlags } from "./flags.ts";
import type { FormSummary } from "./form-summary.ts";
import { getImplicitOperands } from "./implicit-operands.ts";
import type { InstructionDesc, OperandDesc, OperationClass, ValueType } from "./instruction-desc.ts";
import { getMemoryAccess } from "./memory-access.ts";
import { getControlFlow, getExecutionUnit, getOperationClass } from "./operations.ts";
import { getMnemonicType } from "./value-types.ts";
import { getAwaitedCounters, getWaitCounters } from "./wait-counters.ts";

/** Creates every description from one object literal, so that all have the same hidden class. */
function createDesc(properties: Omit<InstructionDesc, "flags">, flags: number): InstructionDesc {
  return Object.freeze({
    mnemonic: properties.mnemonic,
    encoding: properties.encoding,
    operation: properties.operation,
    type: properties.type,
    flags,
    unit: properties.unit,
    controlFlow: properties.controlFlow,
    operands: Object.freeze(properties.operands),
    implicitDefs: properties.implicitDefs,
    implicitUses: properties.implicitUses,
    waitCounters: Object.freeze(properties.waitCounters),
    awaitedCounters: Object.freeze(properties.awaitedCounters),
    memoryAccess: properties.memoryAccess,
    components: Object.freeze(properties.components),
  });
}

function getOperationType(mnemonic: string, operation: OperationClass, operands: readonly OperandDesc[]): ValueType {
  const value = operands.find(({ role }) => role === "result" || role === "data");
  return value && operation !== "compare" ? value.type : getMnemonicType(mnemonic);
}

/**
 * Looks up a form in the description tables. Each call creates a new description, which the caller should cache.
 * Calls with the same `operandPool` share their equal `OperandDesc` objects.
 */
export function describeInstruction(
  form: FormSummary,
  operandPool: Map<string, OperandDesc> = new Map(),
): InstructionDesc {
  const { mnemonic, encoding } = form;
  const operation = getOperationClass(form);
  const controlFlow = getControlFlow(form);
  const operands = describeOperands(form, operation).map((operand) =>
    operandPool.getOrInsert(Object.values(operand).join(), operand),
  );
  const hasResult = operands.some(({ isDef }) => isDef);
  const properties = {
    mnemonic,
    encoding,
    operation,
    type: getOperationType(mnemonic, operation, operands),
    unit: getExecutionUnit(form, operation, controlFlow),
    controlFlow,
    operands,
    ...getImplicitOperands(form, operands),
    waitCounters: getWaitCounters(form, operation, hasResult),
    awaitedCounters: operation === "wait" ? getAwaitedCounters(form) : [],
    memoryAccess: getMemoryAccess(form, operation),
    components: [],
  };
  return createDesc(properties, computeFlags(properties));
}

/** Describes the VOPD pair of the instructions `x` and `y`. */
export function describeDualIssue(x: InstructionDesc, y: InstructionDesc): InstructionDesc {
  const properties: Omit<InstructionDesc, "flags"> = {
    ...x,
    operation: "other",
    type: "untyped",
    operands: [...x.operands, ...y.operands],
    implicitUses: x.implicitUses.union(y.implicitUses),
    implicitDefs: x.implicitDefs.union(y.implicitDefs),
    components: [x, y],
  };
  return createDesc(properties, x.flags | y.flags);
}
