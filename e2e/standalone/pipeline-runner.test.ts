import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PLAIN_ENVIRONMENT, REPOSITORY } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { readPipeline } from "../runner/pipeline.ts";
import { recordPipeline, verifyPipeline } from "../runner/run-pipeline.ts";

function createPipeline(lines, expected = "hello\n") {
  const directory = join(mkdtempSync(getScratchPath("pipelines-")), "example");
  mkdirSync(directory);
  writeFileSync(join(directory, "input.txt"), lines.map((line) => `# ${line}\r\n`).join(""));
  writeFileSync(join(directory, "expected.txt"), expected);
  return readPipeline(directory);
}

const readExpected = ({ directory }) => readFileSync(join(directory, "expected.txt"), "utf8");

function runCommand(...args) {
  const flags = ["--conditions=@hsaco/source", "--import=tsx", "e2e/runner/main.ts"];
  return spawnSync(process.execPath, [...flags, ...args], {
    cwd: REPOSITORY,
    env: PLAIN_ENVIRONMENT,
    encoding: "utf8",
  });
}

test("a missing reference tool is reported, and fails only where LLVM is required", () => {
  const pipeline = createPipeline(["run: echo hello", "reference: llc-999 --version"], "\uFEFFhello\r\n");
  expect(verifyPipeline(pipeline, false)).toEqual(["llc-999"]);
  expect(() => verifyPipeline(pipeline, true)).toThrow("not installed: llc-999");
});

test.each([
  ["hsaco", ["run: echo other", "reference: echo hello"]],
  ["LLVM", ["run: echo hello", "reference: echo other"]],
])("different output of %s fails with the difference", (producer, lines) => {
  expect(() => verifyPipeline(createPipeline(lines), false)).toThrow(new RegExp(`output of ${producer}[^]*\\+other`));
});

test.each([
  "reference: llc-999 --version",
  "reference: no-such-command || true",
  "reference: echo $(no-such-command)",
  "reference: false | cat",
  "reference: false && echo unreached",
  "reference: for status in false true; do $status; done",
  "prepare: false",
])("recording changes nothing after %s", (line) => {
  const pipeline = createPipeline(["run: echo hello", "prepare: touch file", line, "reference: echo other"]);
  expect(() => recordPipeline(pipeline)).toThrow(/not installed|command failed/);
  expect(readExpected(pipeline)).toBe("hello\n");
  expect(existsSync(join(pipeline.directory, "recorded"))).toBe(false);
});

test("recording saves the reference's output and the prepared files", () => {
  const pipeline = createPipeline(["prepare: echo prepared > file", "run: cat file", "reference: tee copy < file"]);
  expect(() => verifyPipeline(pipeline, false)).toThrow("recorded/ is missing");
  recordPipeline(pipeline);
  expect(readExpected(pipeline)).toBe("prepared\n");
  expect(readdirSync(join(pipeline.directory, "recorded"))).toEqual(["file"]);
  expect(verifyPipeline(pipeline, true)).toEqual([]);
});

test("the command has help, suggests a name, and fails with a pipeline", () => {
  expect(runCommand("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--record") });
  expect(runCommand("bundel")).toMatchObject({ status: 1, stderr: expect.stringContaining('"bundle"') });
  const { directory } = createPipeline(["run: false"]);
  expect(runCommand("--directory", join(directory, ".."))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("0 passed, 1 failed"),
  });
});

test("no pipeline needs LLVM for its run lines", () => {
  const root = join(REPOSITORY, "e2e/pipelines");
  const lines = readdirSync(root).flatMap((name) => readPipeline(join(root, name)).run);
  expect(lines.filter((line) => /\b(llc|opt|lld|clang|llvm-[a-z]+)-\d/.test(line))).toEqual([]);
});
