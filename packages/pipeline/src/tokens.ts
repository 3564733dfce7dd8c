// tsyringe throws on import unless this polyfill is loaded, so every module imports this file before tsyringe.
import { INSTALLED_REFLECT_MEMBERS } from "./installed-reflect.ts";
import "@abraham/reflection";
import type { InjectionToken } from "tsyringe";
import type { CheckPlugin } from "@hsaco/analysis";
import type {
  DescriptorCodec,
  Frontend,
  IsaTable,
  Pass,
  Plugin,
  ProcessorPlugin,
  RegisterAllocator,
  Streamer,
  VersionPlugin,
} from "@hsaco/core";

// The polyfill overwrites any earlier one, which would lose the metadata of the application's classes.
Object.defineProperties(Reflect, INSTALLED_REFLECT_MEMBERS);

/** The services that have exactly one implementation, which a caller may replace. */
export interface ReplaceableServices {
  readonly isa: IsaTable;
  readonly allocator: RegisterAllocator;
  readonly descriptors: DescriptorCodec;
}

/** The symbol is in the global registry, so that all installed copies of this package have the same tokens. */
const createToken = <Value>(name: string): InjectionToken<Value> => Symbol.for(`hsaco.${name}`);

/** Plugins are registered in order under the token of their kind. */
export const PLUGIN_TOKENS = Object.freeze({
  version: createToken<VersionPlugin>("version"),
  processor: createToken<ProcessorPlugin>("processor"),
  frontend: createToken<Frontend>("frontend"),
  pass: createToken<Pass>("pass"),
  streamer: createToken<Streamer>("streamer"),
  check: createToken<CheckPlugin>("check"),
} satisfies Record<Plugin["kind"], unknown>);

/** The injection tokens of the plugins and of the services. */
export const TOKENS = Object.freeze({
  ...PLUGIN_TOKENS,
  isa: createToken<IsaTable>("isa"),
  allocator: createToken<RegisterAllocator>("allocator"),
  descriptors: createToken<DescriptorCodec>("descriptors"),
});
