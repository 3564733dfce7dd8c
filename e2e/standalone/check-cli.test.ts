import { existsSync, mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { build, CHECK_RULES } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { getRuleSource } from "@hsaco/tools/samples/check-suite";
import { CODE_RULE_NAMES } from "@hsaco/tools/samples/code-cases";
import { runCli } from "@hsaco/testing/cli";

const [validSource, errorSource, warningSource] = [
  getRuleSource("too-few-vgprs", false),
  getRuleSource("too-few-vgprs"),
  getRuleSource("kernarg-size-unset"),
];
const runCommand = (command: string, args: string[], input?: string) =>
  runCli([command, ...args, ...(command === "mc" ? [] : ["--allow", CODE_RULE_NAMES.join()])], {
    input,
    cwd: getScratchPath(""),
  });

test("check prints each finding with its location and fix, and exits with 1 on an error", () => {
  getScratchPath("invalid.s", errorSource);
  expect(runCommand("check", ["invalid.s"])).toMatchObject({
    status: 1,
    stderr: "",
    stdout: `invalid.s:11:1: error: kernel "k" has 28 VGPRs in its descriptor, but 32 in its metadata [too-few-vgprs]
.amdhsa_kernel k
^
note: to fix: raise .amdhsa_next_free_vgpr, or correct the metadata
Checked 1 kernel in 1 code object: 1 error, 0 warnings
`,
  });
  expect(runCommand("check", ["invalid.s", "--allow", "too-few-vgprs"]).status).toBe(0);
  expect(runCommand("check", ["invalid.s", "--allow", "too-few"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown rule"),
  });
});

test("a warning fails only --strict", () => {
  expect(runCommand("check", ["-"], warningSource).status).toBe(0);
  const { status, stdout } = runCommand("check", ["-", "--strict", "--json"], warningSource);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, findings: [{ rule: "kernarg-size-unset", kernel: "k", found: 0, expected: 24, line: 11 }] },
  ]);
});

test("many findings of one rule are counted, unless --all asks for them; threads change nothing", async () => {
  const bytes = await build({ name: "warning.s", content: warningSource }, { check: false });
  mkdirSync(getScratchPath("many"));
  for (let index = 0; index < 12; index++) getScratchPath(`many/${index}.co`, bytes);
  const { stdout } = runCommand("check", ["many"]);
  expect([stdout.match(/warning:/g)!.length, stdout]).toEqual([
    5,
    expect.stringContaining("and 7 more of kernarg-size-unset"),
  ]);
  const fullOutput = runCommand("check", ["many", "--all", "--threads", "1"]).stdout;
  expect(fullOutput.match(/warning:/g)).toHaveLength(12);
  expect(runCommand("check", ["many", "--all", "--threads", "2"]).stdout).toBe(fullOutput);
});

test("--gpu says what loads, or why nothing does", async () => {
  getScratchPath(
    "xnack.co",
    await build({ name: "k.s", content: validSource.replaceAll("gfx900", "gfx900:xnack+") }, { check: false }),
  );
  expect(runCommand("check", ["xnack.co", "--gpu", "gfx900"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("gfx900 can load the code for gfx900:xnack+, if xnack is on"),
  });
  expect(runCommand("check", ["xnack.co", "--gpu", "gfx900:xnack-"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("it needs xnack on, but the GPU has it off"),
  });
});

test("a file that cannot be read prints no result", () => {
  expect(runCommand("check", ["absent.co", "--json"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("absent.co: error:"),
  });
  expect(runCommand("check", []).status).toBe(2);
});

test("--list-rules lists them all", () => {
  const listedRules = JSON.parse(runCommand("check", ["--list-rules", "--json"]).stdout) as { rule: string }[];
  expect(listedRules.map(({ rule }) => rule)).toEqual(Object.keys(CHECK_RULES));
});

test.each([
  ["an error", errorSource, [], 1, "[too-few-vgprs]"],
  ["an allowed error", errorSource, ["--allow", "too-few-vgprs"], 0, ""],
  ["an unchecked error", errorSource, ["--no-check"], 0, ""],
  ["a warning", warningSource, [], 0, "[kernarg-size-unset]"],
  ["a strict warning", warningSource, ["--strict"], 1, "[kernarg-size-unset]"],
])("build with %s", (name, source, flags, status, text) => {
  const result = runCommand("build", ["-", "-o", `${name}.hsaco`, ...flags], source);
  expect(result).toMatchObject({ status, stderr: text && expect.stringContaining(text) });
  expect(existsSync(getScratchPath(`${name}.hsaco`))).toBe(status === 0);
});

test("mc only warns, even with --fatal-warnings", () => {
  const { status, stderr, bytes } = runCommand("mc", ["-filetype=obj", "--fatal-warnings"], errorSource);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/warning: .*\[too-few-vgprs\]/)]);
  expect(runCommand("mc", ["-filetype=obj", "--no-warn"], errorSource)).toMatchObject({ stderr: "", bytes });
});

const createManifest = (...instructions: string[]) => {
  const asm = `${[...instructions, "s_endpgm"].join("\n")}\n`;
  return JSON.stringify({
    target: "gfx942",
    kernels: [{ name: "k", args: [{ type: "global uint*" }], code: { asm } }],
  });
};

test("a warning of the assembler is a finding, which is counted and fails --strict", () => {
  getScratchPath("overwritten.json", createManifest("s_mov_b32 s2, 0", "v_mov_b32 v1, workgroup_id_x"));
  expect(runCommand("check", ["overwritten.json"])).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/\[overwritten-input\][^]*0 errors, 1 warning\n$/),
  });
  const { status, stdout } = runCommand("check", ["overwritten.json", "--strict", "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, warnings: 1, findings: [{ rule: "overwritten-input", file: "overwritten.json", line: 1, object: 0 }] },
  ]);
  expect(runCommand("check", ["overwritten.json", "--strict", "--allow", "overwritten-input"]).status).toBe(0);
});

test("an input that cannot be checked is counted, and is printed once", () => {
  getScratchPath("valid.s", validSource);
  getScratchPath("empty.hsaco", "");
  const { status, stdout, stderr } = runCommand("check", ["valid.s", "empty.hsaco"]);
  expect([status, stdout]).toEqual([1, "Checked 1 kernel in 1 code object: 1 error, 0 warnings\n"]);
  expect(stderr).toMatch(/^empty\.hsaco: .*error: /);
});

test.each([
  [["--target", "gfx942,gfx90a"], "no input has code for gfx90a"],
  [["--kernel", "saxpy", "--kernel", "daxpy"], 'no kernel matches "daxpy"'],
])("each value of %j must select something", async (flags, message) => {
  const manifest = { target: "gfx942", kernels: [{ name: "saxpy", code: { asm: "s_endpgm" } }] };
  const inputs = [
    getScratchPath("filtered.json", JSON.stringify(manifest)),
    getScratchPath("filtered.co", await build(manifest)),
  ];
  for (const input of inputs) {
    expect(runCli(["check", input, ...flags])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  }
});
