import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";

const cwd = getScratchPath("cc");

const createKernel = (name) => `.include "body.inc"
.text
.globl ${name}
.p2align 8
.type ${name},@function
${name}: body
.rodata
.p2align 6
.macro descriptor extra:vararg
.amdhsa_kernel ${name}
  .amdhsa_next_free_vgpr 20
  .amdhsa_next_free_sgpr 8
  \\extra
.end_amdhsa_kernel
.endm
.if .amdgcn.gfx_generation_number == 9 && .amdgcn.gfx_generation_minor == 4
  descriptor .amdhsa_accum_offset 20
.else
  descriptor
.endif
`;

beforeAll(() => {
  mkdirSync(join(cwd, "include"), { recursive: true });
  for (const name of ["first", "second"]) writeFileSync(join(cwd, `${name}.s`), createKernel(name));
  writeFileSync(join(cwd, "include/body.inc"), ".macro body\n.ifdef A\nv_mov_b32 v0, A + B\n.endif\ns_endpgm\n.endm\n");
  writeFileSync(join(cwd, "objects.rsp"), "first.o\nsecond.o");
});

const runTool = (tool, args, input) => spawnSync(tool, args, { cwd, input, encoding: "utf8" });
const splitFlags = (line) => line.split(" ").map((flag) => flag.replace("''", ""));

function describeOutput(file) {
  const flags = ["--file-header", "--dyn-syms", "--relocations", "--hex-dump=.text", "--hex-dump=.rodata"];
  return runTool("llvm-readelf-22", [...flags, file]).stdout.replace(
    /^ +(Start|Number) of section.*|.*string table index.*|at offset \w+/gm,
    "",
  );
}

/** Runs the same arguments through clang and hsaco, and compares the output files. */
function expectSameOutput(line, input) {
  const args = [...splitFlags(line), "-Iinclude", "-w"];
  expect(runTool("clang-22", [...args, "-o", "clang.out"], input)).toMatchObject({ status: 0 });
  expect(runCli(["cc", ...args, "-o", "hsaco.out"], { cwd, input })).toMatchObject({ status: 0, stderr: "" });
  expect(describeOutput("hsaco.out")).toBe(describeOutput("clang.out"));
}

test.each([
  "-x assembler --target=amdgcn-amd-amdhsa '' -mcode-object-version=4 -c -mcpu=gfx942 -mwavefrontsize64 first.s",
  "-x assembler --target=amdgcn-amd-amdhsa -mcode-object-version=5 -c -mcpu=gfx1100 -mno-wavefrontsize64 first.s",
  "-target amdgcn-amd-amdhsa -c -mcpu=gfx1030 -mwavefrontsize64 -mcumode first.s",
  "-target amdgcn-amd-amdhsa -c -mcpu=gfx1201 -mwavefrontsize64 -mno-wavefrontsize64 -O3 -fPIC first.s",
  "-target amdgcn-amd-amdhsa -c -mcpu=gfx942:sramecc+:xnack- -mtgsplit first.s",
  "-x assembler -target amdgcn--amdhsa -mcpu=gfx906 -Wa,-defsym,A=0x10 -Wa,-defsym,B=-3 first.s",
  "-target amdgcn-amdhsa -mcpu=gfx900 first.s second.s",
  "-target amdgcn-amdhsa -mcpu=gfx900 -fuse-ld=lld -Wl,-z,defs -nogpuinc --rocm-path=rocm -fno-gpu-rdc first.s",
  "-target amdgcn-amdhsa -mcpu=gfx900 -c -x assembler-with-cpp -DNDEBUG -MD -MP -fdiagnostics-color=always first.s",
])("%s gives clang's output", (line) => expectSameOutput(line));

test("standard input is assembled and linked", () =>
  expectSameOutput("-x assembler -target amdgcn--amdhsa -mcpu=gfx908 -", createKernel("piped")));

test.each([
  "--target=amdgcn-amd-amdhsa -Xlinker --build-id=sha1 first.o second.o",
  "--target=amdgcn-amd-amdhsa -Wl,--build-id=md5 @objects.rsp",
  "--target=amdgcn-amd-amdhsa -Xlinker --build-id=fast first.o",
  "-target amdgcn-amdhsa -Xlinker first.o second.o",
])("%s links as clang does", (line) => {
  expect(runCli(["cc", "-mcpu=gfx942", "-c", "-w", "-I", "include", "first.s", "second.s"], { cwd }).status).toBe(0);
  expectSameOutput(line);
});

