import { randomUUID } from "node:crypto";
import { closeSync, openSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32, createInflateRaw } from "node:zlib";
import type { TemporaryFile } from "@hsaco/core";
import { writeDescriptor } from "./descriptor-io.ts";
import { convertSystemError } from "./file-errors.ts";
import { openFile } from "./open-file.ts";

const CHUNK_BYTES = 2 ** 20;
const OWNER_ONLY = 0o600;

function convertWriteErrors<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw convertSystemError(tmpdir(), "write a temporary file here (TMPDIR selects another directory)", error);
  }
}

/** Creates a file without a name, which the system deletes when it is closed, even if the process is killed. */
function createAnonymousFile(): number {
  const path = join(tmpdir(), `hsaco-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", OWNER_ONLY);
  unlinkSync(path);
  return descriptor;
}

/** Implements `BundleCodec.decompressDeflateToFile`. */
export async function decompressToTemporaryFile(
  chunks: AsyncIterable<Uint8Array>,
  expectedSize: number,
  name: string,
): Promise<TemporaryFile> {
  const handle = convertWriteErrors(createAnonymousFile);
  let [size, checksum] = [0, 0];
  try {
    await pipeline(chunks, createInflateRaw({ chunkSize: CHUNK_BYTES }), async (content: AsyncIterable<Uint8Array>) => {
      for await (const chunk of content) {
        if ((size += chunk.length) > expectedSize) throw new Error(`its content exceeds ${expectedSize} bytes`);
        checksum = crc32(chunk, checksum);
        convertWriteErrors(() => writeDescriptor(handle, chunk));
      }
    });
  } catch (error) {
    closeSync(handle);
    throw error;
  }
  return { ...openFile(name, handle), crc32: checksum, handle, close: () => closeSync(handle) };
}
