/** The name of each kind of report, which is the `rule` of its diagnostic. */
export type FaultRule =
  | "out-of-bounds"
  | "read-only-store"
  | "misaligned-atomic"
  | "lds-race"
  | "barrier-deadlock"
  | "trap"
  | "invalid-instruction"
  | "instruction-limit"
  | "unsupported";

/** Another instruction that takes part in a fault. */
export interface RelatedInstruction {
  /** Its address in the code object. */
  readonly pc: number;
  /** A clause that the instruction's text completes, such as `wave 0 stored it with`. */
  readonly description: string;
}

export interface FaultDetails {
  /** Default: the first active lane. */
  readonly lane?: number;
  readonly related?: RelatedInstruction;
}

/** Thrown by an instruction. The execution loop converts it to an `HsacoError` with the instruction and the wave. */
export class Fault extends Error {
  readonly rule: FaultRule;
  readonly details: FaultDetails;

  constructor(rule: FaultRule, message: string, details: FaultDetails = {}) {
    super(message);
    this.rule = rule;
    this.details = details;
  }
}
