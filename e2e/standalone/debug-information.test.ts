import { createSourceLocator, formatSourcePosition } from "@hsaco/dwarf";
import { build, type BuildInput, type BuildOptions, disassemble, disassembleEach } from "@hsaco/preset";
import { readObject } from "@hsaco/tools/samples/read";
import { expect, test } from "vitest";

const DEBUG_OPTIONS = { debugInfo: true, compilationDirectory: "/project" };

/** Lists the distinct source positions of the function `name`, in address order. */
function listPositions(bytes: Uint8Array, name: string): string[] {
  const object = readObject(bytes);
  const locator = createSourceLocator(object)!;
  const { section, offset, size } = object.symbols.find((symbol) => symbol.name === name)!;
  const positions = Array.from({ length: size / 4 }, (_, index) => locator.findPosition(section!, offset + 4 * index)!);
  return [...new Set(positions.map(formatSourcePosition))];
}

const buildWithLines = (inputs: BuildInput | BuildInput[], options?: BuildOptions): Promise<Uint8Array> =>
  build(inputs, { ...DEBUG_OPTIONS, ...options });

const MANIFEST = `target: gfx942
kernels:
  - name: first
    code:
      asm: |
        .macro idle
          s_nop 1
        .endm
        s_nop 0

        idle
        s_endpgm
  - name: second
    code: { asm: "s_nop 0\\ns_endpgm" }
`;

test.each([MANIFEST, `\uFEFF${MANIFEST.replaceAll("\n", "\r\n")}`])(
  "-g points at the lines of a manifest",
  async (content) => {
    const bytes = await buildWithLines({ name: "src/k.yaml", content });
    expect(listPositions(bytes, "first")).toEqual([9, 11, 12].map((line) => `/project/src/k.yaml:${line}`));
    expect(listPositions(bytes, "second")).toEqual(["/project/src/k.yaml:14"]);
  },
);

test("-g changes no loaded byte", async () => {
  const listLoadedSections = (bytes: Uint8Array) =>
    readObject(bytes).sections.flatMap(({ name, address, bytes: content }) =>
      address ? [[name, address, content.toHex()]] : [],
    );
  const input = { name: "k.yaml", content: MANIFEST };
  expect(listLoadedSections(await buildWithLines(input))).toEqual(listLoadedSections(await build(input)));
});

test.each([4, 5])("lines of DWARF %i survive linking, and follow an edit of the disassembly", async (dwarfVersion) => {
  const helper = {
    name: "helper.s",
    content: ".globl f\n.type f,@function\nf:\ns_nop 0\ns_setpc_b64 s[30:31]\n.size f, .-f\n",
  };
  const bytes = await buildWithLines([{ name: "k.yaml", content: MANIFEST }, helper], {
    target: "gfx942",
    codeObjectVersion: 5,
    dwarfVersion,
  });
  const text = await disassemble(bytes);
  const edited = await build({ name: "edited.s", content: text.replace("\ts_nop 1\n", "\ts_nop 1\n".repeat(100)) });
  expect(listPositions(edited, "f")).toEqual(["/project/helper.s:4", "/project/helper.s:5"]);
  for (const name of ["first", "second"]) expect(listPositions(edited, name)).toEqual(listPositions(bytes, name));
});

test("an invalid line table is dropped with a warning", async () => {
  const content = 's_endpgm\n.section .debug_line,"",@progbits\n.long 2\n.short 9\n';
  const warnings: string[] = [];
  const bytes = await build({ name: "k.s", content }, { target: "gfx942", emit: "relocatable" });
  expect(await disassemble(bytes, { onWarning: ({ message }) => warnings.push(message) })).not.toContain(
    ".section .debug_line",
  );
  expect(warnings).toEqual([expect.stringMatching(/^the line table is dropped: .*DWARF version 9/)]);
});

test("lines follow an edit even if another section refers to the line table", async () => {
  const content = [
    '.file 1 "/project/k.c"\n.globl f\n.type f,@function\nf:\n.loc 1 10\ns_nop 1\n.loc 1 20\ns_endpgm\n.size f, .-f',
    '.section .debug_line,"",@progbits\n.Ltable:\n.section .index,"",@progbits\n.long .Ltable',
  ].join("\n");
  const options = { target: "gfx942", emit: "relocatable" };
  const bytes = await build({ name: "k.s", content }, options);
  const text = (await disassemble(bytes)).replace("\ts_nop 1\n", "\ts_nop 1\n".repeat(3));
  const edited = readObject(await build({ name: "edited.s", content: text }, options));
  const findSection = (name: string) => edited.sections.find((section) => section.name === name)!;
  const locator = createSourceLocator(edited)!;
  expect([0, 4, 8, 12].map((offset) => locator.findPosition(findSection(".text"), offset)?.line)).toEqual([
    10, 10, 10, 20,
  ]);
  const retainedSection = findSection(".index").relocations[0]!.symbol!.section!;
  expect(retainedSection.name).toBe(".original.debug_line");
  expect(retainedSection.bytes.toHex()).toBe(
    readObject(bytes)
      .sections.find(({ name }) => name === ".debug_line")!
      .bytes.toHex(),
  );
});

test("many objects give one warning about dropped debug information, and a comment each", async () => {
  const bytes = await buildWithLines({ name: "k.s", content: "f: s_endpgm" }, { target: "gfx942" });
  const warnings: string[] = [];
  const listings = await Array.fromAsync(
    disassembleEach([bytes, bytes.slice()], { onWarning: ({ message }) => warnings.push(message) }),
    (listing) => Buffer.from(listing.bytes).toString(),
  );
  expect(warnings).toEqual([expect.stringContaining("cannot follow an edit")]);
  expect(listings).toEqual([expect.stringContaining(warnings[0]!), expect.stringContaining(warnings[0]!)]);
});

test("a file name stays a string in disassembly", async () => {
  const name = 'a"\n.error "x.s';
  const bytes = await buildWithLines(
    { name, content: ".type f,@function\nf: s_endpgm\n.size f, 4" },
    { target: "gfx942" },
  );
  const rebuilt = await build({ name: "k.s", content: await disassemble(bytes) });
  expect(listPositions(rebuilt, "f")).toEqual([`/project/${name}:2`]);
});

test("a DWARF version outside 2 to 5 is an error", async () => {
  await expect(buildWithLines({ name: "k.yaml", content: MANIFEST }, { dwarfVersion: 6 })).rejects.toThrow(
    "must be 2 to 5",
  );
});
