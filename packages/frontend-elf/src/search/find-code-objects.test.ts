import { createBlobSource, ByteRange, type ByteSource, bytesSource, formatDiagnostic } from "@hsaco/core";
import { compressBundle, writeBundle } from "@hsaco/offload-bundle";
import {
  createArchive,
  encodeLatin1,
  createElfFile,
  encodeLittleEndian,
  createOffloadBinary,
} from "@hsaco/testing/containers";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { findCodeObjects } from "./find-code-objects.ts";

const createCodeObject = (label: string) => createElfFile("gpu", { ".text": encodeLatin1(`<${label}>`) });
const formatEntryId = (processor: string) => `hipv4-amdgcn-amd-amdhsa--${processor}`;
const createBundle = (...payloads: Uint8Array[]) =>
  Buffer.from(
    writeBundle(
      payloads.map((bytes, index) => ({ id: formatEntryId(`gfx90${index}`), bytes })),
      8,
    ),
  );
const createLibrary = (...containers: Uint8Array[]) =>
  createElfFile("host", { ".hip_fatbin": Buffer.concat(containers.flatMap((bytes) => [bytes, Buffer.alloc(13)])) });

/** Returns the label of each code object, and the text of each diagnostic. */
async function findLabels(input: Uint8Array | ByteSource) {
  const source = input instanceof Uint8Array ? bytesSource(input, "f") : input;
  const labels: string[] = [];
  for await (const item of findCodeObjects(new ByteRange(source), { mustRecognize: true })) {
    if (item.kind === "damage") labels.push(...item.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)));
    else labels.push(/<(\w+)>/.exec(Buffer.from(await item.range.read()).toString("latin1"))?.[1] ?? item.kind);
  }
  return labels;
}

async function createNestedArchive() {
  return createArchive({
    "notes.txt": encodeLatin1("odd"),
    "a very long name é.o": createLibrary(
      createBundle(createCodeObject("a"), createCodeObject("b")),
      await compressBundle(createBundle(createCodeObject("c")), 1),
      createBundle(createCodeObject("d")),
    ),
    "openmp.o": createElfFile("host", {
      ".llvm.offloading": Buffer.concat([
        createOffloadBinary(1, { gfx906: createCodeObject("e") }),
        createOffloadBinary(2, { gfx908: createCodeObject("f") }),
      ]),
    }),
    "rdc.o": createElfFile("host", {
      [`__CLANG_OFFLOAD_BUNDLE__${formatEntryId("gfx900")}`]: createCodeObject("g"),
      [`__CLANG_OFFLOAD_BUNDLE__${formatEntryId("gfx906")}`]: encodeLatin1("BC\xc0\xde"),
      "__CLANG_OFFLOAD_BUNDLE__host-x86_64-unknown-linux-gnu-": encodeLatin1("\0"),
    }),
    "inner.a": createArchive({ "h.co": createCodeObject("h") }),
  });
}

test("nested containers are searched in file order, from bytes and from a Blob", async () => {
  const bytes = await createNestedArchive();
  const labels = ["a", "b", "c", "d", "e", "f", "g", "bitcode", "h"];
  expect(await findLabels(bytes)).toEqual(labels);
  expect(await findLabels(createBlobSource(new Blob([new Uint8Array(bytes)]), "f"))).toEqual(labels);
});

test("a result has the path of its containers", async () => {
  const { value } = await findCodeObjects(new ByteRange(bytesSource(await createNestedArchive(), "f"))).next();
  expect(value).toMatchObject({
    path: ["a very long name é.o", ".hip_fatbin", formatEntryId("gfx900")],
    entryId: formatEntryId("gfx900"),
  });
});

test("a magic inside a payload is not a container", async () => {
  const outerObject = createElfFile("gpu", {
    ".text": encodeLatin1("<a>"),
    ".rodata": Buffer.concat([createBundle(createCodeObject("inner")), encodeLatin1("CCOB")]),
  });
  expect(await findLabels(createLibrary(createBundle(outerObject), createBundle(createCodeObject("b"))))).toEqual([
    "a",
    "b",
  ]);
});

test("offsets past 4 GB work, and only headers are read", async () => {
  const [farOffset, object] = [5 * 2 ** 30, createCodeObject("far")];
  const header = Buffer.concat([
    encodeLatin1("__CLANG_OFFLOAD_BUNDLE__"),
    encodeLittleEndian(8, 1, farOffset, object.length, 1),
    encodeLatin1("x"),
  ]);
  let total = 0;
  const readBytes = async (offset: number, length: number) => {
    total += length;
    const bytes = Buffer.alloc(length);
    if (offset < header.length) header.copy(bytes, 0, offset);
    if (offset >= farOffset) object.copy(bytes, 0, offset - farOffset);
    return bytes;
  };
  expect(await findLabels({ name: "f", size: farOffset + object.length, read: readBytes })).toEqual(["far"]);
  expect(total).toBeLessThan(10_000);
});

