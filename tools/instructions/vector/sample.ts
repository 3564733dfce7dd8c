// The statements that the probes of vector forms vary.

import type { Encoding } from "../../../packages/instructions/src/forms/encoding.ts";
import type { Words } from "../llvm.ts";
import type { LlvmMcClient } from "../llvm-mc-client.ts";
import { formatRegister } from "../value-probe.ts";
import type { OperandSignature } from "./signatures.ts";

export interface SampleOperand {
  readonly text: string;
  /** A different operand of the same kind. The bits that it changes reveal the operand's field. */
  readonly alternativeText: string;
  readonly kind: "v" | "a" | "s" | "I" | "K" | "vcc";
  readonly width: number;
  readonly isHalf: boolean;
  /** The index of the first register, or of the vector register to try in place of a constant. */
  readonly index: number;
}

/**
 * The first register of each vector operand. They leave space for the widest operands, and the first three are below
 * 128.
 */
const VECTOR_INDICES = [0, 40, 80, 120, 160, 168];

export function createSampleOperands(signature: OperandSignature, wavefrontSize: number): SampleOperand[] {
  let vectorCount = 0;
  return (signature.match(/\S+/g) ?? []).map((word, position) => {
    const kind = word === "vcc" ? word : (word[0] as SampleOperand["kind"]);
    const width = Number(/\d+/.exec(word)?.[0] ?? 1);
    const isHalf = word.endsWith(".l");
    const index = kind === "s" ? 8 + 8 * position : VECTOR_INDICES[kind === "vcc" || kind === "K" ? 0 : vectorCount++]!;
    const formatOperand = (offset: number): string => {
      if (kind === "vcc") return wavefrontSize === 32 ? "vcc_lo" : "vcc";
      if (kind === "I" || kind === "K") return String(1 + offset);
      return formatRegister(kind, index + offset, width) + (isHalf ? ".l" : "");
    };
    return { text: formatOperand(0), alternativeText: formatOperand(4), kind, width, isHalf, index };
  });
}

/** A modification of a sample's statement. */
export interface Change {
  /** Replacement operands, by position. */
  readonly operands?: Readonly<Record<number, string>>;
  /** A modifier to insert between the operands and the tail. */
  readonly modifier?: string;
  readonly tail?: string;
  readonly suffix?: string;
}

/** A statement of one form, from which probes derive variations. */
export interface Statement {
  readonly mnemonic: string;
  readonly suffix: string;
  readonly operands: readonly SampleOperand[];
  /** The DPP control that a DPP form requires, or "". */
  readonly tail: string;
}

/** A statement that llvm-mc accepts. */
export interface Sample extends Statement {
  readonly llvmMc: LlvmMcClient;
  readonly words: Words;
  readonly encoding: Encoding;
}

export function formatStatement(
  statement: Statement,
  { operands = {}, modifier = "", tail = statement.tail, suffix = statement.suffix }: Change = {},
): string {
  // An instruction has one literal, so the constant operand must equal a literal source.
  const number = Object.values(operands).find((text) => /^\d/.test(text));
  const texts = statement.operands.map(
    ({ text, kind }, position) => operands[position] ?? (kind === "K" ? (number ?? text) : text),
  );
  return `${statement.mnemonic}${suffix} ${texts.join(", ")} ${modifier} ${tail}`;
}

/** Returns the encoding of the sample with each of `changes`, or `undefined` if llvm-mc rejects it. */
export function assembleChanges(sample: Sample, changes: readonly Change[]): Promise<(Words | undefined)[]> {
  return sample.llvmMc.assemble(changes.map((change) => formatStatement(sample, change)));
}
