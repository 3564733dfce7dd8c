import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "@hsaco/preset";
import { DISTRIBUTION, PLAIN_ENVIRONMENT } from "@hsaco/testing/cli";
import { afterAll, describe, expect, test } from "vitest";

const root = mkdtempSync(join(tmpdir(), "hsaco-output-"));
afterAll(() => rmSync(root, { recursive: true }));

const object = await build({ target: "gfx900", kernels: [{ name: "k", code: { asm: "s_endpgm" } }] });

const FILES = {
  "k.s": '.amdgcn_target "amdgcn-amd-amdhsa--gfx900"\n.include "part.s"\n.incbin "code.bin"\n',
  "part.s": ".fill 1000, 4, 0\n",
  "code.bin": "code",
  "bad.s": "nonsense\n",
  "k.yaml": "target: gfx900\ndata: [{ name: d, file: code.bin }]\n",
  "plugin.mjs": "export default [];\n",
  "saved.json": "[]",
  "old.o": "old",
  "k.co": object,
  "k.co.0.gfx900.co": object,
  "lib/k.co": object,
  "lib/report.html": "old",
  // Sends the process a signal while its output is written to a temporary file.
  "interrupt.cjs": `
    const fs = require("node:fs");
    const { writeSync } = fs;
    fs.writeSync = (...args) => (process.kill(process.pid, process.env.SIGNAL), writeSync(...args));`,
};

function listContents(directory: string) {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `${name} ${readFileSync(join(parentPath, name), "hex")}`)
    .sort();
}

/** Runs a shell line in a fresh directory of `FILES`. */
function runShellLine(line: string) {
  const cwd = mkdtempSync(join(root, "run-"));
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  symlinkSync("k.s", join(cwd, "link.s"));
  const originalContents = listContents(cwd);
  const env = { ...PLAIN_ENVIRONMENT, NODE: process.execPath, CLI: join(DISTRIBUTION, "cli.js") };
  const { status, signal, stderr } = spawnSync("sh", ["-c", line.replace("hsaco", 'exec "$NODE" "$CLI"')], {
    cwd,
    env,
  });
  return {
    status,
    signal,
    stderr: String(stderr),
    isUnchanged: String(listContents(cwd)) === String(originalContents),
  };
}

test.each([
  "build k.s -o k.s",
  "build k.s -o link.s",
  "build k.s -o part.s",
  "build - -o k.s < k.s",
  "build k.yaml --emit loadable -o code.bin",
  "build k.s --plugin plugin.mjs --emit asm -o plugin.mjs",
  "mc k.s -filetype=obj -o code.bin",
  "disassemble lib -o lib/k.co",
  "extract k.co k.co.0.gfx900.co -o .",
  "bundle lib -o lib/k.co",
  "report k.co --against saved.json -o saved.json",
  "report k.co --against lib -o lib/k.co",
])("an input is not overwritten: %s", (line) => {
  expect(runShellLine(`hsaco ${line}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("it is also an input"),
    isUnchanged: true,
  });
});

test("a file that only lies in a directory that is searched is not an input", () => {
  expect(runShellLine("hsaco report lib -o lib/report.html")).toMatchObject({ status: 0, isUnchanged: false });
});

describe("the old output stays, and no temporary file", () => {
  test("after an error", () => {
    expect(runShellLine("hsaco build k.s bad.s -o old.o")).toMatchObject({ status: 1, isUnchanged: true });
  });

  test("when the file size limit is exceeded", () => {
    const result = runShellLine("ulimit -f 1; hsaco build k.s -o old.o");
    expect(result).toMatchObject({ status: 1, isUnchanged: true });
    expect(result.stderr).toContain("old.o: error: cannot write this file: file too large");
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("after %s in mid-write", (signal) => {
    const line = `export SIGNAL=${signal} NODE_OPTIONS=--require=./interrupt.cjs; hsaco build k.s -o old.o`;
    expect(runShellLine(line)).toMatchObject({ signal, isUnchanged: true });
  });
});
