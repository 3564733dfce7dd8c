import { SectionFlag } from "@hsaco/core";
import { readObject } from "@hsaco/tools/samples/read";
import { listWithLlvm, describeAddress } from "./compare.ts";

const MARKER = "s_nop 13";
const PADDING = /^(s_nop 0|s_code_end|v_illegal|v_cndmask_b32_e32 v0, s0, v0, vcc)$/;

/** Inserts a marker before every instruction, even inside the sequences that compute addresses. */
export function insertMarkers(source: string): string {
  return source.replace(/^\t(?!s_nop 0$)[a-z]/gm, `\t${MARKER}\n$&`);
}

const parseSigned64 = (high: string, low: string): number => Number(BigInt.asIntN(64, BigInt(`0x${high}${low}`)));

/**
 * Lists the target of each branch, computed address, function pointer and descriptor, and the extent of each function,
 * from `llvm-objdump`'s listing. A code address is given as an instruction index that excludes markers and padding.
 */
export function listTargets(bytes: Uint8Array): string[] {
  const object = readObject(bytes);
  const instructions = listWithLlvm(bytes).filter(({ text }) => text !== MARKER && !PADDING.test(text));
  const code = object.sections.find(({ flags }) => flags & SectionFlag.execute)!;
  const indicesByAddress = new Map<number, number>();
  instructions.forEach(({ address, words }, index) => {
    // A target may be the marker before the instruction.
    if (!indicesByAddress.has(address - 4)) indicesByAddress.set(address - 4, index);
    indicesByAddress.set(address, index);
    for (let wordIndex = 1; wordIndex < words.length; wordIndex++)
      indicesByAddress.set(address + 4 * wordIndex, Number.NaN);
  });
  const describeTarget = (address: number): string =>
    address >= code.address! && address < code.address! + code.size
      ? `instruction ${indicesByAddress.get(address)}`
      : describeAddress(object, address, describeTarget);

  const targets = instructions.flatMap(({ address, text, words }, index) => {
    if (/^s_c?branch|^s_call/.test(text))
      return describeTarget(address + 4 + 4 * ((Number.parseInt(words[0]!, 16) << 16) >> 16));
    if (text.startsWith("s_add_pc")) return describeTarget(address + 12 + parseSigned64(words[2]!, words[1]!));
    if (!/^s_get_?pc/.test(text)) return [];
    const [low, high] = instructions
      .slice(index, index + 8)
      .filter((instruction) => instruction.text.startsWith("s_add"));
    return describeTarget(address + 4 + parseSigned64(low!.words[2] ?? high!.words[1]!, low!.words[1]!));
  });
  for (const { relocations } of object.sections) {
    for (const { symbol, addend } of relocations) if (!symbol) targets.push(describeTarget(Number(addend)));
  }
  for (const { name: kernel, descriptor, descriptorSymbol: symbol } of object.kernels) {
    const entry = symbol!.section!.address! + symbol!.offset + Number(Buffer.from(descriptor!).readBigInt64LE(16));
    targets.push(`${kernel} enters ${describeTarget(entry)}, ${entry % 256} past its alignment`);
  }
  const extents = object.symbols
    .filter(({ section, size }) => section === code && size > 0)
    .map(({ name: symbol, offset, size }) => {
      const start = code.address! + offset;
      return `${symbol} covers ${instructions.filter(({ address }) => address >= start && address < start + size).length}`;
    });
  return [...targets, ...extents.sort()];
}
