import { SymbolType } from "@hsaco/core";

/** `STT_GNU_IFUNC` */
export const INDIRECT_FUNCTION_TYPE = 10;

const TYPES_BY_PRIORITY: readonly number[] = [
  SymbolType.none,
  SymbolType.object,
  SymbolType.function,
  INDIRECT_FUNCTION_TYPE,
  SymbolType.tls,
];

/** Returns the type of a symbol that is given both `oldType` and `newType`: the one with the higher priority. */
export const mergeSymbolTypes = (oldType: number, newType: number): number =>
  TYPES_BY_PRIORITY.indexOf(oldType) > TYPES_BY_PRIORITY.indexOf(newType) ? oldType : newType;
