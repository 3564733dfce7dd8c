// Queries llc about single instructions, through MIR.

import type { WaitCounter } from "@hsaco/instructions";
import { findProcessor } from "@hsaco/isa-info";
import type { Target } from "@hsaco/tools/instructions/targets";
import { runTool, tryTool } from "@hsaco/tools/reference/run";
import type { Sample } from "./samples.ts";

/** An opcode with implicit operands in the syntax of MIR, such as `implicit $exec` and `implicit-def $scc`. */
export interface MirInstruction {
  readonly opcode: string;
  readonly implicitOperands: readonly string[];
}

export type MirSample = Sample & MirInstruction;

function formatFunction(name: string, lines: readonly string[]): string {
  const body = lines.map((line) => `    ${line}\n`).join("");
  return `---\nname: ${name}\nmachineFunctionInfo: { isEntryFunction: true }\nbody: |\n  bb.0:\n${body}...\n`;
}

const getLlcArguments = ({ processor }: Target): string[] => [
  "-mtriple=amdgcn",
  `-mcpu=${processor}`,
  "-x=mir",
  "-o=-",
  "-disable-symbolication",
];

/** The number of lines that `formatFunction` writes before the first instruction. */
const HEADER_LINE_COUNT = 5;

/**
 * Returns the first implicit operand that LLVM requires of one of `instructions` and that is not listed there. The MIR
 * parser checks that before the explicit operands, which can therefore be omitted. An invalid last line stops the parser.
 */
export function findMissingOperand(
  target: Target,
  instructions: readonly MirInstruction[],
): { index: number; operand: string } | undefined {
  const lines = instructions.map(({ opcode, implicitOperands }) => `${opcode} ${implicitOperands.join(", ")}`);
  const source = formatFunction("parsed", [...lines, "END_OF_TEST"]);
  const { stderr } = tryTool("llc-22", [...getLlcArguments(target), "-run-pass=none"], source);
  if (stderr.includes("unknown machine instruction name 'END_OF_TEST'")) return undefined;
  const [, lineNumber, operand] = /:(\d+):\d+: missing implicit register operand '(.*)'/.exec(stderr) ?? [];
  if (!operand) throw new Error(`unexpected diagnostic from llc-22: ${stderr}`);
  return { index: Number(lineNumber) - HEADER_LINE_COUNT - 1, operand };
}

/** Lists of waits for zero, each of which LLVM's wait count pass keeps only if its counter has a pending operation. */
function listSoftWaits({ generation }: Target): string[][] {
  const formatWaits = (counters: string): string[] => counters.split(" ").map((name) => `S_WAIT_${name}CNT_soft 0`);
  if (generation === "gfx12") return [formatWaits("LOAD STORE SAMPLE BVH DS KM")];
  // A wait for a load makes a wait for xcnt redundant, so xcnt is tested by itself.
  if (generation === "gfx125") return [formatWaits("LOAD STORE DS KM"), formatWaits("X")];
  const hasVscnt = generation === "gfx10" || generation === "gfx11";
  return [["S_WAITCNT_soft 0", ...(hasVscnt ? ["S_WAITCNT_VSCNT_soft $sgpr_null, 0"] : [])]];
}

/** The counters for which the wait instructions in the MIR `body` wait until they are zero. */
function parseAwaitedCounters(target: Target, body: string): WaitCounter[] {
  const counters = Array.from(body.matchAll(/(?<=S_WAIT\w*_)([A-Z]+CNT)(?=[_ ])/g), ([name]) => name.toLowerCase());
  const immediate = /S_WAITCNT (\d+)/.exec(body)?.[1];
  if (immediate !== undefined) counters.push(...decodeWaitcnt(target, Number(immediate)));
  return counters as WaitCounter[];
}

/** The counters that are zero in the immediate of `s_waitcnt`, by the lowest bit of each field. */
function decodeWaitcnt({ processor }: Target, immediate: number): string[] {
  const bits =
    findProcessor(processor).isaVersion.major < 11
      ? { vmcnt: 0, expcnt: 4, lgkmcnt: 8 }
      : { vmcnt: 10, expcnt: 0, lgkmcnt: 4 };
  return Object.entries(bits).flatMap(([name, bit]) => ((immediate >> bit) & 1 ? [] : [name]));
}

