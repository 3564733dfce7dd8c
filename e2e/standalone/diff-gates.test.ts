import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { build, diff, inspect } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";

const [POINTER, COUNT, FACTOR] = [
  { name: "y", type: "global float*" },
  { name: "n", type: "int" },
  { name: "a", type: "float" },
];

function buildKernel(overrides: object = {}, manifestOverrides: object = {}) {
  const kernel = { name: "k", args: [POINTER, COUNT, FACTOR], code: { asm: "s_nop 0\ns_endpgm" }, ...overrides };
  return build({ target: "gfx942", kernels: [kernel], ...manifestOverrides });
}

const oldPath = getScratchPath("gates-old.co", await buildKernel());
const saveReport = (...flags: string[]) =>
  getScratchPath(`gates${flags.join("")}.json`, runCli(["inspect", oldPath, "--json", ...flags]).stdout);
const [plainReport, argsReport, fullReport] = [saveReport(), saveReport("--args"), saveReport("--code-hash")];
const runDiff = (baseline: string, newBuild: Uint8Array, ...flags: string[]) =>
  runCli(["diff", baseline, "-", ...flags], { input: newBuild });

test.each([
  ["a new user SGPR", argsReport, { uses: ["dispatch-ptr"] }, "abi"],
  ["exchanged types", argsReport, { args: [POINTER, { ...COUNT, type: "float" }, { ...FACTOR, type: "int" }] }, "abi"],
  ["other code of the same size", oldPath, { code: { asm: "s_trap 2\ns_endpgm" } }, "any"],
  ["other code than the saved hash", fullReport, { code: { asm: "s_trap 2\ns_endpgm" } }, "any"],
])("%s fails the gate", async (_title, baseline, overrides, condition) => {
  expect(runDiff(baseline, await buildKernel(overrides), "--fail-on", condition)).toMatchObject({
    status: 1,
    stderr: `error: --fail-on ${condition}: 1 kernel\n`,
  });
});

test.each([
  [plainReport, "spills,scratch,occupancy"],
  [argsReport, "abi"],
  [fullReport, "any,abi"],
])("an unchanged build passes against a sufficient report (%#)", async (baseline, conditions) => {
  expect(runDiff(baseline, await buildKernel(), "--fail-on", conditions)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  [
    plainReport,
    "abi",
    /lacks args, registers for kernel "k" on gfx942; save it again with "hsaco inspect --json --args"/,
  ],
  [argsReport, "any", /lacks descriptor, codeHash .* "hsaco inspect --json --code-hash"/],
])(
  "an insufficient report fails, with the command that saves a sufficient one (%#)",
  async (baseline, condition, message) => {
    const { status, stderr, stdout } = runDiff(baseline, await buildKernel(), "--fail-on", condition, "--json");
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(JSON.parse(stdout)).toMatchObject({ failed: true, kernels: [] });
  },
);

test("a missing target and a renamed kernel fail the gate", async () => {
  const flags = ["--fail-on", "spills,occupancy"];
  expect(runDiff(oldPath, await buildKernel({}, { target: "gfx950" }), "--target", "gfx942", ...flags)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot be evaluated: the new side has no code for target gfx942"),
  });
  expect(runDiff(oldPath, await buildKernel({ name: "renamed" }), ...flags)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot be evaluated: no kernel is on both sides"),
  });
});

test("--spills fails the other conditions if it leaves no kernel to compare", async () => {
  const newBuild = await buildKernel({ code: { asm: "s_trap 2\ns_endpgm" } });
  expect(runDiff(oldPath, newBuild, "--spills", "--fail-on", "spills").status).toBe(0);
  expect(runDiff(oldPath, newBuild, "--spills", "--fail-on", "spills,any")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--fail-on any cannot be evaluated: --spills leaves no kernel"),
  });
});

test("the access qualifier of an image is part of the ABI", async () => {
  const buildWithImage = (access: string) => buildKernel({ args: [{ name: "image", type: `${access} image2d_t` }] });
  const result = await diff(await buildWithImage("read_only"), await buildWithImage("write_only"), { failOn: ["abi"] });
  expect(result.failed).toBe(true);
});

test("the API reports conditions that cannot be evaluated, and rejects unknown options", async () => {
  const bytes = await buildKernel();
  const baseline = await inspect(bytes);
  expect(await diff(baseline, bytes, { failOn: ["spills"] })).toMatchObject({
    failed: false,
    unevaluated: [
      { conditions: ["abi"], side: "old" },
      { conditions: ["any"], side: "old" },
    ],
  });
  expect((await diff(baseline, bytes, { failOn: ["abi"] })).failed).toBe(true);
  await expect(diff(bytes, bytes, { failsOn: ["abi"] })).rejects.toThrow('did you mean "failOn"?');
  await expect(inspect(bytes, { target: "gfx942" })).rejects.toThrow('did you mean "targets"?');
});

test.each([2, 3, 4, 5, 6])("every condition can be evaluated for code object version %i", async (codeObjectVersion) => {
  const bytes = await buildKernel({}, { target: "gfx900", codeObjectVersion });
  expect(await diff(bytes, bytes)).toMatchObject({ kernels: [], unchanged: 1, unevaluated: [] });
});

test("a report of release 0.0.0 passes every gate for which it has the data", async () => {
  const baseline = `${REPOSITORY}/packages/analysis/src/diff/fixtures/report-0.0.0.json`;
  const bytes = await build({ name: "a.yaml", content: readFileSync(`${REPOSITORY}/examples/machine-code.yaml`) });
  expect(runDiff(baseline, bytes, "--fail-on", "spills,scratch,occupancy,abi")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("0 changed, 1 unchanged"),
  });
});

test("editing a result of inspect changes no other kernel and no later result", async () => {
  const createKernel = (name: string) => ({
    name,
    args: [COUNT],
    requiredWorkgroupSize: [64, 1, 1],
    code: { asm: "s_endpgm" },
  });
  const bytes = await build({ target: "gfx942", kernels: ["a", "b"].map(createKernel) });
  const inspectKernels = async () => (await inspect(bytes, { codeHash: true, occupancyBasis: true }))[0].kernels;
  const expected = structuredClone(await inspectKernels());
  const clearUnlessFrozen = (value: unknown) => {
    if (typeof value !== "object" || value === null) return;
    Object.values(value).forEach(clearUnlessFrozen);
    for (const key of Object.keys(value)) Reflect.deleteProperty(value, key);
  };
  const [first, second] = await inspectKernels();
  clearUnlessFrozen(first);
  expect(second).toEqual(expected[1]);
  expect(await inspectKernels()).toEqual(expected);
});

test("kernels that share a cached descriptor have the values that each has alone", async () => {
  const kernels = [4, 100, 4, 100, 8].map((vgprs, index) => ({
    name: `k${index}`,
    resources: { vgprs, sgprs: 8 },
    maxWorkgroupSize: 256,
    code: { hex: "000081bf" },
  }));
  const bytes = await build({ target: "gfx942", kernels });
  const inspectKernels = async (patterns: string[]) =>
    (await inspect(bytes, { descriptor: true, kernels: patterns }))[0].kernels;
  const rowsAlone = await Promise.all(kernels.map(({ name }) => inspectKernels([name])));
  expect(await inspectKernels([])).toEqual(rowsAlone.flat());
});
