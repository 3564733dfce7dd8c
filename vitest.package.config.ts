// The configuration of a package's own `test` script, which runs in the package's directory.
import { defineConfig } from "vitest/config";
import workspaceConfig, { SUITES } from "./vitest.config.ts";

const { timeout } = SUITES.unit;

export default defineConfig({
  ...workspaceConfig,
  test: { ...workspaceConfig.test, projects: undefined, testTimeout: timeout, hookTimeout: timeout },
});
