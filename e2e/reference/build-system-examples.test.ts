import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DISTRIBUTION, REPOSITORY, runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runTool } from "@hsaco/tools/reference/run";

const command = join(DISTRIBUTION, "cli.js");

test("the CMake example builds with Ninja, and again only after an included file changes", () => {
  const [source, output] = [getScratchPath("cmake source"), getScratchPath("cmake output")];
  cpSync(join(REPOSITORY, "examples/cmake"), source, { recursive: true });
  runTool("cmake", ["-G", "Ninja", "-S", source, "-B", output, `-DHSACO=${command}`]);
  const runNinja = () => String(runTool("ninja", ["-C", output]));
  const disassembleBundle = () =>
    runCli(["disassemble", "-", "--target", "gfx90a"], { input: readFileSync(join(output, "fill.hipfb")) }).stdout;
  runNinja();
  expect(disassembleBundle()).toContain("v_mov_b32_e32 v1, 42");
  expect(runNinja()).toContain("no work to do");
  const include = join(source, "constants.inc");
  writeFileSync(include, ".set FILL_VALUE, 43\n");
  utimesSync(include, new Date(), new Date(Date.now() + 2000));
  runNinja();
  expect(disassembleBundle()).toContain("v_mov_b32_e32 v1, 43");
});

test("the Python example builds kernels, and goes on after an error", () => {
  const env = { ...process.env, HSACO: JSON.stringify(command) };
  expect(execFileSync("python3", ["-B", join(REPOSITORY, "examples/python/jit.py")], { env, encoding: "utf8" })).toBe(
    "7: fill for gfx942\n0x12345678: fill for gfx942\nv999: error\n",
  );
});
