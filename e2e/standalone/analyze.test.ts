import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { nodeHost } from "@hsaco/host-node";
import { analyzeKernels, build, diff, disassemble, inspect, type Manifest, type ObjectAnalysis } from "@hsaco/preset";
import { runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";

const BODY = `s_load_dwordx2 s[4:5], s[0:1], 0
v_mov_b32 v1, 1
s_mov_b32 s6, 4
s_waitcnt lgkmcnt(0)
.Lloop:
scratch_store_dword off, v1, off offset:4
global_load_dword v2, v0, s[4:5]
scratch_load_dword v1, off, off offset:4
s_waitcnt vmcnt(0)
v_add_u32 v1, v1, v2
s_sub_u32 s6, s6, 1
s_cbranch_scc0 .Lloop
global_store_dword v0, v1, s[4:5]
s_endpgm`;

/** The body starts at line 5. */
const createSource = (body: string): string => `.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.globl k
.p2align 8
k:
${body}
.rodata
.p2align 6
.amdhsa_kernel k
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_private_segment_fixed_size 8
.amdhsa_enable_private_segment 1
.amdhsa_next_free_vgpr 72
.amdhsa_accum_offset 72
.amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
`;

const buildBody = (body: string): Promise<Uint8Array> =>
  build({ name: "k.s", content: createSource(body) }, { check: false });

const NO_COUNTS = { valu: 0, salu: 0, matrix: 0, vmem: 0, smem: 0, lds: 0, scratch: 0, branch: 0, wait: 0 };

test("--json has the peaks, loops and spill sites of a source, with its lines", () => {
  const { stdout } = runCli(["analyze", getScratchPath("k.s", createSource(BODY)), "--json"]);
  const loopCounts = { ...NO_COUNTS, valu: 1, salu: 1, vmem: 1, scratch: 2, branch: 1, wait: 1 };
  const kernel = {
    name: "k",
    peakLiveVgprs: 3,
    peakLiveSgprs: 3,
    instructionCounts: { ...loopCounts, valu: 2, salu: 2, vmem: 2, smem: 1, wait: 2 },
    loops: [{ headerOffset: 20, depth: 1, instructionCounts: loopCounts, source: { line: 16 } }],
    spillSites: [
      { kind: "spill", storage: "scratch", registers: "v1", offset: 20, loopDepth: 1, source: { line: 10 } },
      { kind: "reload", storage: "scratch", registers: "v1", offset: 36, loopDepth: 1, source: { line: 12 } },
    ],
    peaks: { vgprs: { offset: 44, allocatedCount: 72 }, agprs: null },
  };
  expect(JSON.parse(stdout)).toMatchObject([{ target: "gfx942", kernels: [kernel] }]);
});

test("one kernel gives a page", () => {
  const { stdout } = runCli(["analyze", getScratchPath("k.s", createSource(BODY))]);
  expect(stdout).toContain("7 of 8 waves per EU, limited by VGPRs; shed 8 VGPRs for 8 waves.");
  expect(stdout).toMatch(/^VGPRs +3 +72 +69 +\+0x2c +1 +k\.s:13$/m);
  expect(stdout).toMatch(/^v0 +12 +entry +k\.s:17$/m);
  expect(stdout).toMatch(/^\+0x24 +1 +reload +v1 +scratch +k\.s:12$/m);
});

const createKernel = (name: string, moveCount: number): Manifest["kernels"][number] => ({
  name,
  code: { asm: `${"v_mov_b32 v1, v0\n".repeat(moveCount)}s_endpgm` },
});
const MANIFEST: Manifest = {
  target: "gfx1100",
  kernels: [createKernel("a", 1), createKernel("_Z1fILj256EEvv", 3), createKernel("c", 1)],
};

test("several kernels give a sortable table, and an unmatched pattern is an error", async () => {
  const path = getScratchPath("three.hsaco", await build(MANIFEST));
  const rows = runCli(["analyze", path, "--sort", "instructions"]).stdout.trim().split("\n");
  expect(rows.map((row) => row.split(/ {2,}/).at(-1))).toEqual(["Kernel", "f<256>()", "a", "c"]);
  expect(runCli(["analyze", path, "-k", "f<(unsigned int)256>"]).stdout).toMatch(/^f<256>\(\) on gfx1100\n/);
  expect(runCli(["analyze", path, "-k", "absent"])).toMatchObject({ status: 1, stdout: "" });
});

test("without details, only the values at the peaks are left out", async () => {
  const binary = await build(MANIFEST);
  const removeValues = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value, (key, item) => (key === "values" ? [] : item)));
  const [object] = await analyzeKernels(binary);
  expect(object!.hasDetails).toBe(true);
  expect(await analyzeKernels(binary, { details: false })).toEqual([removeValues({ ...object, hasDetails: false })]);
});

test("a directory has details only if kernels are selected, or on request", async () => {
  const directory = getScratchPath("library");
  mkdirSync(directory);
  writeFileSync(join(directory, "k.hsaco"), await build(MANIFEST));
  const readHasDetails = (...flags: string[]): boolean =>
    (JSON.parse(runCli(["analyze", directory, "--json", ...flags]).stdout) as ObjectAnalysis[])[0]!.hasDetails;
  expect([readHasDetails(), readHasDetails("--details"), readHasDetails("-k", "a")]).toEqual([false, true, true]);
});

