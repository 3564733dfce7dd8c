import { type DecodedInstruction, type ExecutionUnit, findControlOperation } from "@hsaco/instructions";
import type { WaveStep } from "../dispatch/running-wave.ts";
import { compileAluInstruction } from "./alu/index.ts";
import { compileControlInstruction } from "./control/index.ts";
import type { InstructionSite } from "./site.ts";
import { compileMemoryInstruction } from "./memory/index.ts";

const MEMORY_UNITS: ReadonlySet<ExecutionUnit> = new Set(["smem", "vmem", "scratch", "lds"] as const);

/** Returns `undefined` if the instruction has no effect on results. Throws an `UnsupportedError` if it is unsupported. */
export function compileInstruction(instruction: DecodedInstruction, site: InstructionSite): WaveStep | undefined {
  const controlOperation = findControlOperation(instruction.desc);
  if (controlOperation) return compileControlInstruction(controlOperation, instruction, site);
  if (MEMORY_UNITS.has(instruction.desc.unit)) return compileMemoryInstruction(instruction, site);
  return compileAluInstruction(instruction, site);
}