test("the build ID depends on the content, and on nothing else", () => {
  const getBuildId = (source) => {
    runCli(["cc", "-mcpu=gfx900", "-Xlinker", "--build-id", "-", "-o", "id.co"], { cwd, input: source });
    return /Build ID: (\w{40})$/m.exec(runTool("llvm-readelf-22", ["--notes", "id.co"]).stdout)[1];
  };
  expect(getBuildId("s_nop 1")).toBe(getBuildId("s_nop 1"));
  expect(getBuildId("s_nop 1")).not.toBe(getBuildId("s_nop 2"));
});

test.each(["gfx90a", "gfx1100"])(
  "a probe for an instruction on %s prints nothing exactly if clang accepts it",
  (gpu) => {
    const args = splitFlags(`-x assembler -target amdgcn-amdhsa -mcpu=${gpu} -mwavefrontsize64 -`);
    for (const input of [
      "v_mfma_f32_32x32x2f32 a[0:15], v32, v33, a[0:15]",
      "s_waitcnt vmcnt(63)",
      "v_add_co_u32 v0,vcc,v0,1",
      "s_delay_alu 0",
    ]) {
      const { status, stdout, stderr } = runCli(["cc", ...args], { cwd, input });
      const isAccepted = runTool("clang-22", args, input).status === 0;
      expect([status === 0, stdout + stderr === ""]).toEqual([isAccepted, isAccepted]);
    }
  },
);

test("--version has the form that build scripts parse", () => {
  const { stdout } = runCli(["cc", "--version"]);
  const version = /clang version (\d+)\./.exec(runTool("clang-22", ["--version"]).stdout)[1];
  expect(stdout).toMatch(new RegExp(`^[^\\n]*?clang version ${version}\\.\\d+\\.\\d+\\nTarget: amdgcn`));
});

test("-MD writes the included files", () => {
  runCli(["cc", "-mcpu=gfx900", "-Iinclude", "-MD", "-MT", "object", "-c", "first.s", "-o", "dep.o"], { cwd });
  expect(readFileSync(join(cwd, "dep.d"), "utf8")).toContain("object: \\\n  first.s \\\n  include/body.inc\n");
});

test("-v prints the version to standard error, with or without inputs", () => {
  for (const line of ["-v", "-v -mcpu=gfx900 -Iinclude -w -c first.s --output=verbose.o"]) {
    expect(runCli(["cc", ...splitFlags(line)], { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("clang version"),
    });
  }
});

test.each([
  ["-DTILE=4", "s_mov_b32 s0, TILE", /^macro.S:1:15: error: .* the macro "TILE"/],
  ["-DTILE=4", 's_mov_b32 s0, TILES // TILE\n/* TILE */ .ascii "TILE"', /^$/],
  ["-DTILE=4 -UTILE", "s_mov_b32 s0, TILE", /^$/],
])("%s for the preprocessed source %j prints %s", (line, source, expectedMessage) => {
  writeFileSync(join(cwd, "macro.S"), source);
  expect(runCli(["cc", "-mcpu=gfx900", "-c", ...splitFlags(line), "macro.S"], { cwd }).stderr).toMatch(expectedMessage);
});

test.each([
  ["-mcpu=gfx900 -Iinclude -c first.s -MD -MF ./first.o", 1, "is also an output"],
  ["-Wl,-z,now first.s", 2, 'the linker flag "-z now" is not supported'],
  ["-c -Iinclude first.s", 1, "-mcpu for mc and cc"],
  ["-x hip first.s", 2, 'cannot compile the language "hip"'],
  ["-ffast-math first.s", 2, 'the flag "-ffast-math" is not supported'],
  ["-Wa,-defsym,A first.s", 2, "NAME=INTEGER"],
  ["-Xlinker --strip-all first.s", 2, 'the linker flag "--strip-all" is not supported'],
  ["first.s -o", 2, "needs a value"],
  ["-c", 2, "no input files"],
  ["-mcpu=gfx900 -Iinclude -c first.s second.s -o one.o", 1, "two inputs"],
  ["-c kernel.cpp", 1, "not an assembly file"],
])("%s is an error", (line, status, message) => {
  expect(runCli(["cc", ...splitFlags(line)], { cwd })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
