import { type ByteRange, type Diagnostic, createDiagnostic, HsacoError, quoteName } from "@hsaco/core";
import { type ContentEncoding } from "../formats/compressed-content.ts";
import { type KpackReference } from "../formats/kpack.ts";
import { type LaunchSettings } from "../formats/triton.ts";
import { type Enclosure } from "./enclosure.ts";

/** The position of a range among its containers, as plain data. */
export interface EntryContext {
  /** The archive members, sections and bundle entries that contain it, outermost first. */
  readonly path: readonly string[];
  /** The ID of the innermost bundle entry, or the target ID of a kpack entry. */
  readonly entryId?: string;
  /** From the JSON file beside a Triton kernel. */
  readonly launch?: LaunchSettings;
  /** True inside a zip file that has kpack archives, which list the device code of its libraries. */
  readonly hasKpackArchives?: boolean;
}

/** Device code that a search has found. */
export interface FoundEntry extends EntryContext {
  /** `data` is a kpack entry of an unknown format. `compressed` occurs only in a search with `keepCompressed`. */
  readonly kind: "code-object" | "bitcode" | "spirv" | "data" | "compressed";
  readonly range: ByteRange;
  readonly enclosure?: Enclosure;
  /** For `compressed`: the size of the content. */
  readonly contentSize?: number;
  /** For `compressed`: the encoding of a zip member or a kpack entry. A compressed bundle declares its own. */
  readonly encoding?: ContentEncoding;
}

/** A library whose device code is in kpack archives. The caller can follow the reference if it has a file system. */
export interface FoundReference {
  readonly kind: "kpack-reference";
  readonly reference: KpackReference;
  /** The section that holds the reference. */
  readonly range: ByteRange;
  readonly path: readonly string[];
}

export type SearchResult = FoundEntry | FoundReference | ReadError;

/** A part of a file that could not be read. */
export interface ReadError {
  readonly kind: "damage";
  readonly diagnostics: readonly Diagnostic[];
  /** True if the file exceeds the decompression limit, so that none of its compressed parts should be opened. */
  readonly exceedsDecompressionLimit?: boolean;
}

/** Converts a caught `HsacoError`, adding a note with the container `path` to each diagnostic. Rethrows any other. */
export function toReadError(path: readonly string[], error: unknown): ReadError {
  if (!(error instanceof HsacoError)) throw error;
  const notes = path.length > 0 ? { notes: [createDiagnostic("note", `in ${path.join(" > ")}`)] } : undefined;
  return { kind: "damage", diagnostics: error.diagnostics.map((item) => ({ ...item, ...notes })) };
}

/** Like `toReadError`, but the diagnostics are warnings. */
export function toReadWarning(path: readonly string[], error: unknown): ReadError {
  const { diagnostics } = toReadError(path, error);
  return { kind: "damage", diagnostics: diagnostics.map((item) => ({ ...item, severity: "warning" })) };
}

/** Creates the result for an error at the start of `range`. */
export function createReadError(
  message: string,
  range: ByteRange,
  path: readonly string[],
  severity: "error" | "warning" = "error",
): ReadError {
  return toReadError(path, new HsacoError([createDiagnostic(severity, message, range.locate())]));
}

/** Describes a kpack reference that cannot be followed, for the reason `cause`. */
export function describeUnfollowedReference(
  { reference, range, path }: FoundReference,
  cause: string,
  severity: "error" | "warning",
): ReadError {
  const paths = reference.searchPaths.map(quoteName).join(", ");
  return createReadError(
    `the device code of this library was moved to the kpack archives ${paths}; ${cause}`,
    range,
    path,
    severity,
  );
}
