import { formatDiagnostic, HsacoError } from "@hsaco/core";
import type { MemoryFile } from "@hsaco/preset";
import { Random } from "@hsaco/testing/random";
import { OBJECT_COMMANDS, type FuzzInput } from "./commands.ts";
import { buildSecondObject } from "./samples.ts";
import type { FuzzTarget, InputGenerator } from "./commands.ts";
import { TARGETS } from "./targets.ts";

export interface Outcome {
  /** `rejected` is a well-formed `HsacoError`, and `crash` is any other exception. */
  readonly kind: "accepted" | "rejected" | "crash";
  readonly command: string;
  /** The size of the command's output. */
  readonly outputBytes: number;
  readonly error?: unknown;
}

const ELF_FIRST_BYTE = 0x7f;
/** Larger output is not used as the input of a second command. */
const MAX_REUSED_OUTPUT_BYTES = 2 ** 16;
/** Matches a message into which an invalid value was interpolated. */
const INVALID_INTERPOLATION = /\bNaN\b|\[object \w+\]/;

/** Generates and runs the inputs of one target. Each input depends only on the seed and its index. */
export class Fuzzer {
  readonly #target: FuzzTarget;
  readonly #generateInput: InputGenerator;
  readonly #secondObject: MemoryFile;
  readonly #seed: number;

  private constructor(target: FuzzTarget, generateInput: InputGenerator, secondObject: MemoryFile, seed: number) {
    [this.#target, this.#generateInput, this.#secondObject, this.#seed] = [
      target,
      generateInput,
      secondObject,
      new Random(seed).nextUint32(),
    ];
  }

  static async create(name: string, seed: number): Promise<Fuzzer> {
    const target = TARGETS[name]!;
    return new Fuzzer(target, await target.prepare(), await buildSecondObject(), seed);
  }

  createInput(index: number): FuzzInput {
    const random = new Random(new Random(this.#seed + index).nextUint32());
    return {
      file: { name: this.#target.file, content: this.#generateInput(random) },
      secondObject: this.#secondObject,
      random,
    };
  }

  async run(input: FuzzInput): Promise<Outcome> {
    const { random } = input;
    const [commandName, action] = random.pick(Object.entries(this.#target.commands));
    let command = commandName;
    let outputBytes = 0;
    try {
      const content = await action(input);
      if (content instanceof Uint8Array) {
        outputBytes = content.length;
        // An object that was built from a mutated input is itself an unusual input.
        if (content[0] === ELF_FIRST_BYTE && outputBytes < MAX_REUSED_OUTPUT_BYTES && random.nextBoolean(0.3)) {
          const [nextCommandName, nextAction] = random.pick(Object.entries(OBJECT_COMMANDS));
          command += `, then ${nextCommandName}`;
          await nextAction({ ...input, file: { name: "out.o", content } });
        }
      }
      return { kind: "accepted", command, outputBytes };
    } catch (error) {
      const isWellFormed =
        error instanceof HsacoError &&
        error.diagnostics.length > 0 &&
        !error.diagnostics.some((item) => INVALID_INTERPOLATION.test(formatDiagnostic(item).split("\n", 1)[0]!));
      return { kind: isWellFormed ? "rejected" : "crash", command, outputBytes, error };
    }
  }
}
