import { type Diagnostic, createDiagnostic, type Location } from "@hsaco/core";

/** Creates an error at `location` with a note at `otherLocation`, the location of the conflicting input. */
export function createConflictError(
  message: string,
  location: Location | undefined,
  note: string,
  otherLocation: Location | undefined,
): Diagnostic {
  const error = createDiagnostic("error", message, location);
  if (!otherLocation) return error;
  return { ...error, notes: [...(error.notes ?? []), createDiagnostic("note", note, otherLocation)] };
}
