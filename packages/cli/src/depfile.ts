import { resolve } from "node:path";
import { fail, quoteName } from "@hsaco/core";

/** Escapes a path for the rule syntax that Make and Ninja share. */
function escapePath(path: string): string {
  if (/[\n\r\t]|\\$/.test(path)) fail(`a dependency file cannot hold the path ${quoteName(path)}`);
  return path.replace(/(\\*)([ #:])/g, "$1$1\\$2").replaceAll("$", "$$$$");
}

/** Throws if the dependency file at `path` would replace one of `outputPaths`. */
export function validateDepfilePath(path: string, outputPaths: readonly string[]): void {
  if (outputPaths.some((outputPath) => resolve(outputPath) === resolve(path)))
    fail(`the dependency file ${quoteName(path)} is also an output`);
}

/** Formats the rule that `targets` depend on `prerequisites`, and an empty rule for each, so that Make accepts its removal. */
export function formatDepfile(targets: readonly string[], prerequisites: readonly string[]): string {
  const lines = [`${targets.map(escapePath).join(" ")}:`, ...prerequisites.map(escapePath)];
  return `${lines.join(" \\\n  ")}\n${prerequisites.map((path) => `${escapePath(path)}:\n`).join("")}`;
}
