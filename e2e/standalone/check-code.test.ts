import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build, check, inspect } from "@hsaco/preset";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";
import { buildAssembly, getCodeCaseSource, getFindings } from "@hsaco/tools/samples/check-suite";
import { CODE_CASES, createCodeCaseSource } from "@hsaco/tools/samples/code-cases";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { readObject } from "@hsaco/tools/samples/read";

const allow = ["no-metadata"];

test("a finding in a binary has the instruction's offset and text", async () => {
  const bytes = await buildAssembly(getCodeCaseSource("the end of a range", true), { check: false });
  const [{ message, byteOffset }] = await getFindings(bytes);
  expect(message).toBe(
    'kernel "k" uses v8, but its descriptor allocates 8 VGPRs (at +0xc: global_load_dwordx4 v[5:8], v0, s[4:5])',
  );
  expect(Buffer.from(bytes).readUInt32LE(byteOffset)).toBe(0xdc5c8000);
  expect((await check(bytes, { allow, code: false })).findings).toEqual([]);
});

test("a finding in a macro has its line and the call", async () => {
  const content = getCodeCaseSource("a VGPR", false);
  const text = `.macro clear to\n  v_mov_b32 \\to, 0\n.endm\n${content.replace("k:", "k:\nclear v1\nclear v1\nclear v9")}`;
  expect(await getFindings(text)).toMatchObject([{ line: 2, column: 3, notes: [{ line: 12 }] }]);
});

test("a manifest's assembly fails the build at its own line", async () => {
  const content = readFileSync(join(REPOSITORY, "examples/saxpy.yaml"), "utf8").replace(/ *s_endpgm.*\n/, "");
  const error = await build({ name: "saxpy.yaml", content }).catch((exception) => exception);
  expect(error.diagnostics).toMatchObject([
    { rule: "runs-off-end", sourceLine: expect.stringContaining("global_store") },
  ]);
});

test("raw code is checked against the manifest", async () => {
  // v_mov_b32 v9, 0; s_endpgm
  const createKernel = (vgprs: number) => ({
    name: "k",
    resources: { vgprs, sgprs: 8 },
    code: { hex: "8002127e000081bf" },
  });
  await build({ target: "gfx900", kernels: [createKernel(10)] }, { strict: true });
  await expect(build({ target: "gfx900", kernels: [createKernel(4)] })).rejects.toThrow("uses v9");
});

test("inspect counts the registers of a kernel and its callees", async () => {
  const getUsedRegisters = async (name: string) =>
    (await inspect(await buildAssembly(getCodeCaseSource(name, true), { check: false }), { usedRegisters: true }))[0]
      .kernels[0].usedRegisters;
  expect(await getUsedRegisters("in a callee")).toEqual({ vgprs: 41, agprs: 0, sgprs: 32, vcc: false, complete: true });
  expect(await getUsedRegisters("an AGPR of the shared file")).toMatchObject({ vgprs: 0, agprs: 5 });
  expect(await getUsedRegisters("an SGPR where VCC lies")).toMatchObject({ sgprs: 16, vcc: true });
  expect(await getUsedRegisters("registers that an index may reach")).toMatchObject({ vgprs: 4, complete: false });
});

test("inspect --used-registers prints a table, CSV and JSON", async () => {
  const input = await buildAssembly(getCodeCaseSource("registers that an index may reach", false), { allow });
  const runInspect = (...flags: string[]) => String(runCli(["inspect", "-", ...flags], { input }).stdout);
  expect(runInspect("--used-registers")).toMatch(/V-used +A-used +S-used +Kernel\n.* 4\+ +0\+ +3\+ +k\n/);
  expect(runInspect("--used-registers", "--csv")).toMatch(
    /,usedVgprs,usedAgprs,usedSgprs,usedVcc,usedComplete\n.*,4,0,3,false,false\n/,
  );
  expect(JSON.parse(runInspect("--used-registers", "--json"))[0].kernels[0].usedRegisters.sgprs).toBe(3);
});

test("corrupted instruction words cause no exception", async () => {
  const random = new Random(TEST_SEED);
  let findingCount = 0;
  for (const codeCase of CODE_CASES) {
    const bytes = Buffer.from(await buildAssembly(createCodeCaseSource(codeCase, false).text, { check: false }));
    const { location, size } = readObject(bytes).sections.find(({ name }) => name === ".text");
    for (let remainingCount = 4 * TEST_SCALE; remainingCount > 0; remainingCount--) {
      const corruptedBytes = Buffer.from(bytes);
      for (let flipCount = random.nextInteger(1, 4); flipCount > 0; flipCount--)
        corruptedBytes[location.byteOffset + random.nextInteger(0, size - 1)] ^= 1 << random.nextInteger(0, 7);
      findingCount += (await getFindings(corruptedBytes)).length;
    }
  }
  expect(findingCount).toBeGreaterThan(20);
});
