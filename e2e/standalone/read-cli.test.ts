import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { writeBundle } from "@hsaco/offload-bundle";
import { build, diff, inspect, type ManifestKernel, type ObjectReport } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";
import { createArchive } from "@hsaco/testing/containers";

const createKernel = (name: string, vgprs = 8, type = "int"): ManifestKernel => ({
  name,
  args: [{ name: "n", type }],
  maxWorkgroupSize: 256,
  uses: ["implicitarg-ptr"],
  resources: { vgprs, sgprs: 8 },
  code: { hex: "000081bf" },
});
const buildObject = (target: string, ...kernels: ManifestKernel[]) => build({ target, kernels });
const ODD_NAMES = ["=1+1", "a\x1b[2J\u009b\u202eb", 'x,"y"\nz'];

let oldFile: string;
let specialNamesFile: string;
beforeAll(async () => {
  oldFile = getScratchPath(
    "read-old",
    await buildObject("gfx900", createKernel("_Z5saxpyi"), createKernel("heavy", 128)),
  );
  specialNamesFile = getScratchPath(
    "read-odd",
    await buildObject("gfx906", ...ODD_NAMES.map((name) => createKernel(name))),
  );
});

test("the table shows demangled names, sorted, and one kernel's details", () => {
  expect(runCli(["inspect", oldFile, "--sort", "occupancy"]).stdout).toMatch(
    /^VGPRs.*\n +128 .* 2 +vgprs +gfx900 +heavy\n.* saxpy\(int\)\n$/,
  );
  const { stdout } = runCli(["inspect", "-", "--kernel", "saxpy(", "--args"], { input: readFileSync(oldFile) });
  expect(stdout).toMatch(/hidden_block_count_x[^]*ieeeMode +1[^]*s\[4:5\] +user +kernarg_segment_ptr/);
  expect(runCli(["inspect", oldFile, "--spills"])).toMatchObject({ status: 0, stdout: "No kernel spills.\n" });
});

test("names control neither a terminal nor a spreadsheet, and survive JSON", () => {
  const outputs = [
    ["inspect"],
    ["inspect", "--csv"],
    ["inspect", "--json"],
    ["metadata"],
    ["metadata", "--json"],
    ["diff", oldFile],
  ].map((args) => runCli([...args, specialNamesFile]).stdout);
  for (const output of outputs) expect(output.replaceAll("\n", "")).toMatch(/^[ -~]*=1\+1[ -~]*$/);
  expect(outputs[1]).toContain(",'=1+1,");
  expect((JSON.parse(outputs[2]!) as ObjectReport[])[0]!.kernels.map(({ name }) => name)).toEqual(ODD_NAMES);
});

test("workers give the same output and errors as one thread", () => {
  mkdirSync(getScratchPath("read-many"));
  const bytes = readFileSync(oldFile);
  for (let index = 0; index < 1500; index++)
    getScratchPath(`read-many/${index}`, index % 400 === 399 ? bytes.subarray(0, 999) : bytes);
  getScratchPath("read-many/README", "not an object");
  const [singleThreaded, multiThreaded] = ["1", "2"].map((threads) =>
    runCli(["inspect", getScratchPath("read-many"), "--json", "--demangle", "--threads", threads]),
  );
  expect(multiThreaded!.stdout === singleThreaded!.stdout && multiThreaded!.stderr === singleThreaded!.stderr).toBe(
    true,
  );
  expect([
    singleThreaded!.status,
    JSON.parse(singleThreaded!.stdout).length,
    singleThreaded!.stderr.match(/offset 0x\w+: error/g)?.length,
  ]).toEqual([1, 1497, 3]);
});

