import { createHash } from "node:crypto";
import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { nodeHost as host } from "@hsaco/host-node";
import { build, bundle, disassemble, extract, replaceCodeObject } from "@hsaco/preset";
import { runCli } from "@hsaco/testing/cli";
import {
  createArchive,
  createElfFile,
  createKpack,
  createOffloadBinary,
  createSplitLibrary,
  createZip,
  encodeLatin1,
} from "@hsaco/testing/containers";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { getScratchPath } from "@hsaco/testing/scratch";
import { describe, expect, test } from "vitest";

const random = new Random(TEST_SEED);

/** Builds an object whose kernel has `wordCount` words that do not compress. */
function buildObject(target: string, wordCount: number, name = "k"): Promise<Uint8Array> {
  const hex = `${random.nextBytes(4 * wordCount).toHex()}000081bf`;
  return build({ target, kernels: [{ name, code: { hex }, resources: { vgprs: 1, sgprs: 8 } }] }, { check: false });
}

const gfx900 = await buildObject("gfx900", 100);
const gfx906 = await buildObject("gfx906", 100);
const gfx908 = await buildObject("gfx908", 100);
const smaller = await buildObject("gfx906", 1);
const larger = await buildObject("gfx906", 3000);
const plainBundle = await bundle([gfx900, gfx906, gfx908]);
const compressedBundle = await bundle(plainBundle, { host, compress: true });
const createLibrary = (content: Uint8Array, section = ".hip_fatbin"): Buffer =>
  createElfFile("host", { [section]: content, ".after": encodeLatin1("after") });

const extractHex = (container: Uint8Array): Promise<string[]> =>
  Array.fromAsync(extract(container), ({ bytes }) => bytes.toHex());
const listExpected = (object: Uint8Array): string[] => [gfx900, object, gfx908].map((bytes) => bytes.toHex());

const files = { "a.co": gfx900, "b.co": gfx906, "c.co": gfx908 };
const RESIZABLE_CONTAINERS = {
  bundle: plainBundle,
  "compressed bundle": compressedBundle,
  "sequence of bundles": Buffer.concat([await bundle([gfx900, gfx906]), await bundle(gfx908)]),
  "sequence of offload binaries": Buffer.concat(
    [{ gfx900 }, { gfx906 }, { gfx908 }].map((images) => createOffloadBinary(1, images as {})),
  ),
  "static archive": createArchive(files),
  zip: createZip(files),
  "stored zip64": createZip(files, { method: 0, isZip64: true }),
  kpack: createKpack({ "a#0": { gfx900, gfx906, gfx908 } }),
  "plain kpack": createKpack({ "a#0": { gfx900, gfx906, gfx908 } }, "none"),
  "kpack in a zip": createZip({ "a.kpack": createKpack({ "a#0": { gfx900, gfx906, gfx908 } }) }),
};
const FIXED_CONTAINERS = {
  library: createLibrary(plainBundle),
  "library with a compressed bundle": createLibrary(compressedBundle),
  "library with an offload binary": createLibrary(
    createOffloadBinary(2, { gfx900, gfx906, gfx908 }),
    ".llvm.offloading",
  ),
  "library with embedded objects": createLibrary(Buffer.concat([gfx900, gfx906, gfx908]), ".rodata"),
  "library in an archive": createArchive({ "a.o": createLibrary(plainBundle) }),
};

test.each(Object.entries(RESIZABLE_CONTAINERS))("an object of any size replaces one in a %s", async (_, container) => {
  for (const object of [smaller, larger, Buffer.concat([larger, Buffer.alloc(1)])])
    expect(await extractHex(await replaceCodeObject(container, object, { host }))).toEqual(listExpected(object));
});

test("a patched bundle equals one that is written from the new objects", async () => {
  for (const object of [smaller, larger])
    expect((await replaceCodeObject(plainBundle, object)).toHex()).toBe(
      (await bundle([gfx900, object, gfx908])).toHex(),
    );
});

describe.each(Object.entries(FIXED_CONTAINERS))("a %s", (_, container) => {
  test("keeps its size", async () => {
    const patched = await replaceCodeObject(container, smaller, { host });
    expect(await extractHex(patched)).toEqual(listExpected(smaller));
    expect(patched).toHaveLength(container.length);
  });

  test("rejects an object that is too large", async () => {
    await expect(replaceCodeObject(container, larger, { host })).rejects.toThrow(
      /is \d+ bytes too large.*link the host binary again/,
    );
  });
});

