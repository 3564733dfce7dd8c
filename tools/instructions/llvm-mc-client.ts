import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { memoize } from "@hsaco/core";
import { assembleLines, getLlvmMcCommand, disassembleWords, type AssemblyResult, type Words } from "./llvm.ts";
import type { Target } from "./targets.ts";

const CACHE_DIRECTORY = new URL("../../.cache/instructions/", import.meta.url);

/**
 * Collects the requests of one turn of the event loop, and executes them in one run whose responses are cached on disk.
 */
class RequestBatch {
  readonly #name: string;
  readonly #execute: (requests: string[]) => string[];
  #requests: string[] = [];
  #responses: Promise<string[]> | undefined;

  constructor(name: string, execute: (requests: string[]) => string[]) {
    this.#name = name;
    this.#execute = execute;
  }

  async submit(requests: readonly string[]): Promise<string[]> {
    if (requests.length === 0) return [];
    const start = this.#requests.length;
    for (const request of requests) this.#requests.push(request);
    this.#responses ??= new Promise(setImmediate).then(() => this.#flush());
    return (await this.#responses).slice(start, start + requests.length);
  }

  #flush(): string[] {
    const requests = this.#requests;
    this.#requests = [];
    this.#responses = undefined;
    const key = createHash("sha1")
      .update(`${this.#name}\n${requests.join("\n")}`)
      .digest("hex");
    const file = new URL(`${key}.gz`, CACHE_DIRECTORY);
    if (existsSync(file)) return gunzipSync(readFileSync(file)).toString("latin1").split("\n");
    const responses = this.#execute(requests);
    const temporaryFile = new URL(`${key}.${process.pid}`, CACHE_DIRECTORY);
    mkdirSync(CACHE_DIRECTORY, { recursive: true });
    writeFileSync(temporaryFile, gzipSync(responses.join("\n"), { level: 1 }));
    renameSync(temporaryFile, file);
    return responses;
  }
}

const parseWords = (list: string): Words | undefined => (list ? list.split(",").map(Number) : undefined);

/** A batching interface to llvm-mc for one target. Probes that run concurrently share their runs of llvm-mc. */
export class LlvmMcClient {
  readonly target: Target;
  readonly #encodingBatch: RequestBatch;
  readonly #resultBatch: RequestBatch;
  readonly #disassemblyBatch: RequestBatch;

  constructor(target: Target) {
    const command = getLlvmMcCommand(target).join(" ");
    this.target = target;
    this.#encodingBatch = new RequestBatch(`${command} words`, (lines) =>
      assembleLines(target, lines).map(({ words }) => words?.join() ?? ""),
    );
    this.#resultBatch = new RequestBatch(`${command} answers`, (lines) =>
      assembleLines(target, lines).map(({ words, text }) => `${words?.join() ?? ""}\t${text}`),
    );
    this.#disassemblyBatch = new RequestBatch(`${command} texts`, (lists) =>
      disassembleWords(
        target,
        lists.map((list) => parseWords(list)!),
      ),
    );
  }

  /** Returns the encoding of each line, or `undefined` for a line that llvm-mc rejects. */
  async assemble(lines: readonly string[]): Promise<(Words | undefined)[]> {
    return (await this.#encodingBatch.submit(lines)).map(parseWords);
  }

  /** Like `assemble`, but also returns the text that llvm-mc prints for each line, or its error message. */
  async assembleWithText(lines: readonly string[]): Promise<AssemblyResult[]> {
    return (await this.#resultBatch.submit(lines)).map((response) => {
      const tabIndex = response.indexOf("\t");
      return { words: parseWords(response.slice(0, tabIndex)), text: response.slice(tabIndex + 1) };
    });
  }

  /** Returns the text of the first instruction in each list of words, or "" if llvm-mc decodes none. */
  disassemble(lists: readonly Words[]): Promise<string[]> {
    return this.#disassemblyBatch.submit(lists.map((words) => words.join()));
  }
}

export const getLlvmMcClient = memoize((target: Target) => new LlvmMcClient(target));
