import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, bundle, disassemble, type Manifest, read } from "@hsaco/preset";
import { runCli } from "@hsaco/testing/cli";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { afterAll, describe, expect, test } from "vitest";

const assembleText = (content: string, options = {}) => build({ name: "source.s", content }, options);
const readCode = async (bytes: Uint8Array) =>
  (await read(bytes))[0]!.sections.find(({ name }) => name === ".text")!.bytes;

const createManifest = (target: string, overrides: Partial<Manifest> = {}, names = ["add", "add2"]): Manifest => ({
  target,
  kernels: names.map((name) => ({
    name,
    args: [{ name: "x", type: "int" }],
    code: { asm: "again: s_cmp_eq_u32 0, 0\ns_cbranch_scc0 again\ns_endpgm" },
  })),
  ...overrides,
});

test.each([
  ...["2", "3", "4", "5", "6", "runtime-metadata"].map((version) => ["gfx803", version]),
  ["gfx900:xnack+", "2"],
  ["gfx906:sramecc-:xnack-", "3"],
])("an object for %s under version %s builds again with no flags", async (target, codeObjectVersion) => {
  const object = await build(createManifest(target), { codeObjectVersion });
  const text = await disassemble(object);
  expect(text).toContain("\ts_cbranch_scc0 ");
  const [[original], [rebuilt]] = [await read(object), await read(await assembleText(text))];
  expect(rebuilt!.header).toEqual(original!.header);
  const listContents = ({ sections }: typeof original & {}) =>
    sections.map(({ name, bytes }) => [name, Buffer.from(bytes)]);
  expect(listContents(rebuilt!)).toEqual(listContents(original!));
});

test("kernels with equal and with different descriptors get the blocks that each gets alone", async () => {
  const kernels = [0, 64, 0, 128, 64].map((lds, index) => ({
    name: `k${index}`,
    resources: { lds },
    code: { asm: "s_endpgm" },
  }));
  const object = await build({ target: "gfx942", kernels });
  const findBlocks = (text: string) => text.match(/\.amdhsa_kernel .*?\.end_amdhsa_kernel/gs);
  const separateTexts = await Promise.all(kernels.map(({ name }) => disassemble(object, { kernels: [name] })));
  expect(findBlocks(await disassemble(object))).toEqual(separateTexts.flatMap(findBlocks));
  expect(separateTexts[3]).toContain(".amdhsa_group_segment_fixed_size 128\n");
});

test("an invalid settings comment is an error at its line", async () => {
  await expect(assembleText("; hsaco: wavefront-size=48\n")).rejects.toThrow(/source.s:1:1: .*wavefront size "48"/);
  await expect(assembleText("; hsaco: targt=gfx900\n")).rejects.toThrow(/did you mean "target"/);
});

test.each(["gfx600", "gfx803", "gfx950", "gfx1030", "gfx1100", "gfx1250"])(
  "random words on %s keep their bits",
  async (target) => {
    const random = new Random(TEST_SEED);
    const generateScalarWord = () =>
      random.pick([0xbf820000, 0xbe801c00, 0xbe804700, 0x8000ff00, 0x8201ff00]) + random.nextInteger(0, 2);
    const words = Array.from({ length: 1500 * TEST_SCALE }, () =>
      random.nextInteger(0, 3) ? random.nextInteger(0, 2 ** 32 - 1) : generateScalarWord(),
    );
    const object = await assembleText(`.long ${words.join()}\n.byte 7`, { target, emit: "relocatable" });
    expect(await readCode(await assembleText(await disassemble(object), { emit: "relocatable" }))).toEqual(
      await readCode(object),
    );
  },
);

describe("hand-written PC-relative offsets", () => {
  const FORMS = {
    "through a register": "s_add_i32 s2, .Lto-.Lpc-4, 4\ns_add_u32 s0, s0, s2\ns_addc_u32 s1, s1, 0",
    "by magnitude": "s_add_i32 s2, .Lto-.Lpc-4, 4\ns_abs_i32 s2, s2\ns_sub_u32 s0, s0, s2\ns_subb_u32 s1, s1, 0",
    subtracted: "s_sub_u32 s0, s0, .Lpc-.Lto\ns_subb_u32 s1, s1, 0",
  };

  test.each(Object.entries(FORMS))("%s follow inserted code", async (_, form) => {
    const parts = [".Lto: s_mov_b32 s9, 1\n", `s_getpc_b64 s[0:1]\n.Lpc:\n${form}\ns_setpc_b64 s[0:1]\n`];
    const source = `.amdgcn_target "amdgcn-amd-amdhsa--gfx942"\n${(form.includes("addc") ? parts.reverse() : parts).join("")}`;
    const assembleWithNops = (text: string) => assembleText(text.replace(/s_getpc|s_setpc/g, "s_nop 1\n$&"));
    expect(await readCode(await assembleWithNops(await disassemble(await assembleText(source))))).toEqual(
      await readCode(await assembleWithNops(source)),
    );
  });

  test("an inline constant stays a number, with a warning", async () => {
    const object = await assembleText("s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, 8\ns_addc_u32 s1, s1, 0\ns_endpgm", {
      target: "gfx942",
    });
    const warnings: string[] = [];
    const text = await disassemble(object, { onWarning: ({ message }) => warnings.push(message) });
    expect(text).toMatch(/; .*plain number.*\n\ts_getpc_b64/);
    expect(warnings).toEqual([expect.stringContaining("will not follow code that moves")]);
  });
});

