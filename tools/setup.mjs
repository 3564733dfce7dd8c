// Installs the dependencies and bundles dist/, each only if its inputs have changed, or with --force.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

const IGNORED_NAME = /^(\.|node_modules$|dist$)/;

function listSourceFiles(directory) {
  return readdirSync(directory, { withFileTypes: true })
    .filter(({ name }) => !IGNORED_NAME.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? listSourceFiles(`${directory}/${entry.name}`) : `${directory}/${entry.name}`,
    );
}

function hashFiles(files) {
  // Native dependencies are specific to the platform and the Node version.
  const hash = createHash("sha256").update(`${process.version} ${process.platform} ${process.arch}`);
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** `stampFile` is in the command's output directory, so that deleting that directory runs the command again. */
function runIfChanged(command, inputs, stampFile) {
  const inputHash = hashFiles(inputs);
  if (!process.argv.includes("--force") && existsSync(stampFile) && readFileSync(stampFile, "utf8") === inputHash)
    return;
  rmSync(stampFile, { force: true });
  // The standard streams belong to the command that follows the set-up.
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: "utf8", maxBuffer: Infinity });
  if (status !== 0) {
    console.error(`${stdout}${stderr}set-up failed: ${command}`);
    process.exit(1);
  }
  writeFileSync(stampFile, inputHash);
}

const sources = [...listSourceFiles("packages"), ...listSourceFiles("tools")];
const manifests = ["package.json", "e2e/package.json", ...sources.filter((file) => file.endsWith("/package.json"))];
const dependencies = [...manifests, "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// During `pnpm install`, this script runs as `prepare`, when the dependencies are already installed.
const isPnpmInstall =
  process.env["npm_command"] === "install" && process.env["npm_config_user_agent"]?.startsWith("pnpm/");
if (!isPnpmInstall)
  runIfChanged(
    `npx --yes --prefer-offline --loglevel=error ${packageManager} install --frozen-lockfile --ignore-scripts --loglevel=error`,
    dependencies,
    "node_modules/.inputs.sha256",
  );
runIfChanged(
  `"${process.execPath}" tools/bundle.mjs`,
  [...dependencies, ...sources, "tsconfig.json", "tsconfig.base.json"],
  "dist/inputs.sha256",
);
