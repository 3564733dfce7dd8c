// Assembles one source with llvm-mc and with hsaco, and compares the two objects.

import { decodeSource, DiagnosticList, HsacoError, type ObjectSymbol, type WavefrontSize } from "@hsaco/core";
import { assemble } from "@hsaco/frontend-asm";
import { nodeHost } from "@hsaco/host-node";
import { writeRelocatable } from "@hsaco/streamer-elf";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { tryTool } from "@hsaco/tools/reference/run";
import { readObject, services } from "@hsaco/tools/samples/read";

export interface ComparisonOptions {
  /** A target ID. Default: gfx900. */
  readonly target?: string;
  /** The code object version. Versions 2 and 3 are compared with llvm-mc-16. */
  readonly version?: number;
  readonly os?: "amdhsa" | "mesa3d" | "amdpal" | "unknown";
  readonly wavefrontSize?: WavefrontSize;
  readonly definitions?: Readonly<Record<string, number>>;
  readonly includeDirectories?: readonly string[];
  readonly debugInfo?: boolean;
  readonly dwarfVersion?: number;
}

export interface AssemblerOutput {
  /** The object file. Absent if the source was rejected. */
  readonly bytes?: Uint8Array;
  /** The output of `.print`. */
  readonly printedText: string;
  readonly messages: string;
}

/** llvm-mc does not terminate on some inputs, such as padding of an odd size in code. */
const TIMEOUT_SECONDS = 60;
const COMMAND_NOT_FOUND_STATUS = 127;

export function assembleWithLlvm(text: string, options: ComparisonOptions = {}): AssemblerOutput {
  const {
    target = "gfx900",
    version,
    os = "amdhsa",
    wavefrontSize,
    definitions = {},
    includeDirectories = [],
  } = options;
  const [processor, ...features] = target.split(":");
  const attributes = features.map((feature) => feature.at(-1) + feature.slice(0, -1));
  if (wavefrontSize) attributes.push(`+wavefrontsize${wavefrontSize}`);
  const flags = [
    `-triple=amdgcn-amd-${os}`,
    `-mcpu=${processor}`,
    `-mattr=${attributes.join()}`,
    ...(version ? [`--amdhsa-code-object-version=${version}`] : []),
    ...Object.entries(definitions).map(([name, value]) => `-defsym=${name}=${value}`),
    ...(options.debugInfo ? ["-g", "-main-file-name=input.s"] : []),
    ...(options.dwarfVersion ? [`-dwarf-version=${options.dwarfVersion}`] : []),
    ...includeDirectories.map((directory) => `-I${directory}`),
  ];
  const tool = `llvm-mc-${version ? getReferenceRelease(version) : 22}`;
  const { status, stdout, stderr } = tryTool("timeout", [`${TIMEOUT_SECONDS}`, tool, ...flags, "-filetype=obj"], text);
  if (status === COMMAND_NOT_FOUND_STATUS) throw new Error(stderr);
  const objectOffset = status === 0 ? stdout.indexOf("\x7fELF") : stdout.length;
  return {
    bytes: status === 0 ? stdout.subarray(objectOffset) : undefined,
    printedText: String(stdout.subarray(0, objectOffset)),
    messages: stderr,
  };
}

/** `inferredKeys` names the options that are withheld, so that the assembler must infer them from the source. */
export async function assembleWithHsaco(
  text: string,
  options: ComparisonOptions = {},
  inferredKeys: readonly (keyof ComparisonOptions)[] = [],
): Promise<AssemblerOutput> {
  const withheldOptions = Object.fromEntries(inferredKeys.map((key) => [key, undefined]));
  const {
    target,
    version,
    definitions = {},
    ...otherOptions
  }: ComparisonOptions = {
    target: "gfx900",
    ...options,
    ...withheldOptions,
  };
  const diagnostics = new DiagnosticList();
  let printedText = "";
  try {
    const object = await assemble(decodeSource("input.s", text), {
      ...services,
      options: {
        ...otherOptions,
        target: target === undefined ? undefined : services.isa.parseTarget(target),
        codeObjectVersion: version?.toString(),
        definitions: new Map(Object.entries(definitions).map(([name, value]) => [name, BigInt(value)])),
      },
      host: nodeHost,
      diagnostics,
      print: (line) => void (printedText += `${line}\n`),
    });
    const messages = diagnostics.items.map(({ message }) => message).join("\n");
    return { bytes: writeRelocatable(object), printedText, messages };
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    return { printedText, messages: error.message };
  }
}

