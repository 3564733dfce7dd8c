import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Diagnostic, LIMITS } from "@hsaco/core";
import { nodeHost as host } from "@hsaco/host-node";
import { writeBundle } from "@hsaco/offload-bundle";
import { type BinaryInputs, build, bundle, check, diff, extract, inspect, type InspectOptions } from "@hsaco/preset";
import { runCli } from "@hsaco/testing/cli";
import {
  createElfFile,
  createKpack,
  createSplitLibrary,
  createZip,
  encodeLatin1,
  encodeLittleEndian,
} from "@hsaco/testing/containers";
import { getScratchPath } from "@hsaco/testing/scratch";
import { describe, expect, test, vi } from "vitest";

const buildKernel = (target: string, name: string): Promise<Uint8Array> =>
  build({ target, kernels: [{ name, maxWorkgroupSize: 256, code: { asm: "s_endpgm" } }] });

const [first942, second942, first1100] = await Promise.all([
  buildKernel("gfx942", "first"),
  buildKernel("gfx942", "second"),
  buildKernel("gfx1100", "first"),
]);
const hostLibrary = createElfFile("host", { ".hip_fatbin": await bundle([first942, first1100]) });

let directoryCount = 0;
function writeTree(files: Readonly<Record<string, Uint8Array | string>>): string {
  const root = getScratchPath(`tree-${directoryCount++}`);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** Returns `target:kernel` for each kernel, and the message of each diagnostic. */
async function listResults(inputs: BinaryInputs, options: InspectOptions = { host }): Promise<string[]> {
  const messages: string[] = [];
  const recordDiagnostic = ({ severity, message }: Diagnostic): void => void messages.push(`${severity}: ${message}`);
  const reports = await inspect(inputs, { ...options, onError: recordDiagnostic, onWarning: recordDiagnostic });
  return [...reports.flatMap(({ target, kernels }) => kernels.map(({ name }) => `${target}:${name}`)), ...messages];
}

describe("kpack", () => {
  const SEARCH_PATH = "../.kpack/demo_@GFXARCH@.kpack";
  const library = createSplitLibrary("lib/liba.so", SEARCH_PATH);
  const archives = {
    ".kpack/demo_gfx942.kpack": createKpack({
      "lib/liba.so#0": { gfx942: first942 },
      "lib/liba.so.2#0": { gfx942: second942 },
    }),
    ".kpack/demo_gfx1100.kpack": createKpack({ "lib/liba.so#0": { gfx1100: first1100 } }, "none"),
  };
  const root = writeTree({ "lib/liba.so": library, ...archives });

  test.each([{ host }, {}])("an archive lists the entries of every library", async (options) => {
    expect(await listResults(archives[".kpack/demo_gfx942.kpack"], options)).toEqual(["gfx942:first", "gfx942:second"]);
  });

  test("a library lists its own entries of each archive, also through a link", async () => {
    const link = getScratchPath("liba-link.so");
    symlinkSync(join(root, "lib/liba.so"), link);
    expect(await listResults(link)).toEqual(["gfx1100:first", "gfx942:first"]);
    expect(await listResults(link, { host, targets: ["gfx942"] })).toEqual(["gfx942:first"]);
    expect((await check(link, { host, gpu: "gfx942" })).findings).toEqual([]);
  });

  test("a directory and a wheel list each entry once", async () => {
    const expected = ["gfx1100:first", "gfx942:first", "gfx942:second"];
    expect((await listResults(root)).sort()).toEqual(expected);
    expect((await listResults(createZip({ "lib/liba.so": library, ...archives }))).sort()).toEqual(expected);
  });

  test.each([
    ["a missing archive", createSplitLibrary("lib/liba.so", "none.kpack"), "there is no such .kpack file"],
    ["another extension", createSplitLibrary("lib/liba.so", "../copy.bin"), "there is no such .kpack file"],
    ["a directory", createSplitLibrary("lib/liba.so", "../.kpack"), "there is no such .kpack file"],
    [
      "another library's archive",
      createSplitLibrary("lib/libb.so", SEARCH_PATH),
      'none of them has an entry for "lib/libb.so"',
    ],
    [
      "too many paths",
      createSplitLibrary("a", ...Array<string>(65).fill("a.kpack")),
      `the limit is ${LIMITS.kpackSearchPaths}`,
    ],
    ["no path", createSplitLibrary("a"), 'a list of "kpack_search_paths"'],
  ])("a reference to %s is an error", async (_, content, message) => {
    const tree = writeTree({ "lib/liba.so": content, "copy.bin": archives[".kpack/demo_gfx942.kpack"], ...archives });
    expect(await listResults(join(tree, "lib/liba.so"))).toEqual([expect.stringContaining(message)]);
  });

  test("a library in memory names the archives to open", async () => {
    expect((await listResults(library))[0]).toContain(SEARCH_PATH);
  });

  test.each([
    [{ compression_scheme: "lz4" }, 'the compression scheme "lz4" is unknown'],
    [{ zstd_size: 2 ** 40 }, "runs past the end"],
    [{ toc: { a: { gfx942: { ordinal: 1 } } } }, "the ordinal 1 exceeds"],
    [{ toc: { a: { gfx942: { ordinal: 0, original_size: 2 ** 31 } } } }, `the limit is ${LIMITS.objectBytes}`],
    [{ toc: { a: { gfx942: { ordinal: 0, original_size: 100 } } } }, "the zstd stream is corrupt"],
  ])("the table of contents %j is an error", async (overrides, message) => {
    expect(await listResults(createKpack({ a: { gfx942: first942 } }, undefined, overrides))).toEqual([
      expect.stringContaining(message),
    ]);
  });

  test("an entry that is not a code object can only be extracted", async () => {
    const archive = createKpack({ a: { gfx900: encodeLatin1("placeholder") } });
    expect(await listResults(archive)).toEqual([expect.stringContaining("is not a code object")]);
    const [entry] = await Array.fromAsync(extract(archive));
    expect([entry!.kind, entry!.target, Buffer.from(entry!.bytes).toString()]).toEqual([
      "data",
      "gfx900",
      "placeholder",
    ]);
  });

  test("an entry without a declared size has that of its frame", async () => {
    expect(
      await listResults(
        createKpack({ a: { gfx942: first942 } }, undefined, { toc: { a: { gfx942: { ordinal: 0 } } } }),
      ),
    ).toEqual(["gfx942:first"]);
  });
});

describe("zip", () => {
  const members = {
    "a.py": encodeLatin1("pass\n".repeat(99)),
    "dir/": new Uint8Array(),
    "lib/a.so": hostLibrary,
    "b.co": second942,
  };
  const expected = ["gfx942:first", "gfx1100:first", "gfx942:second"];

  test.each([0, 8, 93].flatMap((method) => [false, true].map((isZip64) => ({ method, isZip64 }))))(
    "members with %j are read by both codecs",
    async (options) => {
      expect(await listResults(createZip(members, options))).toEqual(expected);
      expect(await listResults(createZip(members, options), {})).toEqual(expected);
    },
  );

  test("a large member goes through a temporary file, which workers read too", async () => {
    const temporaryDirectory = writeTree({ keep: "" });
    const largeLibrary = Buffer.concat([hostLibrary, new Uint8Array(LIMITS.inMemoryMemberBytes)]);
    const zip = createZip({ ...members, "lib/a.so": largeLibrary });
    vi.stubEnv("TMPDIR", temporaryDirectory);
    expect(await listResults(zip)).toEqual(expected);
    vi.unstubAllEnvs();
    expect(readdirSync(temporaryDirectory)).toEqual(["keep"]);
    expect(await listResults(zip, {})).toEqual(expected);
    const { stdout } = runCli(["inspect", "--json", "--threads", "2", getScratchPath("large.whl", zip)]);
    expect(stdout.match(/"name":/g)).toHaveLength(expected.length);
  });

  const zip = createZip({ "b.co": second942 });
  const overwriteRecord = (offset: number, value: number, original: Uint8Array = zip): Buffer => {
    const copy = Buffer.from(original);
    copy.writeUInt32LE(value, copy.lastIndexOf("PK\x01\x02") + offset);
    return copy;
  };
  const nestZip = (depth: number): Uint8Array => (depth === 0 ? second942 : createZip({ a: nestZip(depth - 1) }));

  test.each([
    ["encryption", createZip(members, { flags: 1 }), '"a.py" is encrypted, like 2 other members'],
    ["bzip2", createZip(members, { method: 12 }), "compressed with bzip2"],
    ["truncation", zip.subarray(0, -10), "probably truncated"],
    ["a wrong CRC-32", overwriteRecord(16, 1), "does not match its CRC-32"],
    [
      "a wrong CRC-32 of a stored member",
      overwriteRecord(16, 1, createZip({ b: second942 }, { method: 0 })),
      'zip member "b" does not match its CRC-32',
    ],
    ["a wrong size", overwriteRecord(24, 100), "the deflate stream is corrupt"],
    ["an impossible size", overwriteRecord(24, 2 ** 31), "but can hold at most"],
    ["an overlap", overwriteRecord(20, zip.length), "overlaps the next member"],
    ["a code object that is none", createZip({ "b.co": encodeLatin1("text") }), "the first bytes"],
    ["deep nesting", nestZip(LIMITS.containerNesting + 2), `more than ${LIMITS.containerNesting} deep`],
  ])("%s is reported", async (_, content, message) => {
    expect(await listResults(content)).toEqual([expect.stringContaining(message)]);
  });
});

describe("embedded code", () => {
  test.each([0, 1, 2, 3, 4093])("is found after %i bytes of other data, with its exact size", async (length) => {
    const data = Buffer.concat([
      Buffer.alloc(length, 7),
      first942,
      encodeLatin1("__CLANG_OFFLOAD_BUNDLE__ text"),
      await bundle(first1100, { compress: true }),
      second942,
      Buffer.alloc(9, 7),
    ]);
    const objects = await Array.fromAsync(extract(createElfFile("host", { ".any": data })), ({ bytes }) =>
      bytes.toHex(),
    );
    expect(objects).toEqual([first942, first1100, second942].map((bytes) => bytes.toHex()));
  });

  test("that is truncated gets a warning", async () => {
    const file = createElfFile("host", { ".a": first942.subarray(0, 200), ".b": second942 });
    expect(await listResults(file)).toEqual(["gfx942:second", expect.stringMatching(/^warning: .*runs past the end/)]);
  });
});

describe("SPIR-V", () => {
  const spirv = encodeLittleEndian(4, 0x07230203, 0x10000, 0, 1, 0);
  const id = "hip-spirv64-amd-amdhsa--amdgcnspirv";
  const fatBinary = writeBundle([
    { id: "host-x86_64-unknown-linux-gnu-", bytes: new Uint8Array() },
    { id: "hipv4-amdgcn-amd-amdhsa--gfx942", bytes: first942 },
    { id, bytes: spirv },
  ]);

  test("is listed, extracted and kept", async () => {
    expect((await inspect(fatBinary)).map(({ target }) => target)).toEqual(["gfx942", "amdgcnspirv"]);
    const parts = await Array.fromAsync(extract(fatBinary), ({ bytes }) => bytes);
    expect(parts[1]!.toHex()).toBe(spirv.toHex());
    for (const inputs of [fatBinary, parts]) expect((await bundle(inputs)).toHex()).toBe(fatBinary.toHex());
  });

  test("loads on any GPU, and alone is not a clean result", async () => {
    expect((await check(fatBinary, { gpu: "gfx1201" })).findings).toEqual([]);
    expect((await check(writeBundle([{ id, bytes: spirv }]))).findings).toMatchObject([{ rule: "partly-checked" }]);
  });
});

describe("dynamic LDS", () => {
  const createFiles = (shared: unknown): Record<string, Uint8Array> => ({
    "first.hsaco": first942,
    "first.json": encodeLatin1(JSON.stringify({ shared, num_warps: 4, warp_size: 64 })),
  });
  const files = createFiles(32768);
  const root = writeTree(files);
  const inspectKernel = async (inputs: BinaryInputs, options?: InspectOptions) =>
    (await inspect(inputs, { host, ...options }))[0]!.kernels[0];

  // 64 KiB hold two work-groups of four waves, on four execution units.
  test.each<[string, BinaryInputs]>([
    ["a directory", root],
    ["a named file", join(root, "first.hsaco")],
    ["a zip file", createZip(files)],
    ["files in memory", Object.entries(files).map(([name, content]) => ({ name, content }))],
  ])("comes from Triton's JSON file in %s", async (_, inputs) => {
    expect(await inspectKernel(inputs)).toMatchObject({ lds: 0, dynamicLds: 32768, wavesPerEU: 2, limitedBy: "lds" });
  });

  test("comes from the option, by pattern", async () => {
    expect(await inspectKernel(root, { dynamicLds: 16384 })).toMatchObject({ wavesPerEU: 4 });
    expect(await inspectKernel(first942, { dynamicLds: { "*": 1, "^fi": 65536, other: 2 } })).toMatchObject({
      wavesPerEU: 1,
    });
    expect(runCli(["inspect", root, "--dynamic-lds", "first=16384"]).stdout).toMatch(/Dyn-LDS[^]* 16384 /);
    await expect(inspect(first942, { dynamicLds: { first: -1 } })).rejects.toThrow("non-negative integer");
  });

  test("is compared by diff, and counts towards the processor's limit", async () => {
    expect((await diff(root, writeTree(createFiles(65536)), { host, failOn: ["occupancy"] })).failed).toBe(true);
    expect((await check(first942, { dynamicLds: 65537 })).findings).toMatchObject([{ rule: "processor-limit" }]);
  });

  test("bounds the accesses of a kernel that declares no LDS", async () => {
    const asm = "v_mov_b32 v1, 0\nds_write_b32 v1, v0 offset:1024\ns_endpgm";
    const object = await build({ target: "gfx942", kernels: [{ name: "k", code: { asm } }] }, { check: false });
    const listRules = async (dynamicLds?: number) =>
      (await check(object, { dynamicLds })).findings.map(({ rule }) => rule);
    expect([await listRules(), await listRules(1024), await listRules(1028)]).toEqual([
      ["no-lds"],
      ["lds-out-of-bounds"],
      [],
    ]);
  });

  test("that is invalid gets a warning", async () => {
    expect(await listResults(writeTree(createFiles("much")))).toEqual([
      "gfx942:first",
      expect.stringMatching(/^warning: "shared"/),
    ]);
  });
});

describe("bundle", () => {
  const METHOD_OFFSET = 6;

  test.each([
    [{ compress: true }, 1],
    [{ compression: "zlib" }, 0],
  ] as const)("with %j has the method %i", async (options, method) => {
    const bytes = await bundle(first942, { host, ...options });
    expect(bytes[METHOD_OFFSET]).toBe(method);
    expect(await listResults(bytes, {})).toEqual(["gfx942:first"]);
  });

  test("keeps the amdgpu triple", async () => {
    const name = "amdgpu9.42-amd-amdhsa-unknown-gfx942";
    const bytes = await bundle(await buildKernel(name, "k"));
    expect(await Array.fromAsync(extract(bytes), ({ entryId }) => entryId)).toEqual([`hipv4-${name}`]);
  });
});
