// Asks llc-22 what it inserts into sequences of assembly statements. llvm-mc converts each statement to MIR.

import { formatRegisters, type InstructionDesc, type InstructionSet, type RegisterSet } from "@hsaco/instructions";
import { runTool } from "@hsaco/tools/reference/run";
import { findDifferences, LLVM_ONLY_OPERANDS } from "../instructions-desc/differences.ts";
import { parseOperands } from "../instructions-desc/samples.ts";

/** Rewrites, in order, from the opcodes of llvm-mc to the pseudo-instructions that the hazard passes recognize. */
const PSEUDO_OPCODE_REWRITES: readonly (readonly [RegExp, string])[] = [
  [/^(V_MFMA\w+)_gfx9\w\w_vcd$/, "$1_vgprcd_e64"],
  [/^(V_S?MFMA\w+?)(_gfx9\w\w)?(_acd|_vi)?$(?<!_e64)/, "$1_e64"],
  [/^(V_CMPX_\w+)(_e\d\d_gfx1\d+)$/, "$1_nosdst$2"],
  // From gfx11 on, the pseudo-instructions of memory accesses have older names. The passes accept the opcodes as they are.
  [/^(?!IMAGE|V_DUAL|(BUFFER|GLOBAL|FLAT|SCRATCH|DS|S|S_BUFFER)_(LOAD|STORE)_B)(\w+?)(_(vi|si|ci|gfx\d\w*))+$/, "$3"],
  [/^V_(FMA_F\d+|DIV_\w+|MAD_\w+|ACCVGPR_(READ|WRITE)_B32|PERMLANEX?16_B32|CVT_(SCALE|PK_BF8)\w+)$(?<!_e64)/, "$&_e64"],
  [/^V_WMMA_SCALE\w+_w32$/, "$&_twoaddr"],
  [/^(V_WMMA\w+)twoaddr/, "$1threeaddr"],
  [/^(V_(READ|WRITE)LANE_B32)_e64/, "$1"],
  [/^V_ADD_CO_CI_/, "V_ADDC_"],
];

/** The flag that distinguishes the instructions of a sequence from those that llc inserts. */
const MARKER = "frame-setup ";

function formatImplicitOperands(keyword: string, registers: RegisterSet): string[] {
  const names = Array.from(registers, (register) => formatRegisters(register).replace(/(atch)?_(lo|hi)$/, ""));
  return [...new Set(names)].map((name) => `${keyword} $${name}`);
}

function formatMir(statement: string, mcOutput: string, desc: InstructionDesc): string {
  const mcOpcode = /<MCInst #\d+ (\w+)/.exec(mcOutput)![1]!;
  const pseudoOpcode = PSEUDO_OPCODE_REWRITES.reduce((name, [pattern, text]) => name.replace(pattern, text), mcOpcode);
  // LLVM has separate pseudo-instructions for the LDS accesses that do not read M0.
  const opcode = /^DS_(READ|WRITE)_B32_gfx10$/.test(mcOpcode) ? `${pseudoOpcode}_gfx9` : pseudoOpcode;
  const defCount = desc.operands.filter(({ isDef }) => isDef).length;
  // From gfx10 on, llvm-mc gives a DPP instruction an operand for `fi`, which the pseudo-instruction lacks.
  const explicitOperands = parseOperands(mcOutput).slice(0, /_dpp_gfx1/.test(mcOpcode) ? -1 : undefined);
  const operands = [
    ...explicitOperands.map((operand, index) => (index < defCount ? `def ${operand}` : operand)),
    ...formatImplicitOperands("implicit-def", desc.implicitDefs),
    ...formatImplicitOperands("implicit", desc.implicitUses),
    ...(opcode.endsWith("_gfx9") ? [] : findDifferences(LLVM_ONLY_OPERANDS, statement)),
    ...(statement.includes("UNUSED_PRESERVE") ? [`implicit ${explicitOperands[0]}(tied-def 0)`] : []),
  ];
  const memoryOperand = desc.memoryAccess?.space === "image" ? ` :: (${desc.operation} (s32))` : "";
  return `${MARKER}${opcode} ${operands.join(", ")}${memoryOperand}`;
}

function convertToMir(isa: InstructionSet, targetArgs: readonly string[], statements: string[]): Map<string, string> {
  const source = statements.map((statement, index) => `statement${index}: ${statement}\n`).join("");
  const output = String(runTool("llvm-mc-22", ["-triple=amdgcn", ...targetArgs, "-show-inst"], source));
  const mcOutputs = output.split(/^statement\d+:/m).slice(1);
  return new Map(
    statements.map((statement, index) => {
      const { words, wordCount } = isa.encode(statement);
      const { desc } = isa.decoder.decode(words, 0, wordCount)!;
      return [statement, formatMir(statement, mcOutputs[index]!, desc)];
    }),
  );
}

/** Returns, for each statement of each sequence, the MIR instructions that llc inserts before it, such as `S_NOP 1`. */
export function findLlcInsertions(
  isa: InstructionSet,
  features: readonly string[],
  sequences: readonly (readonly string[])[],
): string[][][] {
  const targetArgs = [`-mcpu=${isa.processor}`, `-mattr=${[`+wavefrontsize${isa.wavefrontSize}`, ...features].join()}`];
  const mirByStatement = convertToMir(isa, targetArgs, [...new Set(sequences.flat())]);
  // Each sequence is a block without predecessors.
  const blocks = [[], ...sequences].map((sequence, index) =>
    [`bb.${index}:`, ...sequence.map((statement) => mirByStatement.get(statement)!), `${MARKER}S_ENDPGM 0`].join(
      "\n  ",
    ),
  );
  const source = `---\nname: f\nmachineFunctionInfo: { isEntryFunction: true }\nbody: |\n  ${blocks.join("\n  ")}\n...\n`;
  const passes = "-run-pass=post-RA-hazard-rec,amdgpu-wait-sgpr-hazards";
  const args = ["-mtriple=amdgcn", ...targetArgs, "-x=mir", "-o=-", "-disable-symbolication", passes];
  const outputBlocks = String(runTool("llc-22", args, source)).split(/^ {2}bb\.\d+:$/m);
  return outputBlocks.slice(2).map((block) =>
    block
      .split(new RegExp(`^.*${MARKER}.*$`, "m"))
      .slice(0, -1)
      .map((text) => text.match(/\S.*/g) ?? []),
  );
}
