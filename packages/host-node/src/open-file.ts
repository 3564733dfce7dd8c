import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { bytesSource, type OpenFile } from "@hsaco/core";
import { MAX_TRANSFER_BYTES, readDescriptor } from "./descriptor-io.ts";
import { convertSystemError } from "./file-errors.ts";

// Reads are synchronous: most fetch a few bytes of a header, which costs far less than a call to the thread pool.
function readRange(descriptor: number, offset: number, length: number): Uint8Array {
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(length).buffer);
  for (let doneBytes = 0; doneBytes < length;) {
    const requestedBytes = Math.min(length - doneBytes, MAX_TRANSFER_BYTES);
    const byteCount = readSync(descriptor, bytes, doneBytes, requestedBytes, offset + doneBytes);
    if (byteCount === 0) throw new Error("it became shorter while it was being read");
    doneBytes += byteCount;
  }
  return bytes;
}

/**
 * Opens a file of any size for random access. A pipe or a device is read to its end at once. `handle` is the descriptor
 * of a file that is already open, and that closing the result leaves open.
 */
export function openFile(path: string, handle?: number): OpenFile {
  const convertErrors = <Result>(action: () => Result): Result => {
    try {
      return action();
    } catch (error) {
      throw convertSystemError(path, "read this file", error);
    }
  };
  const descriptor = handle ?? convertErrors(() => openSync(path, "r"));
  const stats = fstatSync(descriptor);
  if (stats.isFile()) {
    return {
      name: path,
      size: stats.size,
      canReopen: true,
      read: async (offset, length) => convertErrors(() => readRange(descriptor, offset, length)),
      close: () => (handle === undefined ? closeSync(descriptor) : undefined),
    };
  }
  try {
    const bytes = convertErrors(() => readDescriptor(descriptor));
    return { ...bytesSource(bytes, path), canReopen: false, close: () => {} };
  } finally {
    closeSync(descriptor);
  }
}