function describeSymbol({ name, type, binding, visibility, size, section, offset, special }: ObjectSymbol): string {
  const address = special ? `${special.index}=${special.value}` : `${section?.name}+${offset}`;
  return `${JSON.stringify(name)} type ${type} binding ${binding} visibility ${visibility} size ${size} at ${address}`;
}

type SectionFilter = (sectionName: string) => boolean;

const DUMP_ROW_BYTES = 16;

/** Formats an object as lines of text. Sections keep their order, while symbols and relocations are sorted. */
export function dumpObject(bytes: Uint8Array, includesSection: SectionFilter = () => true): string[] {
  const { header, sections, symbols } = readObject(bytes);
  const lines = [JSON.stringify(header)];
  for (const section of sections.filter(({ name }) => includesSection(name))) {
    const { name, type, flags, alignment, size, entrySize, group, linkedTo, relocations, significantSymbols } = section;
    const groupName = group && `${describeSymbol(group.signature)} ${group.isComdat}`;
    lines.push(`section ${JSON.stringify([name, type, flags, alignment, size, entrySize, groupName, linkedTo?.name])}`);
    for (let offset = 0; offset < section.bytes.length; offset += DUMP_ROW_BYTES) {
      lines.push(`${name} ${offset.toString(16)}: ${section.bytes.subarray(offset, offset + DUMP_ROW_BYTES).toHex()}`);
    }
    const relocationLines = relocations.map(
      ({ offset, type: relocationType, symbol, addend }) =>
        `${name} ${offset} R${relocationType} ${addend} ${symbol && describeSymbol(symbol)}`,
    );
    for (const line of [...relocationLines.sort(), ...(significantSymbols ?? []).map(describeSymbol)]) lines.push(line);
  }
  const includedSymbols = symbols.filter(({ section }) => !section || includesSection(section.name));
  return [...lines, ...includedSymbols.map(describeSymbol).sort()];
}

const MAX_REPORTED_LINE_COUNT = 8;

function listUniqueLines(label: string, lines: string[], otherLines: string[]): string[] {
  const uniqueLines = [...new Set(lines).difference(new Set(otherLines))];
  return uniqueLines.slice(0, MAX_REPORTED_LINE_COUNT).map((line) => `${label}: ${line}`);
}

/** Describes the first differences between hsaco's output and LLVM's. The result is empty if they are equal. */
export function listDifferences(
  actual: AssemblerOutput,
  expected: AssemblerOutput,
  includesSection?: SectionFilter,
): string[] {
  if (!actual.bytes || !expected.bytes) {
    if (!actual.bytes === !expected.bytes) return [];
    return [actual.bytes ? `only LLVM rejects it: ${expected.messages}` : `only hsaco rejects it: ${actual.messages}`];
  }
  const [actualLines, expectedLines] = [actual, expected].map(({ bytes, printedText }) => [
    ...printedText.split("\n").map((line, index) => `printed ${index}: ${line}`),
    ...dumpObject(bytes!, includesSection),
  ]) as [string[], string[]];
  if (actualLines.join("\n") === expectedLines.join("\n")) return [];
  const differences = [
    ...listUniqueLines("hsaco", actualLines, expectedLines),
    ...listUniqueLines("LLVM", expectedLines, actualLines),
  ];
  return differences.length > 0 ? differences : ["the same lines appear in a different order or number"];
}
