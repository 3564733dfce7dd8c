import { SectionFlag } from "@hsaco/core";
import { createSourceLocator } from "@hsaco/dwarf";
import { getScratchPath } from "@hsaco/testing/scratch";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { readObject } from "@hsaco/tools/samples/read";
import { expect, test } from "vitest";
import { assembleWithLlvm } from "./assembly/compare.ts";
import { compileSample } from "./dwarf/samples.ts";

interface SymbolizerFrame {
  readonly FileName: string;
  readonly FunctionName: string;
  readonly Line: number;
  readonly Column: number;
}

/** Compares the inline stack of every word of code with that of llvm-symbolizer. Returns the greatest depth. */
function compareWithSymbolizer(bytes: Uint8Array): number {
  const object = readObject(bytes);
  const locator = createSourceLocator(object)!;
  const section = object.sections.find(({ flags }) => flags & SectionFlag.execute)!;
  const offsets = object.symbols
    .filter((symbol) => symbol.section === section)
    .flatMap(({ offset, size }) => Array.from({ length: size / 4 }, (_, index) => offset + 4 * index));
  const args = [`--obj=${getScratchPath("symbolized", bytes)}`, "--inlines", "--no-demangle", "--output-style=JSON"];
  const output = runTool(
    "llvm-symbolizer-22",
    args,
    offsets.map((offset) => offset + (section.address ?? 0)).join("\n"),
  );
  const expected = String(output)
    .trim()
    .split("\n")
    .map((line) =>
      JSON.parse(line).Symbol.map(({ FileName, FunctionName, Line, Column }: SymbolizerFrame) => ({
        file: FileName,
        line: Line,
        column: Column,
        functionName: FunctionName,
      })),
    );
  expect(offsets.map((offset) => locator.findInlineStack(section, offset))).toEqual(expected);
  return Math.max(...expected.map((frames) => frames.length));
}

test.each([
  "-O2 -gdwarf-2",
  "-O2 -gdwarf-3",
  "-O2 -gdwarf-4",
  "-O2 -gdwarf-5",
  "-O0 -gdwarf-5",
  "-O2 -gline-tables-only",
  "-O2 -gdwarf-5 -gembed-source",
])("inline stacks equal llvm-symbolizer's with %s", (flags) => {
  const options = { target: "gfx942", dwarfVersion: Number(/dwarf-(\d)/.exec(flags)?.[1] ?? 5) };
  const compileKernel = (kernelName: string, extraFlags = "") =>
    assembleWithLlvm(compileSample(`${flags} ${extraFlags}`, kernelName), options).bytes!;
  // llvm-symbolizer cannot tell the sections of a relocatable object apart, so this one has one for code, and no data symbol.
  const relocatable = runTool(
    "llvm-objcopy-22",
    ["--wildcard", "-N*.kd", "-N__hip*", "-R.llvm_addrsig", "-", "-"],
    compileKernel("first", "-DLINKAGE=static"),
  );
  expect(compareWithSymbolizer(relocatable)).toBeGreaterThan(2);
  // The linker discards the second copy of the template function.
  expect(
    compareWithSymbolizer(linkShared([compileKernel("first"), compileKernel("second", "-ffunction-sections")])),
  ).toBeGreaterThan(2);
});
