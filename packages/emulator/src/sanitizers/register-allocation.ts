import { type DecodedInstruction, formatRegisters, Register } from "@hsaco/instructions";
import type { LoadedKernel } from "../loader/kernel.ts";
import { UnsupportedError } from "../semantics/step.ts";
import { Fault } from "./fault.ts";

const MAX_REGISTER_COUNT = 256;

/** The vector registers that a kernel's descriptor allocates. */
export class RegisterAllocation {
  /** In a unified register file, the VGPRs from the accumulator offset on are the AGPRs under other names. */
  readonly vgprCount: number;
  readonly agprCount: number;
  readonly #accumOffset: number | undefined;
  /** For each register of a unified file that the code has named, whether it did so as an AGPR. */
  readonly #isAgprByPosition = new Map<number, boolean>();

  constructor({ descriptor: { vgprs, accumOffset }, target }: LoadedKernel) {
    const agprCount = target.processor.features.has("agprs") ? Math.max(vgprs - (accumOffset ?? 0), 0) : 0;
    this.vgprCount = Math.min(vgprs, MAX_REGISTER_COUNT);
    this.agprCount = Math.min(agprCount, MAX_REGISTER_COUNT);
    this.#accumOffset = accumOffset;
  }

  /** Throws if an operand is outside the allocation, or if the code has used its other name. */
  validateOperands({ operands }: DecodedInstruction): void {
    for (const { firstRegister, registerCount } of operands) {
      if (firstRegister < Register.vgpr0) continue;
      const isAgpr = firstRegister >= Register.agpr0;
      const first = firstRegister - (isAgpr ? Register.agpr0 : Register.vgpr0);
      if (first + registerCount > (isAgpr ? this.agprCount : this.vgprCount)) {
        const allocation = isAgpr ? `${this.agprCount} AGPRs` : `${this.vgprCount} VGPRs`;
        const name = formatRegisters(firstRegister, registerCount);
        throw new Fault("out-of-bounds", `${name} is outside the ${allocation} that the descriptor allocates`);
      }
      for (let index = first; index < first + registerCount; index++) this.#recordName(index, isAgpr);
    }
  }

  #recordName(index: number, isAgpr: boolean): void {
    const accumOffset = this.#accumOffset;
    if (accumOffset === undefined) return;
    const position = isAgpr ? accumOffset + index : index;
    if (this.#isAgprByPosition.getOrInsert(position, isAgpr) !== isAgpr)
      throw new UnsupportedError(
        `the use of both v${position} and a${position - accumOffset}, which the accumulator offset makes one register`,
      );
  }
}
