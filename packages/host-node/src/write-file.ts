import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { encodeUtf8, HsacoError } from "@hsaco/core";
import { writeDescriptor, writeInBackground } from "./descriptor-io.ts";
import { convertSystemError } from "./file-errors.ts";
import { deferSignals } from "./signals.ts";

const STAT_OPTIONS = { bigint: true, throwIfNoEntry: false } as const;
const WRITE_PERMISSIONS = 0o222;
const EXECUTABLE_MODE = 0o777;
const MODE_BITS = 0o7777;

const getInodeKey = ({ dev, ino }: BigIntStats): string => `${dev} ${ino}`;

/**
 * Follows the symbolic links of `path`, dangling ones included. Returns the final path, or a descriptor number if the
 * links lead to an open descriptor of this process, as those of `/dev/stdout` do. `path` must not be circular.
 */
function resolveDestination(path: string): string | number {
  const directory = realpathSync.native(dirname(path));
  const name = basename(path);
  if (["/dev/fd", `/proc/${process.pid}/fd`].includes(directory) && /^\d+$/.test(name)) return Number(name);
  if (!lstatSync(path, STAT_OPTIONS)?.isSymbolicLink()) return path;
  const target = readlinkSync(path);
  return resolveDestination(isAbsolute(target) ? target : `${directory}/${target}`);
}

type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

async function writeChunks(descriptor: number, chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) writeDescriptor(descriptor, chunk);
}

/** Opens `path` with `flags`, writes `chunks` and closes it. `mode` is applied regardless of the umask. */
async function writeBytes(
  path: string,
  chunks: Chunks,
  flags: string,
  mode?: number,
  isExecutable = false,
): Promise<void> {
  const descriptor = openSync(path, flags, mode ?? (isExecutable ? EXECUTABLE_MODE : undefined));
  try {
    for await (const chunk of chunks) await writeInBackground(descriptor, chunk);
    if (mode !== undefined) fchmodSync(descriptor, mode);
  } finally {
    closeSync(descriptor);
  }
}

function replaceFile(path: string, chunks: Chunks, mode?: number, isExecutable?: boolean): Promise<void> {
  const temporaryName = `.hsaco-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  const temporaryPath = join(realpathSync.native(dirname(path)), temporaryName);
  return deferSignals(async (isInterrupted) => {
    try {
      await writeBytes(temporaryPath, chunks, "wx", mode, isExecutable);
      if (!(await isInterrupted())) renameSync(temporaryPath, path);
    } finally {
      rmSync(temporaryPath, { force: true });
    }
  });
}

/** Writes files atomically, and never over an input, under any of its names. */
export class FileWriter {
  /** Most outputs are new files, so the inodes of the inputs are looked up only when an output exists. */
  readonly #pendingInputs: (string | number)[] = [];
  readonly #inputInodes = new Set<string>();

  /** Marks `file`, a path or a descriptor, as an input that `write` must not replace. */
  protect(file: string | number): void {
    this.#pendingInputs.push(file);
  }

  #isInput(stats: BigIntStats): boolean {
    for (const file of this.#pendingInputs.splice(0)) {
      const input = typeof file === "number" ? fstatSync(file, STAT_OPTIONS) : statSync(file, STAT_OPTIONS);
      if (input) this.#inputInodes.add(getInodeKey(input));
    }
    return this.#inputInodes.has(getInodeKey(stats));
  }

  /** Returns the action that writes to `path`. Throws if the write is bound to fail. */
  #prepareWrite(path: string, isExecutable = false): (chunks: Chunks) => Promise<void> {
    // This call also rejects circular links.
    const existing = statSync(path, STAT_OPTIONS);
    if (existing?.isFile() && this.#isInput(existing)) throw new Error("it is also an input");
    const destination = resolveDestination(path);
    // The shell has opened the descriptor, perhaps for appending.
    if (typeof destination === "number") return (chunks) => writeChunks(destination, chunks);
    if (!existing) return (chunks) => replaceFile(destination, chunks, undefined, isExecutable);
    if (existing.isDirectory()) throw new Error("it is a directory");
    // A device or a pipe, such as /dev/null, must not be renamed over.
    if (!existing.isFile()) return (chunks) => writeBytes(destination, chunks, "w");
    // A rename needs no permission on the file that it replaces.
    const mode = Number(existing.mode) & MODE_BITS;
    if ((mode & WRITE_PERMISSIONS) === 0) throw new Error("it is read-only");
    accessSync(destination, constants.W_OK);
    return (chunks) => replaceFile(destination, chunks, mode);
  }

  /** Throws if `path` is an input, is read-only or lies in no directory. */
  validatePath(path: string): void {
    try {
      this.#prepareWrite(path);
    } catch (error) {
      throw convertSystemError(path, "write this file", error);
    }
  }

  /** Replaces `path` in one step, so that a failed or interrupted write leaves the existing file intact. */
  async write(path: string, content: Uint8Array | string | Chunks, isExecutable = false): Promise<void> {
    const bytes = typeof content === "string" ? encodeUtf8(content) : content;
    try {
      await this.#prepareWrite(path, isExecutable)(bytes instanceof Uint8Array ? [bytes] : bytes);
    } catch (error) {
      // The source of the chunks has reported its own failure.
      if (error instanceof HsacoError) throw error;
      throw convertSystemError(path, "write this file", error);
    }
  }
}
