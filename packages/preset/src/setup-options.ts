import type { OptionSchema, Plugin } from "@hsaco/core";
import type { DependencyContainer, ReplaceableServices } from "@hsaco/pipeline";

/** The options that every function of the API accepts. */
export interface SetupOptions {
  /**
   * Plugins to register after the built-in plugins and those of `container`. A frozen list is validated and registered
   * only at its first use, so its plugins must not change later.
   */
  readonly plugins?: readonly Plugin[];
  readonly services?: Partial<ReplaceableServices>;
  /** A tsyringe container whose plugins are added to the built-in ones, and whose services replace the defaults. */
  readonly container?: DependencyContainer;
}

export const SETUP_OPTION_SCHEMA: OptionSchema<SetupOptions> = {
  plugins: "list",
  services: "object",
  container: "object",
};

/** Tests whether `options` add to the built-in plugins, or replace a service. */
export const isCustomized = ({ plugins, services, container }: SetupOptions): boolean =>
  Boolean(plugins?.length || services || container);