test("an analysis asks its host for at most two threads", async () => {
  const binaryHost = await nodeHost.binaries!();
  const maxThreadCounts: (number | undefined)[] = [];
  const share: typeof binaryHost.share = (work) => {
    maxThreadCounts.push(work.maxThreadCount);
    return binaryHost.share(work);
  };
  const host = { ...nodeHost, binaries: async () => ({ ...binaryHost, share }) };
  await analyzeKernels(getScratchPath("threads.co", await buildBody(BODY)), { host });
  expect(maxThreadCounts).toEqual([2]);
});

test("an unreadable input is an error that leaves the other inputs analyzed", async () => {
  const path = getScratchPath("readable.co", await buildBody(BODY));
  const { status, stdout, stderr } = runCli(["analyze", "absent.co", path, "--json"]);
  expect([status, stderr]).toEqual([1, "absent.co: error: cannot read this file: no such file or directory\n"]);
  expect(JSON.parse(stdout)).toMatchObject([{ kernels: [{ name: "k" }] }]);
});

test("the only kernel of a pipe gives a page", async () => {
  const pipePath = getScratchPath("kernel.fifo");
  execFileSync("mkfifo", [pipePath]);
  const writer = spawn("cp", [getScratchPath("piped.co", await buildBody(BODY)), pipePath]);
  onTestFinished(() => void writer.kill());
  expect(runCli(["analyze", pipePath]).stdout).toMatch(/^k on gfx942\n/);
});

test("on a page, a spill site without a line has the line before it", () => {
  const body = `.file 1 "k.cl"\n.loc 1 7\n${BODY.replace("scratch_load", ".loc 1 0\nscratch_load")}`;
  const { stdout } = runCli(["analyze", getScratchPath("lines.s", createSource(body))]);
  expect(stdout).toMatch(/^\+0x24 +1 +reload +v1 +scratch +k\.cl:7$/m);
});

test.each([
  ["a read of unwritten registers makes them live", "v_add_u32 v1, v5, v6\ns_add_u32 s4, s5, s6", [2, 2, true]],
  ["a partial write of an unwritten register does not", "v_writelane_b32 v1, 0, 0\nv_mov_b32 v2, v1", [0, 0, true]],
  // Of the registers that the callee may read, v0, s[0:1] and the work-group ID in s2 hold a value. v40 is read later.
  ["an unknown callee may read its arguments", "s_swappc_b64 s[30:31], s[0:1]\nv_mov_b32 v1, v40", [2, 3, false]],
])("at the entry, %s", async (_title, body, expected) => {
  const [object] = await analyzeKernels(await buildBody(`${body}\ns_endpgm`), { listing: true, check: false });
  const { listing, isExact } = object!.kernels[0]!;
  expect([listing![0]!.liveVgprs, listing![0]!.liveSgprs, isExact]).toEqual(expected);
});

test("an annotated listing has counts and findings, and builds to the same code", async () => {
  const binary = await buildBody(BODY.replace("s_waitcnt vmcnt(0)\n", ""));
  const text = await disassemble(binary, { annotate: true });
  expect(text).toMatch(
    /v_add_u32_e32 v1, v1, v2 +; [\dA-F]{12}: 68020501 +v=3 s=3 {2}loop=1\n\t; error: .*\[missing-wait\]\n/,
  );
  const rebuilt = await build({ name: "k.s", content: text }, { check: false });
  expect(await diff(binary, rebuilt)).toMatchObject({ kernels: [], unchanged: 1 });
});

test("diff --code shows the inserted instructions, and no branch that only moved", async () => {
  const newBody = `s_cbranch_execz .Lnext\ns_nop 1\n.Lnext:\n${BODY.replace("s_sub_u32", "v_add_u32 v1, v1, v2\ns_sub_u32")}`;
  const [oldBinary, newBinary] = [await buildBody(BODY), await buildBody(newBody)];
  const { code } = (await diff(oldBinary, newBinary, { code: true })).kernels[0]!;
  expect(code!.blocks.flatMap(({ lines }) => lines.filter(({ status }) => status !== "unchanged"))).toEqual(
    ["s_cbranch_execz .LBB2", "s_nop 1", "v_add_u32_e32 v1, v1, v2"].map((text) => ({ status: "added", text })),
  );
  const { stdout } = runCli([
    "diff",
    "--code",
    getScratchPath("old.co", oldBinary),
    getScratchPath("new.co", newBinary),
  ]);
  expect(stdout).toContain("instructionCounts.valu: 2 -> 3 (+1)");
  expect(stdout).toMatch(/@@ \.LBB3: \+0x14 -> \+0x1c, loop depth 1 @@\n[^@]*\n {4}\+ v_add_u32_e32 v1, v1, v2\n/);
  await expect(diff(await inspect(oldBinary), newBinary, { code: true })).rejects.toThrow("--code needs binaries");
});
