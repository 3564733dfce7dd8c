import { memoizeByIdentity, type Plugin } from "@hsaco/core";
import {
  addDefaultServices,
  createContainer,
  type Pipeline,
  resolvePipeline,
  resolvePlugins,
  resolveServices,
} from "@hsaco/pipeline";
import { BUILT_IN_PLUGINS } from "./plugins.ts";
import { isCustomized, type SetupOptions } from "./setup-options.ts";

function createPipeline({ plugins = [], services, container }: SetupOptions): Pipeline {
  const source = container && addDefaultServices(container);
  const registeredPlugins = source ? resolvePlugins(source).filter((plugin) => !BUILT_IN_PLUGINS.includes(plugin)) : [];
  const allServices = { ...(source && resolveServices(source)), ...services };
  return resolvePipeline(createContainer([...BUILT_IN_PLUGINS, ...registeredPlugins, ...plugins], allServices));
}

const NO_PLUGINS: readonly Plugin[] = Object.freeze([]);

const getSharedPipeline = memoizeByIdentity((plugins: readonly Plugin[]) => createPipeline({ plugins }));

/** Returns the pipeline with the built-in plugins, and the plugins and services of `options`. */
export function pipelineFor(options: SetupOptions = {}): Pipeline {
  if (!isCustomized(options)) return getSharedPipeline(NO_PLUGINS);
  const { plugins, services, container } = options;
  const isShareable = Array.isArray(plugins) && Object.isFrozen(plugins) && !services && !container;
  return isShareable ? getSharedPipeline(plugins) : createPipeline(options);
}