/** Formats a sample so that it passes the machine verifier, and so that the wait count pass recognizes it. */
function formatVerifiedInstruction({ opcode, operands, implicitOperands, desc }: MirSample): string {
  const { mnemonic, encoding, operation } = desc;
  // The pass recognizes these only by their pseudo-instructions, whose names lack the suffix of a generation.
  const name = /^(sop|ldsdir)/.test(encoding) || operands.length < 2 ? opcode.replace(/_(vi|gfx\w+)$/, "") : opcode;
  // llvm-mc adds a surplus operand to buffer atomics, and omits the tied input of a d16 load or has 0 for it.
  let explicitOperands = mnemonic.startsWith("buffer_atomic") ? operands.slice(0, -1) : operands;
  if (/^(flat|global|scratch)_load\w*_d16/.test(mnemonic)) explicitOperands = operands.with(-1, operands[0]!);
  if (/^buffer_load(?!\w*format)\w*_d16/.test(mnemonic)) explicitOperands = [...operands, operands[0]!];
  // The opcodes of llvm-mc give an image atomic a result even if it returns nothing.
  const defCount = mnemonic.startsWith("image_atomic") ? 1 : desc.operands.filter(({ isDef }) => isDef).length;
  const allOperands = [
    ...explicitOperands.map((operand, position) => (position < defCount ? `def ${operand}` : operand)),
    ...implicitOperands,
    ...(encoding === "tensor" ? ["implicit $exec"] : []),
  ];
  const access = operation === "atomic" ? "load store" : operation;
  const memoryOperand = desc.memoryAccess?.space === "image" ? ` :: (${access} (s32))` : "";
  return `${name} ${allOperands.join(", ")}${memoryOperand}`;
}

/**
 * Returns the samples that the machine verifier accepts. It is stricter than the assembler, for example about the
 * register width that `lwe` needs. With one block for each sample, one run reports all that it rejects.
 */
export function filterVerifiedSamples(target: Target, samples: readonly MirSample[]): MirSample[] {
  const lines = samples.flatMap((sample, index) => [`bb.${index + 1}:`, formatVerifiedInstruction(sample)]);
  const { stderr } = tryTool(
    "llc-22",
    [...getLlcArguments(target), "-run-pass=none"],
    formatFunction("verified", lines),
  );
  const rejectedBlocks = new Set(stderr.match(/(?<=^- basic block: %bb\.)\d+/gm));
  return samples.filter((_, index) => !rejectedBlocks.has(String(index + 1)));
}

/** There is no soft wait for expcnt on gfx12. Overwriting a register of the instruction makes LLVM insert the wait. */
function listOverwrites({ desc, operands }: MirSample): string[] {
  const registers = /^(exp|ldsdir)$/.test(desc.encoding)
    ? operands.filter((operand) => operand.startsWith("$vgpr"))
    : [];
  return registers.map((register) => `${register} = V_MOV_B32_e32 0, implicit $exec`);
}

/** Returns, for each sample, the counters that LLVM's wait count pass regards as pending after the instruction. */
export function findPendingCounters(target: Target, samples: readonly MirSample[]): Set<WaitCounter>[] {
  const waitLists = listSoftWaits(target);
  const source = samples.flatMap((sample, index) =>
    waitLists.map((waits, listIndex) => {
      const lines = [formatVerifiedInstruction(sample), ...waits, ...listOverwrites(sample), "S_ENDPGM 0"];
      return formatFunction(`sample${index}_${listIndex}`, lines);
    }),
  );
  const args = [...getLlcArguments(target), "-run-pass=si-insert-waitcnts", "-simplify-mir"];
  const bodies = String(runTool("llc-22", args, source.join(""))).match(/^body:[^]*?S_ENDPGM/gm)!;
  return samples.map((_, index) => {
    const sampleBodies = bodies.slice(index * waitLists.length, (index + 1) * waitLists.length);
    return new Set(sampleBodies.flatMap((body) => parseAwaitedCounters(target, body)));
  });
}
