import type { MachineInstruction } from "@hsaco/instructions";

/** An instruction that may execute too early after another one. The analyses of waits and of hazards both return these. */
export interface SynchronizationViolation {
  readonly consumer: MachineInstruction;
  /** The earlier instruction on which `consumer` depends. `undefined` if it is in the function's caller. */
  readonly producer: MachineInstruction | undefined;
  /** True if the violation occurs on every path to `consumer`, and the hardware is known not to tolerate it. */
  readonly isCertain: boolean;
  /** What goes wrong, as the rest of a sentence about a kernel: `reads v1 before its load has completed`. */
  readonly description: string;
  /**
   * The weakest statements that remove the violation when inserted before `consumer`, such as `s_waitcnt vmcnt(1)` or
   * `s_nop 2`. They assume that the fixes of the analysis's other violations are inserted too.
   */
  readonly fix: readonly string[];
  /** The offset of the instruction before which `fix` goes, such as the start of a clause. Default: that of `consumer`. */
  readonly insertionOffset?: number;
}
