// Finds the operation of an instruction.

import { getMnemonicStem, type InstructionDesc, isFloatType, type OperandDesc } from "@hsaco/instructions";
import type { Operation, OperationTable } from "../operation.ts";
import { BIT_FIELD_OPERATIONS, BITWISE_OPERATIONS } from "./bitwise.ts";
import { COMPARE_OPERATIONS } from "./compare.ts";
import { CONVERT_OPERATIONS, STOCHASTIC_OPERATIONS } from "./convert.ts";
import { DIVISION_OPERATIONS } from "./division.ts";
import { FLOAT_DOT_OPERATIONS, INTEGER_DOT_OPERATIONS } from "./dot.ts";
import { APPROXIMATE_OPERATIONS, FLOAT_OPERATIONS } from "./float.ts";
import { INTEGER_OPERATIONS } from "./integer.ts";
import { INTEGER64_OPERATIONS } from "./integer64.ts";
import { MIN_MAX_OPERATIONS } from "./min-max.ts";

/** Merges tables whose keys list several names. */
export function indexByName<Entry>(...tables: Readonly<Record<string, Entry>>[]): ReadonlyMap<string, Entry> {
  return new Map(
    tables.flatMap(Object.entries).flatMap(([names, entry]) => names.split(" ").map((name: string) => [name, entry])),
  );
}

const COMMON_TABLES: OperationTable[] = [
  BITWISE_OPERATIONS,
  COMPARE_OPERATIONS,
  CONVERT_OPERATIONS,
  STOCHASTIC_OPERATIONS,
];

/** One stem, such as `add`, may have an operation in each of these domains. */
const OPERATIONS = {
  float: indexByName(
    ...COMMON_TABLES,
    FLOAT_OPERATIONS,
    APPROXIMATE_OPERATIONS,
    MIN_MAX_OPERATIONS,
    DIVISION_OPERATIONS,
    FLOAT_DOT_OPERATIONS,
  ),
  integer: indexByName(...COMMON_TABLES, INTEGER_OPERATIONS, BIT_FIELD_OPERATIONS, INTEGER_DOT_OPERATIONS),
  integer64: indexByName(...COMMON_TABLES, INTEGER64_OPERATIONS),
};

function getDomain(operands: readonly OperandDesc[]): keyof typeof OPERATIONS {
  if (operands.some(({ type }) => isFloatType(type))) return "float";
  return operands.some(({ type }) => type.endsWith("64")) ? "integer64" : "integer";
}

/** The most specific name wins: the mnemonic, then `s_` and the stem for a scalar instruction, then the stem. */
export function findOperation({ mnemonic, unit, operands }: InstructionDesc): Operation | undefined {
  const operations = OPERATIONS[getDomain(operands)];
  // Packed and pseudo-scalar instructions have the operations of the plain ones.
  const stem = getMnemonicStem(mnemonic).replace(/^(pk|s)_/, "");
  return (
    operations.get(mnemonic) ?? (unit === "salu" ? operations.get(`s_${stem}`) : undefined) ?? operations.get(stem)
  );
}
