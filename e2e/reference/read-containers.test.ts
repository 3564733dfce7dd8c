import { createCipheriv } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { ByteRange, bytesSource } from "@hsaco/core";
import { decompressBundle, readCompressedBundle, verifyBundle } from "@hsaco/offload-bundle";
import { bundle, extract, inspect } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runCli } from "@hsaco/testing/cli";
import { Random, TEST_SEED } from "@hsaco/testing/random";

const TARGETS = ["gfx1100", "gfx90a:xnack-"];
const IDS = ["host-x86_64-unknown-linux-gnu", ...TARGETS.map((target) => `hipv4-amdgcn-amd-amdhsa--${target}`)];

/** The kernel's data contains every container's magic number, which the search must not take for a container. */
const createHipSource = (name: string) => `
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
static __attribute__((constant)) const char text[] = "__CLANG_OFFLOAD_BUNDLE__CCOB\\x10\\xff\\x10\\xad";
extern "C" __attribute__((global)) void ${name}(char* p, int i) { *p = text[i]; }
`;

function compileHip(name: string, flags: readonly string[], targets = TARGETS): string {
  const output = getScratchPath(`${name}.out`);
  const architectures = targets.map((target) => `--offload-arch=${target}`);
  runTool("clang-22", [
    "-xhip",
    "-nogpulib",
    "-nogpuinc",
    "-O1",
    ...architectures,
    ...flags,
    getScratchPath(`${name}.hip`, createHipSource(name)),
    "-o",
    output,
  ]);
  return output;
}

async function listKernels(path: string): Promise<string[]> {
  const reports = await inspect(readFileSync(path));
  const actualKernels = reports.flatMap(({ target, kernels }) => kernels.map(({ name }) => `${name} ${target}`));
  // The two drivers put a bundle's targets in different orders.
  expect(actualKernels.map((item) => item.split(" ")[0]).join()).toBe(
    actualKernels
      .toSorted()
      .map((item) => item.split(" ")[0])
      .join(),
  );
  return actualKernels.toSorted();
}

const getExpectedKernels = (...names: string[]) =>
  names.flatMap((name) => TARGETS.map((target) => `${name} ${target}`));

let hostObjects: string[];
let codeObjects: string[];
beforeAll(() => {
  const flags = [[], ["--offload-compress"], ["--offload-new-driver"], ["--offload-new-driver", "--offload-compress"]];
  hostObjects = flags.map((driverFlags, index) => compileHip(`k${index}`, ["-c", "-fPIC", ...driverFlags]));
  codeObjects = TARGETS.map((target, index) =>
    compileHip(`bare${index}`, ["--cuda-device-only", "--no-gpu-bundle-output"], [target]),
  );
});

const ALL = getExpectedKernels("k0", "k1", "k2", "k3");

test.each([
  ["a shared library", ["-shared"]],
  ["an executable", ["--unresolved-symbols=ignore-all", "--entry=0"]],
  ["a partial link", ["-r"]],
])("%s of plain and compressed objects is read whole", async (_, flags) => {
  runTool("ld.lld-22", [...flags, ...hostObjects, "-o", getScratchPath("linked")]);
  expect(await listKernels(getScratchPath("linked"))).toEqual(ALL);
});

test("a shared library with no section table is read whole", async () => {
  runTool("ld.lld-22", ["-shared", "--build-id", ...hostObjects, "-o", getScratchPath("stripped")]);
  runTool("llvm-objcopy-22", ["--strip-sections", getScratchPath("stripped")]);
  expect(await listKernels(getScratchPath("stripped"))).toEqual(ALL);
});

test.each(["gnu", "bsd", "darwin", "coff"])("a %s archive is read whole", async (format) => {
  const path = getScratchPath(`${format}.a`);
  const longName = getScratchPath("a member with a long name.o", readFileSync(hostObjects[0]!));
  runTool("llvm-ar-22", ["rcs", `--format=${format}`, path, longName, ...hostObjects.slice(1)]);
  expect(await listKernels(path)).toEqual(ALL);
  expect((await inspect(readFileSync(path)))[0]!.path[0]).toBe("a member with a long name.o");
});

test("a Windows object and library are read whole", async () => {
  const object = compileHip("w", ["-c", "--target=x86_64-pc-windows-msvc", "--offload-compress"]);
  runTool("lld-link-22", ["/dll", "/noentry", "/force:unresolved", object, `/out:${getScratchPath("w.dll")}`]);
  expect([await listKernels(object), await listKernels(getScratchPath("w.dll"))]).toEqual([
    getExpectedKernels("w"),
    getExpectedKernels("w"),
  ]);
});

