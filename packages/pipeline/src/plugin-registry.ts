import { TOKENS } from "./tokens.ts";
import { inject, injectAll, Lifecycle, scoped } from "tsyringe";
import type { CheckPlugin } from "@hsaco/analysis";
import type {
  DescriptorCodec,
  Frontend,
  IsaTable,
  Pass,
  Plugin,
  ProcessorPlugin,
  RegisterAllocator,
  Services,
  Streamer,
  VersionPlugin,
} from "@hsaco/core";
import { extendIsaTable } from "@hsaco/isa-info";
import { sortPasses } from "./pass-order.ts";
import { applyReplacements } from "./plugin-conflicts.ts";
import { validatePlugin, validateServices } from "./validate-plugins.ts";

function validateAndReplace<Item extends Plugin>(kind: Item["kind"], plugins: readonly Item[]): readonly Item[] {
  for (const plugin of plugins) validatePlugin(plugin, kind);
  return Object.freeze(applyReplacements(plugins));
}

/**
 * The container's plugins and services, validated and with replacements applied. The stages receive nothing else, so a
 * registration is validated whenever and however it was made.
 */
@scoped(Lifecycle.ResolutionScoped)
export class PluginRegistry {
  readonly frontends: readonly Frontend[];
  /** In execution order. */
  readonly passes: readonly Pass[];
  readonly checks: readonly CheckPlugin[];
  readonly streamers: readonly Streamer[];
  /** The registrations that front ends, checks and streamers receive. */
  readonly services: Services;

  constructor(
    @injectAll(TOKENS.version, { isOptional: true }) versions: readonly VersionPlugin[],
    @injectAll(TOKENS.processor, { isOptional: true }) processors: readonly ProcessorPlugin[],
    @injectAll(TOKENS.frontend, { isOptional: true }) frontends: readonly Frontend[],
    @injectAll(TOKENS.pass, { isOptional: true }) passes: readonly Pass[],
    @injectAll(TOKENS.check, { isOptional: true }) checks: readonly CheckPlugin[],
    @injectAll(TOKENS.streamer, { isOptional: true }) streamers: readonly Streamer[],
    @inject(TOKENS.isa) isa: IsaTable,
    @inject(TOKENS.allocator) readonly allocator: RegisterAllocator,
    @inject(TOKENS.descriptors) readonly descriptors: DescriptorCodec,
  ) {
    validateServices({ isa, allocator, descriptors });
    for (const processor of processors) validatePlugin(processor, "processor");
    this.frontends = validateAndReplace("frontend", frontends);
    this.passes = sortPasses(validateAndReplace("pass", passes));
    this.checks = validateAndReplace("check", checks);
    this.streamers = validateAndReplace("streamer", streamers);
    this.services = {
      isa: extendIsaTable(isa, processors),
      descriptors,
      versions: validateAndReplace("version", versions),
    };
  }
}
