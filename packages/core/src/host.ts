/** Random access to a file of any size, or to a browser `Blob`. */
export interface ByteSource {
  readonly name: string;
  readonly size: number;
  /** Reads `length` bytes at `offset`. The range must lie inside the source. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

export interface OpenFile extends ByteSource {
  /** False for a pipe or a device, whose content is held in memory. */
  readonly canReopen: boolean;
  close(): void;
}

/** The message that a worker thread posts once it accepts tasks. Each later message is the result of one task. */
export const WORKER_READY_MESSAGE = "ready";

/** A list of tasks that a host may distribute among threads. Tasks and results are plain data. */
export interface SharedWork<Task, Result> {
  readonly tasks: readonly Task[];
  /** Runs `task` on the calling thread. */
  run(task: Task): Promise<Result>;
  /** True if a worker thread can run `task`. */
  canShare(task: Task): boolean;
  /** The data that each worker receives when it starts. */
  readonly setup: unknown;
  /** The estimated CPU time of all tasks that can be shared. */
  readonly estimatedMs: number;
  /** The thread count, including the calling thread. If undefined, the host chooses it. */
  readonly threads?: number;
  /** The highest thread count that the host may choose. It does not limit `threads`. */
  readonly maxThreadCount?: number;
}

/** `highest` is much slower, and is for output that must fit a given size. */
export type CompressionEffort = "default" | "highest";

/** Decompressed content that is stored outside the heap until it is closed. */
export interface TemporaryFile extends OpenFile {
  /** The CRC-32 of the content. */
  readonly crc32: number;
  /** The value by which `BinaryHost.openFile` reaches the content from any thread, if it can. */
  readonly handle?: number;
}

/** The compression and hash functions that containers use. */
export interface BundleCodec {
  /** Decompresses a zlib stream. For invalid data, it throws or returns a length other than `expectedSize`. */
  decompressZlib(data: Uint8Array, expectedSize: number): Promise<Uint8Array>;
  /** Decompresses a zstd frame, with the same contract as `decompressZlib`. */
  decompressZstd(data: Uint8Array, expectedSize: number): Promise<Uint8Array>;
  /** Decompresses a raw deflate stream, with the same contract as `decompressZlib`. */
  decompressDeflate(data: Uint8Array, expectedSize: number): Promise<Uint8Array>;
  /** Returns the content that the first bytes of a raw deflate stream determine. */
  decompressDeflatePrefix(data: Uint8Array): Promise<Uint8Array>;
  /** Like `decompressDeflate`, for a stream of any size. Throws as soon as the content exceeds `expectedSize`. */
  decompressDeflateToFile(
    chunks: AsyncIterable<Uint8Array>,
    expectedSize: number,
    name: string,
  ): Promise<TemporaryFile>;
  compressZlib(data: Uint8Array, effort?: CompressionEffort): Promise<Uint8Array>;
  /** Absent from the portable codec. */
  compressZstd?(data: Uint8Array, effort?: CompressionEffort): Promise<Uint8Array>;
  compressDeflate(data: Uint8Array): Promise<Uint8Array>;
  computeCrc32(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<number>;
  computeMd5(data: Uint8Array): Promise<Uint8Array>;
}

export interface ListFilesOptions {
  /** True if `path` must not be skipped silently when it is a dangling link or not a regular file. */
  isRequired(this: void, path: string): boolean;
  /** Receives an `HsacoError` for each entry that cannot be listed. */
  onError(this: void, error: unknown): void;
}

/** The platform services for reading large binaries. */
export interface BinaryHost {
  /** Opens `path`, or the `TemporaryFile` with `handle` under that name. Throws an `HsacoError` if it cannot be read. */
  openFile(path: string, handle?: number): OpenFile;
  /**
   * Returns the canonical path of a regular file, or `undefined` if there is none. With `referrer`, `path` is relative
   * to the directory that holds that file, after following its links.
   */
  findRegularFile(path: string, referrer?: string): string | undefined;
  /** Returns the sorted names in a directory, which is resolved as by `findRegularFile`. Empty if it cannot be listed. */
  listDirectory(path: string, referrer: string): string[];
  isDirectory(path: string): boolean;
  /** Lists each regular file under `directory` once, in a deterministic order. */
  listFiles(directory: string, options: ListFilesOptions): string[];
  /** Runs the tasks of `work`, and yields their results in task order. */
  share<Task, Result>(work: SharedWork<Task, Result>): AsyncGenerator<Result>;
  /** Loads a function that demangles a C++ or Rust symbol, and returns any other name unchanged. */
  loadDemangler(): Promise<(name: string) => string>;
  /** The platform's native codec. If undefined, portable libraries are used. */
  readonly codec?: BundleCodec;
}

export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Access to the files that an input refers to. */
export interface Host {
  /** Resolves `path` relative to the directory of the file `referrer`. */
  resolve(path: string, referrer: string): string;
  /** Resolves `path` relative to `directory`. */
  join(directory: string, path: string): string;
  /** Returns `undefined` if the file does not exist. Throws an `HsacoError` if it cannot be read. */
  readFile(path: string): Uint8Array | undefined;
  /** Returns the directory against which `readFile` resolves a relative path, for debug information. */
  getWorkingDirectory?(): string;
  /** Loads the binary host. Without this method, binaries must be passed as bytes or as a `ByteSource`. */
  binaries?(): Promise<BinaryHost>;
}
