// Finds the instructions that the emulator implements, by compiling one instruction of each form.

import { compileInstruction } from "@hsaco/emulator";
import {
  type DecodedInstruction,
  type ExecutionUnit,
  type InstructionSet,
  loadInstructionSet,
} from "@hsaco/instructions";
import { findProcessor } from "@hsaco/isa-info";
import { isAluInstructionSupported } from "../../packages/emulator/src/semantics/alu/index.ts";
import { type Step, UnsupportedError } from "../../packages/emulator/src/semantics/step.ts";
import { loadCatalog } from "../../packages/instructions/src/forms/load-catalog.ts";

export const COVERAGE_PAGE = "docs/emulator-instructions.md";

/** The processor with the most instructions in each family. */
export const FAMILY_PROCESSORS: Readonly<Record<string, string>> = {
  gfx9: "gfx906",
  "CDNA 1": "gfx908",
  "CDNA 2": "gfx90a",
  "CDNA 3": "gfx942",
  "CDNA 4": "gfx950",
  "RDNA 1": "gfx1012",
  "RDNA 2": "gfx1030",
  "RDNA 3": "gfx1100",
  "RDNA 3.5": "gfx1150",
  "RDNA 4": "gfx1200",
};

const COLUMN_UNITS: Readonly<Record<string, readonly ExecutionUnit[]>> = {
  "Scalar ALU": ["salu"],
  "Vector ALU": ["valu"],
  Matrix: ["matrix"],
  "Scalar memory": ["smem"],
  "Vector memory": ["vmem", "scratch"],
  LDS: ["lds"],
  Control: ["branch", "wait", "control"],
};

const GRAPHICS_MNEMONIC = /^(image_|exp$|export$|v_interp_|(l?ds)_(param|direct)_load|ds_bvh_)/;

/** Barriers and messages are supported only with some operands: the work-group barrier and the messages of kernels. */
const CONTROL_OPERANDS = [0xffff, 0xc1, 0x3, 0x83];

/** Decodes each form of `instructionSet` with zeros in its fields, unless that is a reserved encoding. */
async function listInstructions({ processor, wavefrontSize, decoder }: InstructionSet): Promise<DecodedInstruction[]> {
  const catalog = await loadCatalog(processor, wavefrontSize);
  return catalog.rows.flatMap((row) => {
    if (row.shape.encoding === "vopd-y" || row.shape.items.some(({ name }) => name === "alias")) return [];
    return (row.shape.encoding.startsWith("sop") ? [0, ...CONTROL_OPERANDS] : [0]).flatMap((operandBits) => {
      const words = new Uint32Array(8);
      words.set(catalog.getForm(row).baseWords);
      words[0]! |= operandBits & (row.shape.encoding === "sopp" ? 0xffff : 0xff);
      return decoder.decode(words, 0, words.length) ?? [];
    });
  });
}

/** Compiles `instruction` outside any kernel. Throws an `UnsupportedError` if the emulator lacks it. */
export function compileInIsolation(instruction: DecodedInstruction, instructionSet: InstructionSet): Step | undefined {
  return compileInstruction(instruction, {
    processor: findProcessor(instructionSet.processor),
    laneCount: instructionSet.wavefrontSize,
    sramecc: "any",
    image: { high: 0, low: 0, findCodeEnd: () => undefined },
    pc: 0,
    findBufferFormatName: () => "32_32_32_32_FLOAT",
    isPolling: () => false,
    isComputedWith: () => false,
  }) as Step | undefined;
}

function isSupported(instruction: DecodedInstruction, instructionSet: InstructionSet): boolean {
  if (isAluInstructionSupported(instruction)) return true;
  try {
    compileInIsolation(instruction, instructionSet);
    return true;
  } catch (error) {
    if (error instanceof UnsupportedError) return false;
    throw error;
  }
}

interface MnemonicCoverage {
  readonly mnemonic: string;
  readonly unit: ExecutionUnit;
  readonly isImplemented: boolean;
}

async function computeCoverage(processorName: string): Promise<MnemonicCoverage[]> {
  const instructionSet = await loadInstructionSet(processorName, { true16: true });
  const instructions = (await listInstructions(instructionSet)).filter(
    ({ desc }) => !GRAPHICS_MNEMONIC.test(desc.mnemonic),
  );
  return Array.from(
    Map.groupBy(instructions, ({ desc }) => desc.mnemonic),
    ([mnemonic, forms]) => ({
      mnemonic,
      unit: forms[0]!.desc.unit,
      isImplemented: forms.some((instruction) => isSupported(instruction, instructionSet)),
    }),
  );
}

function formatCell(coverage: readonly MnemonicCoverage[], units: readonly ExecutionUnit[]): string {
  const members = coverage.filter(({ unit }) => units.includes(unit));
  return members.length === 0
    ? ""
    : `${members.filter(({ isImplemented }) => isImplemented).length} of ${members.length}`;
}

const formatRow = (cells: readonly string[]): string => `| ${cells.join(" | ")} |\n`;

/** Abbreviates the mnemonics of large groups. */
const abbreviate = (mnemonic: string): string =>
  mnemonic.replace(/^ds_\w+_src2_\w+/, "ds_*_src2_*").replace(/^(s_scratch|ds_gws)_\w+/, "$1_*");

/** Returns the table of the counts, and the paragraph that lists the missing instructions. */
export async function formatCoverage(): Promise<string> {
  const header = ["Family", "Counted on", ...Object.keys(COLUMN_UNITS)];
  let table = `${formatRow(header)}|${"---|".repeat(header.length)}\n`;
  const missingNames = new Set<string>();
  for (const [family, processorName] of Object.entries(FAMILY_PROCESSORS)) {
    const coverage = await computeCoverage(processorName);
    table += formatRow([
      family,
      processorName,
      ...Object.values(COLUMN_UNITS).map((units) => formatCell(coverage, units)),
    ]);
    for (const { mnemonic, isImplemented } of coverage)
      if (!isImplemented) missingNames.add(`\`${abbreviate(mnemonic)}\``);
  }
  return `${table}\nMissing in at least one family: ${[...missingNames].sort().join(", ")}.\n`;
}
