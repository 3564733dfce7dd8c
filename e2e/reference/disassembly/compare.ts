import { type CodeObject, type Section, SectionFlag, SectionType, createDataView } from "@hsaco/core";
import { build, disassemble } from "@hsaco/preset";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { readObject } from "@hsaco/tools/samples/read";

const isLoaded = ({ flags, name }: Section): boolean => (flags & SectionFlag.alloc) !== 0 && name !== ".relro_padding";

/** Describes an address by section and offset, which do not depend on the layout, or a GOT entry by its target. */
export function describeAddress(
  object: CodeObject,
  address: number,
  describeTarget = (target: number): string => describeAddress(object, target),
): string {
  const section = object.sections.findLast((candidate) => isLoaded(candidate) && candidate.address! <= address);
  const offset = address - (section?.address ?? 0);
  const gotRelocation =
    section?.name === ".got" && section.relocations.find((relocation) => relocation.offset === offset);
  if (gotRelocation)
    return `GOT entry of ${gotRelocation.symbol?.name ?? describeTarget(Number(gotRelocation.addend))}`;
  return `${section?.name ?? "null"}+${offset}`;
}

/** Finds the literals that compilers add to the program counter. It matches raw words, independently of the decoder. */
function findPcRelativeLiterals({ bytes }: Section): { low: number; high: number; pcOffset: number }[] {
  const words = new Uint32Array(new Uint8Array(bytes.subarray(0, bytes.length & ~3)).buffer);
  const literals = [];
  for (let index = 0; index < words.length; index++) {
    const opcode = (words[index]! & 0xff80ffff) >>> 0;
    if (opcode !== 0xbe801c00 && opcode !== 0xbe801f00 && opcode !== 0xbe804700) continue;
    const register = (words[index]! >>> 16) & 0x7f;
    const findLiteral = (addWord: number, registerIndex: number): number =>
      words.subarray(index, index + 12).indexOf(addWord + registerIndex * 0x10001) + 1;
    const literal64Index = findLiteral(0xa980fe00, register);
    const [low, high] = literal64Index
      ? [literal64Index, literal64Index + 1]
      : [findLiteral(0x8000ff00, register), findLiteral(0x8200ff00, register + 1)];
    if (low && high) literals.push({ low: 4 * (index + low), high: 4 * (index + high), pcOffset: 4 * (index + 1) });
  }
  return literals;
}

/** Describes the parts of a linked object, with every address replaced by its description. */
function describeImage(bytes: Uint8Array): Map<string, Buffer> {
  const object = readObject(bytes);
  const image = new Map([["header", Buffer.from(JSON.stringify(object.header))]]);
  for (const section of object.sections.filter(
    (candidate) => isLoaded(candidate) && candidate.name !== ".got" && candidate.size > 0,
  )) {
    const content = Buffer.from(section.bytes);
    const view = createDataView(section.bytes);
    const targets = [`${section.size} bytes`];
    for (const { low, high, pcOffset } of section.flags & SectionFlag.execute ? findPcRelativeLiterals(section) : []) {
      targets.push(
        describeAddress(
          object,
          section.address! + pcOffset + view.getInt32(high, true) * 2 ** 32 + view.getUint32(low, true),
        ),
      );
      for (const literalOffset of [low, high]) content.writeUInt32LE(0, literalOffset);
    }
    for (const { section: symbolSection, name, offset } of object.symbols) {
      if (symbolSection !== section || !name.endsWith(".kd")) continue;
      targets.push(
        `${name} enters ${describeAddress(object, section.address! + offset + Number(view.getBigInt64(offset + 16, true)))}`,
      );
      content.writeBigInt64LE(0n, offset + 16);
    }
    const relocations = section.relocations.map(({ offset, type, symbol, addend }) =>
      [offset, type, symbol ? symbol.name + addend : describeAddress(object, Number(addend))].join(),
    );
    const label = section.type === SectionType.note ? `notes in ${section.name}` : section.name;
    image.set(label, content);
    image.set(
      `targets in ${label}`,
      Buffer.from(
        [
          ...targets.filter((target) => !target.includes(" enters ")),
          ...targets.filter((target) => target.includes(" enters ")).sort(),
          ...relocations.sort(),
        ].join("\n"),
      ),
    );
  }
  const symbols = object.symbols
    .filter(({ section, name }) => section && isLoaded(section) && name !== "" && !name.startsWith(".L"))
    .map(({ name, type, binding, size, section, offset }) =>
      [binding ? name : "", type, binding, size, section!.name, offset].join(),
    );
  return image.set("symbols", Buffer.from(symbols.sort().join("\n")));
}

