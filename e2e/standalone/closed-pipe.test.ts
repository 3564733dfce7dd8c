// A reader that exits early, as head does, must not change the exit code or the output files of a command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build, bundle } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { DISTRIBUTION, PLAIN_ENVIRONMENT } from "@hsaco/testing/cli";

/** Runs the command with the reading ends of its standard output and standard error closed, and returns its exit code. */
async function runWithClosedPipes(...args: string[]): Promise<unknown> {
  const child = spawn(process.execPath, [join(DISTRIBUTION, "cli.js"), ...args], { env: PLAIN_ENVIRONMENT });
  child.stdout.destroy();
  child.stderr.destroy();
  const [exitCode] = await once(child, "exit");
  return exitCode;
}

const TARGETS = ["gfx900", "gfx90a", "gfx942"];
const objects = await Promise.all(
  TARGETS.map((target) => build({ target, kernels: [{ name: "k", code: { asm: "s_endpgm" } }] })),
);
const bundlePath = getScratchPath("closed-pipe.hipfb", await bundle(objects, { compress: true }));

test("build writes its output after a warning", async () => {
  const source = getScratchPath("closed-pipe.s", '.warning "text"\ns_endpgm\n');
  const output = getScratchPath("closed-pipe.hsaco");
  expect(await runWithClosedPipes("build", source, "--target", "gfx942", "-o", output)).toBe(0);
  expect(existsSync(output)).toBe(true);
});

test("disassemble writes a file for each code object", async () => {
  const outputDirectory = getScratchPath("closed-pipe-listings");
  expect(await runWithClosedPipes("disassemble", bundlePath, "-o", `${outputDirectory}/`)).toBe(0);
  expect(readdirSync(outputDirectory)).toHaveLength(TARGETS.length);
});

test.each([
  [["inspect", "--json"], 0],
  [["metadata"], 0],
  [["check", "--gpu", "gfx1100", "--progress"], 1],
  [["diff", bundlePath, "--target", "gfx900,gfx1100", "--fail-on", "spills", "--progress"], 1],
])("the exit code is that of a complete run (%#)", async (args, expectedExitCode) => {
  expect(await runWithClosedPipes(...args, bundlePath)).toBe(expectedExitCode);
});
