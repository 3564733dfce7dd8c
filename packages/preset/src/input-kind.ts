// Tells sources from binaries, for the functions that take both.

import { peekText } from "@hsaco/core";
import type { InputName } from "@hsaco/core";
import type { Manifest } from "@hsaco/frontend-manifest";
import type { BinaryInput } from "@hsaco/scanner";

/** Any input that `inspect` opens, or a source that `build` takes. */
export type CheckInput = BinaryInput | Manifest<InputName>;

const ARCHIVE_FIRST_BYTE = "!".charCodeAt(0);

/** Every binary container has a zero byte near its start, or starts with the magic of an archive. */
export const isText = (firstBytes: Uint8Array): boolean =>
  firstBytes.length > 0 && firstBytes[0] !== ARCHIVE_FIRST_BYTE && !peekText(firstBytes).includes("\0");

/** Every object that is a binary input has one of these members, and a manifest has none of them. */
const BINARY_INPUT_MEMBERS = ["slice", "content", "read"];

export const isManifest = (input: CheckInput): input is Manifest<InputName> =>
  typeof input === "object" && input !== null && !BINARY_INPUT_MEMBERS.some((member) => member in input);
