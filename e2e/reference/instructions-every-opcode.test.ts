import { loadCatalog } from "../../packages/instructions/src/forms/load-catalog.ts";
import { disassembleWords } from "@hsaco/tools/instructions/llvm";
import { FAMILIES, hasDisassembler } from "@hsaco/tools/instructions/targets";
import { createWords } from "@hsaco/tools/instructions/words";
import { expect, test } from "vitest";

// The other comparisons use random samples, which are unlikely to include one incorrect opcode in a table.
test.each(FAMILIES.filter(hasDisassembler))("each opcode of $processor has llvm-mc's name", async (target) => {
  const { rows, encodings } = await loadCatalog(target.processor, target.wavefrontSize);
  const opcodes = new Map<string, { words: ReturnType<typeof createWords>; names: string[] }>();
  for (const { mnemonic, opcode, shape } of rows) {
    const encoding = encodings.find(({ name }) => name === shape.encoding)!;
    // These forms need more than an opcode to decode.
    if (encoding.isPartial || /sdwa|dpp|scale/.test(encoding.name)) continue;
    const key = `${encoding.name} ${opcode}`;
    if (!opcodes.has(key)) opcodes.set(key, { words: createWords(encoding, { op: opcode }, 1), names: [] });
    opcodes.get(key)!.names.push(mnemonic);
  }
  const entries = [...opcodes];
  const texts = disassembleWords(
    target,
    entries.map(([, { words }]) => words),
  );
  const mismatches = entries.flatMap(([key, { names }], index) => {
    const name = texts[index]!.split(" ")[0]!.replace(/_e(32|64)$/, "");
    return name === "" || names.includes(name) ? [] : `${key} is ${name}, not ${names[0]}`;
  });
  expect(mismatches).toEqual([]);
  expect(texts.filter(Boolean).length).toBeGreaterThan(0.9 * entries.length);
});
