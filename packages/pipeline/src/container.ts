import { PLUGIN_TOKENS, type ReplaceableServices, TOKENS } from "./tokens.ts";
import { container as globalContainer, type DependencyContainer, type InjectionToken } from "tsyringe";
import { fail, type OptionSchema, type Plugin, validateOptions } from "@hsaco/core";
import { isaTable } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { registerAllocator } from "@hsaco/user-sgpr";
import { applyReplacements } from "./plugin-conflicts.ts";
import { validatePlugin } from "./validate-plugins.ts";

export const DEFAULT_SERVICES: ReplaceableServices = Object.freeze({
  isa: isaTable,
  allocator: registerAllocator,
  descriptors: descriptorCodec,
});

const SERVICE_SCHEMA: OptionSchema<Partial<ReplaceableServices>> = {
  isa: "object",
  allocator: "object",
  descriptors: "object",
};
const SERVICE_NAMES = Object.keys(SERVICE_SCHEMA) as (keyof ReplaceableServices)[];
const PLUGIN_TOKEN_SET: ReadonlySet<InjectionToken> = new Set(Object.values(PLUGIN_TOKENS));

type PluginResolver = <Value>(token: InjectionToken<Value>) => Value[];

/**
 * In tsyringe, a child's registrations hide those of its parent under the same token. This makes `container` and all of
 * its descendants resolve the plugins of their ancestors first, and then their own.
 */
function inheritPlugins(
  container: DependencyContainer,
  resolveInherited: PluginResolver = () => [],
): DependencyContainer {
  const createChild = container.createChildContainer.bind(container);
  const resolveAll = container.resolveAll.bind(container);
  container.createChildContainer = () => {
    const child = createChild();
    // If one registration of a token is container-scoped, tsyringe copies all of them into the child.
    const copiedTokens = new Set(PLUGIN_TOKEN_SET.values().filter((token) => child.isRegistered(token)));
    return inheritPlugins(child, (token) =>
      copiedTokens.has(token) ? resolveInherited(token) : container.resolveAll(token),
    );
  };
  container.resolveAll = <Value>(token: InjectionToken<Value>, ...internalArguments: []): Value[] => {
    if (!PLUGIN_TOKEN_SET.has(token)) return resolveAll(token, ...internalArguments);
    const ownPlugins = container.isRegistered(token) ? resolveAll(token, ...internalArguments) : [];
    return [...resolveInherited(token), ...ownPlugins];
  };
  return container;
}

/** Creates an isolated container with `plugins` and `services`, from which `Pipeline` or any stage can be resolved. */
export function createContainer(
  plugins: readonly Plugin[],
  services: Partial<ReplaceableServices> = {},
): DependencyContainer {
  if (!Array.isArray(plugins)) fail("plugins must be a list");
  validateOptions(services, SERVICE_SCHEMA);
  for (const plugin of plugins) validatePlugin(plugin);
  // The registry applies the replacements again, together with those of later registrations.
  applyReplacements(plugins);
  const container = inheritPlugins(globalContainer.createChildContainer());
  for (const plugin of plugins as readonly Plugin[]) container.registerInstance<unknown>(TOKENS[plugin.kind], plugin);
  for (const name of SERVICE_NAMES)
    container.registerInstance<unknown>(TOKENS[name], services[name] ?? DEFAULT_SERVICES[name]);
  return container;
}

/** Returns `container`, which may be any tsyringe container, or a child of it with the services that it lacks. */
export function addDefaultServices(container: DependencyContainer): DependencyContainer {
  if (typeof container?.resolveAll !== "function") fail("container must be a tsyringe container");
  const missingNames = SERVICE_NAMES.filter((name) => !container.isRegistered<unknown>(TOKENS[name], true));
  if (missingNames.length === 0) return container;
  const child = container.createChildContainer();
  for (const name of missingNames) child.registerInstance<unknown>(TOKENS[name], DEFAULT_SERVICES[name]);
  return child;
}

/** Resolves and validates the plugins that are registered in `container`. */
export function resolvePlugins(container: DependencyContainer): Plugin[] {
  return Object.entries(PLUGIN_TOKENS).flatMap(([kind, token]) => {
    const plugins = container.isRegistered<unknown>(token, true) ? container.resolveAll<Plugin>(token) : [];
    for (const plugin of plugins) validatePlugin(plugin, kind);
    return plugins;
  });
}

/** Resolves every service from `container`. */
export function resolveServices(container: DependencyContainer): Partial<ReplaceableServices> {
  return Object.fromEntries(SERVICE_NAMES.map((name) => [name, container.resolve<unknown>(TOKENS[name])]));
}