test.each([[[]], [["--offload-new-driver"]]])(
  "bitcode from -fgpu-rdc %j is named as such, and extracted",
  async (flags) => {
    const bytes = readFileSync(compileHip("r", ["-c", "-fgpu-rdc", ...flags]));
    await expect(inspect(bytes)).rejects.toThrow("LLVM bitcode");
    const actualKernels = [];
    for await (const { target, bytes: code } of extract(bytes))
      actualKernels.push([target, String(runTool("llvm-dis-22", [], code)).includes("@r(")]);
    expect(actualKernels).toEqual(TARGETS.map((target) => [target, true]));
  },
);

test("offload binaries are read bare and in a host object", async () => {
  const [binary, host] = [getScratchPath("images.bin"), getScratchPath("embedded.o")];
  const images = codeObjects.map(
    (file, index) =>
      `--image=file=${file},triple=amdgcn-amd-amdhsa,arch=${TARGETS[index]},kind=${index ? "hip" : "openmp"}`,
  );
  runTool("clang-offload-packager-22", [...images, "-o", binary]);
  runTool("clang-22", ["-xc", "-c", "-", "-Xclang", `-fembed-offload-object=${binary}`, "-o", host], "int x;");
  for (const path of [binary, host]) {
    const ids = (await inspect(readFileSync(path))).map((report) => [report.path.at(-1), report.kernels[0]!.name]);
    expect(ids).toEqual([
      ["openmp-amdgcn-amd-amdhsa--gfx1100", "bare0"],
      ["hip-amdgcn-amd-amdhsa--gfx90a:xnack-", "bare1"],
    ]);
  }
});

function runBundler(inputs: readonly string[], flags: readonly string[], version = 3): Buffer {
  const output = getScratchPath("bundled");
  const files = inputs.map((input) => `--input=${input}`);
  runTool("env", [
    `COMPRESSED_BUNDLE_FORMAT_VERSION=${version}`,
    "clang-offload-bundler-22",
    "--type=o",
    `--targets=${IDS.join()}`,
    ...files,
    ...flags,
    `--output=${output}`,
  ]);
  return readFileSync(output);
}

test.each([
  ["a plain bundle", false, [], 3],
  ["a compressed bundle of version 2", false, ["--compress"], 2],
  ["a compressed bundle of version 3", false, ["--compress", "--compression-level=19"], 3],
  ["the sections of a host object", true, [], 3],
  ["a compressed host object", true, ["--compress"], 3],
])("extract returns the objects that the bundler packed in %s", async (_, hasHost, flags, version) => {
  const host = getScratchPath("host.o", hasHost ? runTool("clang-22", ["-xc", "-c", "-", "-o", "-"], "int x;") : "");
  const actualKernels = [];
  for await (const { bytes } of extract(runBundler([host, ...codeObjects], flags, version)))
    actualKernels.push(Buffer.from(bytes));
  const sortBuffers = (list: Buffer[]) => list.sort((a, b) => a.compare(b));
  expect(sortBuffers(actualKernels)).toEqual(sortBuffers(codeObjects.map((file) => readFileSync(file))));
});

test.each([1, 8, 4096])("a bundle aligned to %i has the bundler's bytes", async (alignment) => {
  const actual = await bundle(
    codeObjects.map((file) => readFileSync(file)),
    { alignment },
  );
  expect(Buffer.from(actual)).toEqual(
    runBundler([getScratchPath("empty", ""), ...codeObjects], [`--bundle-align=${alignment}`]),
  );
});

test.each(["1", "2", "3"])("the bundler unpacks a compressed bundle of version %s", (version) => {
  const path = getScratchPath("ours.hipfb");
  expect(runCli(["bundle", ...codeObjects, "--compress-version", version, "-o", path]).status).toBe(0);
  for (const [index, file] of codeObjects.entries()) {
    const flags = ["--unbundle", "--type=o", `--targets=${IDS[index + 1]}`, `--input=${path}`, "--output=-"];
    expect(runTool("clang-offload-bundler-22", flags)).toEqual(readFileSync(file));
  }
});

test("matches that reach more than 64 MiB back are decompressed exactly", async () => {
  const random = new Random(TEST_SEED);
  const randomBytes = createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16)).update(
    Buffer.alloc(80 * 2 ** 20),
  );
  const repeatedBytes = Buffer.concat(
    random.generateList(300, 300, () =>
      randomBytes.subarray(random.nextInteger(0, 2 ** 23)).subarray(0, random.nextInteger(3000, 9000)),
    ),
  );
  const bytes = runBundler(
    [getScratchPath("empty", ""), getScratchPath("noise", randomBytes), getScratchPath("echo", repeatedBytes)],
    ["--compress"],
  );
  for (const name of ["noise", "bundled"]) rmSync(getScratchPath(name));
  expect(bytes.length).toBeLessThan(randomBytes.length + repeatedBytes.length / 4);
  const compressed = await readCompressedBundle(new ByteRange(bytesSource(bytes, "far")));
  const content = await decompressBundle(compressed);
  await verifyBundle(compressed, content);
  expect(repeatedBytes.equals(content.subarray(-repeatedBytes.length))).toBe(true);
});
