import { fstatSync, readFileSync, readSync, write, writeSync } from "node:fs";
import { concatBytes, LIMITS } from "@hsaco/core";

/** Node's read and write calls take a signed 32-bit length. */
export const MAX_TRANSFER_BYTES: number = 2 ** 30;

const PIPE_CHUNK_BYTES = 2 ** 16;
const RETRY_DELAY_MS = 2;

/** A parent process may have left a pipe non-blocking, and Node has no synchronous way to wait for one. */
function retryUntilReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_DELAY_MS);
    }
  }
}

function checkInputSize(size: number): void {
  if (size > LIMITS.objectBytes) throw new Error(`it is larger than the limit of ${LIMITS.objectBytes} bytes`);
}

/** Reads an open file to its end. A pipe or device has no size, so its length is checked while it is read. */
export function readDescriptor(descriptor: number): Uint8Array {
  const stats = fstatSync(descriptor);
  checkInputSize(stats.size);
  if (stats.isFile()) return readFileSync(descriptor);
  const chunks: Uint8Array[] = [];
  const buffer = new Uint8Array(PIPE_CHUNK_BYTES);
  for (let size = 0, length; (length = retryUntilReady(() => readSync(descriptor, buffer))) > 0;) {
    checkInputSize((size += length));
    chunks.push(buffer.slice(0, length));
  }
  return concatBytes(chunks);
}

/** Writes all of `bytes` at the descriptor's current position. */
export function writeDescriptor(descriptor: number, bytes: Uint8Array): void {
  for (let offset = 0; offset < bytes.length;) {
    offset += retryUntilReady(() => writeSync(descriptor, bytes.subarray(offset, offset + MAX_TRANSFER_BYTES)));
  }
}

/** A smaller write takes less time than a call to the thread pool. */
const MIN_BACKGROUND_WRITE_BYTES = 2 ** 18;

/** Like `writeDescriptor`, for a blocking descriptor. The calling thread can do other work during a large write. */
export async function writeInBackground(descriptor: number, bytes: Uint8Array): Promise<void> {
  let remainingBytes = bytes;
  while (remainingBytes.length >= MIN_BACKGROUND_WRITE_BYTES) {
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    write(descriptor, remainingBytes.subarray(0, MAX_TRANSFER_BYTES), (error, byteCount) =>
      error ? reject(error) : resolve(byteCount),
    );
    remainingBytes = remainingBytes.subarray(await promise);
  }
  writeDescriptor(descriptor, remainingBytes);
}
