// Access to the raw words of operands. Modifiers and selections are not applied.

import { formatRegisters, getConstantWords, type Operand, Register, type RegisterId } from "@hsaco/instructions";
import { UnsupportedError } from "./step.ts";
import { DISCARD_REGISTER, type Wave } from "./wave.ts";

/** Returns one word of a uniform operand, as a signed integer. */
export type ScalarReader = (wave: Wave) => number;

export function isVectorRegister(operand: Operand): boolean {
  return operand.firstRegister >= Register.vgpr0;
}

/** The index in `Wave.words` of lane 0 of a VGPR or AGPR operand. Its next register is `laneCount` further. */
export function getVectorIndex(operand: Operand, laneCount: number): number {
  return operand.firstRegister * laneCount;
}

/** The index in `Wave.words` at which a scalar result is written. */
export function getScalarDestination(operand: Operand): number {
  return operand.firstRegister === Register.null ? DISCARD_REGISTER : operand.firstRegister;
}

/** True if each word of the operand is in `Wave.words`, from the index `firstRegister` on. */
export function isStoredScalar(operand: Operand): boolean {
  return operand.kind === "register" && operand.firstRegister <= Register.m0;
}

/** The low and the high word of the read-only registers. An aperture is a 64-bit address, and spans 4 GiB. */
const SOURCE_REGISTERS: ReadonlyMap<RegisterId, readonly ScalarReader[]> = new Map<RegisterId, ScalarReader[]>([
  [Register.null, []],
  [Register.scc, [(wave) => wave.words[Register.scc]!]],
  [Register.vccz, [(wave) => Number(wave.isLaneMaskZero(Register.vccLo))]],
  [Register.execz, [(wave) => Number(wave.isLaneMaskZero(Register.execLo))]],
  [Register.sharedBase, [() => 0, (wave) => wave.words[Register.sharedBase]!]],
  [Register.sharedLimit, [() => -1, (wave) => wave.words[Register.sharedBase]!]],
  [Register.privateBase, [() => 0, (wave) => wave.words[Register.privateBase]!]],
  [Register.privateLimit, [() => -1, (wave) => wave.words[Register.privateBase]!]],
]);

/** Compiles the read of word `wordIndex` of a scalar register or a constant. */
export function compileScalarRead(operand: Operand, wordIndex = 0): ScalarReader {
  if (operand.kind === "immediate") {
    const word = getConstantWords(operand)[wordIndex] ?? 0;
    return () => word;
  }
  const index = operand.firstRegister + wordIndex;
  if (isStoredScalar(operand)) return (wave) => wave.words[index]!;
  const readers = SOURCE_REGISTERS.get(operand.firstRegister);
  if (!readers) throw new UnsupportedError(`the operand ${formatRegisters(operand.firstRegister)}`);
  return readers[wordIndex] ?? (() => 0);
}
