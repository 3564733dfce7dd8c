import { type CodeObject, type ObjectSymbol, SectionFlag, SectionType, SymbolBinding, SymbolType } from "@hsaco/core";
import { writeLoadable } from "@hsaco/streamer-elf";
import { runTool, type ToolResult, tryTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { expect } from "vitest";
import { readObject } from "@hsaco/tools/samples/read";

export interface AssemblerOptions {
  readonly llvm?: number;
  readonly processor?: string;
  readonly os?: string;
  readonly flags?: readonly string[];
}

export function assembleToObject(source: string, options: AssemblerOptions = {}): Buffer {
  const { llvm = 22, processor = "gfx900", os = "amdhsa", flags = [] } = options;
  const target = [`-triple=amdgcn-amd-${os}`, `-mcpu=${processor}`];
  return runTool(`llvm-mc-${llvm}`, [...target, "-filetype=obj", ...flags], source);
}

export function tryLinkWithLld(objects: readonly Uint8Array[]): ToolResult {
  const inputs = objects.map((object, index) => getScratchPath(`lld-input-${index}.o`, object));
  return tryTool("ld.lld-22", ["-shared", "--threads=1", ...inputs, "-o", "-"]);
}

let lldName: string | undefined;

/** Links `object` with hsaco, but with the name of LLD in `.comment`, so that whole files can be compared. */
export function linkAsLld(object: CodeObject): Uint8Array {
  lldName ??= String(runTool("ld.lld-22", ["--version"])).replace(/ \(compatible.*/s, "");
  return writeLoadable(object, { linker: lldName });
}

function dumpWithLlvm(bytes: Uint8Array): string {
  const path = getScratchPath("dumped", bytes);
  const tables = tryTool("llvm-readelf-22", ["-W", "-hlSgsrd", path]);
  return `${String(tables.stdout)}${tables.stderr}${String(tryTool("llvm-objdump-22", ["-s", path]).stdout)}`;
}

/** Compares two ELF files. On a mismatch, the failure shows the difference between LLVM's dumps of them. */
export function expectSameFile(actual: Uint8Array, expected: Uint8Array, label = ""): void {
  if (Buffer.compare(actual, expected) === 0) return;
  expect(dumpWithLlvm(actual), label).toBe(dumpWithLlvm(expected));
  expect.fail(`${label}: the files differ at byte ${actual.findIndex((byte, index) => byte !== expected[index])}`);
}

/** Describes the contents of an object, independently of the order of its symbols and relocations. */
export function describeContents({ header, sections, symbols }: CodeObject): unknown {
  const describeSymbol = ({ name, type, binding, visibility, size, section, offset, special }: ObjectSymbol): string =>
    [
      name,
      type,
      binding,
      visibility,
      size,
      section && sections.indexOf(section),
      offset,
      special?.index,
      special?.value,
    ].join();
  return {
    header,
    sections: sections.map(({ name, type, flags, alignment, size, entrySize, bytes, ...section }) => ({
      header: [name, type, flags, alignment, size, entrySize].join(),
      bytes: type === SectionType.nobits ? "" : Buffer.from(bytes).toString("hex"),
      group: section.group && [section.group.signature.name, section.group.isComdat],
      linkedTo: section.linkedTo && sections.indexOf(section.linkedTo),
      significantSymbols: section.significantSymbols?.map((symbol) => symbol.name),
      relocations: section.relocations
        .map(({ offset, type: kind, symbol, addend }) =>
          [offset, kind, addend, symbol && describeSymbol(symbol)].join(),
        )
        .sort(),
    })),
    symbols: symbols
      .filter((symbol) => symbol.type !== SymbolType.section)
      .map(describeSymbol)
      .sort(),
  };
}

/** Describes what a loader reads from a linked file: allocated sections, dynamic relocations and global symbols. */
export function describeLoadedImage(bytes: Uint8Array): unknown {
  const { sections, symbols } = readObject(bytes);
  const loadedSections = sections.filter(({ flags }) => flags & SectionFlag.alloc);
  return {
    sections: loadedSections.map(({ name, address, size, ...section }) => ({
      header: [name, address, size].join(),
      bytes: Buffer.from(section.bytes).toString("hex"),
      relocations: section.relocations
        .map(({ offset, type, symbol, addend }) => [offset, type, symbol?.name, addend].join())
        .sort(),
    })),
    symbols: symbols
      .filter(({ binding }) => binding !== SymbolBinding.local)
      .map(({ name, type, binding, visibility, size, section, offset }) =>
        [name, type, binding, visibility, size, section?.name, offset].join(),
      )
      .sort(),
  };
}
