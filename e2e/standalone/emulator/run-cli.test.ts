import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "@hsaco/preset";
import { type CliResult, DISTRIBUTION, PLAIN_ENVIRONMENT, REPOSITORY, runCli } from "@hsaco/testing/cli";
import { extractCodeBlocks } from "@hsaco/testing/examples";
import { getScratchPath } from "@hsaco/testing/scratch";
import { beforeAll, expect, test } from "vitest";

const cwd = getScratchPath("run-cli");
const run = (line: string): CliResult => runCli(["run", ...line.split(" ")], { cwd });
const SAXPY = "saxpy.hsaco --grid 4 --arg a=2 --arg n=4";

beforeAll(async () => {
  mkdirSync(cwd);
  const content = readFileSync(join(REPOSITORY, "examples/saxpy.yaml"), "utf8");
  writeFileSync(join(cwd, "saxpy.hsaco"), await build({ name: "saxpy.yaml", content }));
  const untypedContent = content.replace(/type: ("[^"]*"|\w+)/g, '$&, typeName: ""');
  writeFileSync(join(cwd, "untyped.hsaco"), await build({ name: "saxpy.yaml", content: untypedContent }));
  writeFileSync(join(cwd, "x.bin"), Float32Array.of(1, 2, 3, 4));
});

test.each(["README.md", "docs/running.md"])("%s runs saxpy and shows its result", (page) => {
  const text = readFileSync(join(REPOSITORY, page), "utf8");
  const command = /^(?:hsaco|npm start --) (run .*saxpy.*)$/m.exec(extractCodeBlocks(text, "sh").join(""))![1]!;
  const { stdout } = runCli(command.split(" "), { cwd: REPOSITORY });
  expect(stdout).toBe("y = 12, 24, 36, 48\n");
  expect(text).toContain(`\n${stdout}`);
});

test("rejects an .npz archive, whose bytes are not an array", () => {
  writeFileSync(join(cwd, "x.npz"), new Uint8Array(16));
  expect(run(`${SAXPY} --arg x=x.npz --arg y=zeros:4`).stderr).toContain("x.npz: error: this is an archive of arrays");
});

test("reads raw and .npy files, and saves both", () => {
  expect(run(`${SAXPY} --arg x=x.bin --arg y=fill:4:0.1 --output y=y.npy --output y=y.bin`)).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(new Float32Array(Uint8Array.from(readFileSync(join(cwd, "y.bin"))).buffer)).toEqual(
    Float32Array.of(2.1, 4.1, 6.1, 8.1),
  );
  expect(run(`${SAXPY} --arg x=zeros:4 --arg y=y.npy --print y,x`).stdout).toBe(
    "y = 2.1, 4.1, 6.1, 8.1\nx = 0, 0, 0, 0\n",
  );
  expect(run(`${SAXPY} --arg x=i32:y.npy --arg y=zeros:4`).stderr).toContain("has i32 elements, but the file has f32");
  expect(run(`${SAXPY} --arg x=x.bin --arg y=y.npy --output y=y.npy`).status).toBe(1);
});

test("compares under a tolerance", () => {
  const line = `${SAXPY} --arg x=range:4 --arg y=[nan,inf,0,0] --expect y=nan,inf,4,6.01`;
  expect(run(`${line} --atol 0.02`)).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(run(`${line} --rtol 0.001`)).toMatchObject({
    status: 1,
    stderr:
      'error: argument "y": 1 of 4 elements differ from the expected values\nnote: y[3] is 6, but 6.01 is expected\n',
  });
});

test("an argument of no declared type needs one, unless it is plainly a float", () => {
  const line = "untyped.hsaco --grid 2 --arg 0=f32:1,1 --arg 1=f32:2,4 --arg 2=0.5 --arg 3=";
  expect(run(`${line}u32:2`).stdout).toBe("y = 2, 3\n");
  expect(run(`${line}2`).stderr).toContain('argument "n" has no declared type; name one before the value');
});

test("a fault saves nothing", () => {
  const { status, stderr } = run(`${SAXPY} --arg x=1,2,3 --arg y=zeros:4 --output y=fault.bin`);
  expect([status, existsSync(join(cwd, "fault.bin"))]).toEqual([1, false]);
  expect(stderr).toMatch(/^saxpy.hsaco: error: .* lane 3, .* \[out-of-bounds\]\n$/);
});

test("traces a wave, and shows progress, on standard error", () => {
  const line = `${SAXPY} --arg x=x.bin --arg y=zeros:4`;
  expect(run(`${line} --trace`).stderr).toContain(
    "v_fmac_f32_e32 v2, s20, v1\n    v2 = [0: 0x40000000, 1: 0x40800000,",
  );
  expect(run(`${line} --progress`).stderr).toBe("running: 100% of 1 work-groups, 15 instructions\n");
});

test.each([
  ["--arg x=1", 1, "the kernel needs --arg y=VALUE"],
  ["--arg x=1 --arg y=1,z", 1, 'takes numbers, but got "z"'],
  ["--arg x=1 --arg y=absent.npy", 1, "neither a number, a list nor an existing file"],
  ["--arg x=1 --arg y=zeros:99999999999", 1, "the limit is"],
  ["--arg x=1 --arg y=1 --print a", 1, 'argument "a" is not a buffer'],
  ["--arg x=1 --arg y=1 --expect y=1,2", 1, "has 1 elements, but 2 are expected"],
  ["--arg x", 2, "It must be NAME=VALUE"],
])("rejects %s", (flags, status, message) => {
  expect(run(`${SAXPY} ${flags}`)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["--help", false],
  ["check saxpy.hsaco", false],
  [`run ${SAXPY} --arg x=x.bin --arg y=x.bin`, true],
])("hsaco %s loads the emulator: %s", (line, expected) => {
  const hook = getScratchPath(
    "list-modules.cjs",
    'process.on("exit", () => console.error(JSON.stringify(Object.keys(require.cache))));',
  );
  const args = ["--require", hook, join(DISTRIBUTION, "cli.js"), ...line.split(" ")];
  const { stderr } = spawnSync(process.execPath, args, { cwd, env: PLAIN_ENVIRONMENT, encoding: "utf8" });
  const paths = JSON.parse(stderr.trimEnd().split("\n").at(-1)!) as string[];
  expect(paths.some((path) => readFileSync(path, "utf8").includes("lds-race"))).toBe(expected);
});
