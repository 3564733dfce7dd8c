import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Analysis, checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { REPOSITORY } from "@hsaco/testing/cli";
import { extractCodeBlocks, parseExpectedOutput } from "@hsaco/testing/examples";
import { compileAndRun, createCheckout, createProject, runShell } from "./checkout.ts";

/** The module resolutions that attw's esm-only profile ignores. */
const COMMONJS_RESOLUTIONS = ["node10", "node16-cjs"];

const directories = [".", ...readdirSync(join(REPOSITORY, "packages")).map((name) => `packages/${name}`)];
let checkout: string;

const readManifest = (directory: string, root = checkout) =>
  JSON.parse(readFileSync(join(root, directory, "package.json"), "utf8"));

function getTarballPath(directory: string) {
  const { name, version } = readManifest(directory);
  return join(checkout, ".cache", `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

beforeAll(() => {
  checkout = createCheckout("release");
  runShell(checkout, "npm run setup");
  runShell(
    checkout,
    `printf -- '---\\n"@hsaco/core": patch\\n---\\n\\nA change.\\n' > .changeset/a-change.md && npm run release:version`,
  );
  mkdirSync(join(checkout, ".cache"), { recursive: true });
  runShell(
    checkout,
    `npx pnpm --filter hsaco --filter "./packages/*" pack --pack-destination "${join(checkout, ".cache")}"`,
  );
});

test("one changeset moves every package, the root too, to one new version", () => {
  const versions = new Set(directories.map((directory) => readManifest(directory).version));
  expect(versions.size).toBe(1);
  expect(versions).not.toContain(readManifest(".", REPOSITORY).version);
});

test("a dry run of the release publishes every package", () => {
  // Packing has already run the scripts that build each package.
  const output = runShell(checkout, "npm run release:publish -- --dry-run --no-git-checks --force --ignore-scripts");
  for (const { name, version } of directories.map((directory) => readManifest(directory))) {
    expect(output).toContain(`Skip publishing ${name}@${version} (dry run)`);
  }
});

describe.each(directories)("the tarball of %s", (directory) => {
  test("passes publint and attw, and holds no tests", async () => {
    const tarball = new Uint8Array(readFileSync(getTarballPath(directory)));
    expect((await publint({ pack: { tarball: tarball.buffer }, level: "warning" })).messages).toEqual([]);

    const contents = createPackageFromTarballData(tarball);
    const analysis = (await checkPackage(contents)) as Analysis;
    expect(analysis.types).toEqual({ kind: "included" });
    const problems = analysis.problems.filter(
      (problem) => !("resolutionKind" in problem && COMMONJS_RESOLUTIONS.includes(problem.resolutionKind)),
    );
    expect(problems).toEqual([]);

    const files = contents.listFiles().map((file) => file.replace(`/node_modules/${contents.packageName}/`, ""));
    expect(files).toEqual(expect.arrayContaining(["README.md", "LICENSE"]));
    expect(files.filter((file) => /\.test\.|\/(testing|fixtures)\//.test(file))).toEqual([]);
  });
});

const MAX_EXAMPLE_LINE_COUNT = 15;
const VERSION_PACKAGES = [2, 3, 4, 5].map((number) => `hsa-metadata-v${number}`);
const SINGLE_PACKAGES = [
  "isa-info",
  "user-sgpr",
  "kd-encoder",
  ...VERSION_PACKAGES,
  "builder",
  "streamer-asm",
  "streamer-elf",
];

/** Installs `packageNames` with pnpm, under which a project can import only the packages that it names. */
function installPackages(projectName: string, packageNames: readonly string[]): string {
  // The overrides replace the registry.
  const overrides = Object.fromEntries(
    directories.map((directory) => [readManifest(directory).name, `file:${getTarballPath(directory)}`]),
  );
  const project = createProject(projectName, {
    dependencies: Object.fromEntries(packageNames.map((name) => [name, overrides[name]])),
  });
  writeFileSync(join(project, "pnpm-workspace.yaml"), JSON.stringify({ overrides, hoist: false }));
  runShell(project, `"${join(checkout, "node_modules/.bin/pnpm")}" install --prefer-offline`);
  return project;
}

function installReadmeExample(name: string) {
  const readme = readFileSync(join(checkout, "packages", name, "README.md"), "utf8");
  const packageNames = extractCodeBlocks(readme, "sh")[0]!.match(/@hsaco\/\S+/g)!;
  return { project: installPackages(`with-${name}`, packageNames), example: extractCodeBlocks(readme, "ts")[0]! };
}

test.each([...SINGLE_PACKAGES, "viewer"])(
  "the example of %s compiles and runs with only the packages that its README installs",
  (name) => {
    const { project, example } = installReadmeExample(name);
    expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(MAX_EXAMPLE_LINE_COUNT);
    const errorExample = `import { HsacoError } from "@hsaco/${name}";\nconsole.log(new HsacoError([]).name); // HsacoError\n`;
    expect(compileAndRun(project, example + errorExample)).toEqual(parseExpectedOutput(example + errorExample));
    expect(readdirSync(join(project, "node_modules/.pnpm")).join()).not.toMatch(
      name === "viewer" ? /host-node/ : /tsyringe|host-node/,
    );
  },
);

test.each(["codegen", "dwarf", "emulator", "patcher", "synchronization"])(
  "the example of %s compiles and runs with the packages that its README installs",
  (name) => {
    const { project, example } = installReadmeExample(name);
    expect(compileAndRun(project, example)).toEqual(parseExpectedOutput(example));
  },
);

test("the published types reject a misspelled name, and accept bytes in web APIs", () => {
  const source = readFileSync(new URL("consumer/types.ts.txt", import.meta.url), "utf8");
  const project = installPackages("with-types", [...new Set(source.match(/@hsaco\/[\w-]+/g))]);
  expect(compileAndRun(project, source)).toEqual(parseExpectedOutput(source));
});
