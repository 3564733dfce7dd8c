import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getScratchPath } from "@hsaco/testing/scratch";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";
import { extractCodeBlocks } from "@hsaco/testing/examples";
import { expect, test } from "vitest";

test("the kernel in docs/assembler.md builds with no warning", () => {
  const [source] = extractCodeBlocks(readFileSync(join(REPOSITORY, "docs/assembler.md"), "utf8"), "asm");
  const buildResult = runCli(["build", getScratchPath("fill.s", source), "--defsym", "VALUE=7", "--strict", "-o", "-"]);
  expect(buildResult.stderr).toBe("");
  const [object] = JSON.parse(runCli(["inspect", "--json", "-"], { input: buildResult.bytes }).stdout);
  expect(object).toMatchObject({ target: "gfx942", codeObjectVersion: 5, kernels: [{ name: "fill", kernargSize: 8 }] });
});

test("an undefined symbol is reported at the line that uses it, and nothing is written", () => {
  const inputs = [
    getScratchPath("defines.s", ".globl other\nother:\n"),
    getScratchPath("uses.s", "s_nop 0\n.long missing@rel32@lo\n"),
  ];
  const output = getScratchPath("unlinked.hsaco");
  const { status, stderr } = runCli(["build", ...inputs, "--target", "gfx900", "-o", output]);
  expect([status, existsSync(output)]).toEqual([1, false]);
  expect(stderr).toMatch(/uses\.s:2:7: error: undefined symbol "missing"/);
});

test.each([
  ["-mcpu=gfx900", ".warning", 0, /<stdin>:1:1: warning/],
  ["-mcpu=gfx900 -no-warn", ".warning", 0, /^$/],
  ["-mcpu=gfx900 -fatal-warnings", ".warning", 1, /<stdin>:1:1: error/],
  ["-mcpu=gfx900 -mattr=+made-up", "", 0, /"\+made-up" is ignored/],
  ["-mcpu=gfx900 -mattr=-trap-handler", "", 0, /"-trap-handler" is ignored \[ignored-input\]/],
  ["-mcpu=gfx1030 -mattr=+gfx10-insts", "", 0, /"\+gfx10-insts" is ignored/],
  ["-mcpu=gfx900 -mattr=+gfx10-insts", "", 1, /"\+gfx10-insts" is not supported, and may change the output/],
  ["-mcpu=gfx803 -mattr=+sgpr-init-bug", "", 1, /"\+sgpr-init-bug" is not supported/],
  ["-mcpu=gfx1010 -mattr=-dpp", "", 1, /"-dpp" is not supported/],
  ["-mcpu=gfx900", "#if FAST\n#endif", 1, /<stdin>:1:1: error: .*run the C preprocessor/],
  ["-mcpu=gfx900", "v_bogus", 1, /<stdin>:1:1: error/],
  ["-mcpu=gfx9000", "", 1, /gfx9000/],
  ["-mcpu=gfx900 -triple=x86_64-linux", "", 2, /amdgcn/],
])("mc %s on %j exits with %i", (flags, input, status, stderr) => {
  expect(runCli(["mc", ...flags.split(" "), "-filetype=null"], { input })).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringMatching(stderr),
  });
});

const V3_KERNEL = `.globl k
.p2align 8
.type k, @function
k: v_cmp_eq_u32 vcc_lo, v0, v0
s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
.amdhsa_next_free_vgpr 1
.amdhsa_next_free_sgpr 1
.end_amdhsa_kernel
`;

test.each([
  ["offset-out-of-range", "gfx942", "5", "buffer_store_dword v0, off, s[8:11], 0 offset:4096"],
  ["truncated-value", "gfx942", "5", "v_cvt_f32_f64 v0, 1.1"],
  ["truncated-value", "gfx942", "5", ".fill 1, 8, 0x100000000"],
  ["wavefront-size-unset", "gfx1030", "3", V3_KERNEL],
])("%s on %s v%s fails build unless it is allowed, and is a warning in mc", (rule, target, version, source) => {
  const path = getScratchPath(`${rule}.s`, source);
  const buildArgs = [
    "build",
    path,
    "--target",
    target,
    "--code-object-version",
    version,
    "--emit",
    "relocatable",
    "-o",
    "-",
  ];
  const rejected = runCli(buildArgs);
  expect([rejected.status, rejected.stdout]).toEqual([1, ""]);
  expect(rejected.stderr).toMatch(new RegExp(String.raw`error: .*\[${rule}\]`));

  const allowedResult = runCli([...buildArgs, "--allow", rule]);
  expect(allowedResult.status, allowedResult.stderr).toBe(0);
  const assembled = runCli(["mc", `-mcpu=${target}`, `-amdhsa-code-object-version=${version}`, "-filetype=obj", path]);
  expect(assembled.status).toBe(0);
  expect(assembled.stderr).toMatch(new RegExp(String.raw`warning: .*\[${rule}\]`));
  expect(assembled.bytes).toEqual(allowedResult.bytes);
});

test("-show-encoding prints register halves under +real-true16", () => {
  const input = "v_cmp_eq_u16 vcc_lo, v3.h, v4.h row_shl:1\n";
  const { stdout } = runCli(["mc", "-mcpu=gfx1200", "-mattr=+real-true16", "-show-encoding"], { input });
  expect(stdout).toContain("vcc_lo, v3.h, v4.h row_shl:1");
});
