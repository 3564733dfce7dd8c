// Compiles the package in the working directory into its dist/. The types of other packages come from their source,
// so packages can be built and packed in any order.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

const compiler = fileURLToPath(new URL("../node_modules/typescript/bin/tsc", import.meta.url));

rmSync("dist", { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [compiler, "-p", "tsconfig.build.json"], { stdio: "inherit" });
if (status !== 0) process.exit(1);
if (existsSync("finish-build.mjs")) await import(pathToFileURL("finish-build.mjs").href);
