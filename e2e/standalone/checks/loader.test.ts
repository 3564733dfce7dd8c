import { expect, test } from "vitest";
import { SectionType, createDataView } from "@hsaco/core";
import { buildAssembly, createValidSource, getFindings } from "@hsaco/tools/samples/check-suite";

const addLines = (lines: string) => createValidSource({ sharedEdits: [[".rodata", `${lines}\n.rodata`]] });

test("a file with no .symtab is an error", async () => {
  const bytes = await buildAssembly(createValidSource());
  const view = createDataView(bytes);
  const [tableOffset, sectionCount] = [view.getUint32(40, true), view.getUint16(60, true)];
  for (let typeOffset = tableOffset + 4; typeOffset < tableOffset + 64 * sectionCount; typeOffset += 64)
    if (view.getUint32(typeOffset, true) === SectionType.symtab) view.setUint32(typeOffset, SectionType.progbits, true);
  expect(await getFindings(bytes)).toMatchObject([{ rule: "stripped", severity: "error" }]);
});

test.each([
  ["local", ".type n,@object\n.set n, 64"],
  ["hidden", ".globl n\n.hidden n\n.type n,@object\n.set n, 64"],
])("the loader skips an absolute object that is %s", async (_binding, lines) => {
  expect(await getFindings(addLines(lines))).toEqual([]);
  expect(await getFindings(await buildAssembly(addLines(lines)))).toEqual([]);
});

test("a weak undefined object is an error, except in a relocatable output", async () => {
  const source = addLines(".weak n\n.type n,@object");
  await expect(buildAssembly(source)).rejects.toThrow("[rejected-symbol]");
  await expect(buildAssembly(source, { emit: "relocatable" })).resolves.toBeInstanceOf(Uint8Array);
});
