import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getScratchPath } from "@hsaco/testing/scratch";
import { DISTRIBUTION, REPOSITORY, runCli } from "@hsaco/testing/cli";
import { extractCodeBlocks } from "@hsaco/testing/examples";

const example = join(REPOSITORY, "examples/machine-code.yaml");
const [ET_REL, ET_DYN] = [1, 3];

test.each([
  ["a.hsaco", ET_DYN],
  ["a.CO", ET_DYN],
  ["a.o", ET_REL],
])("the extension of %s selects its format", (name, type) => {
  expect(runCli(["build", example, "-o", getScratchPath(name)])).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(readFileSync(getScratchPath(name)).readUInt16LE(16)).toBe(type);
});

test("standard input and output work", () => {
  const { stdout } = runCli(["build", "-", "--emit", "asm", "-o", "-"], { input: readFileSync(example) });
  expect(stdout).toContain(".amdhsa_kernel saxpy");
});

test("code is found beside its manifest, and is not overwritten", () => {
  mkdirSync(getScratchPath("my kernels é"));
  const code = getScratchPath("my kernels é/code.o", Buffer.from("000081bf", "hex"));
  const text = "target: fiji\nkernels: [{ name: k, resources: { vgprs: 1, sgprs: 1 }, code: { file: code.o } }]";
  const manifest = getScratchPath("my kernels é/k.yml", text);
  expect(runCli(["build", manifest, "-o", "-"]).status).toBe(0);
  expect(runCli(["build", manifest, "-o", code])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("also an input"),
  });
  expect(readFileSync(code)).toHaveLength(4);
});

test("bad input exits with 1, shows the line, and leaves the old output", () => {
  const output = getScratchPath("kept.hsaco", "old");
  const input = getScratchPath("bad.yaml", readFileSync(example, "utf8").replace("vgprs: 3", "vgprs: 300"));
  const { status, stdout, stderr } = runCli(["build", input, "-o", output]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^\S+bad.yaml:11:25: error: kernel "saxpy" needs 300 VGPRs.*\n {4}resources: .*\n {24}\^\n$/);
  expect(readFileSync(output, "utf8")).toBe("old");
});

test.each([
  [["biuld"], "Did you mean build?"],
  [["build", example], "--output"],
  [["build", example, "-o", "out.bin"], "cannot infer the output format"],
  [["build", example, "-o", "out.bin", "--emit", "loadble"], 'did you mean "loadable"'],
  [["help", "inspct"], 'did you mean "inspect"'],
  [["inspect", example, "--sort", "vgrps"], 'did you mean "vgprs"'],
  [["diff", "-", "-"], "only one input"],
  [["report", "-", "--against", "-", "-o", "out.bin"], "only one input"],
  [["isa", "--jsno"], "Did you mean --json?"],
  [["occupancy", "--target", "gfx900", "--vgprs", "many"], "non-negative integer"],
  [["abi", example, "--target", "gfx90a", "--target", "gfx942"], 'got "gfx90a" and "gfx942"'],
  [["check", example, "--gpu", "gfx90a", "--gpu", "gfx942"], "option '--gpu <"],
  [[], "Usage:"],
])("wrong usage %j exits with 2", (args, message) => {
  expect(runCli(args, { cwd: getScratchPath(".") })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(getScratchPath("out.bin"))).toBe(false);
});

const manual = readFileSync(join(REPOSITORY, "docs/cli.md"), "utf8");
const COMMANDS = Array.from(manual.matchAll(/^## `(\w+)`$/gm), (match) => match[1]!);
/** A flag that `cc` passes on to its assembler or linker. */
const FORWARDED_FLAG = /(?:-Xlinker |-W[al],)\S+/g;
const findFlags = (text: string) => [...new Set(text.match(/(?<![\w-])--[a-z][a-z-]*/g))].sort();
const getSection = (heading: string) => manual.split(/^#+ /m).find((text) => text.toLowerCase().startsWith(heading))!;

/** A section documents flags in the first column of its tables, and in its "Takes" line with the linked flag groups. */
function getDocumentedFlags(heading: string): string[] {
  const lines = getSection(heading)
    .match(/^\| `-[^|]*|^Takes .*/gm)!
    .join("\n");
  const groups = lines.match(/\w+ flags(?=\])/g) ?? [];
  return findFlags([lines, ...groups.flatMap(getDocumentedFlags)].join(" "));
}

test("the manual has a section for each command", () => {
  const help = runCli(["--help"]).stdout;
  expect(help).toContain("Examples:\n  hsaco ");
  expect(help.match(/(?<=^ {2})(?!help|hsaco)\w+/gm)!.sort()).toEqual(COMMANDS.toSorted());
});

test.each(COMMANDS)("the manual and the examples of %s hold its real flags", (command) => {
  const [, options, examples] = runCli([command, "--help"]).stdout.split(/^(?:Options|Examples):$/m);
  const flags = findFlags(options!.match(/^ {2}(-\w, )?--(?!help)\S+/gm)!.join(" "));
  expect(getDocumentedFlags(`\`${command}\``)).toEqual(flags);
  for (const text of [examples!, ...extractCodeBlocks(getSection(`\`${command}\``), "sh")]) {
    expect(text).toContain(`hsaco ${command}`);
    expect(flags).toEqual(expect.arrayContaining(findFlags(text.replace(FORWARDED_FLAG, ""))));
  }
});

test("abi prints the layout, as text and as JSON", () => {
  expect(runCli(["abi", example]).stdout).toMatch(/^s\[0:1\] +user +kernarg_segment_ptr$/m);
  const { functions, kernels } = JSON.parse(runCli(["abi", example, "--json"]).stdout);
  expect(functions).toMatchObject([{ name: "saxpy", attributes: { "amdgpu-no-dispatch-ptr": "" } }]);
  expect(kernels[0].args.map((argument: { offset: number }) => argument.offset)).toEqual([0, 8, 16, 20]);
});

test("isa and occupancy print results, with no colour in a pipe", () => {
  expect(runCli(["isa", "fiji"]).stdout).toMatch(/^Processor: +gfx803$/m);
  expect(runCli(["isa"]).stdout).not.toContain("\x1b");
  const { stdout } = runCli(
    "occupancy --target gfx900 --vgprs 65 --sgprs 16 --lds 0 --workgroup-size 64 --json".split(" "),
  );
  expect(JSON.parse(stdout)).toMatchObject({ wavesPerEU: 3, limitedBy: "vgprs" });
});

test("a closed pipe ends the command quietly", () => {
  const pipeline = `{ "$0" "$1" isa --json | head -c 1; } 2>&1`;
  expect(
    execFileSync("sh", ["-c", pipeline, process.execPath, join(DISTRIBUTION, "cli.js")], { encoding: "utf8" }),
  ).toBe("[");
});

test("check takes the settings of a source as build does", () => {
  const source = getScratchPath("wave64.s", "v_cmp_eq_u32_e64 s[0:1], v0, v1");
  const getExitStatus = (...flags: string[]) => runCli(["check", source, "--target", "gfx1100", ...flags]).status;
  expect([getExitStatus(), getExitStatus("--wavefront-size", "64")]).toEqual([1, 0]);
});
