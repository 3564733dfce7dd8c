// Prints sections of an ELF64 file, for pipelines: dump-elf FILE SECTION...
// It reads LLVM's output and hsaco's alike, so it uses no code under test.
import { readFileSync } from "node:fs";

const [path = "", ...sectionNames] = process.argv.slice(2);
const file = readFileSync(path);
const readOffset = (offset: number): number => Number(file.readBigUInt64LE(offset));

const sections = Array.from({ length: file.readUInt16LE(60) }, (_, index) => {
  const header = readOffset(40) + 64 * index;
  const offset = readOffset(header + 24);
  return {
    nameOffset: file.readUInt32LE(header),
    link: file.readUInt32LE(header + 40),
    bytes: file.subarray(offset, offset + readOffset(header + 32)),
  };
});

function readName(sectionIndex: number, offset: number): string {
  const { bytes } = sections[sectionIndex]!;
  return bytes.toString("utf8", offset, bytes.indexOf(0, offset));
}

function printSymbols(bytes: Buffer, namesIndex: number): void {
  for (let offset = 24; offset < bytes.length; offset += 24) {
    const [info, visibility] = [bytes[offset + 4]!, bytes[offset + 5]!];
    const [value, size] = [bytes.readBigUInt64LE(offset + 8), bytes.readBigUInt64LE(offset + 16)];
    const name = readName(namesIndex, bytes.readUInt32LE(offset));
    console.log(
      `  ${name}: value ${value}, size ${size}, type ${info & 15}, binding ${info >> 4}, visibility ${visibility}`,
    );
  }
}

function printBytes(bytes: Buffer): void {
  for (const line of bytes.toHex().match(/.{1,64}/g) ?? []) console.log(line.replace(/.{1,8}/g, " $&"));
}

for (const name of sectionNames) {
  const section = sections.find(({ nameOffset }) => readName(file.readUInt16LE(62), nameOffset) === name);
  if (!section) throw new Error(`${path} has no section ${name}`);
  console.log(`${name}:`);
  if (name === ".symtab" || name === ".dynsym") printSymbols(section.bytes, section.link);
  else printBytes(section.bytes);
}
