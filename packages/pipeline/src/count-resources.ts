import {
  quoteName,
  getChildLocation,
  type AssembledFunction,
  type DiagnosticList,
  type Resources,
  type DeclaredResources,
} from "@hsaco/core";
import type { FunctionAbi } from "@hsaco/codegen";
import { findFirstFreeRegister } from "./abi-symbols.ts";

const REGISTER_FILES = { vgprs: "v", agprs: "a", sgprs: "s" } as const;
const SPECIAL_REGISTERS = { usesVcc: ["vcc", "VCC"], usesFlatScratch: ["flatScratch", "FLAT_SCRATCH"] } as const;

/**
 * Computes a function's resources: the registers that its instructions and inputs use, or more if the source declares
 * more.
 */
export function countResources(
  { fn, initial }: FunctionAbi,
  declared: DeclaredResources,
  { registers: usedRegisters, lowerBoundReasons }: AssembledFunction,
  diagnostics: Pick<DiagnosticList, "error">,
): Resources {
  const reportError = (key: string, message: string): void =>
    diagnostics.error(`${quoteName(fn.name)} ${message}`, getChildLocation(fn.location, "resources", key));
  const countRegisters = (key: keyof typeof REGISTER_FILES): number => {
    const declaredCount = declared[key];
    if (declaredCount !== undefined && declaredCount < usedRegisters[key])
      reportError(
        key,
        `uses ${REGISTER_FILES[key]}${usedRegisters[key] - 1}, so ${key} must be at least ${usedRegisters[key]}, or be left out`,
      );
    return Math.max(
      declaredCount ?? 0,
      usedRegisters[key],
      key === "agprs" ? 0 : findFirstFreeRegister(initial, REGISTER_FILES[key]),
    );
  };
  const isReserved = (field: keyof typeof SPECIAL_REGISTERS): boolean => {
    const [key, name] = SPECIAL_REGISTERS[field];
    if (declared[field] === false && usedRegisters[field]) reportError(key, `uses ${name}, so ${key} cannot be false`);
    return declared[field] === true || usedRegisters[field];
  };
  for (const [key, cause] of lowerBoundReasons) {
    if (declared[key] === undefined)
      reportError(key, `${cause}, so its ${key} cannot be counted; declare "${key}" in "resources"`);
  }
  const initializesFlatScratch =
    declared.usesFlatScratch ?? initial.registers.some(({ name }) => name === "flat_scratch_init");
  return {
    ...declared,
    vgprs: countRegisters("vgprs"),
    agprs: countRegisters("agprs"),
    sgprs: countRegisters("sgprs"),
    usesVcc: isReserved("usesVcc"),
    usesFlatScratch: isReserved("usesFlatScratch") || initializesFlatScratch,
  };
}
