import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { runCli } from "@hsaco/testing/cli";
import { Random } from "@hsaco/testing/random";
import { getScratchPath } from "@hsaco/testing/scratch";
import { splitArguments } from "../../packages/cli/src/response-files.ts";

let cwd: string;
const writeFile = (name, content) => writeFileSync(join(cwd, name), content);
const readFile = (name) => readFileSync(join(cwd, name));
const runBuild = (...args) => runCli(["build", ...args], { cwd });
const createManifest = (name, asm = "s_endpgm") => JSON.stringify({ kernels: [{ name, code: { asm } }] });
const listTargets = (file) =>
  JSON.parse(runCli(["inspect", file, "--json"], { cwd }).stdout).map(({ target }) => target);

beforeEach(() => {
  cwd = mkdtempSync(getScratchPath("outputs-"));
  for (const name of ["a", "b"]) writeFile(`${name}.json`, createManifest(name));
});

test("one run writes several formats, each equal to that of its own run", () => {
  expect(runBuild("a.json", "--target", "gfx942", "-o", "a.hsaco", "-o", "a.h", "-o", "a.s").status).toBe(0);
  for (const [file, format] of [
    ["a.hsaco", "loadable"],
    ["a.h", "c-header"],
    ["a.s", "asm"],
  ])
    expect(readFile(file)).toEqual(runBuild("a.json", "--target", "gfx942", "--emit", format, "-o", "-").bytes);
});

test("{name} and {target} give a file for each input and target", () => {
  mkdirSync(join(cwd, "out"));
  runBuild("a.json", "b.json", "--target", "gfx90a:xnack-,gfx1100", "-o", "out/{name}.{target}.co");
  expect(readdirSync(join(cwd, "out"))).toEqual([
    "a.gfx1100.co",
    "a.gfx90a-xnack-.co",
    "b.gfx1100.co",
    "b.gfx90a-xnack-.co",
  ]);
  expect(listTargets("out/b.gfx90a-xnack-.co")).toEqual(["gfx90a:xnack-"]);
});

test.each(["all.hipfb", "all.hsaco"])("several targets give %s the bytes of hsaco bundle", (output) => {
  runBuild("a.json", "--target", "gfx90a", "--target", "gfx1100", "-o", output, "-o", "{target}.co");
  expect(listTargets(output)).toEqual(["gfx90a", "gfx1100"]);
  expect(readFile(output)).toEqual(runCli(["bundle", "gfx90a.co", "gfx1100.co", "-o", "-"], { cwd }).bytes);
});

test("a failure names its target, reports every input, and writes no file", () => {
  for (const name of ["b", "c"]) writeFile(`${name}.json`, createManifest(name, "s_wait_idle\ns_endpgm"));
  const { status, stderr } = runBuild("a.json", "b.json", "c.json", "--target", "gfx1201,gfx900", "-o", "{name}.hipfb");
  expect(status).toBe(1);
  expect(stderr).toMatch(/b\.json:.*error: gfx900: [^]*c\.json:.*error: gfx900: /);
  expect(readdirSync(cwd)).toEqual(["a.json", "b.json", "c.json"]);
});

test.each(["missing/a.h", "a.json", "."])("no file is written if the output %s cannot be", (path) => {
  expect(runBuild("a.json", "--target", "gfx942", "--emit", "asm", "-o", "first.s", "-o", path).status).toBe(1);
  expect(readdirSync(cwd)).toEqual(["a.json", "b.json"]);
});

test.each([
  [["--target", "gfx90a,gfx942", "-o", "a.o"], "put {target} in its name"],
  [["-o", "{target}.co"], "needs --target"],
  [["b.json", "-o", "{name}.co", "-o", "all.h"], 'two outputs would be written to "all.h"'],
  [["-o", "a.co", "-o", "./a.co"], "two outputs"],
  [["-o", "a.co", "--depfile", "./a.co"], "is also an output"],
  [["-o", "-", "--json"], "--json needs standard output"],
])("%j is wrong usage", (args, message) => {
  expect(runBuild("a.json", ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("the dependency file lists every file that was read, in Make's syntax", () => {
  writeFile("a $b#.inc", "s_nop 0\n");
  writeFile("a.json", createManifest("a", '.include "a $b#.inc"\ns_endpgm'));
  runBuild("a.json", "--target", "gfx942", "-o", "a b.co", "--depfile", "a.d");
  expect(String(readFile("a.d"))).toBe("a\\ b.co: \\\n  a.json \\\n  a\\ $$b\\#.inc\na.json:\na\\ $$b\\#.inc:\n");
});

test("--json prints the outputs and the diagnostics, on failure too", () => {
  writeFile("a.json", createManifest("a", '.warning "careful"\ns_endpgm'));
  writeFile("b.json", createManifest("b", "s_nonsense"));
  const [passed, failed] = ["a", "b"].map((name) =>
    runBuild(`${name}.json`, "--target", "gfx942", "-o", "k.co", "--json"),
  );
  expect([passed.status, passed.stderr, failed.status, failed.stderr]).toEqual([0, "", 1, ""]);
  expect(JSON.parse(passed.stdout)).toMatchObject({
    ok: true,
    outputs: ["k.co"],
    diagnostics: [{ severity: "warning", rule: "source-warning", file: "a.json" }],
  });
  expect(JSON.parse(failed.stdout)).toMatchObject({ ok: false, diagnostics: [{ severity: "error", line: 1 }] });
});

test("response files nest, and may have a byte-order mark and CRLF", () => {
  writeFile("outer.rsp", '\uFEFFa.json\r\n\t@inner.rsp\r\n\r\n-o "k 1.co"\r\n');
  writeFile("inner.rsp", Buffer.from("\uFEFF--target 'gfx90a'", "utf16le"));
  expect(runBuild("@outer.rsp").status).toBe(0);
  expect(listTargets("k 1.co")).toEqual(["gfx90a"]);
});

test.each([
  ["@bad.rsp", 'the response file "bad.rsp" includes itself'],
  ['a.json\n-o "k.co', "bad.rsp:2:4: error: this quote is not closed"],
  ["@absent -o k.co", "@absent: error: there is no such file"],
])("the response file %j is an error", (content, message) => {
  writeFile("bad.rsp", content);
  expect(runBuild("@bad.rsp")).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("any argument survives quoting or escaping", () => {
  const random = new Random(1);
  const quoters = [
    (text) => `"${text.replace(/["\\]/g, "\\$&")}"`,
    (text) => `'${text.replace(/['\\]/g, "\\$&")}'`,
    (text) => text.replace(/[\s"'\\]/g, "\\$&") || '""',
  ];
  for (let round = 0; round < 200; round++) {
    const args = random.generateList(0, 5, () =>
      random.generateList(0, 6, () => random.pick("a \t\n\"'\\@é".split(""))).join(""),
    );
    const text = args.map((argument) => random.pick(quoters)(argument)).join(random.pick([" ", "\r\n"]));
    expect(splitArguments({ name: "args", text })).toEqual(args);
  }
});
