import {
  type BinaryHost,
  type BlobLike,
  createBlobSource,
  ByteRange,
  type ByteSource,
  bytesSource,
  encodeUtf8,
  fail,
  type Host,
  type InputFile,
  type OpenFile,
  quoteName,
} from "@hsaco/core";

/** A file that is already in memory. Its name selects the front end and appears in diagnostics. */
export interface MemoryFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** The path of a file or directory, bytes in memory, a browser's `Blob` or `File`, or any other source of bytes. */
export type BinaryInput =
  | string
  | Uint8Array
  | ArrayBuffer
  | MemoryFile
  | (BlobLike & { readonly name?: string })
  | ByteSource;

export type BinaryInputs = BinaryInput | readonly BinaryInput[];

/** The name that diagnostics use for bytes that have no file name. */
const DEFAULT_INPUT_NAME = "input";

export function readMemoryFile({ name = DEFAULT_INPUT_NAME, content }: Partial<MemoryFile>): InputFile {
  if (typeof name !== "string") fail(`the "name" of an input must be a string`);
  if (typeof content === "string") return { name, bytes: encodeUtf8(content) };
  if (content instanceof Uint8Array) return { name, bytes: content };
  return fail(`the "content" of ${quoteName(name)} must be a string or a Uint8Array`);
}

function toByteSource(input: Exclude<BinaryInput, string>): ByteSource {
  if (input instanceof Uint8Array) return bytesSource(input, DEFAULT_INPUT_NAME);
  if (input instanceof ArrayBuffer) return bytesSource(new Uint8Array(input), DEFAULT_INPUT_NAME);
  if (!["read", "content", "slice"].some((key) => key in Object(input)))
    fail("an input must be a path, a Uint8Array, an ArrayBuffer, a Blob, { name, content } or a ByteSource");
  if ("read" in input) return input;
  if (!("content" in input)) return createBlobSource(input, input.name ?? DEFAULT_INPUT_NAME);
  const { name, bytes } = readMemoryFile(input);
  return bytesSource(bytes, name);
}

export function openInput(input: BinaryInput, host: BinaryHost | undefined): OpenFile {
  if (typeof input === "string") {
    return (
      host?.openFile(input) ?? fail(`cannot read ${quoteName(input)} without the "host" option of @hsaco/host-node`)
    );
  }
  const source = toByteSource(input);
  const { name, size } = source;
  return { name, size, read: (offset, length) => source.read(offset, length), canReopen: false, close: () => {} };
}

const PREFIX_BYTES = 4096;

/**
 * Reads `input` whole into `text` if its first bytes pass `isText`. Otherwise the caller scans `binary` in place of
 * `input`, because a pipe cannot be opened twice.
 */
export async function readIfText(
  input: BinaryInput,
  host: Host | undefined,
  isText: (prefix: Uint8Array) => boolean,
): Promise<{ text?: InputFile; binary: BinaryInput }> {
  const binaryHost = await host?.binaries?.();
  if (typeof input === "string" && binaryHost?.isDirectory(input)) return { binary: input };
  const file = openInput(input, binaryHost);
  try {
    const range = new ByteRange(file);
    const text = isText(await range.peek(PREFIX_BYTES)) ? { name: file.name, bytes: await range.read() } : undefined;
    return { text, binary: file.canReopen ? input : file };
  } finally {
    file.close();
  }
}
