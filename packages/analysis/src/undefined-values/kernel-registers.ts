// The registers that are undefined when a wave starts.

import type { InitialRegister } from "@hsaco/core";
import { Register, type RegisterId } from "@hsaco/instructions";
import type { KernelCode } from "../check-runner/object-decoder.ts";
import { getFirstRegister } from "../initial-values/abstract-value.ts";

/** The trap temporaries that hold the work-group IDs on processors with architected SGPRs. */
export const WORKGROUP_ID_TTMPS: readonly RegisterId[] = [Register.ttmp0 + 7, Register.ttmp0 + 9];

/** A set of registers, with one bit for each `RegisterId`. A plain array is cheaper to create than a typed one. */
export type RegisterBits = number[];

export const hasRegister = (set: RegisterBits, register: RegisterId): boolean =>
  (set[register >> 5]! & (1 << register)) !== 0;

/** Returns the SGPRs, VGPRs, AGPRs, VCC and SCC that are not among `inputs`, at least up to `registerEnd`. */
export function listUnwrittenRegisters(
  { processor, descriptor }: KernelCode,
  inputs: readonly InitialRegister[],
  registerEnd: number,
): RegisterBits {
  const set: RegisterBits = [];
  for (let register = 0; register < Math.max(registerEnd, Register.vgpr0 + 1); register += 32)
    set.push(register < Register.ttmp0 || register >= Register.vgpr0 ? -1 : 0);
  set[Register.ttmp0 >> 5] = (1 << Register.ttmp0) - 1;
  const ttmps = processor.features.has("architectedSgprs") ? WORKGROUP_ID_TTMPS : [];
  const vcc = descriptor.wavefrontSize === 64 ? [Register.vccLo, Register.vccHi] : [Register.vccLo];
  for (const register of [...vcc, Register.scc, ...ttmps]) set[register >> 5]! |= 1 << register;
  for (const input of inputs) {
    const firstRegister = getFirstRegister(input);
    for (let register = firstRegister; input.kind !== "padding" && register < firstRegister + input.count; register++)
      set[register >> 5]! &= ~(1 << register);
  }
  return set;
}
