import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, quoteName, type Plugin } from "@hsaco/core";

/** Resolves `specifier`, a file path or a package name, relative to the working directory. */
async function resolvePlugin(specifier: string): Promise<string> {
  if (existsSync(specifier)) return pathToFileURL(specifier).href;
  const { resolve: resolveImport } = await import("import-meta-resolve");
  return resolveImport(specifier, pathToFileURL(resolve("index.js")).href);
}

/** Imports modules whose default export is a plugin or an array of plugins. The pipeline checks their shape. */
export async function loadPlugins(specifiers: readonly string[]): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const specifier of specifiers) {
    let defaultExport: Plugin | Plugin[] | undefined;
    try {
      ({ default: defaultExport } = (await import(await resolvePlugin(specifier))) as { default?: Plugin | Plugin[] });
    } catch (error) {
      fail(`cannot load plugin ${quoteName(specifier)}: ${error instanceof Error ? error.message : String(error)}`);
    }
    if (!defaultExport)
      fail(`plugin ${quoteName(specifier)} has no default export; export a plugin or an array of plugins`);
    plugins.push(...[defaultExport].flat());
  }
  return plugins;
}
