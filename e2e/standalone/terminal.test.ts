import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { build } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { DISTRIBUTION } from "@hsaco/testing/cli";
import { createManifestWithNames } from "@hsaco/tools/samples/odd-names";

const manifest = createManifestWithNames(["a\x1b[2J", "long_".repeat(40)], 5);

beforeAll(async () => {
  getScratchPath("k.hsaco", await build(manifest));
  getScratchPath("k.json", JSON.stringify(manifest));
});

/** Returns the output of `command` on a terminal of `columns` columns, through util-linux's `script`. */
function runOnTerminal(columns: number, command: string, environment?: NodeJS.ProcessEnv): string {
  const line = `stty cols ${columns}; "$NODE" "$CLI" ${command}`;
  const env = {
    PATH: process.env["PATH"],
    TERM: "xterm",
    NODE: process.execPath,
    CLI: join(DISTRIBUTION, "cli.js"),
    ...environment,
  };
  return String(spawnSync("script", ["-qec", line, "/dev/null"], { cwd: getScratchPath("."), env }).stdout).replaceAll(
    "\r\n",
    "\n",
  );
}

test.each([
  [80, "inspect k.hsaco --no-progress"],
  [50, "inspect k.hsaco --no-progress --sort name"],
  [60, "isa"],
  [60, "isa gfx942"],
  [80, "check --list-rules"],
])("a terminal of %i columns fits the output of %s", (columns, command) => {
  const lines = stripVTControlCharacters(runOnTerminal(columns, command)).split("\n");
  const maxLineLength = Math.max(...lines.map((line) => line.length));
  expect(maxLineLength).toBeGreaterThan(columns / 2);
  expect(maxLineLength).toBeLessThanOrEqual(columns);
});

test("colour goes only to a terminal, and not with NO_COLOR", () => {
  expect(runOnTerminal(80, "isa")).toContain("\x1b[1mProcessor");
  expect(runOnTerminal(80, "isa", { NO_COLOR: "1" })).toMatch(/^Processor[\n -~]*$/);
  expect(runOnTerminal(80, "isa | cat")).toMatch(/^Processor[\n -~]*$/);
  expect(runOnTerminal(80, "isa absent")).toContain("\x1b[31merror");
});

test("a terminal gets no binary output, and no control characters from assembly", () => {
  expect(runOnTerminal(80, "build k.json -o -")).toContain("binary output is not written to a terminal");
  for (const command of ["build k.json --emit asm -o -", "disassemble k.hsaco --no-progress"])
    expect(runOnTerminal(80, command)).toContain('"a\\u{1b}[2J":');
});
