import { createDiagnostic, HsacoError } from "@hsaco/core";

/** Reports a statement that cannot be encoded. The diagnostic has no location; the caller derives one from `offset`. */
export class InstructionError extends HsacoError {
  /** The index of the invalid token in the text that was passed to `encode`. */
  readonly offset: number;

  constructor(message: string, offset: number) {
    super([createDiagnostic("error", message)]);
    this.offset = offset;
  }
}
