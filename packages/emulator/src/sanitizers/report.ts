import { type Diagnostic, HsacoError, quoteName } from "@hsaco/core";
import type { Program } from "../dispatch/program.ts";
import type { RunningWave } from "../dispatch/running-wave.ts";
import { CodeLocator } from "../loader/code-locator.ts";
import { UnsupportedError } from "../semantics/step.ts";
import { Fault } from "./fault.ts";

/** Returns the ID within its work-group of the work-item in `lane`. */
export function getWorkitemId({ index, laneCount, workgroup }: RunningWave, lane: number): number[] {
  const [sizeX, sizeY] = workgroup.size;
  const flatId = index * laneCount + lane;
  return [flatId % sizeX, Math.floor(flatId / sizeX) % sizeY, Math.floor(flatId / (sizeX * sizeY))];
}

function describeWave(wave: RunningWave, lane: number | undefined): string {
  const description = `work-group (${wave.workgroup.id.join(", ")}), wave ${wave.index}`;
  if (lane === undefined) return `${description}, no active lane`;
  return `${description}, lane ${lane}, work-item (${getWorkitemId(wave, lane).join(", ")})`;
}

/** Converts what the instruction at `pc` threw to an `HsacoError`. Any other exception is returned unchanged. */
export function createFaultError(error: unknown, program: Program, wave: RunningWave, pc: number): unknown {
  const fault = error instanceof UnsupportedError ? new Fault("unsupported", error.message) : error;
  if (!(fault instanceof Fault)) return error;
  const locator = new CodeLocator(program.kernel);
  const formatInstruction = (address: number): string =>
    `"${program.formatInstruction(address)}" at ${locator.formatAddress(address)}`;
  const activeLanes = wave.getActiveLanes();
  const { lane = activeLanes.count > 0 ? activeLanes.lanes[0] : undefined, related } = fault.details;
  const context = `kernel ${quoteName(program.kernel.name)}, ${describeWave(wave, lane)}`;
  const diagnostic = locator.createDiagnostic("error", `${context}: ${formatInstruction(pc)}: ${fault.message}`, pc);
  const notes: Diagnostic[] = [...(diagnostic.notes ?? [])];
  if (related)
    notes.push(locator.createDiagnostic("note", `${related.description} ${formatInstruction(related.pc)}`, related.pc));
  return new HsacoError([{ ...diagnostic, rule: fault.rule, ...(notes.length > 0 && { notes }) }]);
}
