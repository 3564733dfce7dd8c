import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getScratchPath } from "@hsaco/testing/scratch";
import { REPOSITORY } from "@hsaco/testing/cli";

// A user's shell has none of the variables that `npm run` and the test runner add.
const environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^(npm_(?!config_registry)|VITEST|NODE_ENV|INIT_CWD)/.test(key)),
  ),
  PATH: process.env["PATH"]!.split(":")
    .filter((directory) => !directory.includes("node_modules"))
    .join(":"),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

/** Runs a shell command line and returns its standard output. */
export function runShell(directory: string, line: string): string {
  const { status, stdout, stderr } = spawnSync(line, {
    cwd: directory,
    env: environment,
    shell: true,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${line} failed in ${directory}:\n${stdout}\n${stderr}`);
  return stdout;
}

/** Creates a repository with the files that a fresh clone would hold if the work tree were committed. */
export function createCheckout(name: string): string {
  const directory = getScratchPath(name);
  for (const file of runShell(REPOSITORY, "git ls-files -z --cached --others --exclude-standard").split("\0")) {
    if (file && existsSync(join(REPOSITORY, file))) cpSync(join(REPOSITORY, file), join(directory, file));
  }
  runShell(
    directory,
    "git init -q -b main && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm Snapshot",
  );
  return directory;
}

/** Creates an empty project outside the checkout. */
export function createProject(name: string, manifest: object = {}): string {
  const directory = getScratchPath(name);
  mkdirSync(directory);
  writeFileSync(join(directory, "package.json"), JSON.stringify({ name, private: true, type: "module", ...manifest }));
  return directory;
}

/** Compiles `source` under strict TypeScript, checking the declarations that it imports too, and runs it. */
export function compileAndRun(project: string, source: string): string[] {
  writeFileSync(join(project, "main.ts"), source);
  const types = `--types node --typeRoots "${join(REPOSITORY, "node_modules/@types")}"`;
  runShell(
    project,
    `"${join(REPOSITORY, "node_modules/.bin/tsc")}" --strict --experimentalDecorators --rewriteRelativeImportExtensions --module nodenext --target esnext ${types} main.ts`,
  );
  return runShell(project, "node main.js").trimEnd().split("\n");
}