/** Returns the names of the parts in which two linked objects differ. */
export function findDifferences(actual: Uint8Array, expected: Uint8Array): string[] {
  const [actualImage, expectedImage] = [describeImage(actual), describeImage(expected)];
  return [...new Set([...actualImage.keys(), ...expectedImage.keys()])].filter(
    (key) => !actualImage.get(key)?.equals(expectedImage.get(key) ?? Buffer.of(1)),
  );
}

export interface ListedInstruction {
  readonly address: number;
  readonly text: string;
  readonly words: readonly string[];
}

function getWavefrontFlags(source: string): string[] {
  const sizes = /^;.*wavefront-size=([\d,]+)/.exec(source)?.[1]!.split(",") ?? [];
  return sizes.map((size) => `--mattr=+wavefrontsize${size}`);
}

/** Lists the instructions with `llvm-objdump -d`. The settings comment of `source` selects the wavefront size. */
export function listWithLlvm(bytes: Uint8Array, source = ""): ListedInstruction[] {
  const listing = runTool("llvm-objdump-22", [
    "-d",
    ...getWavefrontFlags(source),
    getScratchPath("listedInstructions.hsaco", bytes),
  ]);
  return Array.from(
    listing.toString("latin1").matchAll(/^\t(\S.*?) *\/\/ ([\dA-F]+): ([\dA-F ]*[\dA-F])/gm),
    ([, text, address, words]) => ({
      address: Number.parseInt(address!, 16),
      text: text!,
      get words() {
        return words!.split(" ");
      },
    }),
  );
}

const FILLER = /^(s_nop 0|s_code_end|v_illegal|v_cndmask_b32_e32 v0, s0, v0, vcc)$/;
const removeLastOperand = (text: string): string => text.replace(/ \S+$/, "");

interface Comparison {
  readonly mismatches: readonly string[];
  readonly instructionCount: number;
  /** The number of instructions that are printed as data, since their text would assemble to other bits. */
  readonly inexactCount: number;
}

/** Compares instruction by instruction. Padding, which is printed as directives, and symbolic operands may differ. */
function compareText(source: string, listedInstructions: readonly ListedInstruction[]): Comparison {
  const code = source.replace(/^\t\.amdgpu_metadata$.*?^\t\.end_amdgpu_metadata$/gms, "");
  const actualLines = Array.from(code.matchAll(/^\t(?:\.long [^;\n]*; )?([a-z].*)/gm)).filter(
    ([, text]) => !FILLER.test(text!),
  );
  const expectedInstructions = listedInstructions.filter(({ text }) => !FILLER.test(text));
  const mismatches =
    actualLines.length === expectedInstructions.length
      ? []
      : [`${actualLines.length} instructions, not ${expectedInstructions.length}`];
  for (const [index, [, text]] of actualLines.entries()) {
    const expected = expectedInstructions[index]?.text ?? "";
    const isSymbolic = /^s_(branch|cbranch|call)|\.L/.test(text!);
    if (text === expected || (isSymbolic && removeLastOperand(text!) === removeLastOperand(expected))) continue;
    if (mismatches.push(`${text}, not ${expected}`) > 5) break;
  }
  return {
    mismatches,
    instructionCount: actualLines.length,
    inexactCount: actualLines.filter(([line]) => line.startsWith("\t.")).length,
  };
}

export function assembleWithLlvm(source: string): Buffer {
  const [, processor, features = ""] = /amdhsa--([\w-]+)(\S*)"/.exec(source)!;
  const settings = Array.from(features.matchAll(/:(\w+)([+-])/g), ([, name, sign]) => `--mattr=${sign}${name}`);
  const flags = ["-triple=amdgcn-amd-amdhsa", `-mcpu=${processor}`, ...settings, ...getWavefrontFlags(source)];
  return runTool("llvm-mc-22", [...flags, "-filetype=obj"], source);
}

/** Disassembles a linked object and builds it again. With `llvm`, the text is also given to LLVM 22's tools. */
export async function runRoundTrip(
  bytes: Uint8Array,
  { llvm = true, objdump = llvm, check = true } = {},
): Promise<Comparison & { text: string; warnings: string[] }> {
  const warnings: string[] = [];
  const text = await disassemble(bytes, { onWarning: ({ message }) => warnings.push(message) });
  const mismatches = findDifferences(await build({ name: "out.s", content: text }, { check }), bytes);
  if (llvm)
    mismatches.push(...findDifferences(linkShared([assembleWithLlvm(text)]), bytes).map((part) => `llvm-mc: ${part}`));
  const comparison = objdump
    ? compareText(text, listWithLlvm(bytes, text))
    : { mismatches: [], instructionCount: 0, inexactCount: 0 };
  return { ...comparison, text, warnings, mismatches: [...mismatches, ...comparison.mismatches] };
}
