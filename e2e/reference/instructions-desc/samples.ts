// Generates one statement for each instruction description of a target, and asks llvm-mc for its opcode and operands.

import {
  type DecodedInstruction,
  type InstructionDesc,
  InstructionError,
  type InstructionSet,
  loadInstructionSet,
} from "@hsaco/instructions";
import { getLlvmMcCommand } from "@hsaco/tools/instructions/llvm";
import type { Target } from "@hsaco/tools/instructions/targets";
import { SAMPLINGS } from "@hsaco/tools/instructions/testing/groups";
import { generatePartialStatement } from "@hsaco/tools/instructions/testing/random-statements";
import { tryTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { loadCatalog } from "../../../packages/instructions/src/forms/load-catalog.ts";

export interface Sample {
  /** The statement, with the name of its encoding as a comment. */
  readonly statement: string;
  readonly desc: InstructionDesc;
  /** True if LLVM passes the old value of the first operand as a further, tied operand. */
  readonly hasTiedInput: boolean;
  /** The name of LLVM's opcode, such as `V_ADD_F32_e32_gfx10`. */
  readonly opcode: string;
  /** LLVM's explicit operands in the syntax of MIR, such as `$vgpr0` or `16`. */
  readonly operands: readonly string[];
}

/** Modifiers give a memory form several descriptions, so it gets several statements. */
const MEMORY_STATEMENTS_PER_FORM = 2;
const MAX_ATTEMPTS_PER_FORM = 8;
/** The DPP and SDWA forms repeat the rules of their base forms, so a random part of them is enough. */
const VARIANT_PROBABILITY = 0.1 * TEST_SCALE;

/** The assembler accepts these in more memory operands than the machine verifier does. */
const SPECIAL_REGISTER = /\b(null|vcc|exec|m0|flat_scratch|xnack|t[bm]a|ttmp|src_|scc,|shared_base|lds_direct,)/;

function assemble(instructionSet: InstructionSet, statement: string): DecodedInstruction | undefined {
  try {
    const { words, wordCount } = instructionSet.encode(statement);
    return instructionSet.decoder.decode(words, 0, wordCount);
  } catch (error) {
    if (error instanceof InstructionError) return undefined;
    throw error;
  }
}

interface Statement {
  readonly text: string;
  readonly instruction: DecodedInstruction;
}

async function generateStatements({ processor, wavefrontSize }: Target): Promise<Map<InstructionDesc, Statement>> {
  const instructionSet = await loadInstructionSet(processor, { wavefrontSize });
  const catalog = await loadCatalog(processor, wavefrontSize);
  const random = new Random(TEST_SEED);
  const statements = new Map<InstructionDesc, Statement>();
  for (const row of catalog.rows) {
    const { encoding, items } = row.shape;
    const sampling = SAMPLINGS.find(({ encodings }) => encodings.test(encoding));
    if (!sampling || items.some(({ name }) => name === "alias" || name === "true16")) continue;
    if (/dpp|sdwa/.test(encoding) && !random.nextBoolean(VARIANT_PROBABILITY)) continue;
    const isMemory = !/^[sv]op/.test(encoding);
    let remainingCount = isMemory ? MEMORY_STATEMENTS_PER_FORM : 1;
    for (let attempt = 0; attempt < MAX_ATTEMPTS_PER_FORM && remainingCount > 0; attempt++) {
      const { form, operands, modifiers } = generatePartialStatement(random, catalog, row, sampling, false);
      const statement = [row.mnemonic + form.suffixes[0], operands.join(", ").replace("label", "0"), ...modifiers].join(
        " ",
      );
      const instruction =
        isMemory && SPECIAL_REGISTER.test(statement) ? undefined : assemble(instructionSet, statement);
      // A flat atomic that has no destination but a returning cache policy decodes as the form with a destination.
      if (!instruction || (isMemory && instruction.desc.operands.length !== form.operandSummaries.length)) continue;
      statements.getOrInsert(instruction.desc, { text: `${statement} ; ${instruction.desc.encoding}`, instruction });
      remainingCount--;
    }
  }
  return statements;
}

/** Converts the operands that `llvm-mc -show-inst` prints. Its register names may have the suffix of a generation. */
export function parseOperands(instructionText: string): string[] {
  return Array.from(instructionText.matchAll(/<MCOperand (\w+):([^>]*)>/g), ([, kind, value]) => {
    if (kind !== "Reg") return kind === "Imm" ? value! : "0";
    return `$${value!.replace(/_(ci|vi|gfx9plus|gfxpre11|gfx11plus)/g, "").toLowerCase()}`;
  });
}

export async function collectSamples(target: Target): Promise<Sample[]> {
  const candidates = [...(await generateStatements(target))];
  const [tool, ...args] = getLlvmMcCommand(target);
  // The label before each statement delimits its output, which is empty if llvm-mc rejects the statement.
  const source = candidates.map(([, { text }], index) => `sample${index}: ${text}\n`).join("");
  const outputs = String(tryTool(tool!, [...args, "-show-inst"], source).stdout)
    .split(/^sample\d+:/m)
    .slice(1);
  if (outputs.length !== candidates.length)
    throw new Error(`llvm-mc printed ${outputs.length} labels for ${candidates.length} statements`);
  return candidates.flatMap(([desc, { text: statement, instruction }], index) => {
    const opcode = /<MCInst #\d+ (\w+)/.exec(outputs[index]!)?.[1];
    const operands = parseOperands(outputs[index]!);
    const [result] = instruction.operands;
    const statementCount = instruction.operands.filter(
      ({ firstRegister }) => firstRegister === result?.firstRegister,
    ).length;
    const hasTiedInput = operands.filter((operand) => operand === operands[0]).length > statementCount;
    return opcode ? [{ statement, desc, opcode, operands, hasTiedInput }] : [];
  });
}