test("extract writes only inside its directory, regardless of entry names", () => {
  const bytes = readFileSync(oldFile);
  const content = createArchive({
    "../../escape.o": writeBundle([
      { id: "hip-amdgcn-amd-amdhsa--gfx/../../x", bytes: Buffer.from("BC\xc0\xde", "latin1") },
    ]),
    "/abs": bytes,
  });
  const [input, directory] = [getScratchPath("read.a", content), getScratchPath("read-out/deep")];
  expect(runCli(["extract", input, "-o", directory]).status).toBe(0);
  expect(readdirSync(getScratchPath("read-out"), { recursive: true, encoding: "utf8" }).sort()).toEqual([
    "deep",
    "deep/read.a.0.gfx_______x.bc",
    "deep/read.a.1.gfx900.co",
  ]);
  expect(runCli(["extract", input, "--target", "gfx900", "-o", "-"]).bytes).toEqual(bytes);
  expect(runCli(["extract", input, "-o", getScratchPath("read-one.co")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("found 2"),
  });
  expect(existsSync(getScratchPath("read-one.co"))).toBe(false);
});

test("bundle writes nothing if an input is bad", () => {
  const output = getScratchPath("read.hipfb");
  expect(runCli(["bundle", oldFile, getScratchPath("read-junk", "junk"), "-o", output]).status).toBe(1);
  expect(existsSync(output)).toBe(false);
});

test("diff fails only on the conditions named, against a binary or a saved report", async () => {
  const newFile = getScratchPath(
    "read-new",
    await buildObject("gfx900", createKernel("_Z5saxpyi", 64), createKernel("heavy", 128, "short")),
  );
  const baselinePath = getScratchPath("read-baseline", runCli(["inspect", oldFile, "--json", "--code-hash"]).stdout);
  for (const baseline of [oldFile, baselinePath]) {
    const { status, stdout } = runCli(["diff", baseline, newFile, "--fail-on", "spills"]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/saxpy\(int\)\n +vgprs: 8 -> 64 \(\+56\)[^]*2 bytes at 0 \[ABI\]/),
    ]);
    expect(runCli(["diff", baseline, newFile, "--fail-on", "spills,occupancy,abi"])).toMatchObject({
      status: 1,
      stderr: "error: --fail-on occupancy: 1 kernel\nerror: --fail-on abi: 1 kernel\n",
    });
  }
  expect(runCli(["diff", baselinePath, oldFile, "--fail-on", "any"]).status).toBe(0);
  expect(runCli(["diff", oldFile, newFile, "--fail-on", "spill"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"spills"'),
  });
});

test.each([
  [["diff", "OLD", "OLD", "--kernel", "absent", "--fail-on", "spills"], 'no kernel on either side matches "absent"'],
  [["diff", "OLD", "OLD", "--target", "gfx942,gfx950"], 'matches "gfx942", "gfx950"'],
  [["extract", "OLD", "--target", "gfx942", "--json"], "no code object to extract"],
  [["extract", "OLD", "OLD", "-o", "-"], "(gfx900) for one file; name a directory"],
  [["extract", "OLD", "absent", "-o", "-"], "no such file"],
  [["inspect", "absent", "--csv"], "no such file"],
  [["inspect", "examples/saxpy.yaml"], '"hsaco build"'],
])("%j prints nothing that looks like a result", (args, message) => {
  const result = runCli(
    args.map((arg) => (arg === "OLD" ? oldFile : arg)),
    { cwd: REPOSITORY },
  );
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("a file whose name is not UTF-8 is reported as that", () => {
  mkdirSync(getScratchPath("read-latin"));
  writeFileSync(Buffer.from(getScratchPath("read-latin/é.co"), "latin1"), readFileSync(oldFile));
  expect(runCli(["inspect", getScratchPath("read-latin")]).stderr).toContain("its name is not UTF-8");
});

test("the API compares lists of binaries, and names an input or option of the wrong type", async () => {
  const files = [readFileSync(oldFile), readFileSync(specialNamesFile)];
  expect(await diff(files, files.toReversed())).toMatchObject({ kernels: [], unchanged: 5, hasArgs: true });
  for (const input of [undefined, 3, {}]) await expect(inspect(input as never)).rejects.toThrow("an input must be");
  await expect(inspect(files, { targets: "gfx900" as never })).rejects.toThrow('"targets" must be a list');
  await expect(inspect(files, { kernels: "heavy" as never })).rejects.toThrow('"kernels" must be a list');
});
