// Compares the fixes that hsaco proposes for sequences of statements with the instructions that llc-22 inserts.

import { type InstructionSet } from "@hsaco/instructions";
import { findProcessor } from "@hsaco/isa-info";
import { buildMachineFunction, SummaryCache } from "@hsaco/machine-code";
import { createCodeSection } from "@hsaco/machine-code/testing/code-range";
import { findPipelineHazards } from "@hsaco/synchronization";
import { findLlcInsertions } from "./llc-hazards.ts";

export type Sequence = readonly string[];

/** The bits that are a field of a dependency wait in every generation. */
const DEPENDENCY_FIELD_BITS = 0xff1f;

/** Formats MIR instructions or statements so that equivalent lists are equal: `wait-states:3`, `v_nop v_nop`. */
function normalizeInsertions(isa: InstructionSet, instructions: readonly string[]): string {
  let waitStateCount = 0;
  let awaitedBits = 0;
  const opcodes: string[] = [];
  for (const instruction of instructions) {
    const [, opcode, operand] = /(?:^|= )([sv]_\w+?)(?:_e32)?\b ?(\d*)/i.exec(instruction)!;
    const name = opcode!.toLowerCase();
    if (name === "s_nop") waitStateCount += Number(operand) + 1;
    else if (/^s_wait(cnt_depctr|_alu)$/.test(name))
      awaitedBits |= ~(operand ? Number(operand) : isa.encode(instruction).words[0]!) & DEPENDENCY_FIELD_BITS;
    else opcodes.push(name);
  }
  if (awaitedBits) opcodes.push(`depctr:0x${awaitedBits.toString(16)}`);
  if (waitStateCount) opcodes.push(`wait-states:${waitStateCount}`);
  return opcodes.sort().join(" ");
}

function findFixes(isa: InstructionSet, summaryCache: SummaryCache, hasXnack: boolean, sequence: Sequence): string[][] {
  const encodings = [...sequence, "s_endpgm"].map((statement) => [...isa.encode(statement).words]);
  const words = Uint32Array.from(encodings.flat());
  const code = { section: createCodeSection(words), words, decoder: isa.decoder, summaryCache };
  const machineFunction = buildMachineFunction({ ...code, entryOffset: 0, endOffset: words.byteLength });
  const target = { processor: findProcessor(isa.processor), xnack: hasXnack ? "on" : "off" } as const;
  const violations = findPipelineHazards(machineFunction, { target, isKernelEntry: true });
  const fixes = encodings.map((): string[] => []);
  for (const { consumer, fix } of violations)
    fixes[machineFunction.instructionList.findIndex(consumer.offset)] = [...fix];
  return fixes;
}

export interface Comparison {
  readonly sequence: Sequence;
  /** What llc inserts before each statement, and before the `s_endpgm` after them. */
  readonly expected: readonly string[];
  readonly actual: readonly string[];
}

export function compareWithLlc(isa: InstructionSet, hasXnack: boolean, sequences: readonly Sequence[]): Comparison[] {
  const summaryCache = new SummaryCache();
  const insertions = findLlcInsertions(isa, [hasXnack ? "+xnack" : "-xnack"], sequences);
  return sequences.map((sequence, index) => ({
    sequence,
    expected: insertions[index]!.map((instructions) => normalizeInsertions(isa, instructions)),
    actual: findFixes(isa, summaryCache, hasXnack, sequence).map((fix) => normalizeInsertions(isa, fix)),
  }));
}
