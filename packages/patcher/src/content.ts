import { ByteRange, fail, LIMITS } from "@hsaco/core";

/** The bytes of a file in pieces. Unchanged pieces are ranges of the input, which are read only for output. */
export type Content = readonly (ByteRange | Uint8Array)[];

/** Replaces `size` bytes at `offset`. */
export interface Edit {
  readonly offset: number;
  readonly size: number;
  readonly content: Content;
}

export function measureContent(content: Content): number {
  return content.reduce((total, piece) => total + (piece instanceof ByteRange ? piece.size : piece.length), 0);
}

/** Appends zeros to `content` until it has `size` bytes. */
export function padContent(content: Content, size: number): Content {
  return [...content, new Uint8Array(size - measureContent(content))];
}

/** Creates an edit that overwrites as many bytes as it writes. */
export const createOverwrite = (offset: number, bytes: Uint8Array): Edit => ({
  offset,
  size: bytes.length,
  content: [bytes],
});

/** Returns `range` with `edits` applied. Throws if they overlap, as they can only in a corrupt container. */
export function applyEdits(range: ByteRange, edits: readonly Edit[]): Content {
  let position = 0;
  const pieces = edits
    .toSorted((a, b) => a.offset - b.offset)
    .flatMap(({ offset, size, content }) => {
      if (offset < position)
        fail("the parts of this container overlap, so it cannot be rewritten", range.locate(offset));
      const unchanged = range.slice(position, offset - position, range.description);
      position = offset + size;
      return [unchanged, ...content];
    });
  return [...pieces, range.sliceFrom(position)];
}

/** Yields `content` in chunks of bounded size. */
export async function* streamContent(content: Content): AsyncGenerator<Uint8Array> {
  for (const piece of content) yield* piece instanceof ByteRange ? piece.readChunks() : [piece];
}

export async function readContent(content: Content): Promise<Uint8Array<ArrayBuffer>> {
  const size = measureContent(content);
  if (size > LIMITS.readBytes) fail(`the new content takes ${size} bytes; the limit in memory is ${LIMITS.readBytes}`);
  const bytes = new Uint8Array(size);
  let offset = 0;
  for await (const chunk of streamContent(content)) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
