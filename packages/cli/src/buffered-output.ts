import { MAX_BYTES_PER_CODE_UNIT } from "@hsaco/core";

const CHUNK_BYTES = 2 ** 20;

/** Writes many small fragments to standard output in few calls, without first joining them into one string. */
export class BufferedOutput {
  #chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  #length = 0;

  write(fragment: string | Uint8Array): void {
    const maxByteCount = typeof fragment === "string" ? fragment.length * MAX_BYTES_PER_CODE_UNIT : fragment.length;
    if (this.#length + maxByteCount > this.#chunk.length) {
      this.#flush();
      // A chunk that has been written can be reused, which is faster than allocating a new one.
      if (process.stdout.writableLength > 0 || maxByteCount > this.#chunk.length)
        this.#chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES, maxByteCount));
    }
    if (typeof fragment === "string") this.#length += this.#chunk.write(fragment, this.#length);
    else {
      this.#chunk.set(fragment, this.#length);
      this.#length += fragment.length;
    }
  }

  end(fragment: string): void {
    this.write(fragment);
    this.#flush();
  }

  #flush(): void {
    process.stdout.write(this.#chunk.subarray(0, this.#length));
    this.#length = 0;
  }
}