describe("a host library", () => {
  const { library } = FIXED_CONTAINERS;
  const padObject = (size: number): Buffer => Buffer.concat([gfx906], size);

  test("gives the exact shortfall", async () => {
    await expect(replaceCodeObject(library, padObject(4096))).resolves.toHaveLength(library.length);
    await expect(replaceCodeObject(library, padObject(4096 + 5))).rejects.toThrow("is 5 bytes too large");
  });

  test("takes a larger object with compress", async () => {
    const patched = await replaceCodeObject(library, padObject(100_000), { host, compress: true });
    expect(await extractHex(patched)).toEqual(listExpected(padObject(100_000)));
    expect(patched).toHaveLength(library.length);
  });

  test("takes an object with large debug sections with stripDebug", async () => {
    const content = `${await disassemble(gfx906)}\n.section .debug_info\n.fill 9000, 1, 1\n`;
    const object = await build({ name: "k.s", content }, { check: false });
    await expect(replaceCodeObject(library, object)).rejects.toThrow("pass --strip-debug");
    const patched = await replaceCodeObject(library, object, { stripDebug: true });
    expect(await disassemble(patched, { targets: ["gfx906"] })).toContain(
      (await disassemble(gfx906)).split(".comment")[0]!.slice(0, 2000),
    );
  });

  test("takes an unedited round trip, even if that is larger than a slot without padding", async () => {
    const original = Buffer.from(gfx906);
    original.write("Author", original.indexOf("Linker"));
    const rebuilt = await build({ name: "k.s", content: await disassemble(original) }, { check: false });
    expect(rebuilt.length).toBeGreaterThan(original.length);
    const container = createLibrary(original, ".rodata");
    expect((await replaceCodeObject(container, rebuilt)).toHex()).toBe(container.toHex());
  });

  test.each([
    ["an instruction", "s_endpgm", "s_trap 2"],
    ["the descriptor", ".amdhsa_group_segment_fixed_size 0", ".amdhsa_group_segment_fixed_size 4"],
    ["the metadata", ".max_flat_workgroup_size: 1024", ".max_flat_workgroup_size: 512"],
  ])("never keeps the original in place of an edit of %s that does not fit", async (_, oldText, newText) => {
    const original = Buffer.from(gfx906);
    original.write("Author", original.indexOf("Linker"));
    const text = await disassemble(original);
    expect(text).toContain(oldText);
    const edited = await build({ name: "k.s", content: text.replace(oldText, newText) }, { check: false });
    await expect(replaceCodeObject(createLibrary(original, ".rodata"), edited)).rejects.toThrow(
      /bytes too large.*link the host binary again, with the new object$/,
    );
  });

  test("must not lose a kernel, unless that is forced", async () => {
    const object = await buildObject("gfx906", 1, "other");
    await expect(replaceCodeObject(library, object)).rejects.toThrow('lacks 1 symbol of the old one: "k.kd"');
    expect(await extractHex(await replaceCodeObject(library, object, { force: true }))).toEqual(listExpected(object));
  });
});

test("the object is selected by its symbols, or else by its index", async () => {
  const other = await buildObject("gfx906", 1, "other");
  expect(await extractHex(await replaceCodeObject(createArchive({ a: other, b: gfx906 }), smaller))).toEqual([
    other.toHex(),
    smaller.toHex(),
  ]);
  const copies = createArchive({ a: gfx906, b: gfx906 });
  await expect(replaceCodeObject(copies, smaller)).rejects.toThrow("choose one with --index: 0 (a), 1 (b)");
  expect(await extractHex(await replaceCodeObject(copies, smaller, { index: 1 }))).toEqual([
    gfx906.toHex(),
    smaller.toHex(),
  ]);
});

test.each([
  [
    "another target",
    plainBundle,
    await buildObject("gfx942", 1),
    "found no code object for gfx942; there are: gfx900, gfx906, gfx908",
  ],
  ["swapped operands", gfx906, gfx906, "not a container"],
  ["a split library", createSplitLibrary("a", "a.kpack"), gfx906, "replace the object in one of those"],
  [
    "a relocatable object",
    plainBundle,
    await build({ name: "k.s", content: await disassemble(gfx906) }, { emit: "relocatable", check: false }),
    "is relocatable",
  ],
])("%s is an error", async (_, container, object, message) => {
  await expect(replaceCodeObject(container, object)).rejects.toThrow(message);
});

test("the RECORD of a wheel gets the new hash and size", async () => {
  const wheel = createZip(
    { ...files, "a-1.dist-info/RECORD": encodeLatin1("a.co,sha256=a,1\r\nb.co,sha256=b,2\r\n") },
    { method: 0 },
  );
  const hash = createHash("sha256").update(larger).digest("base64url");
  expect(Buffer.from(await replaceCodeObject(wheel, larger)).toString("latin1")).toContain(
    `a.co,sha256=a,1\r\nb.co,sha256=${hash},${larger.length}\r\n`,
  );
});

test("the command writes a new executable file, and nothing after an error", async () => {
  const input = getScratchPath("library.so", FIXED_CONTAINERS.library);
  const output = getScratchPath("patched.so");
  chmodSync(input, 0o755);
  expect(runCli(["replace", input, getScratchPath("large.co", larger), "-o", output]).status).toBe(1);
  expect(existsSync(output)).toBe(false);
  const object = getScratchPath("small.co", smaller);
  expect(runCli(["replace", input, object, "-o", input]).stderr).toContain("it is also an input");
  expect(runCli(["replace", input, object, "-o", output]).status).toBe(0);
  expect(await extractHex(readFileSync(output))).toEqual(listExpected(smaller));
  expect(statSync(output).mode & 0o100).toBe(0o100);
});
