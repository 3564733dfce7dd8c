// Applies `replaces`, and rejects plugins that would be selected by the same key.
import { fail, formatUnknownName, type Plugin, type ProcessorPlugin, quoteName } from "@hsaco/core";

/** Returns the keys besides its name that select `plugin`, which no other plugin of its kind may have. */
function getSelectors(plugin: Exclude<Plugin, ProcessorPlugin>): string[] {
  switch (plugin.kind) {
    case "version":
      return plugin.recognizes ? [] : [`ABI version byte ${plugin.abiVersion}`];
    case "check":
      return Object.keys(plugin.rules).map((rule) => `the rule ${quoteName(rule)}`);
    case "pass":
      return [];
    default:
      return plugin.extensions.map((extension) => `the file extension ${extension}`);
  }
}

function rejectConflicts(plugins: readonly Plugin[]): void {
  const pluginsBySelector = new Map<string, Plugin>();
  for (const plugin of plugins) {
    if (plugin.kind === "processor") continue;
    for (const selector of [`the name ${quoteName(plugin.name)}`, ...getSelectors(plugin)]) {
      const { kind, name } = plugin;
      const earlierPlugin = pluginsBySelector.get(`${kind} ${selector}`);
      pluginsBySelector.set(`${kind} ${selector}`, plugin);
      if (!earlierPlugin) continue;
      const hint = `to replace ${quoteName(earlierPlugin.name)}, use its name and set "replaces: true"`;
      fail(`${kind} plugins ${quoteName(earlierPlugin.name)} and ${quoteName(name)} both claim ${selector}; ${hint}`);
    }
  }
}

/**
 * Returns `plugins` with each one that has `replaces` at the index of the one that it replaces. Throws if two of the
 * remaining plugins conflict. Processors replace rows of the ISA table, so `extendIsaTable` does this for them.
 */
export function applyReplacements<Item extends Plugin>(plugins: readonly Item[]): Item[] {
  const activePlugins: Item[] = [];
  for (const plugin of plugins) {
    const { kind, name, replaces } = plugin;
    if (!replaces || kind === "processor") {
      activePlugins.push(plugin);
      continue;
    }
    const names = activePlugins.map((candidate) => (candidate.kind === kind ? candidate.name : undefined));
    if (!names.includes(name)) {
      const candidates = names.filter((candidate) => candidate !== undefined);
      fail(`${kind} plugin ${quoteName(name)} replaces an ${formatUnknownName(`${kind} plugin`, name, candidates)}`);
    }
    activePlugins[names.indexOf(name)] = plugin;
  }
  rejectConflicts(activePlugins);
  return activePlugins;
}