const ENTRY_OFFSET = 32;
const ENTRY_SIZE = 40;
const patchBytes = (bytes: Buffer, offset: number, patch: Uint8Array) =>
  Buffer.concat([bytes.subarray(0, offset), patch, bytes.subarray(offset + patch.length)]);

test.each([
  ["magic", 0, encodeLatin1("?"), "expected an offload bundle here", []],
  ["entry count", 24, encodeLittleEndian(8, 2 ** 50), "entries; the limit is", []],
  ["entry size", ENTRY_SIZE, encodeLittleEndian(8, 2 ** 40), "runs past the end of section", ["c"]],
  ["entry offset", ENTRY_OFFSET, encodeLittleEndian(8, 1), "has no such ELF header", ["c"]],
])("a bundle with a bad %s is reported, and the rest is found", async (_, offset, patch, message, expectedLabels) => {
  const corrupt = patchBytes(createBundle(createCodeObject("b"), createCodeObject("c")), offset, patch);
  const labels = await findLabels(
    createLibrary(createBundle(createCodeObject("a")), corrupt, createBundle(createCodeObject("d"))),
  );
  expect(labels).toEqual([
    "a",
    expect.stringMatching(new RegExp(`^f: offset 0x\\w+: error: .*${message}`)),
    ...expectedLabels,
    "d",
  ]);
});

test("a truncated file yields its complete objects, then an error", async () => {
  const truncated = expect.stringContaining("runs past the end of the file");
  expect(await findLabels(createBundle(createCodeObject("a"), createCodeObject("b")).subarray(0, -1))).toEqual([
    "a",
    truncated,
  ]);
  expect(
    await findLabels(createArchive({ a: createCodeObject("a"), b: createCodeObject("b") }).subarray(0, -9)),
  ).toEqual(["a", truncated]);
});

test("a bundle that contains itself, or nests too deeply, is rejected", async () => {
  expect(
    await findLabels(patchBytes(createBundle(createCodeObject("a")), ENTRY_OFFSET, encodeLittleEndian(8, 0))),
  ).toContainEqual(expect.stringContaining("its own container"));
  let nestedBytes: Uint8Array = createCodeObject("a");
  for (let depth = 0; depth < 40; depth++) nestedBytes = createBundle(nestedBytes);
  expect(await findLabels(nestedBytes)).toEqual([expect.stringContaining("nest more than 16 deep")]);
});

test("a file of no known kind is an error, and a host file may hold nothing", async () => {
  expect(await findLabels(encodeLatin1("hello"))).toEqual([
    expect.stringContaining("f: offset 0x0: error: the first bytes"),
  ]);
  expect(await findLabels(new Uint8Array())).toEqual([expect.stringContaining("empty")]);
  expect(await findLabels(createElfFile("host"))).toEqual([]);
});

test("corrupt containers give diagnostics, never exceptions", async () => {
  const random = new Random(TEST_SEED);
  const samples = [
    await createNestedArchive(),
    await compressBundle(createBundle(createCodeObject("a"))),
    createOffloadBinary(2, { gfx900: createCodeObject("a") }),
  ];
  let errorCount = 0;
  for (let round = 0; round < 600 * TEST_SCALE; round++) {
    if ((await findLabels(mutateBytes(random.pick(samples), random))).some((item) => item.includes("error:")))
      errorCount++;
  }
  expect(errorCount).toBeGreaterThan(200);
});

test("a host file without its section table still gives the containers that are complete", async () => {
  const library = createLibrary(
    createBundle(createCodeObject("a")),
    await compressBundle(createBundle(createCodeObject("b"))),
    createBundle(createCodeObject("c"), createCodeObject("d")),
  );
  const truncated = await findLabels(library.subarray(0, library.indexOf("<d>")));
  expect(truncated).toEqual([
    expect.stringContaining("section header table"),
    "a",
    "b",
    "c",
    expect.stringContaining("gfx901"),
  ]);
  // e_shoff, then e_shnum and e_shstrndx.
  const stripped = Buffer.concat([library, encodeLatin1("CCOB __CLANG_OFFLOAD_BUNDLE__ as plain text")])
    .fill(0, 40, 48)
    .fill(0, 60, 64);
  expect(await findLabels(stripped)).toEqual(["a", "b", "c", "d"]);
});

test("files that start like a container by coincidence are skipped", async () => {
  const members = {
    text: encodeLatin1("CCOB is a format"),
    data: encodeLatin1("\x64\x86\xff\x7f".padEnd(99, "\0")),
    "k.o": createCodeObject("a"),
  };
  expect(await findLabels(createArchive(members))).toEqual(["a"]);
});
