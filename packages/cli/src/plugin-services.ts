import type { Services } from "@hsaco/core";
import { pipelineFor } from "@hsaco/preset";
import { loadPluginModules } from "./files.ts";

/** Returns the services with the versions and processors of `pluginModules`. */
export async function loadPluginServices(pluginModules: readonly string[]): Promise<Services> {
  return pipelineFor({ plugins: await loadPluginModules(pluginModules) }).services;
}
