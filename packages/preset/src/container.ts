import { createContainer, type DependencyContainer } from "@hsaco/pipeline";
import { BUILT_IN_PLUGINS } from "./plugins.ts";

/** A container with the built-in plugins and services. The API uses it only if it is passed as `container`. */
export const container: DependencyContainer = createContainer(BUILT_IN_PLUGINS);
