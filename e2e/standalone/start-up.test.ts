import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DISTRIBUTION, PLAIN_ENVIRONMENT, REPOSITORY, runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { expect, test } from "vitest";

const MANIFEST = join(REPOSITORY, "examples/saxpy.yaml");
const [objectPath, assemblyPath, outputPath] = ["saxpy.hsaco", "saxpy.s", "output"].map((name) =>
  getScratchPath(name),
) as [string, string, string];
runCli(["build", MANIFEST, "-o", objectPath, "-o", assemblyPath]);

/** Text that only the chunk of each component contains. Chunk names are not stable, so they cannot identify one. */
const MARKERS_BY_COMPONENT = {
  container: "createChildContainer(){",
  checks: "function analyzeUndefinedValues(",
  scanner: "function findCodeObjects(",
  manifestReader: "function explainIssue(",
  irParser: "exports.parseIr=",
  assembler: "function assembleToFixedPoint(",
  disassembler: "exports.printListing=",
  emulator: "exports.dispatchKernel=",
  gfx9Tables: "@ gfx900/64",
  gfx11Tables: "@ gfx1100/32",
  demangler: "module.exports = Uint8Array.fromBase64(",
};
type Component = keyof typeof MARKERS_BY_COMPONENT;

const PRINT_LOADED_FILES = 'process.on("exit", () => console.error(JSON.stringify(Object.keys(require.cache))));';

function runNode(args: readonly string[], variables: NodeJS.ProcessEnv = {}): { stdout: Buffer; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: { ...PLAIN_ENVIRONMENT, ...variables } });
  expect(status, String(stderr)).toBe(0);
  return { stdout, stderr: String(stderr) };
}

function listLoadedComponents(args: readonly string[]): string[] {
  const preloadPath = getScratchPath("print-loaded-files.cjs", PRINT_LOADED_FILES);
  const { stderr } = runNode(["--require", preloadPath, join(DISTRIBUTION, "cli.js"), ...args]);
  const texts = (JSON.parse(stderr) as string[]).map((path) => readFileSync(path, "utf8"));
  return Object.entries(MARKERS_BY_COMPONENT)
    .filter(([, marker]) => texts.some((text) => text.includes(marker)))
    .map(([component]) => component);
}

const ASSEMBLE: Component[] = ["container", "checks", "assembler", "gfx9Tables"];
const mangledObjectPath = getScratchPath("mangled.hsaco");
runCli(["build", "-", "-o", mangledObjectPath], {
  input: "{ target: gfx1100, kernels: [{ name: _Z1kv, code: { asm: s_endpgm } }] }",
});

test.each<[string, string[], Component[]]>([
  ["isa", ["isa", "gfx942"], []],
  ["inspect", ["inspect", objectPath], ["scanner"]],
  ["inspect of a mangled name", ["inspect", mangledObjectPath], ["scanner", "demangler"]],
  ["metadata", ["metadata", objectPath], ["scanner"]],
  ["disassemble", ["disassemble", objectPath], ["scanner", "disassembler", "gfx9Tables"]],
  ["disassemble for gfx11", ["disassemble", mangledObjectPath], ["scanner", "disassembler", "gfx11Tables"]],
  ["check", ["check", objectPath], ["container", "checks", "scanner", "manifestReader", "gfx9Tables"]],
  ["build", ["build", MANIFEST, "-o", `${outputPath}.hsaco`], [...ASSEMBLE, "manifestReader"]],
  [
    "mc",
    ["mc", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-filetype=obj", assemblyPath, "-o", outputPath],
    ASSEMBLE,
  ],
])("%s loads only the components that it uses", (_, args, expectedComponents) => {
  expect(listLoadedComponents(args).sort()).toEqual(expectedComponents.toSorted());
});

test("every marker occurs in the bundle", () => {
  const texts = globSync(join(DISTRIBUTION, "chunks/*.js")).map((path) => readFileSync(path, "utf8"));
  expect(Object.values(MARKERS_BY_COMPONENT).filter((marker) => !texts.some((text) => text.includes(marker)))).toEqual(
    [],
  );
});

test("a second run accepts the cached code of every chunk, and gives the same bytes as a run with no cache", () => {
  const args = [join(DISTRIBUTION, "cli.js"), "build", MANIFEST, "-o", "-"];
  const variables = { NODE_COMPILE_CACHE: getScratchPath("compile-cache"), NODE_DEBUG_NATIVE: "COMPILE_CACHE" };
  const expectedBytes = runNode(args, { NODE_DISABLE_COMPILE_CACHE: "1" }).stdout;
  expect(runNode(args, variables).stdout).toEqual(expectedBytes);
  const { stdout, stderr } = runNode(args, variables);
  expect(stdout).toEqual(expectedBytes);
  expect(stderr).toMatch(/chunks\/main\.js was accepted/);
  expect(stderr).not.toMatch(/was rejected|was not initialized/);
});
