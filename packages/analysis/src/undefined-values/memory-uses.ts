// The undefined values that a memory instruction uses as its address or stores.

import { InstructionFlag, type Operand } from "@hsaco/instructions";
import {
  type EvaluationContext,
  getOperandWidth,
  getSelectedBits,
  LOW_HALF,
  type Operation,
  readDwords,
} from "./operation.ts";
import type { UndefinedValue } from "./undefined-value.ts";

/** The dwords of a resource that hold its base address. */
const BASE_DWORD_COUNT = 2;

/** Returns a value for each operand of the address that is undefined. */
export function listUndefinedAddressParts(context: EvaluationContext, { desc, operands }: Operation): UndefinedValue[] {
  const parts: UndefinedValue[] = [];
  const { space, isLdsTransfer } = desc.memoryAccess!;
  for (const operand of operands) {
    const { role, type } = operand.desc;
    if (role !== "address" && role !== "offset" && role !== "resource") continue;
    // An image address may be padded, and only a buffer resource has no optional dwords.
    if (space === "image" && role === "address") continue;
    const isBuffer = space === "buffer" || space === "scalarBuffer";
    const usesWholeResource = isBuffer && !context.isCompilerGenerated;
    if (role === "resource" && !isBuffer && isLdsTransfer && operand !== operands[0]) continue;
    const values = readDwords(context, operand).slice(0, usesWholeResource ? undefined : BASE_DWORD_COUNT);
    // An address has 48 bits.
    const isPointer = type === "u64" || role === "resource";
    const value = values.find((dword, index) => dword && (!isPointer || index !== 1 || dword.bits & LOW_HALF));
    if (value) parts.push(value);
  }
  return parts;
}

/** Returns the bits of each register of `data` that are stored. */
function getStoredBits({ desc }: Operation, data: Operand): number {
  const width = getOperandWidth(data);
  const isHigh = desc.flags & InstructionFlag.usesHighHalf || data.sel === "word1";
  // A format or a modifier may make the data 16 bits wide.
  if (width === Infinity) return isHigh ? LOW_HALF << 16 : LOW_HALF;
  return width < 32 ? ((1 << width) - 1) << (isHigh ? 16 : 0) : getSelectedBits(data);
}

export function findUndefinedData(context: EvaluationContext, operation: Operation): UndefinedValue | undefined {
  const { space } = operation.desc.memoryAccess!;
  const mayBeStack = space === "scratch" || (space === "buffer" && context.hasScratch);
  const values = operation.operands
    .filter(({ desc }) => desc.role === "data")
    .flatMap((data) => {
      const storedBits = getStoredBits(operation, data);
      const requiredBits = context.isCompilerGenerated ? storedBits : 0;
      return readDwords(context, data).map((value) =>
        value && value.bits & storedBits && (value.bits & requiredBits) === requiredBits ? value : undefined,
      );
    });
  // Compilers spill undefined values, and store vectors and structures of which a part is undefined.
  if (context.isCompilerGenerated) return !mayBeStack && values.every(Boolean) ? values[0] : undefined;
  // Code may save a register on the stack whatever it holds.
  return values.find((value) => value && (value.isComputed || !mayBeStack));
}
