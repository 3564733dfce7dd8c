import {
  fail,
  type IsaTable,
  type OptionSchema,
  type Plugin,
  type Target,
  validateOptions,
  type VersionPlugin,
} from "@hsaco/core";
import { BUILT_IN_PLUGINS, build, pipelineFor, type SetupOptions, v6 } from "@hsaco/preset";
import { type ConformanceCase, createTargetCase } from "./conformance-case.ts";
import { checkHeaderRoundTrip, FORMAT_CHECKS } from "./format-checks.ts";
import { INTERFACE_CHECKS } from "./interface-checks.ts";
import { createProcessorCases } from "./processor-cases.ts";
import {
  buildSample,
  createSampleManifest,
  getSupportedTargets,
  type SampleAttributes,
  selectSampleTargets,
} from "./samples.ts";

export interface ConformanceOptions {
  /** Function attributes for the sample kernel, such as those that a plugin's `when` or `generate` tests. */
  readonly attributes?: SampleAttributes;
}

const OPTION_SCHEMA: OptionSchema<ConformanceOptions> = { attributes: "object" };

const createSetup = (plugins: readonly Plugin[]): SetupOptions => ({
  plugins: plugins.filter((plugin) => !BUILT_IN_PLUGINS.includes(plugin)),
});

function createVersionCases(
  version: VersionPlugin,
  setup: SetupOptions,
  { attributes }: ConformanceOptions,
): ConformanceCase[] {
  const getIsa = (): IsaTable => pipelineFor(setup).services.isa;
  const listTargets = (): Target[] => getSupportedTargets(version, getIsa().processors);
  let isa: IsaTable | undefined;
  return [
    createTargetCase("its header encodes and decodes each target", listTargets, (target) =>
      checkHeaderRoundTrip(version, target, (isa ??= getIsa())),
    ),
    ...Object.entries({ ...FORMAT_CHECKS, ...INTERFACE_CHECKS }).map(([name, check]) =>
      createTargetCase(
        name,
        () => selectSampleTargets(listTargets()),
        async (target) => check(await buildSample(version, target, setup, attributes)),
      ),
    ),
  ];
}

/** The build validates every plugin, applies the replacements, orders the passes and runs each pass and check. */
function createBuildCase(plugin: Plugin, setup: SetupOptions, { attributes }: ConformanceOptions): ConformanceCase {
  return {
    name: plugin.replaces ? "a sample builds with it in place of the earlier plugin" : "a sample builds with it",
    async run() {
      const manifest = createSampleManifest(v6, pipelineFor(setup).services.isa.parseTarget("gfx942"), attributes);
      await build(manifest, { ...setup, emit: plugin.kind === "streamer" ? plugin.name : undefined });
    },
  };
}

/** Returns the tests that every version plugin must pass, in a form that suits any test runner. */
export function versionConformance(version: VersionPlugin, options: ConformanceOptions = {}): ConformanceCase[] {
  if (version?.kind !== "version") fail("version must be a version plugin, such as extendVersion returns");
  validateOptions(options, OPTION_SCHEMA);
  return createVersionCases(version, createSetup([version]), options);
}

/** Returns the tests of each of `plugins`, which are registered together. Each name starts with its plugin. */
export function pluginConformance(
  plugins: Plugin | readonly Plugin[],
  options: ConformanceOptions = {},
): ConformanceCase[] {
  validateOptions(options, OPTION_SCHEMA);
  const pluginList = [plugins].flat();
  if (pluginList.length === 0 || pluginList.some((plugin) => typeof plugin?.kind !== "string"))
    fail("plugins must be a plugin, or a list of at least one");
  const setup = createSetup(pluginList);
  const createCases = (plugin: Plugin): ConformanceCase[] => {
    if (plugin.kind === "version") return createVersionCases(plugin, setup, options);
    return plugin.kind === "processor"
      ? createProcessorCases(plugin, setup)
      : [createBuildCase(plugin, setup, options)];
  };
  return pluginList.flatMap((plugin) =>
    createCases(plugin).map(({ name, run }) => ({ name: `${plugin.kind} ${plugin.name}: ${name}`, run })),
  );
}
