import type { IsaTable } from "@hsaco/core";
import { isaTable } from "@hsaco/isa-info";

/** Returns the ISA table with the processors of the plugin modules. The pipeline is loaded only if there are any. */
export async function loadIsaTable(pluginModules: readonly string[] = []): Promise<IsaTable> {
  if (pluginModules.length === 0) return isaTable;
  const { loadPluginServices } = await import("./plugin-services.ts");
  return (await loadPluginServices(pluginModules)).isa;
}
