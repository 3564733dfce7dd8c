import { appendFileSync, copyFileSync, globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { getScratchPath } from "@hsaco/testing/scratch";
import { extractCodeBlocks, parseExpectedOutput } from "@hsaco/testing/examples";
import { compileAndRun, createCheckout, createProject, runShell } from "./checkout.ts";

const MAX_TARBALL_BYTES = 6e6;

let checkout: string;

beforeAll(() => {
  checkout = createCheckout("install");
});

const readFile = (...path: string[]) => readFileSync(join(...path));
const isCodeObject = (bytes: Buffer) => bytes.toString("latin1", 0, 4) === "\x7fELF" && bytes.readUInt16LE(18) === 224;

describe("in a fresh clone", () => {
  test("the README's first command builds a code object", () => {
    const [command] = extractCodeBlocks(String(readFile(checkout, "README.md")), "sh")[0]!.split("\n");
    runShell(checkout, command!);
    expect(isCodeObject(readFile(checkout, /-o (\S+)/.exec(command!)![1]!))).toBe(true);
  });

  test("npm start prints only the command's output, and bundles again only after a change", () => {
    const getBundleTime = () => {
      expect(JSON.parse(runShell(checkout, "npm start -- isa gfx942 --json"))).toBeTypeOf("object");
      return statSync(join(checkout, "dist/cli.js")).mtimeMs;
    };
    const first = getBundleTime();
    expect(getBundleTime()).toBe(first);
    appendFileSync(join(checkout, "packages/core/src/index.ts"), "// A change.\n");
    expect(getBundleTime()).toBeGreaterThan(first);
  });

  test("npm install -g gives the command", () => {
    const prefix = getScratchPath("global");
    runShell(checkout, `npm install -g . --prefix "${prefix}"`);
    expect(runShell(prefix, "bin/hsaco isa")).toContain("gfx942");
  });
});

function packTarball() {
  const tarball = join(checkout, runShell(checkout, "npm pack").trim().split("\n").at(-1)!);
  expect(statSync(tarball).size).toBeLessThan(MAX_TARBALL_BYTES);
  return tarball;
}

describe.each([
  ["tarball", packTarball],
  ["git", () => `git+file://${checkout}`],
])("installed from %s", (kind, source) => {
  let project: string;
  const buildByCommand = () => {
    runShell(project, "npx hsaco build saxpy.yaml -o command.hsaco");
    return readFile(project, "command.hsaco");
  };

  beforeAll(() => {
    project = createProject(`from-${kind}`);
    runShell(project, `npm install "${source()}"`);
    copyFileSync(join(checkout, "examples/saxpy.yaml"), join(project, "saxpy.yaml"));
  });

  test("the command and the import build the same bytes", () => {
    compileAndRun(
      project,
      `import { writeFileSync } from "node:fs";
       import { build } from "hsaco";
       writeFileSync("import.hsaco", await build("saxpy.yaml"));`,
    );
    expect(isCodeObject(readFile(project, "import.hsaco"))).toBe(true);
    expect(buildByCommand()).toEqual(readFile(project, "import.hsaco"));
  });

  test("the API page's examples compile and run, and the schema is there", () => {
    for (const example of extractCodeBlocks(String(readFile(checkout, "docs/api.md")), "ts")) {
      expect(compileAndRun(project, example)).toEqual(parseExpectedOutput(example));
    }
    expect(runShell(project, `node -p 'require("hsaco/manifest.schema.json").$schema'`)).toContain("json-schema.org");
  });

  test.runIf(kind === "tarball")("plugins add a v7 with a user SGPR and a note, a check rule and a processor", () => {
    copyFileSync(new URL("consumer/plugins.ts.txt", import.meta.url), join(project, "plugins.ts"));
    const source = readFileSync(new URL("consumer/plugin-user.ts.txt", import.meta.url), "utf8");
    expect(compileAndRun(project, source)).toEqual(parseExpectedOutput(source));

    const runCommand = (line: string) => runShell(project, `node_modules/.bin/hsaco ${line} --plugin ./plugins.ts`);
    const text = runCommand("disassemble v7.hsaco");
    writeFileSync(join(project, "v7.s"), text);
    runCommand("build v7.s -o rebuilt.hsaco");
    expect(runCommand("disassemble rebuilt.hsaco")).toBe(text);
    const { findings } = JSON.parse(runCommand("check v7.hsaco rebuilt.hsaco --threads 2 --json"));
    expect(findings).toMatchObject([{ rule: "untraced", target: "gfx999" }, { rule: "untraced" }]);
  });

  test.runIf(kind === "tarball")("the container constructs a class that the project's own tsyringe decorated", () => {
    const [example] = extractCodeBlocks(String(readFile(checkout, "docs/plugins.md")), "ts");
    const typeTest = "// @ts-expect-error The token is typed.\nchild.resolve(TOKENS.isa).formatFor;\n";
    expect(compileAndRun(project, example + typeTest)).toEqual(parseExpectedOutput(example!));
  });

  test("the package holds the licences of its bundled libraries, and no bytecode or build path", () => {
    const distribution = join(project, "node_modules/hsaco/dist");
    const licenses = String(readFile(distribution, "THIRD-PARTY-LICENSES.md"));
    for (const name of ["commander", "yaml", "@msgpack/msgpack", "tsyringe", "gecko-profiler-demangle", "zstddec"])
      expect(licenses).toContain(`\n## ${name} `);
    const files = globSync("**/*.*", { cwd: distribution });
    expect(files.filter((file) => !/\.(m?js|d\.ts|json|md)$/.test(file))).toEqual([]);
    expect(files.filter((file) => readFile(distribution, file).includes(checkout))).toEqual([]);
  });

  test("worker threads start from the installed bundle", () => {
    buildByCommand();
    const objects = JSON.parse(runShell(project, "npx hsaco inspect command.hsaco command.hsaco --json --threads 2"));
    expect(objects).toMatchObject([{ kernels: [{ name: "saxpy" }] }, { kernels: [{ name: "saxpy" }] }]);
  });
});

test("plain pnpm install works in a fresh clone, and leaves a working command", () => {
  const directory = createCheckout("pnpm-install");
  const { packageManager } = JSON.parse(String(readFile(directory, "package.json")));
  runShell(directory, `npx --yes ${packageManager} install`);
  expect(runShell(directory, "node dist/cli.js isa")).toContain("gfx942");
  expect(runShell(directory, "git status --porcelain")).toBe("");
});
