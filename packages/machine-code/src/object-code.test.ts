import { type ObjectSymbol, RELOCATIONS, type Section, SectionFlag, SymbolBinding, SymbolType } from "@hsaco/core";
import { findProcessor } from "@hsaco/isa-info";
import { assembleCodeRange, createCodeSection } from "./testing/code-range.ts";
import { expect, test } from "vitest";
import { buildMachineFunction, ObjectCode } from "./index.ts";

const PROCESSOR = findProcessor("gfx1100");

function createSymbol(name: string, section: Section | undefined, offset: number, size: number): ObjectSymbol {
  return { name, section, offset, size, type: SymbolType.function, binding: SymbolBinding.global, visibility: 0 };
}

test("a function ends at its size, or at the next entry point, without its padding", async () => {
  const source = "v_nop; s_endpgm; v_nop; s_endpgm; s_nop 0; s_code_end; .long 0; s_endpgm";
  const { section, decoder } = await assembleCodeRange("gfx1100", source);
  const object = { sections: [section], symbols: [createSymbol("sized", section, 0, 8)], isLinked: false };
  const entryPoints = [8, 28].map((offset) => ({ name: `kernel${offset}`, section, offset }));
  const code = new ObjectCode(object, PROCESSOR, entryPoints).findCodeSection(section)!;
  expect(code.getFunctionRange(0, decoder)).toMatchObject({ endOffset: 8, paddingEndOffset: 8 });
  expect(code.getFunctionRange(8, decoder)).toMatchObject({ endOffset: 16, paddingEndOffset: 28 });
  expect(code.getFunctionRange(28, decoder)).toMatchObject({ endOffset: 32, paddingEndOffset: 32 });
  expect([code.findSymbol(12)?.name, code.findNextSymbol(12)?.name]).toEqual(["kernel8", "kernel28"]);
});

test("an address in a linked object may lie in another section", () => {
  const [first, second] = [0x1000, 0x2000].map((address) => createCodeSection(new Uint32Array(4), { address }));
  const data = createCodeSection(new Uint32Array(4), { address: 0x3000, flags: SectionFlag.alloc });
  const objectCode = new ObjectCode({ sections: [first!, second!, data], symbols: [], isLinked: true }, PROCESSOR);
  const location = objectCode.findLocation({ base: first!, offset: 0x1008 });
  expect(location?.code.section).toBe(second);
  expect(location?.offset).toBe(8);
  for (const offset of [-4, 2, 16, 0x2000]) expect(objectCode.findLocation({ base: first!, offset })).toBeUndefined();
  expect(objectCode.findLocation({ base: "undefined_symbol", offset: 0 })).toBeUndefined();
});

test("relocations give the call targets of a relocatable object", async () => {
  const { words, decoder } = await assembleCodeRange("gfx1100", "s_call_b64 s[30:31], -1; s_branch -1");
  const callee = createCodeSection(new Uint32Array(4), { name: ".text.callee" });
  const symbols = [createSymbol("defined", callee, 8, 4), createSymbol("external", undefined, 0, 0)];
  const relocations = symbols.map((symbol, index) => ({
    offset: 4 * index,
    type: RELOCATIONS.rel16.type,
    symbol,
    addend: 0n,
  }));
  const section = createCodeSection(words, { relocations });
  const objectCode = new ObjectCode({ sections: [section, callee], symbols, isLinked: false }, PROCESSOR);
  const { callSites } = buildMachineFunction(objectCode.findCodeSection(section)!.getFunctionRange(0, decoder));
  expect(callSites.map(({ targets }) => targets)).toEqual([
    [{ base: callee, offset: 8 }],
    [{ base: "external", offset: 0 }],
  ]);
  expect(objectCode.findLocation(callSites[0]!.targets[0]!)?.offset).toBe(8);
});