test("a wait before a label in a function with no size is not padding", async () => {
  const source = ".p2align 8\n.type f,@function\nf: s_mov_b32 s0, 0\ns_nop 0\nloop: s_branch loop";
  expect(await disassemble(await assembleText(source, { target: "gfx942" }))).toContain(
    "\ts_nop 0\nloop:\n\ts_branch loop\n",
  );
});

test("only the selected code object of a container is read completely", async () => {
  const codeSize = 2 ** 20;
  const objects = ["gfx900", "gfx906", "gfx942", "gfx1100"].map((target) => {
    const code = { asm: `.fill ${codeSize / 4}, 4, 0xbf800000\ns_endpgm` };
    return build({ target, kernels: [{ name: `kernel_${target}`, code }] }, { check: false });
  });
  const container = await bundle(await Promise.all(objects));
  let readByteCount = 0;
  const source = {
    name: "container",
    size: container.length,
    async read(offset: number, length: number) {
      readByteCount += length;
      return container.subarray(offset, offset + length);
    },
  };
  expect(await disassemble(source, { kernels: ["kernel_gfx942"] })).toContain("--gfx942");
  await expect(disassemble(source)).rejects.toThrow("found 4 code objects");
  expect(readByteCount).toBeLessThan(3 * codeSize);
});

test("an unknown option is an error that suggests the right name", async () => {
  await expect(disassemble(new Uint8Array(), { kernel: ["k"] } as object)).rejects.toThrow('did you mean "kernels"');
});

describe("the command", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "hsaco-disassemble-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const runDisassemble = (...args: string[]) => runCli(["disassemble", "both.bundle", ...args], { cwd });
  const objects = [
    await build(createManifest("gfx942")),
    await build(createManifest("gfx1100", {}, ["add2", "scale"])),
  ];
  writeFileSync(join(cwd, "both.bundle"), await bundle(objects));

  test("rejects several objects for one file, and says how to choose", () => {
    const { status, stderr } = runDisassemble("-o", "out.s");
    expect([status, existsSync(join(cwd, "out.s"))]).toEqual([1, false]);
    expect(stderr).toMatch(/2 code objects \(gfx\d+, gfx\d+\).*--target/);
  });

  test("selects by target, and prefers an exact kernel name to a pattern match", () => {
    const listKernels = ({ stdout }: { stdout: string }) => stdout.match(/(?<=\.amdhsa_kernel )\w+/g);
    expect(listKernels(runDisassemble("--target", "gfx1100"))).toEqual(["add2", "scale"]);
    expect(listKernels(runDisassemble("--kernel", "add"))).toEqual(["add"]);
    expect(listKernels(runDisassemble("--kernel", "sca"))).toEqual(["scale"]);
  });

  test("fails when nothing is selected", () => {
    expect(runDisassemble("--kernel", "none")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining('no kernel matches "none"'),
    });
    expect(runDisassemble("--target", "gfx900")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("gfx942"),
    });
  });

  test("writes one file per code object to a directory", () => {
    expect(runDisassemble("-o", "all/").status).toBe(0);
    const texts = readdirSync(join(cwd, "all")).map((name) => readFileSync(join(cwd, "all", name), "utf8"));
    expect(texts.map((text) => /gfx\d+/.exec(text)![0]).sort()).toEqual(["gfx1100", "gfx942"]);
  });

  test("prints the code of an unknown processor as data", () => {
    const unknownObject = Buffer.from(objects[0]!);
    unknownObject[48] = 0xfe;
    const { status, stdout, stderr } = runCli(["disassemble", "-"], { input: unknownObject });
    expect([status, stdout.includes("0xbf810000"), stdout.includes("s_endpgm")]).toEqual([0, true, false]);
    expect(stderr).toContain("is unknown");
  });
});
