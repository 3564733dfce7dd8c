// Finds the operand kinds of each vector mnemonic by disassembling every opcode.

import { memoize } from "@hsaco/core";
import { getVectorEncodings } from "../../../packages/instructions/src/encodings/vector/encodings.ts";
import type { Encoding } from "../../../packages/instructions/src/forms/encoding.ts";
import { listIndices } from "../indices.ts";
import { getMnemonic } from "../mnemonics.ts";
import { getLlvmMcClient } from "../llvm-mc-client.ts";
import { hasDisassembler, REPRESENTATIVES, type Target } from "../targets.ts";
import { createWords } from "../words.ts";

/**
 * The kinds of an instruction's operands, separated by spaces: a register file and a width (`v2`, `a4`, `s1`), a half
 * (`v1.l`), `vcc`, `K` for a constant that is always the literal, or `I` for an inline constant.
 */
export type OperandSignature = string;

/** Operand signatures by mnemonic. */
export type SignatureMap = ReadonlyMap<string, readonly OperandSignature[]>;

export const getTargetEncodings = (target: Target): readonly Encoding[] => getVectorEncodings(target.generation);

function parseOperandKind(operand: string): string | undefined {
  if (/^vcc(_lo)?$/.test(operand)) return "vcc";
  if (operand.startsWith("0x")) return "K";
  const match = /^([vsa])(?:\d+|\[(\d+):(\d+)\])(\.[lh])?$/.exec(operand);
  return match ? `${match[1]}${Number(match[3] ?? 0) - Number(match[2] ?? 0) + 1}${match[4] ? ".l" : ""}` : undefined;
}

/**
 * Returns the signature of a statement that llvm-mc printed; `undefined` if an operand is invalid or of an unknown
 * kind.
 */
export function parseSignature(line: string): OperandSignature | undefined {
  if (line === "" || line.includes("/*")) return undefined;
  const kinds =
    line
      .match(/(?<=^\S+ |, )[^ ,]+/g)
      ?.filter((text) => !/^[a-z_]\w+:/.test(text))
      .map(parseOperandKind) ?? [];
  return kinds.includes(undefined) ? undefined : kinds.join(" ");
}

const VGPR = 256 + 8;
const SGPR = 8;
const SOURCES = [
  [VGPR, VGPR, VGPR],
  [VGPR, VGPR, 0],
  [VGPR, VGPR, SGPR],
  [VGPR, 0, 0],
  [VGPR, SGPR, 0],
  [VGPR, SGPR, SGPR],
  [SGPR, SGPR, 0],
  [0, 0, 0],
] as const;

/** The `op_sel_hi` bits to try in each word. Unused ones must be clear in some instructions and set in others. */
const HIGH_SELECTS = [
  [0, 0],
  [0x4000, 0x18000000],
  [0x4000, 0],
] as const;

/** The bits to try in a matrix instruction that follows the two words of its scales. */
const SCALED_BITS = [[0, 0], [0x800, 0], HIGH_SELECTS[1]] as const;

function createOpcodeSweep(encoding: Encoding, prefixes: readonly (readonly number[])[]): number[][] {
  const isShort = encoding.wordCount === 1;
  const words = listIndices(1 << encoding.fields.op[1]).flatMap((op) =>
    (isShort ? [SOURCES[3], SOURCES[7]] : SOURCES).map(([src0, src1, src2]) => [
      ...createWords(encoding, { op, src0, src1, src2 }),
    ]),
  );
  if (isShort) return words.map(([first]) => [first!, 0x3c01, 0x3c01]);
  if (encoding.name === "vop3") return words;
  const packed = words.flatMap(([a, b]) => HIGH_SELECTS.map(([first, second]) => [(a! | first) >>> 0, b! | second]));
  const matrices = words.filter((_, index) => index % SOURCES.length === 0);
  const scaledMatrices = prefixes.flatMap((prefix) =>
    matrices.flatMap(([a, b]) => SCALED_BITS.map(([first, second]) => [...prefix, (a! | first) >>> 0, b! | second])),
  );
  return [...packed, ...scaledMatrices];
}

/** The encodings of the instructions that load the scales of a matrix instruction, by generation. */
const SCALE_LOADS: Readonly<Record<string, readonly (readonly number[])[]>> = {
  gfx9: [[0xd3ac0000, 0x00021108]],
  gfx125: [
    [0xcc350000, 0x04021108],
    [0xcc3a0000, 0x04021108],
  ],
};

/** Disassembles every opcode and returns the signatures of each mnemonic, those with the most VGPRs first. */
export const getSweptSignatures = memoize(async (target: Target): Promise<SignatureMap> => {
  const signatures = new Map<string, OperandSignature[]>();
  if (!hasDisassembler(target)) return signatures;
  const baseEncodings = getTargetEncodings(target).filter(({ name }) => /^vop(1|2|c|3|3p)$/.test(name));
  for (const line of await getLlvmMcClient(target).disassemble(
    baseEncodings.flatMap((encoding) => createOpcodeSweep(encoding, SCALE_LOADS[target.generation] ?? [])),
  )) {
    const signature = parseSignature(line);
    if (signature === undefined || !line.startsWith("v_")) continue;
    const existingSignatures = signatures.get(getMnemonic(line)) ?? [];
    // A signature that only replaces a VGPR with an SGPR is redundant, except in the last operand: LLVM misprints lane
    // masks as VGPRs.
    const isNarrower = (other: OperandSignature): boolean =>
      new RegExp(`^${other.replace(/ v(\d+)(\.l)?(?= )/g, " (?:v$1$2|s$1)")}$`).test(signature);
    if (!existingSignatures.some(isNarrower)) signatures.set(getMnemonic(line), [...existingSignatures, signature]);
  }
  return signatures;
});

export const getAllSignatures = memoize<void, Promise<SignatureMap>>(async () => {
  const signatures = new Map<string, readonly OperandSignature[]>();
  for (const target of REPRESENTATIVES) {
    for (const [name, list] of await getSweptSignatures(target))
      signatures.set(name, [...new Set([...(signatures.get(name) ?? []), ...list])]);
  }
  return signatures;
});

/**
 * Returns `signature` and the variants that the assembler may also accept: with constants for scalar sources, which
 * leaves the constant bus free for probing; with whole registers for halves; with AGPRs as the accumulator; and without
 * VCC.
 */
export function getSignatureVariants(signature: OperandSignature): OperandSignature[] {
  const kinds = signature.split(" ");
  const withNumbers = signature.replace(/ s(\d+)/g, " I$1");
  const isMatrix = kinds.length >= 4 && /^[va]\d+$/.test(kinds[0]!) && kinds[0] === kinds[3];
  const accumulating = isMatrix
    ? [kinds.map((kind, index) => (index % 3 === 0 ? kind.replace("v", "a") : kind)).join(" ")]
    : [];
  const withoutVcc = [/vcc | vcc$/, / vcc$/, /vcc | vcc$/g].map((pattern) => signature.replace(pattern, ""));
  const variants = [withNumbers, signature, ...accumulating, ...withoutVcc];
  return [...new Set([...variants, ...variants.map((variant) => variant.replaceAll(".l", ""))])];
}

/** Returns `signature` with every subset of its single VGPRs replaced by halves, starting with all of them. */
export function getHalfVariants(signature: OperandSignature): OperandSignature[] {
  const choices = signature.split(" ").map((kind) => (kind === "v1" ? ["v1.l", kind] : [kind]));
  return choices.reduce((heads, kinds) => heads.flatMap((head) => kinds.map((kind) => `${head} ${kind}`)));
}
