// Writes the declarations of the bundled `hsaco` package: those that its entry reaches, linked by relative paths.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

const COMPILER_OUTPUT_DIRECTORY = "node_modules/.cache/hsaco-types";
const TYPES_DIRECTORY = "dist/types";
const WORKSPACE_SPECIFIER = /(?<=from |import\()"(?:@hsaco\/([\w-]+)(?:\/([\w-]+))?|(\.[^"]+)\.[tj]s)"/g;

execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "-p", "tools/release/tsconfig.types.json", "--outDir", COMPILER_OUTPUT_DIRECTORY],
  { stdio: "inherit" },
);

const modules = new Set(["cli/src/index"]);
for (const module of modules) {
  const directory = posix.dirname(module);
  const text = readFileSync(`${COMPILER_OUTPUT_DIRECTORY}/${module}.d.ts`, "utf8")
    // Side-effect imports are already in the bundle.
    .replace(/^import "[^"]+";\r?\n/gm, "")
    .replace(WORKSPACE_SPECIFIER, (_, name, entry = "index", path) => {
      const imported = name ? `${name}/src/${entry}` : posix.join(directory, path);
      modules.add(imported);
      return `"./${posix.relative(directory, imported)}.js"`.replace('"./../', '"../');
    });
  mkdirSync(`${TYPES_DIRECTORY}/${directory}`, { recursive: true });
  writeFileSync(`${TYPES_DIRECTORY}/${module}.d.ts`, text);
}

writeFileSync(`${TYPES_DIRECTORY}/package.json`, '{ "type": "module" }\n');
copyFileSync("packages/frontend-manifest/generated/manifest.schema.json", "dist/manifest.schema.json");
