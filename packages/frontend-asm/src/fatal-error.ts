import type { TextLocation } from "@hsaco/core";

/** An error that stops assembly, because recovery would only repeat it or exceed a limit. */
export class FatalError extends Error {
  readonly location: TextLocation | undefined;

  constructor(message: string, location: TextLocation | undefined) {
    super(message);
    this.location = location;
  }
}

export function abortAssembly(message: string, location: TextLocation | undefined): never {
  throw new FatalError(message, location);
}
